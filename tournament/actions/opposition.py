"""Generating knights to fit the party. They are measured first, so that no lock waits on it."""

from collections.abc import Callable
from time import thread_time

from jousting.refusal import Refusal
from tournament.actions import knights
from tournament.actions.journal import Hand, changing, refuse_repeat
from tournament.models.states import current_state
from tournament.progress import roster
from tournament.progress.state import Stale, State
from tournament.rosters.generator import recruit_foes
from tournament.rosters.generator.opposition import Opposition, Party, oppose
from tournament.rosters.recruit import Recruit

MOST_SECONDS = 2.5


def stopwatch(seconds: float) -> Callable[[], float]:
    """Gives the share of this much processor time that has been used."""
    began = thread_time()
    return lambda: (thread_time() - began) / seconds


def fill(hand: Hand, size: int, *, strength: str, style: str) -> tuple[Opposition, list[Recruit]]:
    """Generate knights until there are `size`."""
    refuse_repeat(hand)
    before = current_state(hand.tournament)
    opposition = _measured(hand, before, strength, knights.count_to_fill(before, size))
    with changing(hand) as change:
        if len(change.state.entrants) != len(before.entrants):
            raise Stale("The roster changed meanwhile, so nobody was added. Try again.")
        recruits = _named(hand, before, change.state, opposition, style)
        knights.enter_within(change, recruits, hand)
    return opposition, recruits


def reroll(hand: Hand, knight: int, *, strength: str, style: str) -> None:
    before = current_state(hand.tournament)
    opposition = _measured(hand, before, strength, 1)
    with changing(hand) as change:
        (new,) = _named(hand, before, change.state, opposition, style)
        knights.replace_within(change, knight, new, hand)


def _measured(hand: Hand, state: State, strength: str, count: int) -> Opposition:
    roster.check_open(state)
    roster.check_room(state, count)
    party = [state.sheets[knight].stats for knight in roster.party(state)]
    if not party:
        raise Refusal("No knight has a player, so there is nobody to measure the field against.")
    against = Party(state.ruleset, state.rules, party)
    return oppose(against, strength, count, hand.rng, stopwatch(MOST_SECONDS))


def _named(
    hand: Hand, before: State, state: State, opposition: Opposition, style: str
) -> list[Recruit]:
    if state.ruleset != before.ruleset:
        raise Stale("The rules changed meanwhile, so nobody was added. Try again.")
    return recruit_foes(opposition.foes, style=style, taken=roster.names_taken(state), rng=hand.rng)
