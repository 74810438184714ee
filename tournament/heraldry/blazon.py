"""Describing arms in heraldic language, such as "Azure, a chevron Or"."""

from tournament.heraldry.charges import CHARGES
from tournament.heraldry.charges.signs import ROUNDEL
from tournament.heraldry.divisions import DIVISIONS
from tournament.heraldry.ordinaries import ON, ORDINARIES, room_beside
from tournament.heraldry.parts import Bearings
from tournament.heraldry.tinctures import COUNTERCHANGED, TINCTURES

NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five"}

Figure = tuple[str, str]
"""What is borne, and the word for its tincture, which is empty where the name implies it."""


def blazon(arms: Bearings) -> str:
    if arms.ordinary or arms.charge:
        return f"{_field(arms)}, {_figures(arms)}"
    return _field(arms) if arms.division else f"{_field(arms)} plain"


def _field(arms: Bearings) -> str:
    first = _tincture(arms.field)
    if not arms.division:
        return first
    return f"{DIVISIONS[arms.division].name} {first} and {_tincture(arms.second_tincture)}"


def _figures(arms: Bearings) -> str:
    if not arms.ordinary:
        return _phrase(*_charges(arms))
    ordinary = ORDINARIES[arms.ordinary]
    band = f"a {ordinary.name}", _tincture(arms.ordinary_tincture)
    if not arms.charge:
        return _phrase(*band)
    if arms.placing == ON:
        return _phrase("on", *band, *_charges(arms))
    if ordinary.follows_charges_with:
        return _linked(_charges(arms), ordinary.follows_charges_with, band)
    return _linked(band, "between", _charges(arms))


def _charges(arms: Bearings) -> Figure:
    charge = CHARGES[arms.charge]
    name, plural, tincture = charge.name, charge.plural, _tincture(arms.charge_tincture)
    if arms.charge == ROUNDEL and (named := TINCTURES.get(arms.charge_tincture)):
        name, plural, tincture = named.roundel, named.roundels, ""
    count = len(room_beside(arms.ordinary)[arms.placing])
    if count > 1:
        return f"{NUMBERS[count]} {plural}", tincture
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}", tincture


def _linked(first: Figure, link: str, second: Figure) -> str:
    """A tincture that both figures share is named once, after the second."""
    (name, tincture), (other_name, other_tincture) = first, second
    if tincture != other_tincture:
        return _phrase(name, tincture, link, other_name, other_tincture)
    both = "all" if tincture == _tincture(COUNTERCHANGED) else ""
    return _phrase(name, link, other_name, both, tincture)


def _tincture(key: str) -> str:
    return "counterchanged" if key == COUNTERCHANGED else TINCTURES[key].name


def _phrase(*words: str) -> str:
    return " ".join(word for word in words if word)
