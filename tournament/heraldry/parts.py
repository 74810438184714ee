"""The parts of a coat of arms and the options for each, labelled in plain words."""

from collections.abc import Mapping
from dataclasses import dataclass

from jousting.fields import OneOf
from tournament.heraldry.charges import CHARGES
from tournament.heraldry.charges.charge import Charge
from tournament.heraldry.divisions import DIVISIONS, Division
from tournament.heraldry.ordinaries import MANY, ON, ONE, ORDINARIES, Ordinary
from tournament.heraldry.tinctures import COUNTERCHANGED, TINCTURES, Tincture

NONE = "none"


@dataclass(frozen=True, kw_only=True)
class Bearings:
    """What a shield shows. Each part is an option's key, or empty where it does not apply."""

    division: str = ""
    field: str
    second_tincture: str = ""
    ordinary: str = ""
    ordinary_tincture: str = ""
    placing: str = ""
    charge: str = ""
    charge_tincture: str = ""


def _labels(named: Mapping[str, Tincture | Division | Ordinary | Charge]) -> dict[str, str]:
    return {key: _label(each.name, each.plain_name) for key, each in named.items()}


def _label(name: str, plain_name: str) -> str:
    label = name if name == plain_name else f"{name} ({plain_name})"
    return label[0].upper() + label[1:]


FIELD_TINCTURES = _labels(TINCTURES)
FIGURE_TINCTURES = {**FIELD_TINCTURES, COUNTERCHANGED: "Counterchanged (field colours swapped)"}

PARTS: tuple[OneOf, ...] = (
    OneOf(
        key="field",
        label="Field colour",
        help="The background of the shield.",
        default="azure",
        options=FIELD_TINCTURES,
    ),
    OneOf(
        key="division",
        label="Division",
        default=NONE,
        options={NONE: "Undivided"} | _labels(DIVISIONS),
    ),
    OneOf(
        key="second_tincture",
        label="Second field colour",
        help="For a divided field.",
        default="argent",
        options=FIELD_TINCTURES,
    ),
    OneOf(
        key="ordinary",
        label="Band",
        default=NONE,
        options={NONE: "No band"} | _labels(ORDINARIES),
    ),
    OneOf(
        key="ordinary_tincture",
        label="Band colour",
        help="Gold or white on a dark field, a dark colour on gold or white.",
        default="or",
        options=FIGURE_TINCTURES,
    ),
    OneOf(
        key="charge",
        label="Emblem",
        default=NONE,
        options={NONE: "No emblem"} | _labels(dict(sorted(CHARGES.items()))),
    ),
    OneOf(key="charge_tincture", label="Emblem colour", default="or", options=FIGURE_TINCTURES),
    OneOf(
        key="placing",
        label="Emblem placing",
        default=MANY,
        options={ONE: "One, large", MANY: "Several, on the field", ON: "On the band"},
    ),
)
