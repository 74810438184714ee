"""SVG path data, in absolute M, L, Q, C and Z only, so that every pair of numbers is a point."""

import re
from collections.abc import Callable
from math import cos, radians, sin
from typing import NamedTuple

Point = tuple[float, float]

POINT = re.compile(r"(-?[\d.]+) (-?[\d.]+)")
SEGMENT = re.compile(r"([MLQC])([^MLQCZ]+)")


class Spot(NamedTuple):
    """Where a charge goes: its centre, the side of its square, and its clockwise turn."""

    x: float
    y: float
    size: float
    degrees: float = 0


def _written(*points: Point) -> str:
    return " ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points)


def _mapped(path: str, move: Callable[[float, float], Point]) -> str:
    return POINT.sub(lambda point: _written(move(float(point[1]), float(point[2]))), path)


def placed(path: str, spot: Spot) -> str:
    """A path drawn in the square from -50 to 50, moved to its spot."""
    across = cos(radians(spot.degrees)) * spot.size / 100
    down = sin(radians(spot.degrees)) * spot.size / 100
    return _mapped(
        path, lambda x, y: (spot.x + x * across - y * down, spot.y + x * down + y * across)
    )


def around(path: str, times: int) -> str:
    """The path repeated at even turns about the origin."""
    return "".join(placed(path, Spot(0, 0, 100, 360 * turn / times)) for turn in range(times))


def joined(path: str) -> str:
    """Open strokes that follow one another, made into one closed outline."""
    return "M" + path[1:].replace("M", "L") + "Z"


def paired(path: str) -> str:
    """The path and its reflection in the upright axis."""
    return path + _mapped(path, lambda x, y: (-x, y))


def symmetric(half: str) -> str:
    """A closed outline from one side of it, which starts and ends on the upright axis."""
    segments = SEGMENT.findall(half)
    points = [(-float(x), float(y)) for x, y in POINT.findall(half)][:-1]
    way_back = "".join(
        command + _written(*(points.pop() for _ in POINT.findall(numbers)))
        for command, numbers in reversed(segments[1:])
    )
    return f"{half}{way_back}Z"


def polygon(*corners: Point) -> str:
    return f"M{'L'.join(_written(corner) for corner in corners)}Z"


def box(left: float, top: float, right: float, bottom: float) -> str:
    return polygon((left, top), (right, top), (right, bottom), (left, bottom))


def circle(x: float, y: float, radius: float) -> str:
    unit = (
        "M0 -50C27.6 -50 50 -27.6 50 0C50 27.6 27.6 50 0 50"
        "C-27.6 50 -50 27.6 -50 0C-50 -27.6 -27.6 -50 0 -50Z"
    )
    return placed(unit, Spot(x, y, 2 * radius))


def wavy_band(top: float, bottom: float) -> str:
    """A band across the whole shield, with three waves in each edge."""
    swells = [(16 * step + 2, 7 if step % 2 else -7) for step in range(7)]
    upper = "".join(f"Q{_written((x, top + rise), (x + 8, top))}" for x, rise in swells)
    lower = "".join(f"Q{_written((x, bottom + rise), (x - 8, bottom))}" for x, rise in swells[::-1])
    return f"M{_written((-6, top))}{upper}L{_written((106, bottom))}{lower}Z"
