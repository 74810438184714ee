"""A knight's standing orders, which only the player and the game master see."""

from dataclasses import dataclass

from jousting.questions import Option
from tournament.reports.vantage import Vantage


@dataclass(frozen=True)
class Orders:
    rolls_unasked: bool
    stance: str
    stances: tuple[Option, ...]


def orders_of(vantage: Vantage, knight: int) -> Orders | None:
    entrant = vantage.state.entrants[knight]
    if not (entrant.player and vantage.knows(knight)) or vantage.tournament.plays_at_table:
        return None
    return Orders(entrant.rolls_unasked, entrant.stance, vantage.ruleset.stances)
