"""Reading what was typed as a knight's player."""

from jousting.knight_line import clean_name

NOBODY = frozenset(
    {
        *("", "npc", "npcs", "non-player", "non-player character", "non-player knight"),
        *("gm", "dm", "game master", "gamemaster", "dungeon master", "referee"),
        *("none", "nobody", "no one", "no player", "n/a"),
    }
)
"""What people write for the player of a knight who has none."""


def is_nobody(text: str) -> bool:
    """Whatever the case and the marks round it: "NPC", "(n.p.c.)", "the GM" or a dash."""
    words = " ".join(text.casefold().replace(".", "").split()).strip(" ()[]?-–—−")
    return words.removeprefix("the ") in NOBODY


def read_player(text: str) -> str:
    """The player's name, "" for a blank or a word such as "NPC", or a Refusal."""
    return "" if is_nobody(text) else clean_name(text)
