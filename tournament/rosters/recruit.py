"""A knight who is ready to be entered."""

from dataclasses import dataclass

from jousting.fields import Stats


@dataclass(frozen=True)
class Recruit:
    name: str
    stats: Stats
    player: str = ""
    guessed: tuple[str, ...] = ()
    """The stats that were estimated, for the game master to confirm."""
    character: str = ""
    """A line that the game master can play the knight from."""
    arms: str = ""
    """The code of the arms that the knight already bears, if any."""
    notes: str = ""
    """The game master's own."""
    alias: str = ""
    """What a mystery knight rides as."""
    out: bool = False
    """Out of the jousting on arrival, whatever the wounds."""
