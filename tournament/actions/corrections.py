"""Rulings on a bout, and reopening one."""

from collections.abc import Collection

from jousting.questions import Verdict
from tournament.actions.journal import Hand, changing
from tournament.progress import honours, reopening, riding, rulings
from tournament.progress.facts import Leaving
from tournament.progress.state import Stale, State


def declare(hand: Hand, bout: int, cue: str, verdict: Verdict, note: str) -> None:
    with changing(hand, f"the ruling on bout {bout}") as change:
        _check_cue(change.state, bout, cue)
        rulings.declare(change.state, bout, verdict, note)
        winner = change.state.results[bout].winner
        change.detail = f"For {change.state.name(winner) if winner else 'neither knight'}. {note}"


def yield_bout(hand: Hand, bout: int, knight: int, *, withdraws: bool) -> None:
    with changing(hand) as change:
        change.label = f"{change.state.name(knight)}’s yielding"
        rulings.yield_bout(change.state, bout, knight)
        if withdraws:
            rulings.excuse(change.state, knight, Leaving.WITHDRAWN)


def give_modifier(hand: Hand, bout: int, knight: int, amount: int, cause: str) -> None:
    with changing(hand, f"the modifier in bout {bout}") as change:
        change.detail = f"{change.state.name(knight)} {amount:+}: {cause}"
        rulings.give_modifier(change.state, bout, knight, amount, cause)


def take_back_modifier(hand: Hand, bout: int, serial: int) -> None:
    with changing(hand, f"taking back a modifier in bout {bout}") as change:
        rulings.take_back_modifier(change.state, bout, serial)


def reopen(
    hand: Hand, bout: int, seen: int, *, kept: Collection[int] = (), pair_afresh: bool = False
) -> None:
    """`seen` is the last serial when the preview was made: only what it listed may be cleared."""
    with changing(hand, f"reopening bout {bout}") as change:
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
