"""Which contests there are, and who is where in them."""

from collections.abc import Iterator
from operator import attrgetter

from tournament.progress.facts import Clash, Contest, Contestant
from tournament.progress.state import Stale, State


def find(state: State, number: int) -> Contest:
    if number not in state.contests:
        raise Stale("That contest has been called off.")
    return state.contests[number]


def waiting(state: State) -> list[Contest]:
    return sorted((each for each in state.contests if not each.began), key=attrgetter("contest"))


def begun(state: State) -> list[Contest]:
    """In the order played."""
    return sorted((each for each in state.contests if each.began), key=attrgetter("began"))


def running(state: State) -> list[Contest]:
    return [each for each in begun(state) if not each.ended]


def contestants(state: State, number: int) -> list[Contestant]:
    """Knights in the roster's order, then attendants."""
    return sorted(state.contestants.of(number), key=lambda c: (c.attendant or 0, c.knight or 0))


def knights_in(state: State, contest: Contest) -> list[int]:
    """None until it has begun."""
    everyone = state.contestants.of(contest.contest) if contest.began else ()
    return [who.knight for who in everyone if who.knight]


def player_of(state: State, who: Contestant) -> str:
    if who.knight:
        return state.entrants[who.knight].player
    attendant = state.attendants.get(who.attendant or 0)
    return attendant.player if attendant else ""


def is_waited_for(state: State, who: Contestant) -> bool:
    """Every masked knight is, or it would show which of them are players'."""
    return bool(player_of(state, who) or (who.knight and state.entrants[who.knight].alias))


def clashes(state: State, number: int) -> list[Clash]:
    """In the order paired."""
    return sorted(state.clashes.of(number), key=attrgetter("origin"))


def open_clashes(state: State, number: int) -> list[Clash]:
    return [clash for clash in clashes(state, number) if not clash.events]


def last_round(state: State, number: int) -> int:
    return max((clash.round for clash in state.clashes.of(number)), default=0)


def mounted(state: State, melee: Contest) -> list[list[int]]:
    """Each side's knights who are still in the saddle."""
    fallen = {knight for clash in state.clashes.of(melee.contest) for knight in clash.fallen}
    sides: list[list[int]] = [[] for _ in melee.sides]
    for who in contestants(state, melee.contest):
        if who.knight and who.side is not None and who.knight not in fallen:
            sides[who.side].append(who.knight)
    return sides


def engaged(state: State) -> dict[int, Contest]:
    """The knights who are on the field of a melee now."""
    melees = (each for each in running(state) if each.is_melee) if state.clashes else ()
    return {knight: each for each in melees for side in mounted(state, each) for knight in side}


def captures(state: State) -> Iterator[tuple[int, int]]:
    """Each captive of any melee, with their captor."""
    return (clash.capture for clash in state.clashes if clash.capture)
