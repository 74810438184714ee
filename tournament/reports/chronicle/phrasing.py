"""Putting names and numbers into sentences."""

import re
from collections.abc import Sequence
from zlib import crc32

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.text import get_text_list

from tournament.reports.vantage import Health
from tournament.wording import minus, within_sentence

BLANK = re.compile(r"\{(\w+)\}")
# fmt: off
NUMBERS = (
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)
# fmt: on
IRREGULAR_ORDINALS = {
    1: "first",
    2: "second",
    3: "third",
    5: "fifth",
    8: "eighth",
    9: "ninth",
    12: "twelfth",
}


class Common(str):
    """Words that are not a name, and so take a capital at the start of a sentence."""

    __slots__ = ()


def say(wording: str, **values: object) -> str:
    """Fill the blanks. “The Green Knight” keeps its capital only at the start of a sentence."""

    def fill(blank: re.Match[str]) -> str:
        value, start = values[blank[1]], blank.start()
        if start and not wording.endswith(". ", 0, start):
            return within_sentence(str(value))
        return value[:1].upper() + value[1:] if isinstance(value, Common) else str(value)

    return BLANK.sub(fill, wording)


def vary(wordings: Sequence[str], turn: int, **values: object) -> str:
    """The same wording for the same turn, and another for the next."""
    start = crc32(wordings[0].encode())
    return say(wordings[(start + turn) % len(wordings)], **values)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def count(number: int, one: str, many: str = "") -> str:
    figure = NUMBERS[number] if number < len(NUMBERS) else f"{number:,}"
    return Common(f"{figure} {one if number == 1 else many or f'{one}s'}")


def nth(number: int) -> str:
    if number >= len(NUMBERS):
        return str(ordinal(number))
    return IRREGULAR_ORDINALS.get(number) or f"{NUMBERS[number]}th"


def how_often(times: int) -> str:
    return Common({1: "once", 2: "twice"}.get(times) or count(times, "time"))


def listed(items: Sequence[str], most: int = 5) -> str:
    """As “A, B and C”, ending in “and nine others” where all would be too many to read."""
    shown = [items[0], *map(within_sentence, items[1:])]
    if len(shown) > most + 1:
        shown[most:] = [count(len(shown) - most, "other")]
    return str(get_text_list(shown, "and"))


def quotation(typed: str) -> str:
    """The game master's own words, on one line."""
    return f"“{' '.join(typed.split())}”"


def condition(health: Health, hp_label: str = "") -> str:
    if health.hp is None:
        return health.plainly.lower()
    figures = sentences(f"{minus(health.hp)}/{health.max_hp}", hp_label)
    return f"{figures}, {'dead' if health.is_dead else 'unfit'}" if health.out else figures


def state_of(health: Health, hp_label: str, *, full: bool) -> str:
    """Figures belong to the full account."""
    return condition(health, hp_label) if full else health.plainly.lower()
