"""The draw, and changes to who rides where."""

from tournament.actions.journal import Hand, changing, changing_at_length
from tournament.actions.knights import Particulars, note_secrets
from tournament.actions.players import with_known_players
from tournament.progress import _sparing, draw, lineup
from tournament.progress.draw import DrawOrder
from tournament.progress.facts import Ransom


def make_draw(hand: Hand, order: DrawOrder, *, spares_the_field: bool = False) -> None:
    with changing_at_length(hand) as change:
        change.label = "the new draw" if change.state.is_drawn else "the draw"
        if spares_the_field:
            _sparing.spare(change.state, order)
        draw.make_draw(change.state, order, hand.rng)
        change.detail = f"{change.state.format.title}, {len(change.state.entrants):,} knights."


def return_to_roster(hand: Hand) -> None:
    with changing_at_length(hand, "going back to the roster") as change:
        draw.unmake_draw(change.state)


def swap(hand: Hand, first: int, second: int) -> None:
    with changing(hand, "the swap") as change:
        change.detail = f"{change.state.name(first)} and {change.state.name(second)} change places."
        lineup.swap(change.state, first, second)


def substitute(hand: Hand, knight: int, newcomer: Particulars) -> None:
    with changing(hand, "the substitute") as change:
        state = change.state
        change.detail = f"{newcomer.name} takes the place of {state.name(knight)}."
        (recruit,) = with_known_players(change, [newcomer.as_recruit()])
        lineup.substitute(state, knight, recruit, hand.rng)
        note_secrets(state, max(state.entrants), newcomer)


def admit_latecomer(hand: Hand, seed: int, newcomer: Particulars) -> None:
    with changing(hand, "the latecomer") as change:
        change.detail = f"{newcomer.name} joins as seed {seed}."
        (recruit,) = with_known_players(change, [newcomer.as_recruit()])
        lineup.admit_latecomer(change.state, seed, recruit, hand.rng)
        note_secrets(change.state, max(change.state.entrants), newcomer)


def challenge(hand: Hand, first: int, second: int, day: int, ransom: int | None = None) -> int:
    """With no `ransom` named, it carries the usual one."""
    with changing(hand, "the challenge") as change:
        state = change.state
        change.detail = f"{state.name(first)} challenges {state.name(second)}, on day {day}."
        bout = lineup.challenge(state, first, second, day)
        if ransom is not None:
            state.record(Ransom(bout, ransom))
    return bout


def call_off(hand: Hand, bout: int) -> None:
    with changing(hand, f"calling off bout {bout}") as change:
        lineup.call_off(change.state, bout)
