"""Between a recipe's values and what people type for them."""

import re
from collections.abc import Collection, Mapping

from django.utils.text import slugify

from jousting.fields import WHOLE_NUMBER
from jousting.refusal import Refusal, quoted

COMPARISONS = {
    ">=": "is at least",
    ">": "is above",
    "==": "is exactly",
    "<=": "is at most",
    "<": "is below",
    "!=": "is not",
}
OTHER_SPELLINGS = {"=>": ">=", "=<": "<=", "=": "==", "<>": "!=", "is": "=="}
SIGNS = OTHER_SPELLINGS | {words: sign for sign, words in COMPARISONS.items()}
SIGN = re.compile(rf"[<>=!]+|\b(?:{'|'.join(COMPARISONS.values())}|is)\b")
WHOSE = re.compile(r"\b(?:the )?(foe|stance)['’]s ")
NUMBER = r"[-+−–]? ?\d{1,9}"
NAMED_NUMBER = re.compile(
    rf"(?P<name>.+?)(?:[ :=]+|(?=[-+−–]))(?P<number>{NUMBER})"
    rf"|(?P<first>{NUMBER}) (?:to )?(?P<last>.+)"
)
LONGEST_CELL = 2000
"""More than any can rightly hold, so that what is longer is refused without being read."""


def number_or_text(text: str) -> int | str:
    """What is no number stays as it is, for the recipe's checks to refuse."""
    match = WHOLE_NUMBER.fullmatch(re.sub("[−–]", "-", text).replace("- ", "-").replace("+ ", "+"))
    return int(match[1]) if match else text


def as_key(text: str) -> str:
    return slugify(text).replace("-", "_")[:26].strip("_")


def fresh_key(label: str, noun: str, taken: Collection[str]) -> str:
    key = as_key(label)
    if not re.match("[a-z]", key) or re.fullmatch(r"d\d+", key):
        key = noun
    numbered = (f"{key}_{number}" for number in range(2, len(taken) + 3))
    return next(each for each in (key, *numbered) if each not in taken)


def as_formula(text: str, keys: Mapping[str, str]) -> str:
    """Take "Total is at least the foe's Armour class" too. `keys` is by label, in small letters."""
    formula = WHOSE.sub(r"\1.", " ".join(text.lower().split()))
    if keys:
        labels = "|".join(map(re.escape, sorted(keys, key=len, reverse=True)))
        formula = re.sub(rf"(?<!\w)(?<!stance\.)(?:{labels})(?!\w)", lambda m: keys[m[0]], formula)
    return SIGN.sub(lambda sign: SIGNS.get(sign[0], sign[0]), formula)


def split_condition(formula: str) -> tuple[str, str, str]:
    """At its one comparison outside brackets. Joined again, the three are the same formula."""
    if re.search(r"\b(?:and|or)\b", formula):
        return formula, "", ""
    for sign in re.finditer("[<>=!]=|[<>]", formula):
        left, right = formula[: sign.start()], formula[sign.end() :]
        if left.count("(") == left.count(")"):
            return left.strip(), sign[0], right.strip()
    return formula, "", ""


def read_numbers(text: str, keys: Mapping[str, str]) -> dict[str, int]:
    """From "attack +5, Armour class -5", or "+5 attack"."""
    numbers = {}
    for piece in filter(None, (" ".join(each.split()) for each in re.split("[,;]", text.lower()))):
        match = NAMED_NUMBER.fullmatch(piece) if len(piece) < 100 else None
        name = match and (match["name"] or match["last"])
        if not match or not name or re.search(r"\s[-+−–]?\d+\s", name):
            raise Refusal(
                f"Give a word and a number, with commas between: attack +5, seat -5. "
                f"{quoted(piece)} is not one."
            )
        key = keys.get(name, name.replace(" ", "_"))
        if key in numbers:
            raise Refusal(f"{quoted(name)} is given twice.")
        numbers[key] = int(number_or_text(match["number"] or match["first"]))
    return numbers


def write_numbers(numbers: Mapping[str, int]) -> str:
    return ", ".join(f"{key} {number:+}" for key, number in numbers.items())
