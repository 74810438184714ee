"""Hit points and luck, which follow from the ledger and are stored nowhere else."""

from collections.abc import Iterable, Iterator

from jousting.events import Befell, Event, Fate, HitPointsChanged, LuckSpent
from jousting.recovery import Condition
from tournament.progress.facts import Call, Casualty, LedgerLine, LuckPoint, Wound
from tournament.progress.state import State


def condition(state: State, knight: int) -> Condition:
    stats = state.sheets[knight].stats
    hp = stats["hp"] + sum(change for _, change in wounds(state, knight))
    return Condition(
        stats=stats,
        hp=hp,
        luck=state.ruleset.full_luck(stats) + sum(change for _, change in luck(state, knight)),
        out=knight in state.casualties or state.ruleset.is_spent(stats, hp),
    )


def is_fit(state: State, knight: int) -> bool:
    return knight not in state.absences and not condition(state, knight).out


def wounds(state: State, knight: int) -> Iterator[tuple[LedgerLine, int]]:
    """Each line that changed the knight's hit points, and by how much."""
    full = state.sheets[knight].stats["hp"]
    return capped(state.wounds.of(knight), state.ruleset.lowest_hp, full)


def luck(state: State, knight: int) -> Iterator[tuple[LedgerLine, int]]:
    return capped(state.luck.of(knight), 0, state.ruleset.full_luck(state.sheets[knight].stats))


def capped(
    lines: Iterable[LedgerLine], lowest: int | None, full: int
) -> Iterator[tuple[LedgerLine, int]]:
    level = full
    for line in lines:
        change = min(line.change, full - level)
        if lowest is not None:
            change = max(change, lowest - level)
        level += change
        if change:
            yield line, change


def post(state: State, call: Call, events: Iterable[Event]) -> None:
    """Enter what a bout's events did to its knights."""
    for event in events:
        if not isinstance(event, HitPointsChanged | LuckSpent | Befell):
            continue
        knight = call.knights[event.side]
        assert isinstance(knight, int)
        match event:
            case HitPointsChanged(_, change, cause):
                state.record(Wound(knight, state.today, change, cause, call.bout))
            case LuckSpent(_, points, purpose):
                state.record(LuckPoint(knight, state.today, -points, purpose, call.bout))
            case Befell(_, Fate.OUT) if state.ruleset.stays_out:
                state.record(Casualty(knight, call.bout))
