"""Knights one to a line: bare names, or names with their stats after them."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from jousting.refusal import Refusal, quoted
from jousting.rulesets import Ruleset
from tournament.limits import MOST_KNIGHTS
from tournament.rosters.draft import TOO_MANY_KNIGHTS, WHOLE_ROW, Draft, Reading, listed, make_draft
from tournament.rosters.list_items import Item, read_item
from tournament.rosters.markup import HEADING_MARK, is_bulleted, plain_line
from tournament.rosters.vocabulary import (
    NAME_WORDS,
    NAME_WORDS_OR_NAMES,
    heads_a_group,
    vocabulary_of,
)

MOST_STATS = 50
EPITHET = r"(?:the|an?|of|d[aeiu]|v[ao]n|l[ae]|called|known|[a-z]+ (?:of|to)) "
"""As in "Kay, the Bold" or "Kay, seneschal of Camelot"."""
NEXT_NAME = re.compile(
    rf"[,;] ?(?:and |& )?(?! |and |{EPITHET})| (?:and|&) (?=[^,;]*(?:, {EPITHET}[^,;]*)?$)"
)


def read_list(
    lines: Iterable[tuple[int, str]], ruleset: Ruleset, *, unit: str, headed: bool
) -> Reading:
    """Read numbered lines or rows. `headed` is for a column, which may have a heading."""
    items: list[Item] = []
    passed: list[str] = []
    for number, raw in lines:
        line = plain_line(raw).rstrip(",; ")
        if not line:
            continue
        if _is_heading(raw, line, headed and not items):
            if not passed and _are_titles(items, line):
                passed, items = [item.name for item in items], []
            passed.append(line)
        else:
            _add(items, read_item(number, line, ruleset), is_bulleted(raw))
            if _opens_a_list(items):
                passed.append(items.pop(0).name)
        if len(items) > MOST_KNIGHTS:
            raise Refusal(TOO_MANY_KNIGHTS)
        if items and len(items[-1].typed) > MOST_STATS:
            raise Refusal(f"The knight at {unit} {items[-1].number} has over {MOST_STATS} stats.")
    notes = [f"Passed over as headings: {listed(passed)}."] if passed else []
    if len(items) == 1 and (names := _names_in_one_line(items[0])):
        items = [read_item(items[0].number, name, ruleset) for name in names]
        notes.append(f"The line was read as {len(names):,} names, by its commas.")
    vocabulary_of(ruleset).refuse_other_ruleset([key for item in items for key, _ in item.typed])
    _doubt_lone_lines(items)
    _doubt_sub_headings(items)
    return Reading([_draft(item, ruleset, unit) for item in items], notes)


def _is_heading(raw: str, line: str, heads_a_column: bool) -> bool:
    if HEADING_MARK.match(line) or line.startswith("//") or heads_a_group(line):
        return True
    if is_bulleted(raw):
        return False
    word = line.casefold().strip('":')
    return word in NAME_WORDS or (
        word in NAME_WORDS_OR_NAMES and (heads_a_column or line[-1] == ":")
    )


def _are_titles(above: Sequence[Item], heading: str) -> bool:
    """A line or two above "Name" are a title, whereas above "Knights:" they may be a group."""
    is_bare = not any(item.typed or item.bulleted for item in above)
    return heading.casefold().endswith("name") and len(above) < 3 and is_bare


def _opens_a_list(items: Sequence[Item]) -> bool:
    """Whether the first is a title, such as "Knights for tonight:" above a bullet."""
    if len(items) != 2:
        return False
    first, second = items
    return first.ends_in_colon and second.bulleted and not (first.typed or first.bulleted)


def _add(items: list[Item], item: Item, bulleted: bool) -> None:
    """Stats with no name before them go on from the line above."""
    named = item.name or any(word in NAME_WORDS for word, _ in item.typed)
    if items and item.typed and not named and not item.doubt:
        items[-1].typed += item.typed
    else:
        item.bulleted = bulleted
        items.append(item)


def _names_in_one_line(item: Item) -> list[str]:
    """Only if there are more than one knight would have titles. "Kay, the Bold" stays whole."""
    names = [] if item.typed else NEXT_NAME.split(item.name.removesuffix("."), MOST_KNIGHTS)
    if len(names) > MOST_KNIGHTS:
        raise Refusal(TOO_MANY_KNIGHTS)
    return names if len(names) > 3 else []


def _doubt_lone_lines(items: Sequence[Item]) -> None:
    if not items or items[0].typed or items[0].doubt:
        return
    first, *others = items
    if not others and first.name.count(",") + first.name.count(";") > 1:
        first.doubt = "This may be several knights. If so, put each on a line of its own."
    elif len(others) > 1 and not first.bulleted:
        apart = others[0].number > first.number + 1
        if all(item.bulleted or (apart and item.typed) for item in others):
            first.doubt = "This may be the list's title. If so, leave it out."


def _doubt_sub_headings(items: Sequence[Item]) -> None:
    """A bare line heads those below if it ends in a colon, or has no bullet where most have."""
    mostly_bulleted = 2 * sum(item.bulleted for item in items) > len(items)
    for item, below in pairwise(items):
        # Among lines such as "Bo: lance=14", "Odo:" is only a knight with no stats.
        is_alike = (below.ends_in_colon or below.typed) and not below.bulleted
        by_colon = item.ends_in_colon and not is_alike
        by_bullets = mostly_bulleted and below.bulleted and not item.bulleted
        if (by_colon or by_bullets) and not item.typed and not item.doubt:
            item.doubt = "This may be a heading. If so, leave it out."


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
        elif value and found.setdefault(key, value) != value:
            label = vocabulary.label(key)
            doubts[key] = f"{label} is given twice, as {quoted(found[key])} and {quoted(value)}."
    if item.doubt:
        doubts[WHOLE_ROW] = item.doubt
    elif unknown:
        keys = ", ".join(key for key in vocabulary.labels if key != "name")
        doubts[WHOLE_ROW] = f"There is no stat {listed(unknown)}. Choose from {keys}."
    return make_draft(found, ruleset, f"{unit} {item.number}", doubts)


def among_own_lines(blocks: list[Draft], passed: list[str], others: Reading) -> Reading:
    """Stat blocks and the knights that have a line each, in the order of the text."""
    notes = [f"Passed over as not part of a stat block: {listed(passed)}."] if passed else []
    drafts = sorted(blocks + others.drafts, key=lambda draft: int(draft.origin.split()[-1]))
    return Reading(drafts, notes + others.notes)
