"""Dice: what is asked for, and what was thrown."""

import re
from dataclasses import dataclass
from random import Random

from jousting.refusal import Refusal, quoted

MOST_DICE = 100
EXPRESSION = re.compile(r"(\d{0,6})d(\d{0,3})([+-]\d{1,4})?")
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
        """Read "1d6", "1d-3", "2d+1" or a plain number. A bare "d" has six sides, as in GURPS."""
        compact = "".join(text.casefold().replace("−", "-").split())
        if re.fullmatch(r"\d{1,4}", compact):
            return cls(0, bonus=int(compact))
        match = EXPRESSION.fullmatch(compact)
        if not match:
            raise Refusal(f"{quoted(text)} is not a number or dice. Try 3, 1d6, 1d-3 or 2d+1.")
        dice = cls(int(match[1] or 1), int(match[2] or 6), int(match[3] or 0))
        if not 1 <= dice.count <= MOST_DICE:
            raise Refusal(f"Roll from 1 to {MOST_DICE} dice at a time, not {dice.count}.")
        if dice.sides < 2:
            raise Refusal("A die needs at least 2 sides.")
        return dice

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
        numbers = tuple(int(number) for number in re.findall(r"\d+", text))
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

    def _hint_at_faces(self, digits: str) -> str:
        """Faces run together are never taken, since "12" on 2d6 could be either."""
        are_faces = all(1 <= int(digit) <= self.sides for digit in digits)
        is_one_each = len(digits) == self.count
        return f" For each die, type {'+'.join(digits)}." if are_faces and is_one_each else ""

    def _with_faces(self, faces: tuple[int, ...]) -> Throw:
        for face in faces:
            if not 1 <= face <= self.sides:
                raise Refusal(f"A die cannot show {face}: its faces are 1 to {self.sides}.")
        return Throw(sum(faces) + self.bonus, faces, at_table=True)


def plus(bonus: int) -> str:
    """As it reads after dice or their total: " + 2", " − 1", or nothing."""
    return f" {'−' if bonus < 0 else '+'} {abs(bonus)}" if bonus else ""
