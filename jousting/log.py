"""A bout's events arranged for reading, a pass at a time."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from jousting.events import (
    Befell,
    Cause,
    Chose,
    Event,
    Fate,
    HitPointsChanged,
    LuckSpent,
    PassBegan,
    Rolled,
    Scored,
    Told,
)
from jousting.narration import BEATS, short_names, tell, with_names
from jousting.rulesets.base import Words

Shown = TypeVar("Shown", Chose, Rolled)


@dataclass
class LoggedPass:
    title: str
    names: tuple[str, str]
    rolls: list[Rolled] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)
    damage: list[int] = field(default_factory=lambda: [0, 0])
    asides: list[str] = field(default_factory=list)
    """Luck spent, points scored and wounds bound."""
    choices: list[Chose] = field(default_factory=list)
    number: int | None = None
    """None for a ruling."""
    from_falls: list[int] = field(default_factory=lambda: [0, 0])
    """Part of `damage`."""

    @property
    def story(self) -> str:
        return " ".join(self.sentences)

    @property
    def harm(self) -> str:
        hurt = zip(self.names, self.damage, self.from_falls, strict=True)
        return " ".join(f"{name} takes {_by_cause(*harm)}." for name, *harm in hurt if any(harm))

    @property
    def account(self) -> str:
        return " ".join(filter(None, [self.story, self.harm, *self.asides]))

    @property
    def rows(self) -> list[list[Rolled | None]]:
        return _side_by_side(self.rolls)

    @property
    def choice_rows(self) -> list[list[Chose | None]]:
        return _side_by_side(self.choices)

    @property
    def rolls_in_words(self) -> list[str]:
        """After any choices."""
        chosen = [f"{self.names[c.side]}, {c.title.lower()}: {c.label}" for c in self.choices]
        return chosen + [
            f"{self.names[rolled.side]}, {rolled.title.lower()}: "
            f"{' '.join(filter(None, [rolled.working, rolled.needed]))}, {rolled.reading}"
            for rolled in self.rolls
        ]


def _by_cause(damage: int, from_fall: int) -> str:
    """A fall's die is shown, so the rest needs accounting for."""
    from_lance = damage - from_fall
    return (
        f"{damage} (lance {from_lance}, fall {from_fall})"
        if from_lance and from_fall
        else f"{damage}"
    )


def _side_by_side(shown: Sequence[Shown]) -> list[list[Shown | None]]:
    """Each knight's on their own side, and like beside like."""
    rows: list[list[Shown | None]] = []
    for each in shown:
        first, second = rows[-1] if rows else (None, None)
        if each.side and first and not second and first.title == each.title:
            rows[-1][1] = each
        else:
            rows.append([None, each] if each.side else [each, None])
    return rows


def read_log(
    events: Sequence[Event],
    names: tuple[str, str],
    bout_seed: int,
    words: Words = BEATS,
    heard: Counter[str] | None = None,
) -> list[LoggedPass]:
    """With `heard`, a running count of beats, each beat's sentences are taken strictly in turn."""
    names = short_names(*names)
    number = 0
    passes = [LoggedPass("Ruling", names)]
    for event in events:
        current = passes[-1]
        match event:
            case PassBegan(number):
                passes.append(LoggedPass(f"Pass {number}", names, number=number))
            case Chose(side, _, label):
                current.choices.append(replace(event, label=with_names(label, names, side)))
            case Rolled():
                current.rolls.append(event)
            case Befell(fate=Fate.COLLAPSED) if current.number and not any(current.damage):
                current.title = f"Before pass {number}"
            case Told():
                turn = number
                if heard is not None:
                    turn = heard[event.beat] = heard[event.beat] + 1
                current.sentences.append(
                    tell(event, names, bout_seed=bout_seed, pass_number=turn, words=words)
                )
            case HitPointsChanged(side, change, _) if change > 0:
                current.asides.append(f"{names[side]} regains {change}.")
            case HitPointsChanged(side, change, Cause.RULING):
                if current.number:
                    passes.append(LoggedPass("Ruling", names))
                passes[-1].damage[side] -= change
            case HitPointsChanged(side, change, cause):
                current.damage[side] -= change
                current.from_falls[side] -= change * (cause == Cause.FALL)
            case LuckSpent(side, points, purpose):
                current.asides.append(f"{names[side]} spends {points} luck {purpose}.")
            case Scored(side, points):
                verb = "forfeits" if points < 0 else "scores"
                current.asides.append(f"{names[side]} {verb} {abs(points)}.")
    return [logged for logged in passes if logged.choices or logged.rolls or logged.account]
