"""Riding while people are away: a knight's standing orders, and calling every ready bout."""

from random import Random

from jousting.refusal import Refusal
from tournament.actions import contests
from tournament.actions.journal import Change, Hand, changing, changing_at_length
from tournament.actions.riding import follow_through, out_of_time
from tournament.progress import _awaiting as awaiting
from tournament.progress import places, riding, roster
from tournament.progress.contests import field
from tournament.progress.state import Stale


def give_orders(hand: Hand, knight: int, *, rolls_unasked: bool, stance: str) -> None:
    """They are a plain edit, but whatever they answer there and then can be undone."""
    with changing(hand) as change:
        state = change.state
        if not state.entrant(knight).player:
            raise Stale(f"{state.name(knight)} no longer has a player.")
        if stance and stance not in (option.key for option in state.ruleset.stances):
            raise Refusal("The rules have no such stance now.")
        roster.amend(state, knight, rolls_unasked=rolls_unasked, stance=stance)
        change.label = f"what {state.name(knight)}’s standing orders did"
        _follow_orders(change, {knight}, hand.rng)


def roll_for_everyone(hand: Hand) -> None:
    """Turn on every player's switch. Each can turn their own off again."""
    with changing(hand) as change:
        party = set(roster.party(change.state))
        for knight in party:
            roster.amend(change.state, knight, rolls_unasked=True)
        change.label = "what the players’ standing orders did"
        _follow_orders(change, party, hand.rng)


def _follow_orders(change: Change, knights: set[int], rng: Random) -> None:
    state = change.state
    for call in places.in_progress(state):
        if not knights.isdisjoint(call.knights):
            change.detail = f"Bout {call.bout}, as the players had asked."
            follow_through(change, call.bout, riding.Ride(state, call.bout, rng))
    for contest in field.running(state):
        if not knights.isdisjoint(field.knights_in(state, contest)):
            contests.carry_on(change, contest, rng)


def call_ready(hand: Hand, day: int) -> int:
    """Returns how many were called. One that waits on nobody is ridden there and then."""
    with changing_at_length(hand, "calling the ready bouts") as change:
        state = change.state
        if day != state.today:
            raise Stale(f"It is now day {state.today}, so nothing was called.")
        bouts = list(awaiting.ready_to_call(state, at_table=change.tournament.plays_at_table))
        if not bouts:
            raise Stale("No bout is waiting to be called.")
        is_late = out_of_time(state)
        # The last to be called is the one that the pages show.
        for bout in sorted(bouts, key=lambda bout: places.has_player(state, bout)):
            ride = riding.begin(state, bout, hand.rng)
            is_unwatched = change.tournament.rolls_for_others and not riding.is_watched(state, bout)
            if ride and is_unwatched and not is_late():
                ride.ride_to_end()
            follow_through(change, bout, ride)
        change.detail = f"Bouts called: {len(bouts):,}."
    return len(bouts)
