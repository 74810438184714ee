"""The emblems, each drawn in the square from -50 to 50."""

from dataclasses import dataclass

from tournament.heraldry.shapes import around, circle, joined, symmetric


@dataclass(frozen=True, kw_only=True)
class Charge:
    name: str
    plural: str
    plain_name: str
    outline: str
    """Its pieces must not overlap: where they do, there is a hole."""
    lines: str = ""
    """Fine strokes within the outline."""


ROUNDEL = "roundel"

CHARGES = {
    "mullet": Charge(
        name="mullet",
        plural="mullets",
        plain_name="star",
        outline=joined(around("M0 -50L12.9 -17.8", 5)),
    ),
    ROUNDEL: Charge(name="roundel", plural="roundels", plain_name="disc", outline=circle(0, 0, 42)),
    "lozenge": Charge(
        name="lozenge",
        plural="lozenges",
        plain_name="diamond",
        outline=symmetric("M0 -50L35 0L0 50"),
    ),
    "annulet": Charge(
        name="annulet",
        plural="annulets",
        plain_name="ring",
        outline=circle(0, 0, 45) + circle(0, 0, 27),
    ),
}
