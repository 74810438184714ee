"""Ordinaries: the broad bands across a shield, and the room that each leaves for emblems."""

from collections.abc import Mapping
from dataclasses import dataclass

from tournament.heraldry.shapes import Spot, box, wavy_band

ONE, MANY, ON = "one", "many", "on"
"""Charges are placed singly on the field, in a group on the field, or on the ordinary."""

Room = Mapping[str, tuple[Spot, ...]]


@dataclass(frozen=True)
class Ordinary:
    name: str
    plain_name: str
    outline: str
    room: Room
    follows_charges_with: str = ""
    """Ordinaries at the shield's edge are blazoned after the charges, joined by this word."""


def _two_and_one(spread: float, upper: float, lower: float, size: float) -> tuple[Spot, ...]:
    return Spot(50 - spread, upper, size), Spot(50 + spread, upper, size), Spot(50, lower, size)


def _row(y: float, size: float) -> tuple[Spot, ...]:
    return tuple(Spot(x, y, size) for x in (21, 50, 79))


OPEN_FIELD: Room = {ONE: (Spot(50, 53, 76),), MANY: _two_and_one(22, 29, 79, 37)}
ABOUT_A_FESS = _two_and_one(22, 21.5, 90, 27)
BELOW_A_CHIEF: Room = {ONE: (Spot(50, 71, 54),), MANY: _two_and_one(20, 57, 89, 28)}

ORDINARIES = {
    "chief": Ordinary(
        "chief",
        "band at the top",
        box(0, 0, 100, 37),
        {**BELOW_A_CHIEF, ON: _row(21, 25)},
        follows_charges_with="and",
    ),
    "chief-indented": Ordinary(
        "chief indented",
        "toothed band at the top",
        "M0 0L100 0L100 30L96 30L86.8 41L77.6 30L68.4 41L59.2 30L50 41L40.8 30L31.6 41L22.4 30"
        "L13.2 41L4 30L0 30Z",
        {**BELOW_A_CHIEF, ON: tuple(Spot(x, 18.5, 22) for x in (22, 50, 78))},
        follows_charges_with="and",
    ),
    "fess": Ordinary(
        "fess", "band across", box(0, 39, 100, 71), {MANY: ABOUT_A_FESS, ON: _row(55, 25)}
    ),
    "fess-wavy": Ordinary("fess wavy", "wavy band across", wavy_band(43, 68), {MANY: ABOUT_A_FESS}),
    "fess-dancetty": Ordinary(
        "fess dancetty",
        "zigzag across",
        "M0 51L4 51L19.3 37L34.7 51L50 37L65.3 51L80.7 37L96 51L100 51"
        "L100 75L96 75L80.7 61L65.3 75L50 61L34.7 75L19.3 61L4 75L0 75Z",
        {MANY: _two_and_one(20, 21.5, 89, 27)},
    ),
    "fess-embattled": Ordinary(
        "fess embattled",
        "battlements across",
        "M0 38L17 38L17 49L30.2 49L30.2 38L43.4 38L43.4 49L56.6 49L56.6 38L69.8 38L69.8 49L83 49"
        "L83 38L100 38L100 72L0 72Z",
        {MANY: ABOUT_A_FESS},
    ),
    "pale": Ordinary(
        "pale",
        "upright band",
        box(34, 0, 66, 120),
        {
            MANY: (Spot(19.5, 48, 25), Spot(80.5, 48, 25)),
            ON: tuple(Spot(50, y, 26) for y in (23, 56, 89)),
        },
    ),
    "bend": Ordinary(
        "bend",
        "slanting band",
        "M0 -22L100 86L100 130L0 22Z",
        {
            MANY: (Spot(74, 26, 29), Spot(32, 79, 27)),
            ON: tuple(Spot(x, 1.08 * x, 23, -43) for x in (22, 45, 68)),
        },
    ),
    "chevron": Ordinary(
        "chevron",
        "gable",
        "M0 78L50 28L100 78L100 112L50 62L0 112Z",
        {
            MANY: _two_and_one(27, 24, 91, 28),
            ON: (Spot(50, 48, 20), Spot(26, 69, 18), Spot(74, 69, 18)),
        },
    ),
    "cross": Ordinary(
        "cross",
        "upright cross",
        "M38 0L62 0L62 39L100 39L100 63L62 63L62 120L38 120L38 63L0 63L0 39L38 39Z",
        {
            MANY: (Spot(21.5, 22, 24), Spot(78.5, 22, 24), Spot(25, 76, 19), Spot(75, 76, 19)),
            ON: (*_row(51, 19), Spot(50, 21, 19), Spot(50, 84, 19)),
        },
    ),
    "saltire": Ordinary(
        "saltire",
        "X-shaped cross",
        "M0 -16L50 38L100 -16L100 16L64.8 54L100 92L100 124L50 70L0 124L0 92L35.2 54L0 16Z",
        {MANY: (Spot(50, 17, 20), Spot(16.5, 54, 19), Spot(83.5, 54, 19), Spot(50, 94, 22))},
    ),
    "pall": Ordinary(
        "pall",
        "Y shape",
        "M0 -17L50 37L100 -17L100 17L62 58L62 120L38 120L38 58L0 17Z",
        {},
    ),
    "pile": Ordinary("pile", "wedge", "M14 0L86 0L50 104Z", {ON: (Spot(50, 25, 33),)}),
    "bordure": Ordinary(
        "bordure",
        "border",
        box(0, 0, 100, 120) + "M16 16L84 16L84 52C84 76 70 92 50 102.5C30 92 16 76 16 52Z",
        {ONE: (Spot(50, 53, 55),), MANY: _two_and_one(16, 35, 73, 27)},
        follows_charges_with="within",
    ),
}


def room_beside(ordinary: str) -> Room:
    """The placings that can be drawn with this ordinary, or with none."""
    return ORDINARIES[ordinary].room if ordinary else OPEN_FIELD
