"""Laying out a poster's plates in rows."""

from dataclasses import dataclass
from itertools import accumulate
from math import sqrt

from tournament.exports.pictures.plates import Plate

GAP, CAPTION = 40, 36
SCREEN_SHAPE = 16 / 10


@dataclass(frozen=True)
class Arrangement:
    spots: list[tuple[Plate, int, int]]
    """Each plate and its top left corner, which has room above it for the title."""

    @property
    def width(self) -> int:
        return max(x + plate.canvas.width for plate, x, _ in self.spots)

    @property
    def height(self) -> int:
        return max(y + plate.canvas.height for plate, _, y in self.spots)


def arrange(plates: list[Plate]) -> Arrangement:
    """On shelves, of a length that wastes little room and keeps near a screen's shape."""
    lengths = accumulate(plate.canvas.width + GAP for plate in plates)
    widest = max(plate.canvas.width for plate in plates)
    return min((_shelve(plates, max(length, widest)) for length in lengths), key=_bulk)


def _bulk(arrangement: Arrangement) -> float:
    width, height = arrangement.width, arrangement.height
    return width * height * sqrt(max(width, height * SCREEN_SHAPE))


def _shelve(plates: list[Plate], length: int) -> Arrangement:
    caption = CAPTION if any(plate.title for plate in plates) else 0
    spots = []
    x, y, tallest = 0, caption, 0
    for plate in plates:
        towers_over_shelf = plate.canvas.height > 2 * tallest
        if x and (towers_over_shelf or x + plate.canvas.width > length):
            x, y, tallest = 0, y + tallest + GAP + caption, 0
        spots.append((plate, x, y))
        x, tallest = x + plate.canvas.width + GAP, max(tallest, plate.canvas.height)
    return Arrangement(spots)
