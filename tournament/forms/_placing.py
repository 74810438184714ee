"""Choosing the place of a scene or a side contest in the running order."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from django import forms

from tournament.progress import places, placing, timetable
from tournament.progress.facts import Contest
from tournament.progress.placing import Placed
from tournament.progress.state import Stale, State
from tournament.progress.story import Scene
from tournament.reports.cards import bout_card
from tournament.reports.vantage import Vantage

MOST_BOUTS_OFFERED = 256
GONE_BY = "That has gone by. Choose another place."

P = TypeVar("P", Scene, Contest)


def when_field() -> forms.ChoiceField:
    return forms.ChoiceField(label="When", error_messages={"invalid_choice": GONE_BY})


def key_of(state: State, item: Placed) -> str:
    bout = placing.bout_of(state, item)
    if bout and bout not in state.calls:
        return placing.key_before(state, bout)
    day = max(state.today, min(item.day, state.days))
    return f"{'evening' if item.is_evening else 'start'}-{day}"


def placed_at(state: State, item: P, key: str) -> P:
    kind, number, *_ = key.split("-")
    if kind == "bout":
        return before(state, item, int(number))
    return replace(item, day=int(number), is_evening=kind == "evening", bout=None, fixture=None)


def placed_if_open(state: State, item: P, key: str) -> P:
    """For a place that was posted with no form to check it."""
    days = range(state.today, state.days + 1)
    keys = {f"{end}-{day}" for end in ("start", "evening") for day in days}
    keys |= {placing.key_before(state, f.bout) for f in state.fixtures if f.bout not in state.calls}
    if key not in keys:
        raise Stale(GONE_BY)
    return placed_at(state, item, key)


def before(state: State, item: P, bout: int) -> P:
    day, fixture = timetable.day_of(state, bout), state.fixtures[bout].serial
    return replace(item, day=day, is_evening=False, bout=bout, fixture=fixture)


def places_for(vantage: Vantage, item: Placed) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Grouped by day."""
    state = vantage.state
    uncalled = (f.bout for f in places.running_order(state) if f.bout not in state.calls)
    own = {placing.bout_of(state, item)} - {call.bout for call in state.calls}
    bouts = dict.fromkeys([*islice(uncalled, MOST_BOUTS_OFFERED), *filter(None, own)])
    cards = [bout_card(vantage, bout) for bout in bouts]
    for day in range(state.today, state.days + 1):
        between = [
            (
                placing.key_before(state, card.number),
                f"Before bout {card.number}: {card.matchup}",
            )
            for card in cards
            if card.day == day and not card.is_bye
        ]
        start = f"start-{day}", f"At the start of day {day}"
        yield f"Day {day}", [start, *between, (f"evening-{day}", f"In the evening of day {day}")]
