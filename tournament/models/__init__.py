from tournament.models._post import Channel, Letter
from tournament.models.access import SignInLink
from tournament.models.facts import FACT_TABLES, FactRow
from tournament.models.journal import Action
from tournament.models.knights import Knight, Player
from tournament.models.openings import Opening
from tournament.models.purse import PlacedBet, Purse, SetPrice
from tournament.models.recipes import KeptRecipe
from tournament.models.story import Attendant, Scene
from tournament.models.tournament import Day, Tournament

__all__ = [
    "FACT_TABLES",
    "Action",
    "Attendant",
    "Channel",
    "Day",
    "FactRow",
    "KeptRecipe",
    "Knight",
    "Letter",
    "Opening",
    "PlacedBet",
    "Player",
    "Purse",
    "Scene",
    "SetPrice",
    "SignInLink",
    "Tournament",
]
