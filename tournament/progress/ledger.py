"""Hit points and luck, which follow from the ledger and are stored nowhere else."""

from collections.abc import Iterable, Iterator

from jousting.events import Befell, Event, Fate, HitPointsChanged, LuckSpent
from jousting.recovery import Condition
from jousting.tilt import Entry
from tournament.progress.facts import Call, Casualty, LedgerLine, LuckPoint, Occasion, Wound
from tournament.progress.state import State, draft


def condition(state: State, knight: int) -> Condition:
    known = state.conditions
    return known.get(knight) or known.setdefault(knight, _add_up(state, knight))


def _add_up(state: State, knight: int) -> Condition:
    ruleset, stats = state.ruleset, state.sheets[knight].stats
    full_hp, full_luck = stats["hp"], ruleset.full_luck(stats)
    hp = _moved(full_hp, state.wounds.of(knight), ruleset.lowest_hp, full_hp)
    luck = full_luck and _moved(full_luck, state.luck.of(knight), 0, full_luck)
    is_out = ruleset.is_spent(stats, hp) or knight in state.casualties
    # Each keeps its `stats` alive, so the id is not used again.
    met, key = state.conditions_met, (id(stats), hp, luck, is_out)
    return met.get(key) or met.setdefault(key, Condition(stats, hp, luck, is_out))


def around(state: State, call: Call, side: int) -> tuple[Entry, Entry]:
    """A knight's figures when a bout was called, and each after its last change in it.

    A ruling can add one long afterwards, so the second need not be the first less the bout's harm.
    """
    knight, entry = _knight(call, side), call.entries[side]
    assert entry is not None
    sheet, wounds, luck = state.sheets[knight], state.wounds.of(knight), state.luck.of(knight)

    def up_to(last_wound: int, last_luck: int) -> Entry:
        stats = sheet.stats if sheet.serial < max(last_wound, last_luck) else entry.stats
        full_hp, full_luck = stats["hp"], state.ruleset.full_luck(stats)
        hp = _moved(full_hp, _up_to(last_wound, wounds), state.ruleset.lowest_hp, full_hp)
        return Entry(stats, hp, _moved(full_luck, _up_to(last_luck, luck), 0, full_luck))

    def last_own(lines: Iterable[LedgerLine]) -> int:
        return max([line.serial for line in lines if line.bout == call.bout], default=call.serial)

    return up_to(call.serial, call.serial), up_to(last_own(wounds), last_own(luck))


def _up_to(serial: int, lines: Iterable[LedgerLine]) -> Iterator[LedgerLine]:
    # Editing a knight's stats records the arrival afresh.
    return (line for line in lines if line.serial <= serial or line.cause == Occasion.ARRIVAL)


def is_fit(state: State, knight: int) -> bool:
    return not condition(state, knight).out and knight not in state.absences


def wounds(state: State, knight: int) -> Iterator[tuple[LedgerLine, int]]:
    """Each line that changed the knight's hit points, and by how much."""
    full = state.sheets[knight].stats["hp"]
    return capped(state.wounds.of(knight), state.ruleset.lowest_hp, full)


def luck(state: State, knight: int) -> Iterator[tuple[LedgerLine, int]]:
    return capped(state.luck.of(knight), 0, state.ruleset.full_luck(state.sheets[knight].stats))


def capped(
    lines: Iterable[LedgerLine], lowest: int | None, full: int
) -> Iterator[tuple[LedgerLine, int]]:
    before = full
    for line in lines:
        after = _moved(before, [line], lowest, full)
        if after != before:
            yield line, after - before
        before = after


def _moved(points: int, lines: Iterable[LedgerLine], lowest: int | None, full: int) -> int:
    for line in lines:
        points += line.change
        if points > full:
            points = full
        elif lowest is not None and points < lowest:
            points = lowest
    return points


def post(state: State, call: Call, events: Iterable[Event], contest: int | None = None) -> None:
    """Enter what the events of a bout, or of a pair in this melee, did to its knights."""
    bout, day = None if contest else call.bout, state.today
    for event in events:
        if type(event) is HitPointsChanged:
            state.record(
                draft(
                    Wound,
                    knight=_knight(call, event.side),
                    day=day,
                    change=event.change,
                    cause=event.cause,
                    bout=bout,
                    contest=contest,
                )
            )
        elif type(event) is LuckSpent:
            knight = _knight(call, event.side)
            state.record(LuckPoint(knight, day, -event.points, event.purpose, bout, "", contest))
        elif type(event) is Befell and event.fate == Fate.OUT and state.ruleset.stays_out:
            state.record(Casualty(_knight(call, event.side), bout))


def _knight(call: Call, side: int) -> int:
    knight = call.knights[side]
    assert isinstance(knight, int)
    return knight
