"""One line of a list: a name, and whatever stats were written after it."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from jousting.knight_line import split_line
from jousting.refusal import Refusal, quoted
from jousting.rulesets import Ruleset
from tournament.rosters.players import PLAYER_LABEL, split_player
from tournament.rosters.vocabulary import NAME_WORDS, every_vocabulary, vocabulary_of

LONGEST_ITEM = 600
FIRST_PAIR = re.compile(r"\b\w+ ?=")
LABELLED = re.compile(r"([^:=]+)[:=] ?(.+)")
PLAYED_BY = re.compile(r"^played by:? ", re.IGNORECASE)
QUOTED = re.compile(r'"((?:[^"]|"")*)"')
TRAILING_NUMBERS = re.compile(r"(?:[ ,;:/|]+\d+){2}[ ,;.)]*$")
NAME_ENDS = " ,;:|/(-–—"
JOINERS = NAME_ENDS + ".)"


@dataclass
class Item:
    """One knight's lines, with the keys as they were typed."""

    number: int
    name: str
    typed: list[tuple[str, str]] = field(default_factory=list)
    doubt: str = ""
    bulleted: bool = False
    ends_in_colon: bool = False


def read_item(number: int, line: str, ruleset: Ruleset) -> Item:
    if len(line) > LONGEST_ITEM:
        return Item(number, line[:LONGEST_ITEM], doubt="This line is too long to be a knight.")
    if in_quotes := QUOTED.fullmatch(line):
        line = in_quotes[1].replace('""', '"')
    rest, player = (line, "") if PLAYER_LABEL.match(line) else split_player(line)
    item = _read_stats(number, rest, ruleset)
    if rest != line:
        item.typed.append(("player", player))
    item.ends_in_colon = line.endswith(":")
    return item


def _read_stats(number: int, line: str, ruleset: Ruleset) -> Item:
    line = _in_line_form(line, ruleset)
    try:
        name, typed = split_line(line)
    except Refusal as refusal:
        item = _read_loosely(number, line, ruleset)
        if item and not item.doubt:
            return item
        name = FIRST_PAIR.split(line)[0].rstrip(JOINERS)
        return Item(number, name, item.typed if item else [], doubt=str(refusal))
    if typed:
        return Item(number, name.removeprefix("Name: "), list(typed.items()))
    if item := _read_loosely(number, name, ruleset):
        return item
    doubt = "These numbers do not say which stats they are. Write each as key=value."
    return Item(number, name, doubt=doubt if TRAILING_NUMBERS.search(name[-30:]) else "")


def _in_line_form(line: str, ruleset: Ruleset) -> str:
    """Forgive "hit points=12", and a missing colon before the first stat."""
    if "=" not in line:
        return line
    line = _spaced_key(ruleset).sub(lambda key: key[0].replace(" ", "_"), line)
    first = FIRST_PAIR.search(line)
    if not first or not vocabulary_of(ruleset).key(first[0]):
        return line
    name, pairs = line[: first.start()], line[first.start() :]
    if name.rstrip().endswith(":") or _loose_stat(ruleset).search(name):
        return line
    return f"{name.rstrip(NAME_ENDS)}: {pairs.removesuffix(')') if '(' in name[-1:] else pairs}"


def _read_loosely(number: int, line: str, ruleset: Ruleset) -> Item | None:
    """Stats as people jot them: "Sir Odo (level 3)", "Sir Odo: Lance 14, HT 12", "Player: Ann"."""
    if labelled := LABELLED.fullmatch(PLAYED_BY.sub("Player: ", line)):
        label, value = labelled[1].strip(), labelled[2]
        if label.casefold() in (*NAME_WORDS, "npc", "pc"):
            return read_item(number, value, ruleset)
        if vocabulary_of(ruleset).exact_key(label) == "player":
            has_stats = "=" in value or _loose_stat(ruleset).search(value)
            return Item(number, "", [(label, value)], _unplaced(value) if has_stats else "")
    pattern = _loose_stat(ruleset)
    stats = list(pattern.finditer(line))
    if not stats:
        return None
    name, rest = line[: stats[0].start()], line[stats[0].start() :]
    set_apart = not name or name.rstrip().endswith(tuple(JOINERS)) or stats[0]["sign"]
    if len(stats) == 1 and not set_apart:
        return None  # "Sir Lance 2" is only a name.
    leftover = " ".join(pattern.sub(" ", rest).split()).strip(JOINERS)
    typed = [(stat["word"], stat["value"]) for stat in stats]
    name = name.rstrip(NAME_ENDS)
    return Item(number, name, typed, _unplaced(leftover) if leftover else "")


def _stat_words(ruleset: Ruleset) -> str:
    words = {word for each in every_vocabulary(ruleset) for word in each.stat_words}
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


@lru_cache(maxsize=64)
def _spaced_key(ruleset: Ruleset) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{_stat_words(ruleset)})(?= ?=)", re.IGNORECASE)


@lru_cache(maxsize=64)
def _loose_stat(ruleset: Ruleset) -> re.Pattern[str]:
    # A hyphen that touches the word, as in "Lance-14", is not a minus.
    return re.compile(
        rf"\b(?P<word>(?:{_stat_words(ruleset)})(?: \([a-z ]+\))?)(?:(?P<sign> ?[:=] ?|[-–])| )"
        r"(?P<value>[-+−]?\d+(?:\.\d+)?|yes|no|true|false)\b(?: ?\[-?\d+\])?",
        re.IGNORECASE,
    )


def _unplaced(text: str) -> str:
    return f"{quoted(text)} was not understood. Write each stat as key=value."
