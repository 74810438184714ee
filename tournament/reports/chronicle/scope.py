"""How much of a tournament is asked for."""

from collections.abc import Iterable
from dataclasses import dataclass

from jousting.refusal import Refusal
from tournament.progress import places, timetable
from tournament.progress.state import State

PARTS = ("day", "bout", "knight")


@dataclass(frozen=True)
class Scope:
    day: int | None = None
    bout: int | None = None
    knight: int | None = None
    full: bool = False
    """With every pass."""

    @property
    def is_whole(self) -> bool:
        return self.day is None and self.bout is None and self.knight is None

    def check(self, state: State) -> None:
        if self.day is not None and not 1 <= self.day <= state.days:
            raise Refusal(f"There is no day {self.day}: the last is day {state.days}.")
        if self.knight is not None and self.knight not in state.entrants:
            raise Refusal(f"There is no knight number {self.knight}.")
        if self.bout is None:
            return
        if self.bout not in state.fixtures:
            raise Refusal(f"There is no bout {self.bout}.")
        if self.day not in (None, timetable.day_of(state, self.bout)):
            raise Refusal(f"Bout {self.bout} is not on day {self.day}.")
        if not self.covers(state, self.bout):
            raise Refusal(f"That knight is not in bout {self.bout}.")

    def covers(self, state: State, bout: int) -> bool:
        return (
            self.bout in (None, bout)
            and self.day in (None, timetable.day_of(state, bout))
            and self.concerns(places.knights_in(state, bout))
        )

    def concerns(self, knights: Iterable[int | None]) -> bool:
        return self.knight is None or self.knight in knights
