"""The days, and what is on each."""

from collections.abc import Sequence
from dataclasses import dataclass

from jousting.recovery import Rest
from tournament.brackets.pairing import CHALLENGE
from tournament.progress import honours, nights, places, timetable
from tournament.progress.nights import Tonight
from tournament.progress.state import State, kept_with_the_bracket
from tournament.reports.cards import round_title
from tournament.reports.contests.cards import ContestCard, on_day
from tournament.reports.standings import eliminated
from tournament.reports.vantage import KnightCard, Vantage
from tournament.wording import counted


@dataclass(frozen=True)
class Billing:
    """A round, or as much of it as is on one day."""

    stage: int | None
    """None for challenges, which move one at a time."""
    title: str
    bouts: list[int]
    """Without byes. Empty for a round that is still to be paired."""
    can_move: bool


@dataclass(frozen=True)
class DayReport:
    number: int
    name: str
    is_today: bool
    is_past: bool
    billings: list[Billing]
    decided: int
    contests: Sequence[ContestCard] = ()

    @property
    def total(self) -> int:
        return sum(len(billing.bouts) for billing in self.billings)

    @property
    def summary(self) -> str:
        if not self.billings:
            kinds = {contest.kind for contest in self.contests}
            return " and ".join(sorted(kinds)).capitalize() or "Rest day"
        if (self.is_today or self.is_past) and self.total:
            bouts = counted(self.total, "bout")
            return f"{self.decided:,} of {bouts}" if self.is_today else bouts
        titles = [billing.title for billing in self.billings]
        return titles[0] if len(titles) == 1 else f"{len(titles)} rounds"


@dataclass(frozen=True)
class NightLine:
    knight: KnightCard
    healing: str
    luck_refill: int
    is_eliminated: bool


def programme(vantage: Vantage) -> list[DayReport]:
    days = range(1, vantage.days + 1)
    return [day_report(vantage, day, vantage.day_names.get(day, "")) for day in days]


def day_report(vantage: Vantage, day: int, name: str = "") -> DayReport:
    billings, decided = _billings(vantage.state, day)
    return DayReport(
        number=day,
        name=name,
        is_today=day == vantage.today,
        is_past=day < vantage.today,
        billings=billings,
        decided=decided,
        contests=on_day(vantage, day),
    )


@kept_with_the_bracket
def _billings(state: State, day: int) -> tuple[list[Billing], int]:
    """With how many of their bouts are decided."""
    stages = dict(timetable.bouts_by_day(state).get(day, {}))
    decided = sum(map(state.results.count_among, stages.values()))
    if state.is_drawn and not honours.is_over(state):
        for stage, planned in timetable.unpaired_stages(state).items():
            if planned == day and not state.format.stages[stage - 1].if_needed:
                stages[stage] = []
    return [_billing(state, stage, bouts) for stage, bouts in stages.items()], decided


def night_report(vantage: Vantage) -> list[NightLine]:
    """For the game master: the knights whom the night concerns, those still in first."""
    plans = [p for p in nights.tonight(vantage.state) if p.rest != Rest.NOT_NEEDED or p.luck_refill]
    gone = eliminated(vantage)
    lines = [
        NightLine(vantage.knight(p.knight), _healing(vantage, p), p.luck_refill, p.knight in gone)
        for p in plans
    ]
    return sorted(lines, key=lambda line: (line.is_eliminated, not line.knight.player))


def losing_their_places(vantage: Vantage) -> list[KnightCard]:
    """A pool's qualifiers whom healing could still put in the knock-out."""
    state = vantage.state
    if not state.qualifiers:
        return []
    pools = sorted({named.pool for named in state.qualifiers} - places.sections_built_upon(state))
    found = (k for p in pools for k in honours.passed_over(state, places.board(state, p), p))
    return [vantage.knight(knight) for knight in found if knight not in state.absences]


def _billing(state: State, stage: int, bouts: list[int]) -> Billing:
    if not bouts:
        return Billing(stage, state.format.stages[stage - 1].title, [], can_move=True)
    pairing = state.fixtures[bouts[0]].pairing
    if pairing.section == CHALLENGE:
        return Billing(None, "Challenges", bouts, can_move=False)
    return Billing(
        stage, round_title(state, pairing), bouts, state.calls.count_among(bouts) < len(bouts)
    )


def _healing(vantage: Vantage, plan: Tonight) -> str:
    state = vantage.state
    match plan.rest:
        case Rest.NOT_NEEDED:
            return "Unhurt"
        case Rest.FULL:
            return f"Heals all {plan.condition.wounds}"
        case Rest.NATURAL:
            return f"Rests, and {state.ruleset.recovery_of(plan.condition.stats)}"
    if plan.condition.is_dead(state.rules):
        return "Nothing heals the dead"
    rode = plan.rode and state.rules["recovery"] == "rest_days"
    return "Rode today, so heals nothing tonight" if rode else "Heals nothing tonight"
