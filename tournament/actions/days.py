"""The programme, and the end of each day."""

from tournament.actions.journal import Hand, changing, changing_at_length
from tournament.progress import calendar, nights
from tournament.progress.state import Stale


def end_day(hand: Hand, day: int) -> None:
    with changing_at_length(hand, f"the end of day {day}") as change:
        if day != change.state.today:
            raise Stale(f"It is already day {change.state.today}.")
        nights.end_day(change.state, hand.rng)


def move_bout(hand: Hand, bout: int, day: int) -> None:
    with changing(hand, f"moving bout {bout}") as change:
        change.detail = f"To day {day}."
        calendar.move_bout(change.state, bout, day)


def move_stage(hand: Hand, stage: int, day: int) -> None:
    with changing(hand, "moving the round") as change:
        calendar.move_stage(change.state, stage, day)
        change.detail = f"{change.state.format.stages[stage - 1].title}, to day {day}."


def add_day(hand: Hand, day: int) -> None:
    with changing(hand, f"adding day {day}") as change:
        if day != change.state.days + 1:
            raise Stale(f"The programme now has {change.state.days} days.")
        calendar.add_day(change.state)


def remove_day(hand: Hand, day: int) -> None:
    with changing(hand, f"removing day {day}") as change:
        if day != change.state.days:
            raise Stale(f"The last day is now day {change.state.days}.")
        calendar.remove_last_day(change.state)


def name_day(hand: Hand, day: int, name: str) -> None:
    with changing(hand) as change:
        if not 1 <= day <= change.state.days:
            raise Stale(f"There is no day {day} now.")
        change.tournament.days.filter(number=day).delete()
        if name:
            change.tournament.days.create(number=day, name=name)
