"""What the game master writes for the story. Like an `Entrant`, these are edited outside undo."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Scene:
    """Words to read aloud, and their place in a day's running order."""

    number: int
    title: str
    day: int
    text: str = ""
    note: str = ""
    """For the game master alone, even once it is played."""
    knights: tuple[int, ...] = ()
    is_evening: bool = False
    bout: int | None = None
    """The bout that it comes before. With neither this nor the evening, it opens its day."""
    fixture: int | None = None
    """That bout's serial, since after a redraw its number belongs to another."""


@dataclass(frozen=True)
class Attendant:
    """A player's part other than jousting: a squire, a physician, a patron."""

    number: int
    player: str
    role: str = ""
    follows: int | None = None
    cure: str = ""
    """Dice, or blank for no cure."""
    cures_a_day: int = 1
    favour: int = 0
    """The modifier that they can give once a day, or 0 for none."""
