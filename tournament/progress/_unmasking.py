"""The moments at which a mystery knight's visor was lifted."""

from tournament.progress.facts import Edit
from tournament.progress.state import State

TITLE = "The visor lifts"


def lifted(state: State) -> list[Edit]:
    """In order. A knight who has since been masked again is left out."""
    last = {edit.knight: edit for edit in state.edits if edit.field == "former_alias"}
    knights = (state.entrants[knight] for knight in last)
    shown = (last[each.number] for each in knights if each.former_alias and not each.alias)
    return sorted(shown, key=lambda edit: edit.serial)
