"""Reading dice notation, rolling dice, and reading what real dice showed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from jousting.refusal import Refusal, quoted

MOST_DICE = 100
HIGHEST_TOTAL = 1_000_000
LONGEST_EXPRESSION = 200
# Rulebooks print dashes for a minus and × for times, and German ones W for d.
SPELLINGS = str.maketrans("−–—‐‑×*·w", "-----xxxd")
TERM = re.compile(
    r"(?P<sign>^|[+-])(?:(?P<before>\d{1,4})x)?"
    r"(?:\((?P<bracket>[^()]+)\)|(?P<count>\d{0,6})d(?P<sides>%|\d{0,3})|(?P<number>\d{1,7}))"
    r"(?:x(?P<after>\d{1,4}))?(?=[+-]|$)"
)
TYPED_THROW = re.compile(r"\d{1,4}(?:[ +,]+\d{1,4})*")


@dataclass(frozen=True, slots=True)
class Throw:
    total: int
    faces: tuple[int, ...] = ()
    """Empty when only the total is known."""
    at_table: bool = False


@dataclass(frozen=True, slots=True)
class Dice:
    count: int
    sides: int = 6
    bonus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Dice":
        """Read dice as rulebooks print them: "3", "1d-3", "2d4+1d6+2", "(1d6+1)×10" or "d%".

        A bare "d" has six sides, as in GURPS. What is more than dice of one kind and a bonus is
        read as `MixedDice`.
        """
        if len(text) > LONGEST_EXPRESSION:
            raise Refusal(f"Dice can be written in at most {LONGEST_EXPRESSION} characters.")
        compact = "".join(text.casefold().translate(SPELLINGS).split())
        # Without its space, "2d6 3" would be dice of 63 sides.
        if not compact or re.search(r"\d\s+\d", text):
            raise _not_dice(text)
        terms = list(_terms(compact, text))
        count = sum(term.count for term in terms)
        if count > MOST_DICE:
            raise Refusal(f"Roll from 1 to {MOST_DICE} dice at a time, not {count}.")
        if sum(abs(term.factor) * (term.count * term.sides or 1) for term in terms) > HIGHEST_TOTAL:
            raise Refusal(f"{quoted(text)} can pass {HIGHEST_TOTAL:,}, the limit for a roll.")
        dice = tuple(term for term in terms if term.count)
        bonus = sum(term.factor for term in terms if not term.count)
        if all(term.factor < 0 for term in dice) and bonus < count:
            raise Refusal(f"{quoted(text)} comes to less than nothing. Try 3, 1d6 or 2d+1.")
        sides = dice[0].sides if dice else 6
        if all(term.factor == 1 and term.sides == sides for term in dice):
            return cls(count, sides, bonus)
        return MixedDice(count, sides, bonus, dice)

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    def roll(self, rng: Random) -> Throw:
        faces = tuple(rng.randint(1, self.sides) for _ in range(self.count))
        return Throw(sum(faces) + self.bonus, faces)

    def read(self, text: str) -> Throw:
        """What real dice showed, as a total ("13") or as faces ("4 4 5", "4+4+5")."""
        if not TYPED_THROW.fullmatch(text.strip()):
            raise Refusal(f"Type the total of {self}, or each die, not {quoted(text)}.")
        numbers = self._numbers(re.findall(r"\d+", text))
        if len(numbers) == self.count:
            return self._with_faces(numbers)
        if len(numbers) > 1:
            raise Refusal(f"{self} needs a total or {self.count} faces, not {len(numbers)}.")
        if not self.count <= numbers[0] <= self.count * self.sides:
            raise Refusal(
                f"{self} cannot show {numbers[0]}: the total is from {self.count} to "
                f"{self.count * self.sides}.{self._hint_at_faces(str(numbers[0]))}"
            )
        return Throw(numbers[0] + self.bonus, at_table=True)

    def _numbers(self, typed: list[str]) -> tuple[int, ...]:
        """A d100 is thrown as tens and units: "70 3", "00 0"."""
        if self.sides == 100 and self.count == 1 and re.fullmatch(r"\d0 \d", " ".join(typed)):
            typed = [typed[0][0] + typed[1]]
        numbers = tuple(map(int, typed))
        are_faces = len(numbers) == self.count
        return tuple(_as_marked(face, self.sides) for face in numbers) if are_faces else numbers

    def _hint_at_faces(self, digits: str) -> str:
        """Faces run together are never taken, since "12" on 2d6 could be either."""
        are_faces = all(1 <= int(digit) <= self.sides for digit in digits)
        is_one_each = len(digits) == self.count
        return f" For each die, type {'+'.join(digits)}." if are_faces and is_one_each else ""

    def _with_faces(self, faces: tuple[int, ...]) -> Throw:
        for face in faces:
            _check_face(face, self.sides)
        return Throw(sum(faces) + self.bonus, faces, at_table=True)


@dataclass(frozen=True, slots=True)
class _Term:
    """Dice of one kind within a sum or, with no dice, a number."""

    factor: int
    """What the dice are multiplied by, which is negative if they are taken away."""
    count: int = 0
    sides: int = 0

    def __str__(self) -> str:
        times = f"×{abs(self.factor)}" if abs(self.factor) > 1 else ""
        return f"{'-' if self.factor < 0 else '+'}{self.count}d{self.sides}{times}"


@dataclass(frozen=True, slots=True)
class MixedDice(Dice):
    """Dice of several kinds, taken away or multiplied. `count` is all, and `sides` the first's."""

    terms: tuple[_Term, ...] = ()

    def __str__(self) -> str:
        bonus = f"{self.bonus:+}" if self.bonus else ""
        return "".join(map(str, self.terms)).removeprefix("+") + bonus

    def roll(self, rng: Random) -> Throw:
        faces = tuple(rng.randint(1, die.sides) for die in self._each_die())
        return Throw(self._total(faces), faces)

    def read(self, text: str) -> Throw:
        """Each die in the order written, since a total does not say what each kind showed."""
        faces = tuple(map(int, re.findall(r"\d{1,4}", text)))
        if not TYPED_THROW.fullmatch(text.strip()) or len(faces) != self.count:
            raise Refusal(f"Type each die of {self} in order, not {quoted(text)}.")
        sides = [die.sides for die in self._each_die()]
        faces = tuple(map(_as_marked, faces, sides))
        for face, most in zip(faces, sides, strict=True):
            _check_face(face, most)
        return Throw(self._total(faces), faces, at_table=True)

    def _each_die(self) -> list[_Term]:
        return [term for term in self.terms for _ in range(term.count)]

    def _total(self, faces: tuple[int, ...]) -> int:
        shown = zip(self._each_die(), faces, strict=True)
        return sum(die.factor * face for die, face in shown) + self.bonus


