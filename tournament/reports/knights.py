"""One knight: condition, the ledger that explains it, and what is next."""

from collections.abc import Sequence
from dataclasses import dataclass

from jousting.events import Cause
from jousting.narration import split_name
from jousting.questions import Habit
from jousting.rulesets.base import ARRIVAL_STATS
from tournament.brackets.board import Standing
from tournament.progress import attending, honours, ledger, places, timetable
from tournament.progress.facts import LedgerLine, LuckPoint, Modifier, Occasion
from tournament.reports import modifiers
from tournament.reports.cards import BoutCard, bout_card
from tournament.reports.vantage import KnightCard, Vantage


@dataclass(frozen=True)
class LedgerEntry:
    serial: int
    knight: KnightCard
    day: int
    at_night: bool
    bout: int | None
    cause: str
    change: int | None
    """None where it is hidden from the reader."""
    is_gain: bool
    is_luck: bool
    contest: int | None = None


@dataclass(frozen=True)
class KnightReport:
    card: KnightCard
    stats: list[tuple[str, str]]
    ledger: list[LedgerEntry]
    """Newest first."""
    past: list[BoutCard]
    coming: list[BoutCard]
    habit: Habit | None
    """Only for those who may change it."""
    character: str
    notes: str
    has_left: bool = False
    standing: Standing | None = None
    """Once the knight has no bout to come."""
    modifiers: Sequence[Modifier] = ()
    """The lasting ones."""


@dataclass(frozen=True)
class RosterLine:
    card: KnightCard
    character: str


@dataclass(frozen=True)
class Aside:
    name: str
    character: str
    notes: str


def asides(vantage: Vantage, card: BoutCard) -> list[Aside]:
    """What is written of the knights in a bout. The second may not fit, so notes come first."""
    seen = card.knights if vantage.audience.is_game_master else []
    entrants = (vantage.state.entrants[knight.number] for knight in seen)
    noted = [each for each in entrants if each.character or each.notes]
    noted.sort(key=lambda each: (not each.is_featured, not each.notes))
    return [Aside(split_name(each.name)[0], each.character, each.notes) for each in noted]


def roster_lines(vantage: Vantage) -> list[RosterLine]:
    entrants, for_game_master = vantage.state.entrants, vantage.audience.is_game_master
    return [
        RosterLine(card, entrants[card.number].character if for_game_master else "")
        for card in vantage.knights()
    ]


def knight_report(vantage: Vantage, knight: int) -> KnightReport:
    state, entrant = vantage.state, vantage.state.entrants[knight]
    for_game_master = vantage.audience.is_game_master
    bouts = [
        f.bout for f in places.running_order(state) if knight in places.occupants(state, f.bout)
    ]
    past = sorted((b for b in bouts if b in state.results), key=lambda b: state.results[b].serial)
    coming = [bout for bout in bouts if bout not in state.results]
    coming.sort(key=lambda bout: (bout not in state.calls, timetable.day_of(state, bout)))
    return KnightReport(
        card=vantage.knight(knight),
        stats=_stats(vantage, knight),
        ledger=ledger_of(vantage, knight)[::-1],
        past=[bout_card(vantage, bout) for bout in past],
        coming=[bout_card(vantage, bout) for bout in coming],
        habit=entrant.habit if state.ruleset.has_luck and vantage.knows(knight) else None,
        character=entrant.character if for_game_master else "",
        notes=entrant.notes if for_game_master else "",
        has_left=knight in state.absences,
        standing=None if coming else _standing(vantage, knight),
        modifiers=modifiers.lasting(vantage, knight),
    )


def _standing(vantage: Vantage, knight: int) -> Standing | None:
    ranked = (row for row in honours.standings(vantage.state) if row.rank)
    return next((row for row in ranked if row.knight == knight), None)


def ledger_of(vantage: Vantage, knight: int) -> list[LedgerEntry]:
    """Every change to the knight's hit points and luck, oldest first."""
    seen = vantage.sees_numbers(knight)
    lines = [
        *ledger.wounds(vantage.state, knight),
        *(ledger.luck(vantage.state, knight) if seen else ()),
    ]
    entries = [
        LedgerEntry(
            serial=line.serial,
            knight=vantage.knight(knight),
            day=line.day,
            at_night=line.cause == Occasion.NIGHT,
            bout=line.bout,
            cause=_cause(vantage, line),
            change=change if seen else None,
            is_gain=change > 0,
            is_luck=isinstance(line, LuckPoint),
            contest=line.contest,
        )
        for line, change in lines
    ]
    return sorted(entries, key=lambda entry: entry.serial)


def _stats(vantage: Vantage, knight: int) -> list[tuple[str, str]]:
    if not vantage.sees_numbers(knight):
        return []
    stats = vantage.state.sheets[knight].stats
    return [
        (stat.label, stat.show(stats[stat.key]))
        for stat in vantage.state.ruleset.stats
        if stat.key not in ARRIVAL_STATS
    ]


def _cause(vantage: Vantage, line: LedgerLine) -> str:
    is_luck = isinstance(line, LuckPoint)
    if line.contest:
        name = vantage.state.contests[line.contest].name
        blows: dict[str, str] = {Cause.LANCE: "a lance", Cause.FALL: "a fall"}
        how = blows.get(line.cause, "a wound")
        return f"{name}: {f'luck spent {line.cause}' if is_luck else how}"
    if line.bout is None:
        usual: dict[str, str] = {
            Occasion.ARRIVAL: "Spent before arriving" if is_luck else "Arrived wounded",
            Occasion.NIGHT: "Luck restored" if is_luck else "A night’s rest",
        }
        return usual.get(line.cause) or attending.note_on(vantage.state, line)
    if is_luck:
        return f"Luck spent {line.cause}"
    knights = places.knights_in(vantage.state, line.bout)
    foe = vantage.name(knights[knights[0] == line.knight])
    wording: dict[str, str] = {
        Cause.LANCE: f"{foe}’s lance",
        Cause.FALL: f"A fall, riding against {foe}",
        Cause.AFOOT: f"Fighting {foe} on foot",
        Cause.RULING: f"Fighting {foe}",
        Cause.FIRST_AID: "First aid",
    }
    return wording[line.cause]
