"""What each audience is offered at the top of the page."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django.urls import reverse

from tournament.progress import attending
from tournament.reports.odds import sees_odds
from tournament.reports.vantage import Vantage

TITLES = {
    "mine": "My knight",
    "bracket": "Bracket",
    "knights": "Knights",
    "standings": "Standings",
    "infirmary": "Infirmary",
    "chronicle": "Chronicle",
    "share": "Share",
    "programme": "Programme",
    "forecast": "Forecast",
    "purse": "Purse",
    "players": "Players’ links",
    "remote": "Big screen",
    "screen": "Big screen",
    "journal": "Journal",
    "rules": "Rules",
    "settings": "Settings",
}
# Tabs on any screen; tabs on a wide one; and the rest, under "More".
PAGES = {
    "gm": (
        ("bracket", "knights", "chronicle"),
        (),
        (
            *("programme", "infirmary", "standings", "share", "players", "remote"),
            *("forecast", "purse", "journal", "rules", "settings"),
        ),
    ),
    "player": (
        ("mine", "bracket", "chronicle"),
        ("knights", "standings"),
        ("purse", "forecast", "programme", "rules", "share"),
    ),
    "spectator": (
        ("bracket", "knights", "chronicle"),
        ("standings", "share"),
        ("programme", "forecast", "purse", "rules", "screen"),
    ),
}
RIDING = ("step", "answer", "afoot", "result", "contest-answer")
"""These are answered with the first page of the door."""
BELONGS_UNDER = {
    **dict.fromkeys(("bout", "ruling", "modifier", "line", "reopen", "night", "draw"), "bracket"),
    **dict.fromkeys(("knight", "add-knight", "edit-knight", "arms", "import"), "knights"),
    **dict.fromkeys(("challenge", "swap", "newcomer", "bestow"), "knights"),
    **dict.fromkeys(("preview", "discord-connect", "discord-choose"), "share"),
    "discord-id": "mine",
    **dict.fromkeys(("rename-player", "add-attendant", "edit-attendant"), "players"),
    **dict.fromkeys(("purse-terms", "ransom", "pay"), "purse"),
    **dict.fromkeys(("add-scene", "edit-scene", "add-melee", "add-trial"), "programme"),
    **dict.fromkeys(("edit-contest", "contest-places"), "programme"),
    **dict.fromkeys(("contest", "contest-step"), "bracket"),
}


@dataclass(frozen=True)
class Item:
    title: str
    url: str
    is_current: bool = False
    is_minor: bool = False
    """A tab that moves under "More" on a phone."""


@dataclass(frozen=True)
class Menu:
    tabs: list[Item]
    more: list[Item]


def menu(door: str, here: str, url: Callable[[str], str], vantage: Vantage) -> Menu:
    current = PAGES[door][0][0] if here in RIDING else BELONGS_UNDER.get(here, here)
    offered = [
        [(name, _title(name, vantage)) for name in names if _is_offered(name, vantage)]
        for names in PAGES[door]
    ]
    make = partial(_menu, door, offered, current, url)
    return vantage.reused((Menu, door), (offered, current, url("rules")), make)


def _menu(
    door: str, offered: list[list[tuple[str, str]]], current: str, url: Callable[[str], str]
) -> Menu:
    major, minor, rest = (
        [Item(title, url(name), name == current, is_minor) for name, title in pages]
        for pages, is_minor in zip(offered, (False, True, False), strict=True)
    )
    if door == "gm":
        rest.append(Item("All tournaments", reverse("home")))
    return Menu(major + minor, minor + rest)


def _title(name: str, vantage: Vantage) -> str:
    is_attendant = name == "mine" and attending.part_of(vantage.state, vantage.audience.player)
    return "My part" if is_attendant else TITLES[name]


def _is_offered(name: str, vantage: Vantage) -> bool:
    if name == "purse":
        return vantage.tournament.has_purse or vantage.audience.is_game_master
    return name != "forecast" or sees_odds(vantage, None)