def _terms(compact: str, typed: str) -> Iterator[_Term]:
    """The terms of a sum, with its brackets multiplied out."""
    if TERM.sub("", compact):
        raise _not_dice(typed)
    for term in TERM.finditer(compact):
        factor = int(f"{term['sign']}{term['before'] or 1}") * int(term["after"] or 1)
        if not factor:
            raise Refusal(f"{quoted(typed)} multiplies by 0.")
        if term["bracket"]:
            for inner in _terms(term["bracket"], typed):
                yield replace(inner, factor=factor * inner.factor)
        elif not term["number"]:
            yield _dice_term(factor, term["count"], term["sides"])
        elif term.start() and "x" in term[0]:
            # Some books mean the whole of "1d4+1×10" to be multiplied, and arithmetic does not.
            raise Refusal(f"Put brackets round what {quoted(typed)} multiplies, as in (1d4+1)×10.")
        else:
            yield _Term(factor * int(term["number"]))


def _dice_term(factor: int, count: str, sides: str) -> _Term:
    term = _Term(factor, int(count or 1), 100 if sides in ("%", "00") else int(sides or 6))
    if not term.count:
        raise Refusal(f"Roll from 1 to {MOST_DICE} dice at a time, not 0.")
    if term.sides < 2:
        raise Refusal("A die needs at least 2 sides.")
    return term


def _not_dice(text: str) -> Refusal:
    return Refusal(f"{quoted(text)} is not a number or dice. Try 3, 1d-3, 2d4+1d6 or 2d6×10.")


def _as_marked(face: int, sides: int) -> int:
    """A d10's ten is marked 0."""
    return sides if face == 0 and sides in (10, 100) else face


def _check_face(face: int, sides: int) -> None:
    if not 1 <= face <= sides:
        raise Refusal(f"A die cannot show {face}: its faces are 1 to {sides}.")


def plus(bonus: int) -> str:
    """As it reads after dice or their total: " + 2", " − 1", or nothing."""
    return f" {'−' if bonus < 0 else '+'} {abs(bonus)}" if bonus else ""
