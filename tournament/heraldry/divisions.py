"""The ways to divide a shield's background between two colours."""

from dataclasses import dataclass

from tournament.heraldry.shapes import box, polygon, wavy_band


@dataclass(frozen=True)
class Division:
    name: str
    plain_name: str
    second_part: str
    """Where the second tincture lies. The first has the top, or else the viewer's left."""
    is_pattern: bool = False


def _bendlet(top: float) -> str:
    return polygon((0, top), (100, top + 108), (100, top + 134), (0, top + 26))


def _chevronel(top: float) -> str:
    return polygon(
        (0, top + 42), (50, top), (100, top + 42), (100, top + 62), (50, top + 20), (0, top + 62)
    )


def _cheque(left: float, top: float) -> str:
    return box(left, top, left + 18.4, top + 18.4)


def _lozenge(x: float, y: float) -> str:
    return polygon((x, y - 18), (x + 11.5, y), (x, y + 18), (x - 11.5, y))


DIVISIONS = {
    "per-pale": Division("Per pale", "halved down the middle", box(50, 0, 100, 120)),
    "per-fess": Division("Per fess", "halved across", box(0, 54, 100, 120)),
    "per-bend": Division("Per bend", "halved from top left", "M0 0L100 108L100 120L0 120Z"),
    "per-bend-sinister": Division(
        "Per bend sinister", "halved from top right", "M100 0L100 120L0 120L0 108Z"
    ),
    "per-chevron": Division(
        "Per chevron", "halved like a gable", "M0 90L50 40L100 90L100 120L0 120Z"
    ),
    "quarterly": Division("Quarterly", "in quarters", box(50, 0, 100, 54) + box(0, 54, 50, 120)),
    "per-saltire": Division(
        "Per saltire", "quartered by an X", "M0 0L50 54L0 108ZM100 0L100 108L50 54Z"
    ),
    "gyronny": Division(
        "Gyronny",
        "eight wedges",
        "M50 54L50 0L100 0ZM50 54L100 54L100 108ZM50 54L50 120L0 120L0 108ZM50 54L0 54L0 0Z",
        is_pattern=True,
    ),
    "barry": Division(
        "Barry",
        "stripes across",
        "".join(box(0, top, 100, top + height) for top, height in ((22, 18), (58, 18), (94, 26))),
        is_pattern=True,
    ),
    "barry-wavy": Division(
        "Barry wavy",
        "waves",
        wavy_band(22, 40) + wavy_band(58, 76) + wavy_band(94, 124),
        is_pattern=True,
    ),
    "paly": Division(
        "Paly",
        "upright stripes",
        "".join(box(left, 0, left + 15.3, 120) for left in (19.3, 50, 80.7)),
        is_pattern=True,
    ),
    "bendy": Division(
        "Bendy",
        "slanting stripes",
        _bendlet(-60) + _bendlet(-8) + "M0 44L70.4 120L0 120Z",
        is_pattern=True,
    ),
    "chevronny": Division(
        "Chevronny",
        "gabled stripes",
        "".join(_chevronel(top) for top in (-22, 18, 58, 98)),
        is_pattern=True,
    ),
    "chequy": Division(
        "Chequy",
        "chequered",
        "".join(
            _cheque(4 + 18.4 * column, 4 + 18.4 * row)
            for row in range(6)
            for column in range(5)
            if (row + column) % 2
        ),
        is_pattern=True,
    ),
    "lozengy": Division(
        "Lozengy",
        "diamonds",
        "".join(_lozenge(x, y) for y in (4, 40, 76, 112) for x in (4, 27, 50, 73, 96)),
        is_pattern=True,
    ),
}
