"""Tinctures: heraldry's two light colours (the metals) and five dark ones."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tincture:
    name: str
    plain_name: str
    paint: str
    roundel: str
    """A roundel of each tincture has a name of its own."""
    roundels: str


TINCTURES = {
    "or": Tincture("Or", "gold", "#e3b23c", "bezant", "bezants"),
    "argent": Tincture("Argent", "white", "#faf7ee", "plate", "plates"),
    "gules": Tincture("Gules", "red", "#a8232b", "torteau", "torteaux"),
    "azure": Tincture("Azure", "blue", "#22508f", "hurt", "hurts"),
    "vert": Tincture("Vert", "green", "#2c6e49", "pomme", "pommes"),
    "sable": Tincture("Sable", "black", "#26211e", "pellet", "pellets"),
    "purpure": Tincture("Purpure", "purple", "#6b3074", "golpe", "golpes"),
}
METALS = ("or", "argent")
COLOURS = tuple(key for key in TINCTURES if key not in METALS)

COUNTERCHANGED = "counter"
"""In place of a tincture: the figure takes the field's two tinctures, each on the other."""


def contrast(one: str, other: str) -> bool:
    """Whether one is a metal and the other a colour."""
    return (one in METALS) != (other in METALS)
