"""A bout's events arranged for reading, a pass at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from jousting.events import Cause, Event, HitPointsChanged, LuckSpent, PassBegan, Rolled, Told
from jousting.narration import short_names, tell


@dataclass
class LoggedPass:
    title: str
    names: tuple[str, str]
    rolls: list[Rolled] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)
    damage: list[int] = field(default_factory=lambda: [0, 0])
    asides: list[str] = field(default_factory=list)
    """Luck spent and wounds bound."""

    @property
    def story(self) -> str:
        return " ".join(self.sentences)

    @property
    def harm(self) -> str:
        hurt = zip(self.names, self.damage, strict=True)
        return " ".join(f"{name} takes {damage}." for name, damage in hurt if damage)

    @property
    def account(self) -> str:
        return " ".join(filter(None, [self.story, self.harm, *self.asides]))

    @property
    def rows(self) -> list[list[Rolled | None]]:
        """The rolls with each knight's on their own side, and like beside like."""
        rows: list[list[Rolled | None]] = []
        for rolled in self.rolls:
            first, second = rows[-1] if rows else (None, None)
            if rolled.side and first and not second and first.title == rolled.title:
                rows[-1][1] = rolled
            else:
                rows.append([None, rolled] if rolled.side else [rolled, None])
        return rows

    @property
    def rolls_in_words(self) -> list[str]:
        return [
            f"{self.names[rolled.side]}, {rolled.title.lower()}: "
            f"{' '.join(filter(None, [rolled.working, rolled.aim]))}, {rolled.reading}"
            for rolled in self.rolls
        ]


def read_log(events: Sequence[Event], names: tuple[str, str], bout_seed: int) -> list[LoggedPass]:
    names = short_names(*names)
    number = 0
    passes = [LoggedPass("Ruling", names)]
    for event in events:
        current = passes[-1]
        match event:
            case PassBegan(number):
                passes.append(LoggedPass(f"Pass {number}", names))
            case Rolled():
                current.rolls.append(event)
            case Told():
                current.sentences.append(
                    tell(event, names, bout_seed=bout_seed, pass_number=number)
                )
            case HitPointsChanged(side, change, _) if change > 0:
                current.asides.append(f"{names[side]} regains {change}.")
            case HitPointsChanged(side, change, Cause.RULING):
                if current.title != "Ruling":
                    passes.append(LoggedPass("Ruling", names))
                passes[-1].damage[side] -= change
            case HitPointsChanged(side, change, _):
                current.damage[side] -= change
            case LuckSpent(side, points, purpose):
                current.asides.append(f"{names[side]} spends {points} luck {purpose}.")
    return [logged for logged in passes if logged.rolls or logged.account]
