"""Validating arms: light must lie on dark (the rule of tincture), and emblems need room."""

from tournament.heraldry.divisions import DIVISIONS
from tournament.heraldry.ordinaries import MANY, ON, ONE, ORDINARIES, room_beside
from tournament.heraldry.parts import Bearings
from tournament.heraldry.tinctures import COUNTERCHANGED, METALS, TINCTURES, contrast

PLACINGS = {ONE: "one large emblem", MANY: "several on the field", ON: "emblems on the band"}


def faults(arms: Bearings) -> dict[str, str]:
    """What is wrong with these arms, under the key of the part to change."""
    found = {}
    if arms.division:
        found["second_tincture"] = _division_fault(arms)
    if arms.ordinary:
        found["ordinary_tincture"] = _fault_on_field(arms.ordinary_tincture, arms)
    if arms.charge:
        found |= _charge_faults(arms)
    return {key: fault for key, fault in found.items() if fault}


def _division_fault(arms: Bearings) -> str:
    if arms.field == arms.second_tincture:
        return "A divided field needs two different colours."
    if DIVISIONS[arms.division].is_pattern and not contrast(arms.field, arms.second_tincture):
        return f"A pattern needs one light colour and one dark. {_advice(arms.field)}"
    return ""


def _charge_faults(arms: Bearings) -> dict[str, str]:
    if arms.placing not in room_beside(arms.ordinary):
        return _room_fault(arms)
    if arms.placing != ON:
        return {"charge_tincture": _fault_on_field(arms.charge_tincture, arms)}
    if arms.ordinary_tincture == COUNTERCHANGED:
        return {"placing": "A counterchanged band cannot carry emblems. Give it one colour."}
    if arms.charge_tincture == COUNTERCHANGED:
        return {"charge_tincture": "Emblems on a band cannot be counterchanged. Choose a colour."}
    return {"charge_tincture": _fault_on(arms.ordinary_tincture, arms.charge_tincture)}


def _room_fault(arms: Bearings) -> dict[str, str]:
    if not arms.ordinary:
        return {"placing": "There is no band to put the emblems on. Choose one first."}
    ordinary = ORDINARIES[arms.ordinary]
    if not ordinary.room:
        return {"charge": f"A {ordinary.name} leaves no room for emblems."}
    possible = " or ".join(PLACINGS[placing] for placing in ordinary.room)
    return {
        "placing": f"A {ordinary.name} leaves no room for {PLACINGS[arms.placing]}. "
        f"Choose {possible}."
    }


def _fault_on_field(tincture: str, arms: Bearings) -> str:
    # A field of a metal and a colour is neutral: it may bear any tincture but its own two.
    is_neutral = bool(arms.division) and contrast(arms.field, arms.second_tincture)
    if tincture == COUNTERCHANGED:
        return "" if is_neutral else "Counterchanging needs a field divided into light and dark."
    if not is_neutral:
        return _fault_on(arms.field, tincture)
    if tincture in (arms.field, arms.second_tincture):
        colour = TINCTURES[tincture].plain_name
        return (
            f"{colour.capitalize()} would vanish into the {colour} of the field. "
            "Choose a third colour, or counterchanged."
        )
    return ""


def _fault_on(ground: str, tincture: str) -> str:
    if contrast(ground, tincture):
        return ""
    return (
        f"{TINCTURES[tincture].plain_name.capitalize()} on {TINCTURES[ground].plain_name} breaks "
        f"the rule of tincture: it cannot be made out from afar. {_advice(ground)}"
    )


def _advice(ground: str) -> str:
    if ground in METALS:
        return "Choose red, blue, green, black or purple."
    return "Choose gold or white."
