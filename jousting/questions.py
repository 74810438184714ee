"""What a bout asks, and the answers it takes.

A `side` is 0 for the first-listed knight and 1 for the second. Wording holds `{knight}` and `{foe}`
in place of names, which depend on who is reading.
"""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import TypeVar

from jousting.dice import Dice, Throw, plus


class Habit(StrEnum):
    """What a knight does about luck without being asked."""

    ASK_ON_SAVES = "ask_on_saves"
    ASK_ALWAYS = "ask_always"
    ALWAYS_SAVE = "always_save"
    NEVER = "never"

    @classmethod
    def usual(cls, *, has_player: bool) -> "Habit":
        return cls.ASK_ON_SAVES if has_player else cls.ALWAYS_SAVE

    @property
    def label(self) -> str:
        return {
            Habit.ASK_ON_SAVES: "Ask on saves",
            Habit.ASK_ALWAYS: "Ask on every roll",
            Habit.ALWAYS_SAVE: "Always spend it to stay in the saddle",
            Habit.NEVER: "Never spend it",
        }[self]


@dataclass(frozen=True, slots=True)
class Roll:
    side: int
    title: str
    dice: Dice
    aim: str = ""
    """What the dice are measured by, as it reads after them: "against 14"."""
    bonus: int = 0
    """Added by the rules. The answer is always what the dice themselves showed."""

    def __str__(self) -> str:
        return f"{self.dice}{plus(self.bonus)} {self.aim}".rstrip()


@dataclass(frozen=True, slots=True)
class Option:
    key: str
    label: str
    help: str = ""
    """What taking it does, in a plain sentence."""


@dataclass(frozen=True, slots=True)
class Facet:
    """One part of a choice that is made in several."""

    key: str
    prompt: str
    options: tuple[Option, ...]


@dataclass(frozen=True, slots=True)
class Choice:
    side: int
    title: str
    prompt: str
    options: tuple[Option, ...]
    """The likeliest comes first."""
    by_habit: Mapping[Habit, str] = field(default_factory=dict)
    """The option that each habit takes. A knight whose habit is not here is asked."""
    throw: Throw | None = None
    """The knight's own dice, when the choice is about them."""
    sides: int = 6
    """Of each of those dice."""
    is_secret: bool = False
    """If so, it can be changed until all that were asked with it have been answered."""
    facets: tuple[Facet, ...] = ()
    """If it has any, each option's key is one of every facet's, joined by "/"."""


@dataclass(frozen=True, slots=True)
class Afoot:
    """Both are down and the table fights it out. Only the game master can answer."""

    side: None = None
    title: str = "On foot"


@dataclass(frozen=True, slots=True)
class Verdict:
    """A result that the game master enters."""

    winner: int | None
    damage: tuple[int, int] = (0, 0)
    out: tuple[bool, bool] = (False, False)


Question = Roll | Choice | Afoot
Answer = Throw | str | Verdict

T = TypeVar("T")
Script = Generator[Sequence[Question], Sequence[Answer], T]
"""Part of a bout. It yields the questions that are open together and is sent their answers."""


def roll(rolls: Sequence[Roll]) -> Script[list[Throw]]:
    answers = (yield rolls) if rolls else ()
    return [answer for answer in answers if isinstance(answer, Throw)]


def choose(choices: Sequence[Choice]) -> Script[list[str]]:
    answers = (yield choices) if choices else ()
    return [answer for answer in answers if isinstance(answer, str)]


def answer_unasked(question: Roll | Choice, habit: Habit, rng: Random) -> Answer:
    """The answer when nobody is consulted: a habit of asking then counts as always saving."""
    if isinstance(question, Roll):
        return question.dice.roll(rng)
    habitual = question.by_habit.get(habit) or question.by_habit.get(Habit.ALWAYS_SAVE)
    return habitual or rng.choice(question.options).key
