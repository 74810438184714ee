"""A recipe's arithmetic. A stranger may have written it, so it is parsed and never run as code.

A formula has no loops and at most 200 characters, which bounds its work. Its numbers are bounded
when it is read, from the greatest that each of its names can be.
"""

import ast
import operator
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property, reduce
from itertools import pairwise
from types import MappingProxyType
from typing import Any, NamedTuple

from jousting.dice import Dice, MixedDice
from jousting.refusal import Refusal, quoted

LONGEST = 200
GREATEST = 1_000_000_000
MOST_DICE, MOST_SIDES = 10, 100
DICE = "<dice>"
"""The name under which a formula is given what its dice term showed."""

Value = Any
"""A whole number, or a numpy array of them: no operation branches, so each works on both."""
Values = Mapping[str, Value]
Labels = Mapping[str, str]
"""Each stat's, by its key."""
NO_LABELS: Labels = MappingProxyType({})


def _either(test: Value, yes: Value, no: Value) -> Value:
    return no + (test != 0) * (yes - no)


FUNCTIONS: Mapping[str, Callable[[Value, Value], Value]] = {
    "min": lambda a, b: _either(a < b, a, b),
    "max": lambda a, b: _either(a > b, a, b),
}
LOGIC: Mapping[type, Callable[[Value, Value], Value]] = {
    ast.And: lambda a, b: _either(a, b, a),
    ast.Or: lambda a, b: _either(a, a, b),
}
COMPARISONS: Mapping[type, Callable[[Value, Value], Value]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
GRAMMAR = frozenset({"and", "or", "not", "if", "else", "abs", *FUNCTIONS})
SPELLINGS = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!="})
TOKEN = re.compile(
    r"(?P<dice>(?:[0-9]*[dD][0-9]+|[0-9]+[dD])(?!\w))|(?P<number>[0-9]+(?![\w.]))"
    r"|(?P<word>[\w.]+)|(?P<sign>//|[<>=!]=|[-+*/<>(),])|\S"
)


class Part(NamedTuple):
    value: Callable[[Values], Value]
    reach: int
    """It never comes to more than this, nor to less than its negative."""


@dataclass(frozen=True, eq=False)
class Formula:
    text: str
    tree: ast.expr
    names: frozenset[str]
    dice: Dice | None
    reach: int
    value: Callable[[Values], Value]

    @classmethod
    def parse(
        cls,
        text: str,
        known: Mapping[str, int],
        *,
        may_roll: bool = False,
        labels: Labels = NO_LABELS,
    ) -> "Formula":
        """`known` has each name that it may use, with that name's reach."""
        if len(text) > LONGEST:
            raise Refusal(f"A formula can have at most {LONGEST} characters, not {len(text)}.")
        tree, names, dice = _read(text, known, labels)
        if len(dice) > may_roll:
            raise Refusal(
                "A formula can roll only one kind of dice, once."
                if may_roll
                else "Only damage can roll dice. Write roll for what the knight’s dice showed."
            )
        reaches = {**known, DICE: dice[0].count * dice[0].sides} if dice else known
        value, reach = _build(tree, reaches)
        return cls(text, tree, names, dice[0] if dice else None, reach, value)

    @cached_property
    def size(self) -> int:
        """A measure of the work of finding its value."""
        return sum(isinstance(node, ast.expr) for node in ast.walk(self.tree))


def value_of(part: ast.expr) -> Callable[[Values], Value]:
    """For one part of a formula's tree."""
    names = (node.id for node in ast.walk(part) if isinstance(node, ast.Name))
    return _build(part, dict.fromkeys(names, 0)).value


def read_dice(text: str) -> Dice:
    dice = Dice.parse(text)
    if not dice.count or dice.bonus or isinstance(dice, MixedDice):
        raise Refusal(f"Give dice of one kind with no bonus, such as 2d6, not {quoted(text)}.")
    if dice.count > MOST_DICE or dice.sides > MOST_SIDES:
        raise Refusal(f"A roll has at most {MOST_DICE} dice of {MOST_SIDES} sides, not {dice}.")
    return dice


def did_you_mean(word: str, known: Iterable[str], labels: Labels = NO_LABELS) -> str:
    """A name is near too if its label is: `foe.armour` for `foe.ac`."""
    spellings = {}
    for name in known:
        whose, dot, key = name.rpartition(".")
        spellings[name] = name
        spellings.setdefault(whose + dot + labels.get(key, key).casefold(), name)
    nearest = get_close_matches(word[:LONGEST].casefold(), spellings, n=1, cutoff=0)
    return f" The nearest is {quoted(spellings[nearest[0]])}." if nearest else ""


def _read(
    text: str, known: Mapping[str, int], labels: Labels
) -> tuple[ast.expr, frozenset[str], list[Dice]]:
    """Python parses only our own tokens, with a stand-in for each name: a stat may be `def`."""
    tokens, names, dice = list[str](), list[str](), list[Dice]()
    for token in TOKEN.finditer(text.translate(SPELLINGS)):
        word = token[0]
        if token["dice"]:
            dice.append(read_dice(word))
            word = DICE
        if token["dice"] or word in known:
            tokens.append(f"_{len(names)}")
            names.append(word)
        elif token["number"]:
            tokens.append(str(int(word)))
        elif token["sign"] or word in GRAMMAR:
            tokens.append(word)
        else:
            raise Refusal(_why_not(word, known, labels))
    try:
        tree = ast.parse(" ".join(tokens), mode="eval").body
    except SyntaxError as error:
        raise Refusal(_why_unreadable(tokens)) from error
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id not in GRAMMAR:
            node.id = names[int(node.id[1:])]
    return tree, frozenset(names) - {DICE}, dice


def _why_not(word: str, known: Iterable[str], labels: Labels) -> str:
    if word == "=":
        return "Write == to ask whether two things are equal, >= for at least and <= for at most."
    if re.fullmatch(r"[\d.]+", word):
        return f"Formulas use whole numbers, not {quoted(word)}. For half, write / 2."
    if "stance." in word and not any("stance." in name for name in known):
        return f"There is no {quoted(word)}, as no stance changes anything. Take it out."
    if word[-1].isalnum():
        hint = did_you_mean(word, [*known, *sorted(GRAMMAR)], labels)
        return f"There is no {quoted(word)} here.{hint}"
    return f"A formula cannot have {quoted(word)} in it."


def _why_unreadable(tokens: list[str]) -> str:
    if not tokens:
        return "The formula is empty."
    if tokens.count("(") != tokens.count(")"):
        return "A bracket has no partner."
    if tokens.count("if") != tokens.count("else"):
        return "Write a choice in full, as in: 2 if roll == 20 else 1."
    return "Something is missing or out of place: each sign needs a name or number on either side."


def _build(node: ast.expr, reaches: Mapping[str, int]) -> Part:
    part = _part(node, reaches)
    if part.reach > GREATEST:
        raise Refusal(f"This could come to more than {GREATEST:,}, the limit for a formula.")
    return part


def _part(node: ast.expr, reaches: Mapping[str, int]) -> Part:
    """Whatever is not listed here is refused."""

    def parts(*nodes: ast.expr) -> list[Part]:
        return [_build(each, reaches) for each in nodes]

    match node:
        case ast.Constant(int(number)):
            return Part(lambda values: number, number)
        case ast.Name(name) if name in reaches:
            return Part(operator.itemgetter(name), reaches[name])
        case ast.UnaryOp(ast.USub(), operand):
            return _applied(operator.neg, *parts(operand))
        case ast.UnaryOp(ast.Not(), operand):
            return _applied(lambda a: (a == 0) * 1, *parts(operand))._replace(reach=1)
        case ast.Call(ast.Name("abs"), [operand]):
            return _applied(abs, *parts(operand))
        case ast.Call(ast.Name(name), [_, _, *_] as operands) if name in FUNCTIONS:
            return _joined(FUNCTIONS[name], max, parts(*operands))
        case ast.BoolOp(word, operands):
            return _joined(LOGIC[type(word)], max, parts(*operands))
        case ast.BinOp(left, ast.Add(), right):
            return _joined(operator.add, operator.add, parts(left, right))
        case ast.BinOp(left, ast.Sub(), right):
            return _joined(operator.sub, operator.add, parts(left, right))
        case ast.BinOp(left, ast.Mult(), right):
            return _joined(operator.mul, operator.mul, parts(left, right))
        case ast.BinOp(left, ast.Div() | ast.FloorDiv(), ast.Constant(int(by)) as right) if by:
            return _joined(operator.floordiv, lambda a, b: a // b + 1, parts(left, right))
        case ast.BinOp(_, ast.Div() | ast.FloorDiv()):
            raise Refusal("Divide only by a number above 0 that is written out, as in: hp / 10.")
        case ast.Compare(left, signs, others):
            return _compared([COMPARISONS[type(sign)] for sign in signs], parts(left, *others))
        case ast.IfExp(test, body, orelse):
            (holds, _), (yes, one), (no, other) = parts(test, body, orelse)
            return Part(lambda v: _either(holds(v), yes(v), no(v)), max(one, other))
        case ast.Name(name) | ast.Call(ast.Name(name)) if name in GRAMMAR:
            raise Refusal("Write these with brackets, as in: min(a, b), max(a, b) or abs(a).")
    raise Refusal("A sign is missing or out of place. Multiply with *, as in: 2 * (roll + 1).")


def _applied(function: Callable[[Value], Value], part: Part) -> Part:
    value = part.value
    return Part(lambda values: function(value(values)), part.reach)


def _joined(
    join: Callable[[Value, Value], Value], reach: Callable[[int, int], int], parts: list[Part]
) -> Part:
    def pair(left: Part, right: Part) -> Part:
        one, other = left.value, right.value
        return Part(lambda values: join(one(values), other(values)), reach(left.reach, right.reach))

    return reduce(pair, parts)


def _compared(signs: list[Callable[[Value, Value], Value]], parts: list[Part]) -> Part:
    if len(signs) == 1:
        (only,), (one, other) = signs, (part.value for part in parts)
        return Part(lambda values: only(one(values), other(values)) * 1, 1)

    def holds(values: Values) -> Value:
        result = 1
        for sign, sides in zip(signs, pairwise(p.value(values) for p in parts), strict=True):
            result = result * sign(*sides)
        return result

    return Part(holds, 1)
