"""Reopening a bout, and clearing exactly what depended on it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from tournament.brackets.pairing import CHALLENGE
from tournament.progress import ledger, modifiers, places, settling, timetable
from tournament.progress.facts import LedgerLine
from tournament.progress.state import Stale, State


@dataclass(frozen=True)
class Dependents:
    """The called and decided bouts that rest on one."""

    by_place: list[int]
    """Their pairings fall with it, so they are always cleared."""
    by_wounds: list[int]
    """Their pairings stand, but a knight carried wounds or spent luck into them."""
    later_rounds: list[int]
    """Bouts, ridden or not, that were paired from standings in which it counted."""
    melees: list[int] = field(default_factory=list)
    """Those that its wounds or spent luck were carried into. They stay as they were ridden."""


def dependents(state: State, bout: int, *, kept: Collection[int] = ()) -> Dependents:
    """What rests on a bout. Nothing is cleared on account of one that is `kept` as ridden."""
    by_place, by_wounds = _trace(state, {bout}, kept)
    cleared = {bout, *by_place, *(by_wounds - set(kept))}
    melees = {
        clash.contest
        for clash in state.clashes
        if any(_carries(state, knight, cleared, clash.origin) for knight in clash.knights)
    }
    later_rounds = _later_rounds(state, bout)
    return Dependents(_begun(state, by_place), sorted(by_wounds), later_rounds, sorted(melees))


def reopen(
    state: State, bout: int, *, kept: Collection[int] = (), pair_afresh: bool = False
) -> None:
    if not places.is_begun(state, bout):
        raise Stale(f"Bout {bout} has not been ridden, so there is nothing to reopen.")
    unpaired = _later_rounds(state, bout) if pair_afresh else []
    by_place, by_wounds = _trace(state, {bout, *unpaired}, kept)
    _clear(state, {bout, *unpaired, *by_place, *(by_wounds - set(kept))})
    state.strike_bouts({*unpaired, *_paired_later(state, by_place)})
    if not timetable.is_due(state, bout):
        # Its round has been put off since it was ridden.
        timetable.plan_bout(state, bout, state.today)
    settling.settle(state)


def fed_by(state: State, bout: int) -> list[int]:
    """The called and decided bouts whose places follow from this one's winner."""
    return _begun(state, _downstream(places.feeders(state), {bout}))


def clear_fed_by(state: State, bout: int) -> None:
    fed = _downstream(places.feeders(state), {bout})
    _clear(state, fed)
    _uncrown(state, {bout})
    state.strike_bouts(_paired_later(state, fed))
    state.strike(state.qualifiers.of(state.fixtures[bout].pairing.section))


def _trace(state: State, roots: set[int], kept: Collection[int]) -> tuple[set[int], set[int]]:
    feeders = places.feeders(state)
    by_wounds: set[int] = set()
    while True:
        cleared = roots | (by_wounds - set(kept))
        by_place = _downstream(feeders, cleared)
        found = _carried_into(state, cleared | by_place) - roots - by_place
        if found <= by_wounds:
            return by_place - roots, by_wounds - by_place
        by_wounds |= found


def _downstream(feeders: dict[int, list[int]], roots: set[int]) -> set[int]:
    # A bout's feeders always have lower numbers, so one sweep finds them all.
    reached: set[int] = set()
    for bout in sorted(feeders):
        if any(feeder in roots or feeder in reached for feeder in feeders[bout]):
            reached.add(bout)
    return reached


def _carried_into(state: State, cleared: set[int]) -> set[int]:
    """The other bouts that a knight would have entered in another condition, but for these."""
    return {
        call.bout
        for call in state.calls
        if call.bout not in cleared and not places.decides_itself(call.knights)
        if any(
            _carries(state, k, cleared, call.serial) for k in places.knights_in(state, call.bout)
        )
    }


def _carries(state: State, knight: int, cleared: set[int], serial: int) -> bool:
    """Whether these bouts made a difference to the knight's condition at that moment."""
    stats = state.sheets[knight].stats
    was_out = any(c.bout in cleared and c.serial < serial for c in state.casualties.of(knight))
    ledgers = (
        (state.wounds.of(knight), state.ruleset.lowest_hp, stats["hp"]),
        (state.luck.of(knight), 0, state.ruleset.full_luck(stats)),
    )
    return was_out or any(_differs(serial, cleared, *each) for each in ledgers)


def _differs(
    before: int, cleared: set[int], lines: Iterable[LedgerLine], lowest: int | None, full: int
) -> bool:
    earlier = [line for line in lines if line.serial < before]
    without = [line for line in earlier if line.bout not in cleared]
    if len(without) == len(earlier):
        return False
    with_them, without_them = (
        sum(change for _, change in ledger.capped(each, lowest, full))
        for each in (earlier, without)
    )
    return with_them != without_them


def _begun(state: State, bouts: Iterable[int]) -> list[int]:
    return sorted(bout for bout in bouts if places.is_begun(state, bout))


def _paired_later(state: State, bouts: Iterable[int]) -> list[int]:
    pairings = {bout: state.fixtures[bout].pairing for bout in bouts}
    return [
        bout
        for bout, pairing in pairings.items()
        if pairing.section != CHALLENGE and state.format.stages[pairing.stage - 1].paired_later
    ]


def _later_rounds(state: State, bout: int) -> list[int]:
    own = state.fixture(bout).pairing
    later = [
        fixture.bout
        for fixture in state.fixtures
        if fixture.pairing.stage > own.stage and fixture.pairing.names_its_knights
    ]
    return [] if own.section == CHALLENGE else sorted(_paired_later(state, later))


def _clear(state: State, bouts: set[int]) -> None:
    for register in state.calls, state.replies, state.results:
        state.strike(*map(register.of, bouts))
    state.strike(
        *(modifiers.gone_with_the_call(state, bout) for bout in bouts),
        (line for line in (*state.wounds, *state.luck) if line.bout in bouts),
        (casualty for casualty in state.casualties if casualty.bout in bouts),
    )
    _uncrown(state, bouts)


def _uncrown(state: State, changed: set[int]) -> None:
    if any(state.fixtures[bout].pairing.section != CHALLENGE for bout in changed):
        state.strike(state.crowns)
