"""The programme as a picture: each day's running order, and the places that things can go to."""

from dataclasses import dataclass, field

from tournament.progress import placing
from tournament.progress.state import State
from tournament.reports._running_order import Item, Tile, items_of, tile
from tournament.reports.programme import Billing, DayReport, programme
from tournament.reports.vantage import Vantage

BOUTS_LISTED_A_DAY = 40


@dataclass(frozen=True)
class Entry:
    tile: Tile
    can_move: bool
    place: str
    """The key of the place before it, if it is a bout that has not been called."""


@dataclass
class Block:
    """A run of one round's bouts with whatever comes between them, or what lies outside any."""

    billing: Billing | None
    entries: list[Entry] = field(default_factory=list)
    folded: int = 0
    """How many of its bouts are not listed."""
    can_move: bool = False


@dataclass(frozen=True)
class PlannedDay:
    day: DayReport
    blocks: list[Block]


def planner(vantage: Vantage, opened: int | None) -> list[PlannedDay]:
    """A crowded day lists the bouts of its next rounds only, and of the round that is `opened`."""
    return [PlannedDay(day, _blocks(vantage, day, opened)) for day in programme(vantage)]


def _blocks(vantage: Vantage, day: DayReport, opened: int | None) -> list[Block]:
    state = vantage.state
    billing_of = {bout: billing for billing in day.billings for bout in billing.bouts}
    listed = _listed(state, day) | {opened, None}
    blocks = [Block(None)]
    items = items_of(vantage, day)
    pending: list[Entry] = []
    for item in items:
        if not isinstance(item, int):
            is_outside = blocks[-1].billing is None and not placing.bout_of(state, item)
            (blocks[-1].entries if is_outside else pending).append(_entry(vantage, item))
            continue
        billing = billing_of[item]
        if blocks[-1].billing is not billing:
            blocks.append(Block(billing))
        block = blocks[-1]
        block.entries += pending
        pending = []
        block.can_move |= billing.can_move and item not in state.calls
        if billing.stage in listed:
            block.entries.append(_entry(vantage, item))
        else:
            block.folded += 1
    blocks += [Block(billing, can_move=True) for billing in day.billings if not billing.bouts]
    blocks.append(Block(None, pending))
    return [block for block in blocks if block.billing or block.entries]


def _listed(state: State, day: DayReport) -> set[int | None]:
    room, stages = BOUTS_LISTED_A_DAY, set()
    for billing in sorted(day.billings, key=lambda b: all(n in state.results for n in b.bouts)):
        room -= len(billing.bouts)
        if room >= 0:
            stages.add(billing.stage)
    return stages


def _entry(vantage: Vantage, item: Item) -> Entry:
    state, shown = vantage.state, tile(vantage, item)
    is_waiting = shown.phase == "coming"
    if isinstance(item, int):
        place = placing.key_before(state, item) if is_waiting else ""
        return Entry(shown, is_waiting and state.today < state.days, place)
    was_skipped = shown.kind == "scene" and not is_waiting and state.played[shown.number].is_skipped
    return Entry(shown, is_waiting or was_skipped, "")
