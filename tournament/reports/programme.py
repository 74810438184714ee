"""The days, and what is on each."""

from collections.abc import Sequence
from dataclasses import dataclass

from jousting.recovery import Rest
from tournament.brackets.pairing import CHALLENGE
from tournament.progress import honours, nights, places, timetable
from tournament.progress.nights import Tonight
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
    state = vantage.state
    days = timetable.bouts_by_day(state)
    if state.is_drawn and not vantage.is_over:
        for stage, day in timetable.unpaired_stages(state).items():
            if not state.format.stages[stage - 1].if_needed:
                days[day][stage] = []
    decided = {result.bout for result in state.results}
    return [
        DayReport(
            number=day,
            name=vantage.day_names.get(day, ""),
            is_today=day == state.today,
            is_past=day < state.today,
            billings=[_billing(vantage, stage, bouts) for stage, bouts in days[day].items()],
            decided=sum(len(decided.intersection(bouts)) for bouts in days[day].values()),
            contests=on_day(vantage, day),
        )
        for day in range(1, state.days + 1)
    ]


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
    board = places.board(state)
    found = (knight for pool in pools for knight in honours.passed_over(state, board, pool))
    return [vantage.knight(knight) for knight in found if knight not in state.absences]


def _billing(vantage: Vantage, stage: int, bouts: list[int]) -> Billing:
    state = vantage.state
    if not bouts:
        return Billing(stage, state.format.stages[stage - 1].title, [], can_move=True)
    pairing = state.fixtures[bouts[0]].pairing
    if pairing.section == CHALLENGE:
        return Billing(None, "Challenges", bouts, can_move=False)
    return Billing(
        stage, round_title(state, pairing), bouts, any(b not in state.calls for b in bouts)
    )


def _healing(vantage: Vantage, plan: Tonight) -> str:
    state = vantage.state
    match plan.rest:
        case Rest.NOT_NEEDED:
            return "Unhurt"
        case Rest.FULL:
            return f"Heals all {plan.condition.wounds}"
        case Rest.NATURAL:
            return f"Rests, and {state.ruleset.natural_recovery}"
    if plan.condition.is_dead(state.rules):
        return "Nothing heals the dead"
    rode = plan.rode and state.rules["recovery"] == "rest_days"
    carries = "Rode today, so carries" if rode else "Carries"
    return f"{carries} {plan.condition.wounds} damage into tomorrow"
