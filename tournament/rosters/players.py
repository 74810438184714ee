"""Reading a knight's player: from a cell of its own, or from beside the knight's name."""

import re

from jousting.knight_line import clean_name

NOBODY = frozenset(
    {
        *("", "npc", "npcs", "non-player", "non-player character", "non-player knight"),
        *("gm", "dm", "game master", "gamemaster", "dungeon master", "referee"),
        *("none", "nobody", "no one", "no player", "n/a"),
    }
)
"""What people write for the player of a knight who has none."""
PLAYER_LABEL = re.compile(r"\b(?:(?:player(?: name)?|pc) ?:|(?:played|run) by\b:?)", re.IGNORECASE)
PLAYER_CLAUSE = re.compile(
    # It follows an opening bracket or a separator,
    r"(?:(?P<opens> ?[(\[] ?)| ?[,;:|/–—] ?| - | (?=player ?:|played by))"
    # is a label, which in brackets needs no colon,
    rf"(?:(?:{PLAYER_LABEL.pattern}|(?(opens)player(?: ?[=–—-]| (?!of ))|(?!))) ?"
    # and a name, which must not swallow "Lance 14",
    r"(?P<player>(?:(?! \d+\b[^)\]]| \d+$|=)[^()\[\],;:|]){0,100}?)"
    # or else a word that names no player,
    r"|(?:an? )?(?:n\.?p\.?c\.?|pc|gm|dm|non-player(?: knight| character)?))"
    # and ends with the bracket, another separator or the line.
    r"(?:(?P<closes> ?[)\]])|(?(opens)[,;] ?|(?=[,;:]| ?[|(\[]| [-–—] |$)))",
    re.IGNORECASE,
)
LONGEST_SEARCHED = 1000
"""Far more than a name, and little enough to search quickly."""
QUOTATION_MARK = re.compile('["“”„]')


def is_nobody(text: str) -> bool:
    """Whatever the case and the marks round it: "NPC", "(n.p.c.)", "the GM" or a dash."""
    words = " ".join(text.casefold().replace(".", "").split()).strip(" ()[]?-–—−")
    return words.removeprefix("the ") in NOBODY


def read_player(text: str) -> str:
    """The player's name, "" for a blank or a word such as "NPC", or a Refusal."""
    return "" if is_nobody(text) else clean_name(text)


def split_player(line: str) -> tuple[str, str]:
    """The line without "(played by Ann)", ", player: Ann" or "[NPC]", and the player if any."""
    clause = PLAYER_CLAUSE.search(line) if len(line) <= LONGEST_SEARCHED else None
    if not clause or not clause.start():
        return line, ""
    before, after = line[: clause.start()], line[clause.end() :]
    if before.endswith("=") or len(QUOTATION_MARK.findall(before)) % 2:
        return line, ""  # It is within the value of a key=value pair.
    # A bracket stays if it holds more than the player, as in "(Lance 14, played by Ann)".
    opens, closes = clause["opens"] or "", clause["closes"] or ""
    bracket = "" if opens and closes else opens + closes
    return before + bracket + after, (clause["player"] or "").strip(' "“”„')
