"""A recipe's formulas and stances in words, for its page, its cards and its rolls."""

import ast
from collections.abc import Callable, Mapping
from functools import lru_cache

from jousting.rulesets.recipes._formulas import DICE, Formula, Value, Values, value_of
from jousting.rulesets.recipes._recipe import MISS, Blow, Recipe, Stance

CHOICE, OR, AND, NOT, COMPARISON, SUM, PRODUCT, SIGN, WORD = range(9)
"""How tightly each binds, to know when it needs brackets."""

SIGNS: Mapping[type, tuple[str, int]] = {
    ast.Or: ("or", OR),
    ast.And: ("and", AND),
    ast.Add: ("+", SUM),
    ast.Sub: ("−", SUM),
    ast.Mult: ("×", PRODUCT),
    ast.Div: ("÷", PRODUCT),
    ast.FloorDiv: ("÷", PRODUCT),
}
COMPARISONS: Mapping[type, str] = {
    ast.Eq: "is",
    ast.NotEq: "is not",
    ast.Lt: "is below",
    ast.LtE: "is at most",
    ast.Gt: "is above",
    ast.GtE: "is at least",
}
AIMS: Mapping[type, str] = {
    ast.GtE: "needing {}",
    ast.Gt: "needing more than {}",
    ast.LtE: "needing {} or less",
    ast.Lt: "needing less than {}",
}


class Phrases:
    def __init__(self, recipe: Recipe) -> None:
        self.labels = {stat.key: stat.label for stat in recipe.stats}

    def of(self, formula: Formula) -> str:
        """As it reads in a sentence: "the total is at least the foe’s Armour class"."""
        return self._within(CHOICE, formula.tree, formula)

    def number(self, key: str) -> str:
        """A stance's number is usually named for the stat that it changes."""
        return self.labels.get(key, key.replace("_", " "))

    def _within(self, binding: int, node: ast.expr, formula: Formula) -> str:
        words, own_binding = self._words(node, formula)
        return words if own_binding >= binding else f"({words})"

    def _words(self, node: ast.expr, formula: Formula) -> tuple[str, int]:
        def say(part: ast.expr, binding: int) -> str:
            return self._within(binding, part, formula)

        match node:
            case ast.Name(name):
                return str(formula.dice) if name == DICE else self._name(name), WORD
            case ast.UnaryOp(ast.USub(), operand):
                return f"−{say(operand, WORD)}", SIGN
            case ast.UnaryOp(ast.Not(), operand):
                return f"not {say(operand, WORD)}", NOT
            case ast.Call(ast.Name("abs"), [operand]):
                return f"{say(operand, WORD)} without its sign", COMPARISON
            case ast.Call(ast.Name(name), operands):
                *others, last = (say(operand, PRODUCT) for operand in operands)
                which = "lowest" if name == "min" else "highest"
                which = which.replace("est", "er") if len(operands) == 2 else which
                return f"the {which} of {', '.join(others)} and {last}", COMPARISON
            case ast.BinOp(left, operation, right):
                sign, binding = SIGNS[type(operation)]
                return f"{say(left, binding)} {sign} {say(right, binding + 1)}", binding
            case ast.BoolOp(operation, operands):
                word, binding = SIGNS[type(operation)]
                return f" {word} ".join(say(operand, NOT) for operand in operands), binding
            case ast.Compare(left, signs, others):
                said = (
                    f"{COMPARISONS[type(sign)]} {say(other, SUM)}"
                    for sign, other in zip(signs, others, strict=True)
                )
                return f"{say(left, SUM)} {', which '.join(said)}", COMPARISON
            case ast.IfExp(test, yes, no):
                return f"{say(yes, OR)} if {say(test, OR)}; otherwise {say(no, CHOICE)}", CHOICE
        return ast.unparse(node), WORD

    def _name(self, name: str) -> str:
        *whose, key = name.split(".")
        if "stance" in whose:
            return f"the {'foe’s ' if 'foe' in whose else ''}stance’s {self.number(key)}"
        if whose:
            return f"the foe’s {self.labels.get(key, key)}"
        return self.labels.get(key, f"the {key}")


@lru_cache(maxsize=512)
def what_it_does(recipe: Recipe, stance: Stance) -> str:
    phrases = Phrases(recipe)
    changes = [
        f"{signed(number)} to {phrases.number(key)}"
        for key, number in stance.numbers.items()
        if number and key in recipe.stance_numbers
    ]
    return f"{', '.join(changes) or 'No bonus and no penalty'}."


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def bonus_and_aim(formula: Formula, dice: str, values: Values) -> tuple[int, str]:
    """What is added to the dice of this name, and what they need, if the formula is that plain."""
    # A roll is shown to readers from whom the foe's numbers may be hidden.
    if any(name.startswith("foe.") and "stance." not in name for name in formula.names):
        return 0, ""
    _, target, aim = _shape(formula, dice)
    needed = aim.format(target(values)).replace("-", "−") if target else ""
    return added_to(formula, dice, values), needed


def added_to(formula: Formula, dice: str, values: Values) -> int:
    """The same bonus, whoever's numbers it is made of."""
    added = _shape(formula, dice)[0]
    return int(added({**values, dice: 0})) if added else 0


def needed_for(recipe: Recipe, struck: Blow, values: Values) -> str:
    """The total that this blow needed or, for a miss, that any would have, if that is plain."""
    totals = (
        int(target(values)) + more
        for blow, target, more in _targets(recipe)
        if blow is struck or struck is MISS
    )
    least = min(totals, default=None)
    return "" if least is None else AIMS[ast.GtE].format(least).replace("-", "−")


Sum = Callable[[Values], Value]


@lru_cache(maxsize=64)
def _targets(recipe: Recipe) -> list[tuple[Blow, Sum, int]]:
    """Each blow that a total can reach, what that is compared with, and what more it needs."""
    if not _shape(recipe.total, "roll")[0]:
        # The total is not shown.
        return []
    targets = []
    for blow in recipe.blows:
        match blow.when.tree:
            case ast.Compare(ast.Name("total"), [ast.GtE() | ast.Gt() as sign], [target]) if (
                blow.touches and blow.when.names.isdisjoint({"roll", "foe.roll", "foe.total"})
            ):
                targets.append((blow, value_of(target), int(isinstance(sign, ast.Gt))))
    return targets


@lru_cache(maxsize=512)
def _shape(formula: Formula, dice: str) -> tuple[Sum | None, Sum | None, str]:
    if sum(isinstance(n, ast.Name) and n.id == dice for n in ast.walk(formula.tree)) != 1:
        return None, None, ""
    match formula.tree:
        case ast.Compare(left, [sign], [right]) if type(sign) in AIMS and _adds(left, dice):
            return value_of(left), value_of(right), AIMS[type(sign)]
    return formula.value if _adds(formula.tree, dice) else None, None, ""


def _adds(node: ast.expr, dice: str) -> bool:
    match node:
        case ast.BinOp(left, ast.Add(), right):
            return _adds(left, dice) or _adds(right, dice)
        case ast.BinOp(left, ast.Sub()):
            return _adds(left, dice)
    return isinstance(node, ast.Name) and node.id == dice
