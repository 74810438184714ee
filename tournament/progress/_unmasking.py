"""The moments at which a mystery knight's visor was lifted."""

from collections.abc import Iterable
from dataclasses import replace

from tournament.progress.facts import Edit
from tournament.progress.state import State

TITLE = "The visor lifts"


def lifted(state: State) -> list[Edit]:
    """In order. A knight who has since been masked again is left out."""
    last = {edit.knight: edit for edit in state.edits if edit.field == "former_alias"}
    knights = (state.entrants[knight] for knight in last)
    shown = (last[each.number] for each in knights if each.former_alias and not each.alias)
    return sorted(shown, key=lambda edit: edit.serial)


def with_masks_on(state: State, knights: Iterable[int]) -> State:
    """A copy, for telling what came before their unmasking."""
    masked = state.copy()
    for knight in knights:
        known = state.entrants[knight]
        masked.entrants[knight] = replace(known, alias=known.former_alias, former_alias="")
    return masked
