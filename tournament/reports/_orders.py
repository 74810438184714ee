"""A knight's standing orders, which only the player and the game master see."""

from dataclasses import dataclass

from jousting.questions import Option
from tournament.progress import roster
from tournament.progress.state import Entrant
from tournament.reports.cards import BoutCard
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
    return Orders(entrant.rolls_unasked, stance_of(vantage, entrant), vantage.ruleset.stances)


def waits_for_taps(vantage: Vantage) -> bool | None:
    """Whether any player has to be there for every roll. None if no player has any to make."""
    party = [vantage.state.entrants[knight] for knight in roster.party(vantage.state)]
    if not party or vantage.tournament.plays_at_table or vantage.is_over:
        return None
    return not all(each.rolls_unasked for each in party)


def stance_of(vantage: Vantage, entrant: Entrant) -> str:
    """Blank if a new recipe has done away with it."""
    return next((each.key for each in vantage.ruleset.stances if each.key == entrant.stance), "")


def to_ask(vantage: Vantage, card: BoutCard) -> list[str]:
    """The players whose standing orders leave them a roll or a secret choice."""
    has_choices = vantage.ruleset.has_secret_choices
    entrants = (vantage.state.entrants[knight.number] for knight in card.knights if knight.player)
    asked = (
        each.player
        for each in entrants
        if not each.rolls_unasked or (has_choices and not stance_of(vantage, each))
    )
    return list(dict.fromkeys(asked))
