"""A day's bouts, scenes and side contests in the order that the next button takes them."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import inf

from tournament.heraldry import Arms
from tournament.progress import places, placing, scenes, timetable
from tournament.progress.contests import order as contests
from tournament.progress.facts import Contest
from tournament.progress.placing import Placed
from tournament.progress.state import State, kept_with_the_bracket
from tournament.progress.story import Scene
from tournament.reports.cards import BoutCard, bout_card
from tournament.reports.contests.cards import contest_card
from tournament.reports.programme import DayReport
from tournament.reports.vantage import Vantage

Item = int | Placed
"""A number is a bout's."""
Turn = tuple[float, int]
"""The serials with which something ended and began."""

TILES_IN_VIEW = 4


@dataclass(frozen=True)
class Tile:
    kind: str
    """ "bout", "scene" or "contest"."""
    number: int
    title: str
    detail: str
    phase: str
    """ "done", "now" or "coming"."""
    is_adrift: bool = False
    """Whether a redraw took away the bout that it came before."""
    is_editable: bool = False
    matchup: str = ""
    arms: tuple[Arms, ...] = ()
    players: tuple[str, ...] = ()


@dataclass(frozen=True)
class Strip:
    """The part of today that is in hand."""

    day: DayReport
    tiles: list[Tile]
    more: int


def items_of(vantage: Vantage, day: DayReport) -> list[Item]:
    """What is over, as it was played; what is under way; then the rest in its turn."""
    state = vantage.state
    turns, called = _called_on(state, day.number)
    uncalled = timetable.to_be_called(state, day.number)
    begun: list[tuple[Turn, Placed]] = []
    waiting: dict[int | str, list[Placed]] = defaultdict(list)
    for item in _placed_on(vantage, day.number):
        if turn := _turn_taken(state, item):
            begun.append((turn, item))
        elif (own := placing.bout_of(state, item)) and own in uncalled:
            waiting[own].append(item)
        else:
            waiting["evening" if placing.ends_day(item, day.number) else "start"] += [item]
    waiting["start"].sort(key=partial(_as_first_planned, day.number))
    # A day can have thousands of bouts and few of anything else, so that is put in among them.
    ordered: list[Item] = [*called, *waiting["start"], *uncalled]
    for turn, item in sorted(begun, key=lambda each: each[0], reverse=True):
        ordered.insert(bisect(turns, turn), item)
    for bout, items in waiting.items():
        if isinstance(bout, int):
            place = ordered.index(bout)
            ordered[place:place] = items
    # The evening's scenes close the day.
    return ordered + sorted(waiting["evening"], key=lambda item: isinstance(item, Scene))


def strip(vantage: Vantage, today: DayReport) -> Strip:
    state = vantage.state
    items = items_of(vantage, today)
    over = bisect(items, False, key=lambda item: not _is_over(state, item))
    start = max(0, min(over - 1, len(items) - TILES_IN_VIEW))
    shown = items[start : start + TILES_IN_VIEW]
    return Strip(today, [tile(vantage, item) for item in shown], len(items) - start - len(shown))


def tile(vantage: Vantage, item: Item) -> Tile:
    state = vantage.state
    if isinstance(item, int):
        card = bout_card(vantage, item)
        phase = "done" if card.ending else "now" if card.phase is places.Phase.CALLED else "coming"
        arms = tuple(knight.arms for knight in card.knights)
        return Tile(
            "bout",
            item,
            f"Bout {item}",
            _gist(card),
            phase,
            matchup=card.matchup,
            arms=arms,
            players=tuple(card.players),
        )
    if isinstance(item, Contest):
        held = contest_card(vantage, item)
        phase = {"over": "done", "running": "now"}.get(held.phase, "coming")
        detail = held.status if item.began else held.kind.capitalize()
        is_adrift = held.is_adrift and vantage.audience.is_game_master
        return Tile("contest", held.number, held.name, detail, phase, is_adrift=is_adrift)
    scene = partial(
        Tile, "scene", item.number, item.title, is_editable=vantage.audience.is_game_master
    )
    if played := state.played.get(item.number):
        return scene("Skipped" if played.is_skipped else "Played", "done")
    return scene("Scene", "coming", is_adrift=placing.is_adrift(state, item))


@kept_with_the_bracket
def _called_on(state: State, day: int) -> tuple[list[Turn], list[int]]:
    """The turn that each of those bouts took, and its number, in that order."""
    decided = {result.bout: result.serial for result in state.results}
    called = sorted(
        ((decided.get(call.bout, inf), call.serial), call.bout)
        for call in state.calls
        if call.day == day and not places.decides_itself(call.knights)
    )
    return [turn for turn, _ in called], [bout for _, bout in called]


def _placed_on(vantage: Vantage, day: int) -> Sequence[Placed]:
    """Only the game master knows of a scene that has not been played."""
    state = vantage.state
    known = (
        [scene for _, scene in sorted(state.scenes.items())]
        if vantage.audience.is_game_master
        else [scene for _, scene in scenes.told(state)]
    )
    held = sorted(state.contests, key=lambda contest: contest.contest)
    return [
        *(scene for scene in known if scenes.day_of(state, scene) == day),
        *(contest for contest in held if contests.day_of(state, contest) == day),
    ]


def _as_first_planned(day: int, item: Placed) -> tuple[int, bool, bool]:
    """What is left over keeps its order, in which scenes open a day and close its evening."""
    is_evening = item.is_evening and item.day < day
    return min(item.day, day), is_evening, isinstance(item, Scene) == is_evening


def _turn_taken(state: State, item: Placed) -> Turn | None:
    if isinstance(item, Contest):
        return (item.ended or inf, item.began) if item.began else None
    played = state.played.get(item.number)
    return (played.serial, 0) if played else None


def _is_over(state: State, item: Item) -> bool:
    if isinstance(item, int):
        return item in state.results
    return bool(item.ended) if isinstance(item, Contest) else item.number in state.played


def _gist(card: BoutCard) -> str:
    if card.phase is places.Phase.CALLED:
        return "Riding now"
    if len(card.knights) < 2:
        return card.matchup
    names = [knight.short_name for knight in card.knights]
    if card.ending:
        winner, loser = names if card.places[0].won else names[::-1]
        return f"{winner} beat {loser}" if card.winner else card.status
    return f"{names[0]} and {names[1]}"
