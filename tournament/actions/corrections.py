"""Rulings on a bout, and reopening one."""

from collections.abc import Collection

from jousting.questions import Verdict
from jousting.refusal import Refusal
from tournament.actions.journal import Hand, changing, changing_at_length
from tournament.models import PlacedBet
from tournament.progress import fixing, honours, modifiers, places, reopening, riding, rulings
from tournament.progress.facts import Leaving, Modifier
from tournament.progress.state import Stale, State
from tournament.purse.betting import Fortune, Judge


def declare(hand: Hand, bout: int, cue: str, verdict: Verdict, note: str) -> None:
    with changing(hand) as change:
        _check_cue(change.state, bout, cue)
        at_table = change.tournament.plays_at_table and places.has_player(change.state, bout)
        at_table &= bout not in change.state.replies
        change.label = f"the {'result of' if at_table else 'ruling on'} bout {bout}"
        rulings.declare(change.state, bout, verdict, note, at_table=at_table)
        winner = change.state.results[bout].winner
        change.detail = f"For {change.state.name(winner) if winner else 'neither knight'}. {note}"


def yield_bout(hand: Hand, bout: int, knight: int, *, withdraws: bool) -> None:
    with changing(hand) as change:
        change.label = f"{change.state.name(knight)}’s yielding"
        rulings.yield_bout(change.state, bout, knight)
        if withdraws:
            rulings.excuse(change.state, knight, Leaving.WITHDRAWN)


def ride_so_that(hand: Hand, bout: int, cue: str, winner: int) -> None:
    with changing_at_length(hand) as change:
        state = change.state
        _check_cue(state, bout, cue)
        judge, bets = Judge(state), PlacedBet.by_id(change.tournament).values()
        if any(bet.pick.bout == bout and judge.settle(bet) is Fortune.OPEN for bet in bets):
            raise Refusal("A bet stands on this bout, so the dice must decide it.")
        change.label = f"riding bout {bout}"
        change.detail = f"So that {state.name(winner)} wins."
        fixing.ride_so_that(state, bout, winner, hand.rng)


def give_modifier(hand: Hand, bout: int, knight: int, amount: int, cause: str) -> None:
    """Released before `bestow`."""
    with changing(hand, f"the modifier in bout {bout}") as change:
        change.detail = f"{change.state.name(knight)} {amount:+}: {cause}"
        rulings.give_modifier(change.state, bout, knight, amount, cause)


def bestow(hand: Hand, given: Modifier) -> None:
    with changing(hand) as change:
        name = change.state.name(given.knight)
        change.label = f"the modifier in bout {given.bout}" if given.bout else f"{name}’s modifier"
        change.detail = f"{name} {given.amount:+}: {given.cause}"
        rulings.bestow(change.state, given)


def take_off_modifier(hand: Hand, origin: int) -> None:
    with changing(hand, "taking off a modifier") as change:
        modifiers.take_off(change.state, origin)


def reveal_modifier(hand: Hand, origin: int) -> None:
    with changing(hand, "revealing a modifier") as change:
        modifiers.reveal(change.state, origin)


def take_back_modifier(hand: Hand, bout: int, serial: int) -> None:
    with changing(hand, f"taking back a modifier in bout {bout}") as change:
        rulings.take_back_modifier(change.state, bout, serial)


def reopen(
    hand: Hand, bout: int, seen: int, *, kept: Collection[int] = (), pair_afresh: bool = False
) -> None:
    """`seen` is the last serial when the preview was made: only what it listed may be cleared."""
    with changing_at_length(hand, f"reopening bout {bout}") as change:
        state = change.state
        if seen != state.last_serial:
            raise Stale("Play has moved on since that preview, so nothing was cleared.")
        called = {call.bout for call in state.calls}
        reopening.reopen(state, bout, kept=kept, pair_afresh=pair_afresh)
        cleared = sorted(number for number in called if number not in state.calls)
        change.detail = f"Bouts cleared: {', '.join(map(str, cleared))}."


def name_champion(hand: Hand, knight: int) -> None:
    with changing(hand) as change:
        change.label = f"naming {change.state.name(knight)} champion"
        honours.name_champion(change.state, knight)


def _check_cue(state: State, bout: int, cue: str) -> None:
    if cue != riding.cue(state, bout):
        raise Stale("That bout has moved on since this page was shown. Look again before ruling.")
