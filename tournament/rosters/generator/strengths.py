"""How strong generated knights are, from a green squire at 0 to a champion at 1."""

from dataclasses import dataclass

from jousting.fields import OneOf


@dataclass(frozen=True)
class Strength:
    label: str
    least: float
    usual: float
    most: float


STRENGTHS = {
    "squires": Strength("Novices", 0, 0.03, 0.2),
    "young": Strength("Young knights", 0.15, 0.25, 0.45),
    "seasoned": Strength("Seasoned knights", 0.3, 0.5, 0.7),
    "veterans": Strength("Veterans of the circuit", 0.5, 0.7, 0.85),
    "champions": Strength("Masters of the lance", 0.75, 0.9, 1),
    "mixed": Strength("A mixed field: many middling, a few great", 0, 0.35, 1),
}

STRENGTH = OneOf(
    key="strength",
    label="Strength of the field",
    default="mixed",
    options={key: strength.label for key, strength in STRENGTHS.items()},
)
