"""A tournament's knights in the form in which another can take them. For the game master only."""

from tournament.progress import ledger
from tournament.progress.state import State
from tournament.rosters import Draft
from tournament.rosters.recruit import Recruit


def as_recruits(state: State) -> list[Recruit]:
    """As they were entered."""
    return [
        Recruit(entrant.name, state.sheets[number].stats, entrant.player)
        for number, entrant in sorted(state.entrants.items())
    ]


def as_drafts(state: State, origin: str, *, healed: bool) -> list[Draft]:
    """As they are now, with their arms and players, and with their luck refilled."""
    drafts = []
    for number, entrant in sorted(state.entrants.items()):
        now = ledger.condition(state, number)
        cells = state.ruleset.write_stats(now.stats) | {
            "name": entrant.name,
            "player": entrant.player,
            "wounds": str(0 if healed else now.wounds),
            "luck": "",
            "arms": entrant.arms,
            "character": entrant.character,
        }
        doubt = {
            "": f"{entrant.name} ended that tournament dead. Add the knight anyway, or untick."
        }
        drafts.append(Draft(cells, origin=origin, doubts=doubt if now.is_dead(state.rules) else {}))
    return drafts
