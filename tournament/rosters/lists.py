"""Knights one to a line: bare names, or names with their stats after them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

from jousting.knight_line import split_line
from jousting.refusal import Refusal, quoted
from jousting.rulesets import Ruleset
from tournament.limits import MOST_KNIGHTS
from tournament.rosters.draft import TOO_MANY_KNIGHTS, WHOLE_ROW, Draft, Reading, listed, make_draft
from tournament.rosters.markup import HEADING_MARK, is_bulleted, plain_line
from tournament.rosters.vocabulary import (
    NAME_WORDS,
    NAME_WORDS_OR_NAMES,
    every_vocabulary,
    vocabulary_of,
)

LONGEST_LINE = 600
MOST_STATS = 50
FIRST_PAIR = re.compile(r"\b\w+ ?=")
LABELLED = re.compile(r"([^:=]+)[:=] ?(.+)")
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


def read_list(
    lines: Iterable[tuple[int, str]], ruleset: Ruleset, *, unit: str, headed: bool
) -> Reading:
    """Read numbered lines or rows. `headed` is for a column, which may have a heading."""
    items: list[Item] = []
    passed: list[str] = []
    for number, raw in lines:
        line = plain_line(raw)
        if not line:
            continue
        if _is_heading(raw, line, headed and not items):
            if not passed and _are_titles(items, line):
                passed, items = [item.name for item in items], []
            passed.append(line)
        else:
            _add(items, _read_item(number, line, ruleset), is_bulleted(raw))
        if len(items) > MOST_KNIGHTS:
            raise Refusal(TOO_MANY_KNIGHTS)
        if items and len(items[-1].typed) > MOST_STATS:
            raise Refusal(f"The knight at {unit} {items[-1].number} has over {MOST_STATS} stats.")
    vocabulary_of(ruleset).refuse_other_ruleset([key for item in items for key, _ in item.typed])
    _doubt_lone_lines(items)
    notes = [f"Passed over as headings: {listed(passed)}."] if passed else []
    return Reading([_draft(item, ruleset, unit) for item in items], notes)


def _is_heading(raw: str, line: str, heads_a_column: bool) -> bool:
    if HEADING_MARK.match(line) or line.startswith("//"):
        return True
    if is_bulleted(raw):
        return False
    word = line.casefold().strip('":')
    return word in NAME_WORDS or (
        word in (*NAME_WORDS_OR_NAMES, "players", "npcs") and (heads_a_column or line[-1] == ":")
    )


def _are_titles(above: Sequence[Item], heading: str) -> bool:
    """A line or two above "Name" are a title, whereas above "Knights:" they may be a group."""
    is_bare = not any(item.typed or item.bulleted for item in above)
    return heading.casefold().endswith("name") and len(above) < 3 and is_bare


def _add(items: list[Item], item: Item, bulleted: bool) -> None:
    """Stats with no name before them go on from the line above."""
    named = item.name or any(word in NAME_WORDS for word, _ in item.typed)
    if items and item.typed and not named and not item.doubt:
        items[-1].typed += item.typed
    else:
        item.bulleted = bulleted
        items.append(item)


def _read_item(number: int, line: str, ruleset: Ruleset) -> Item:
    if len(line) > LONGEST_LINE:
        return Item(number, line[:LONGEST_LINE], doubt="This line is too long to be a knight.")
    if in_quotes := QUOTED.fullmatch(line):
        line = in_quotes[1].replace('""', '"')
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
    if labelled := LABELLED.fullmatch(line):
        label, value = labelled[1].strip(), labelled[2]
        if label.casefold() in NAME_WORDS:
            return _read_item(number, value, ruleset)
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


@cache
def _spaced_key(ruleset: Ruleset) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{_stat_words(ruleset)})(?= ?=)", re.IGNORECASE)


@cache
def _loose_stat(ruleset: Ruleset) -> re.Pattern[str]:
    # A hyphen that touches the word, as in "Lance-14", is not a minus.
    return re.compile(
        rf"\b(?P<word>(?:{_stat_words(ruleset)})(?: \([a-z ]+\))?)(?:(?P<sign> ?[:=] ?|[-–])| )"
        r"(?P<value>[-+−]?\d+(?:\.\d+)?|yes|no|true|false)\b(?: ?\[-?\d+\])?",
        re.IGNORECASE,
    )


def _unplaced(text: str) -> str:
    return f"{quoted(text)} was not understood. Write each stat as key=value."


def _doubt_lone_lines(items: Sequence[Item]) -> None:
    if not items or items[0].typed or items[0].doubt:
        return
    first, *others = items
    if not others and first.name.count(",") + first.name.count(";") > 1:
        first.doubt = "This may be several knights. If so, put each on a line of its own."
    elif len(others) > 1 and not first.bulleted:
        apart = others[0].number > first.number + 1
        if all(item.bulleted or (apart and item.typed) for item in others):
            first.doubt = "This may be the list's title. If so, remove it."


def _draft(item: Item, ruleset: Ruleset, unit: str) -> Draft:
    vocabulary = vocabulary_of(ruleset)
    found = {"name": item.name}
    doubts = {}
    unknown = []
    for word, value in item.typed:
        key = vocabulary.key(word)
        if key is None:
            unknown.append(word)
        elif key == "name" and not item.name:
            found[key] = value
        elif found.setdefault(key, value) != value:
            label = vocabulary.labels[key]
            doubts[key] = f"{label} is given twice, as {quoted(found[key])} and {quoted(value)}."
    if item.doubt:
        doubts[WHOLE_ROW] = item.doubt
    elif unknown:
        keys = ", ".join(key for key in vocabulary.labels if key != "name")
        doubts[WHOLE_ROW] = f"There is no stat {listed(unknown)}. Choose from {keys}."
    return make_draft(found, ruleset, f"{unit} {item.number}", doubts)
