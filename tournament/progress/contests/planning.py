"""Proclaiming a contest, entering it, and beginning and ending it."""

from collections.abc import Mapping
from dataclasses import replace

from jousting.refusal import Refusal
from tournament.limits import MOST_CONTESTS
from tournament.progress import ledger, placing
from tournament.progress.contests import field
from tournament.progress.facts import Contest, Contestant
from tournament.progress.state import Stale, State

USUAL_MELEE = Contest(0, "The grand melee", 1, 10, ("The Hart", "The Lion"), is_evening=True)
USUAL_TRIAL = Contest(0, "Archery", 1, 3, dice="2d6", is_evening=True)


def proclaim(state: State, contest: Contest) -> None:
    """One with the number 0 is new. Once one has begun, only its name and prizes can change."""
    if not contest.contest:
        if len(state.contests) >= MOST_CONTESTS:
            raise Refusal(f"A tournament has {MOST_CONTESTS} side contests at most.")
        number = max((each.contest for each in state.contests), default=0) + 1
        state.record(replace(contest, contest=number))
        return
    earlier = field.find(state, contest.contest)
    if earlier.began:
        contest = replace(earlier, name=contest.name, prize=contest.prize, coins=contest.coins)
    if replace(contest, serial=earlier.serial) != earlier:
        state.supersede(earlier, contest)
    for who in state.contestants.of(contest.contest):
        if who.side is not None and contest.sides != earlier.sides:
            state.supersede(who, replace(who, side=_same_side(earlier, contest, who.side)))


def _same_side(earlier: Contest, contest: Contest, side: int) -> int | None:
    """By its name or, if it was renamed, by its position."""
    if earlier.sides[side] in contest.sides:
        return contest.sides.index(earlier.sides[side])
    is_renamed = side < len(contest.sides) and contest.sides[side] not in earlier.sides
    return side if is_renamed else None


def call_off(state: State, number: int) -> None:
    state.strike([unbegun(state, number)], state.contestants.of(number))


def unbegun(state: State, number: int) -> Contest:
    contest = field.find(state, number)
    if contest.began:
        raise Stale(f"“{contest.name}” has already begun.")
    return contest


def candidates(state: State, contest: Contest) -> list[Contestant]:
    """Everyone who could enter, as things stand."""
    number = contest.contest
    everyone = [Contestant(number, knight) for knight in sorted(state.entrants)]
    if not contest.is_melee:
        everyone += [Contestant(number, None, each) for each in sorted(state.attendants)]
    known = {who.party: who for who in state.contestants.of(number)}
    return [known.get(who.party, who) for who in everyone]


def is_in(state: State, contest: Contest, who: Contestant) -> bool:
    if who.is_in is None:
        return contest.takes_all and not field.player_of(state, who)
    return who.is_in


def candidate(state: State, contest: Contest, party: str) -> Contestant:
    for who in candidates(state, contest):
        if who.party == party:
            return who
    raise Stale("That entrant is no longer in the tournament.")


def is_fit(state: State, who: Contestant) -> bool:
    return who.knight is None or ledger.is_fit(state, who.knight)


def entered(state: State, contest: Contest) -> list[Contestant]:
    """Who would take part if it began now."""
    willing = (who for who in candidates(state, contest) if is_in(state, contest, who))
    return [who for who in willing if is_fit(state, who)]


def enter(state: State, who: Contestant) -> None:
    """Or keep out. `who` is a candidate, as changed."""
    contest = unbegun(state, who.contest)
    if who.side is not None and who.side >= len(contest.sides):
        raise Stale("There is no such side now.")
    earlier = [each for each in state.contestants.of(who.contest) if each.party == who.party]
    if earlier != [who]:
        state.strike(earlier)
        state.record(who)


def begin(state: State, contest: Contest, taking_part: list[Contestant]) -> Contest:
    """From here on, its contestants are exactly those who take part."""
    if not state.is_drawn:
        raise Refusal("Side contests begin once the draw is made.")
    if (day := placing.planned_day(state, contest)) != state.today:
        raise Refusal(f"“{contest.name}” is on day {day}. Move it to hold it now.")
    if len(taking_part) < 2:
        raise Refusal(f"“{contest.name}” needs at least two entrants who are fit.")
    state.strike(state.contestants.of(contest.contest))
    for who in taking_part:
        state.record(who)
    state.supersede(contest, replace(contest, day=state.today, began=state.last_serial + 1))
    return state.contests[contest.contest]


def end(state: State, number: int, ranks: Mapping[str, int]) -> None:
    """`ranks` is by party, for those who are placed."""
    for who in state.contestants.of(number):
        if who.party in ranks:
            state.supersede(who, replace(who, rank=ranks[who.party]))
    contest = state.contests[number]
    state.supersede(contest, replace(contest, ended=state.last_serial + 1))
