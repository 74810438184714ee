"""Who has entered a contest, and how each entrant has fared in them all."""

from dataclasses import dataclass

from django.contrib.humanize.templatetags.humanize import ordinal

from jousting.recovery import Rest, rest_tonight
from tournament.progress import ledger, places, timetable
from tournament.progress.contests import field, order, planning, trial
from tournament.progress.facts import Contest, Contestant
from tournament.progress.state import State
from tournament.reports.contests.cards import (
    ContestCard,
    Person,
    contest_card,
    in_order,
    person,
)
from tournament.reports.vantage import Vantage
from tournament.wording import counted, minus, within_sentence


@dataclass(frozen=True)
class EntryLine:
    who: Person
    is_in: bool
    is_undecided: bool
    """Whether their player has yet to say."""
    is_fit: bool
    side: int | None
    side_name: str
    bonus: int | None
    """None where it is hidden from the reader."""
    heals_in_time: bool = False
    """Whether one who is not fit now will be, after a night that makes everyone whole."""


@dataclass(frozen=True)
class Outing:
    """One entrant's part in one contest."""

    card: ContestCard
    entry: EntryLine | None = None
    """Until it begins."""
    fate: str = ""


def entry_lines(vantage: Vantage, contest: Contest) -> list[EntryLine]:
    """Players' own first."""
    everyone = planning.candidates(vantage.state, contest)
    lines = [_line(vantage, contest, who) for who in everyone if _is_listed(vantage, contest, who)]
    return sorted(lines, key=lambda line: (not line.who.is_known, not line.who.player))


def still_to_joust(state: State, lines: list[EntryLine]) -> list[str]:
    """The entrants who have a bout to come today, which a melee's wounds could cost them."""
    bouts = timetable.to_be_called(state, state.today) if state.is_drawn else ()
    due = {knight for bout in bouts for knight in places.knights_in(state, bout)}
    riders = (line.who.knight for line in lines if line.is_in and line.is_fit)
    return [knight.name for knight in riders if knight and knight.number in due]


def outings(vantage: Vantage, party: str) -> list[Outing]:
    state, found = vantage.state, []
    for contest in in_order(vantage):
        number = contest.contest
        field_ = state.contestants.of(number) if contest.began else None
        for who in field_ or planning.candidates(state, contest):
            if who.party != party:
                continue
            if contest.began:
                found.append(Outing(contest_card(vantage, contest), fate=fate(vantage, who)))
            elif _is_listed(vantage, contest, who):
                found.append(Outing(contest_card(vantage, contest), _line(vantage, contest, who)))
    return found


def fate(vantage: Vantage, who: Contestant) -> str:
    """How it has gone, in a contest that has begun."""
    contest = vantage.state.contests[who.contest]
    if who.side is not None and who.knight:
        return _fate_in_melee(vantage, contest, who.knight, who.side)
    scored = f"scoring {minus(trial.total(contest, who))}" if who.throws else ""
    if not contest.ended:
        return f"Under way, {scored} so far" if scored else "Under way"
    return ", ".join(filter(None, [str(ordinal(who.rank)) if who.rank else "Unplaced", scored]))


def _fate_in_melee(vantage: Vantage, melee: Contest, knight: int, side: int) -> str:
    own = [c for c in field.clashes(vantage.state, melee.contest) if knight in c.knights]
    captives = sum(clash.capture is not None and clash.capture[1] == knight for clash in own)
    taken = f"took {counted(captives, 'captive')}, and " if captives else ""
    if not own or knight not in own[-1].fallen:
        end = "kept the saddle" if melee.ended else "keeps the saddle so far"
    elif capture := own[-1].capture:
        end = (
            f"was captured by {within_sentence(vantage.name(capture[1]))} in round {own[-1].round}"
        )
    else:
        end = f"went down in round {own[-1].round}"
    return f"For {within_sentence(melee.sides[side])}: {taken}{end}"


def _is_listed(vantage: Vantage, contest: Contest, who: Contestant) -> bool:
    """A masked knight comes unannounced: to be slow to enter would give a player away."""
    if person(vantage, who).is_known:
        return True
    is_masked = bool(who.knight and vantage.is_masked(who.knight))
    is_in = planning.is_in(vantage.state, contest, who)
    return is_in and planning.is_fit(vantage.state, who) and not is_masked


def _line(vantage: Vantage, contest: Contest, who: Contestant) -> EntryLine:
    seen, is_fit = person(vantage, who), planning.is_fit(vantage.state, who)
    unfit = None if is_fit else who.knight
    return EntryLine(
        who=seen,
        is_in=planning.is_in(vantage.state, contest, who),
        is_undecided=bool(seen.player) and who.is_in is None,
        is_fit=is_fit,
        side=who.side,
        side_name="" if who.side is None else contest.sides[who.side],
        bonus=who.bonus if seen.shows_numbers else None,
        heals_in_time=unfit is not None and _heals_in_time(vantage.state, contest, unfit),
    )


def _heals_in_time(state: State, contest: Contest, knight: int) -> bool:
    if knight in state.absences or state.ruleset.stays_out:
        return False
    rest = rest_tonight(state.rules, ledger.condition(state, knight), rode_today=True)
    return rest is Rest.FULL and order.day_of(state, contest) > state.today
