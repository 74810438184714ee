"""A figure's rounds as the page draws them: lanes of different widths, and no byes."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from tournament.reports.bracket import FigureReport, RoundReport
from tournament.reports.cards import BoutCard

ROOMY_UP_TO = 4
"""With no more bouts than this in a round, a tree has room to spare."""


class Size(StrEnum):
    """How much room a round gets."""

    CURRENT = "current"
    PAST = "past"
    AHEAD = "ahead"
    FAR = "far"
    """Nobody has reached it."""


@dataclass(frozen=True)
class Lane:
    title: str
    size: Size
    cards: list[BoutCard]
    byes: list[BoutCard]
    when: str
    is_today: bool
    is_split: bool
    """Whether its bouts are on more than one day."""


class Branch(NamedTuple):
    """A bout, and those that lead to it."""

    card: BoutCard | None
    """None where a knight passes through the round with a bye."""
    lane: Lane
    feeders: list["Branch"]


@dataclass(frozen=True)
class Tree:
    lanes: list[Lane]
    roots: list[Branch]
    is_crowned: bool
    """Whether its last bout is for the title."""
    has_byes: bool

    @property
    def heads(self) -> list[object]:
        """All that the lanes show, where the cards hang from the branches."""
        return [(x.title, x.size, x.when, x.is_today, len(x.byes)) for x in self.lanes]

    @property
    def is_short(self) -> bool:
        return all(len(lane.cards) <= ROOMY_UP_TO for lane in self.lanes)


def tree_of(figure: FigureReport, stage: int, today: int) -> Tree:
    """`stage` is the round being looked at. A round of nothing but byes has no lane."""
    lanes: list[Lane] = []
    is_roomy = len(figure.rounds[0].cards) <= ROOMY_UP_TO and len(figure.rounds) < ROOMY_UP_TO
    slots: list[list[Branch]] = []
    for round_ in figure.rounds:
        fed = len(slots) // len(round_.cards)
        slots = [[*chain(*slots[n * fed : (n + 1) * fed])] for n in range(len(round_.cards))]
        ridden = [card for card in round_.cards if not card.is_bye]
        if not ridden:
            continue
        is_named = is_roomy or not lanes
        size = Size.CURRENT if round_.stage == stage else _size(ridden, is_named=is_named)
        lane = _lane(figure, round_, ridden, size, today)
        lanes.append(lane)
        slots = [
            [Branch(None if card.is_bye else card, lane, feeders)]
            if feeders or not card.is_bye
            else []
            for card, feeders in zip(round_.cards, slots, strict=True)
        ]
    is_crowned = figure.rounds[-1].title in ("Final", "Grand final", "Deciding bout")
    has_byes = any(card.is_bye for card in figure.rounds[0].cards)
    return Tree(lanes, [branch for slot in slots for branch in slot], is_crowned, has_byes)


def _size(cards: list[BoutCard], *, is_named: bool) -> Size:
    if all(card.ending for card in cards):
        return Size.PAST
    return Size.AHEAD if is_named or any(card.knights for card in cards) else Size.FAR


def _lane(
    figure: FigureReport, round_: RoundReport, cards: list[BoutCard], size: Size, today: int
) -> Lane:
    days = {card.day for card in cards}
    title = round_.title.removeprefix(f"{figure.title.partition(':')[0]}’ ")
    return Lane(
        title=title[0].upper() + title[1:],
        size=size,
        cards=cards,
        byes=[card for card in round_.cards if card.is_bye and card.knights],
        when="Today" if days == {today} else round_.days,
        is_today=today in days,
        is_split=len(days) > 1,
    )
