"""A melee: sides, rounds paired by lot, and one pass for each pair."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from jousting.questions import Answer
from jousting.refusal import Refusal
from jousting.single_pass import SinglePass
from jousting.tilt import Entry
from tournament.limits import LARGEST_MELEE
from tournament.progress import calling, ledger, modifiers, riding, settling
from tournament.progress.contests import field, planning
from tournament.progress.facts import Clash, Contest, Contestant, Span
from tournament.progress.state import Stale, State


def replay(state: State, clash: Clash) -> SinglePass:
    answers = {n: answer for n, answer in enumerate(clash.answers, start=1) if answer is not None}
    return SinglePass(state.ruleset_at(clash.origin), clash.rules, clash.entries, answers)


class Encounter(riding.Course):
    """An open pair. Its answers are kept by `record`, once a move has given them all."""

    def __init__(self, state: State, clash: Clash, rng: Random) -> None:
        super().__init__(state, clash.call, replay(state, clash), rng)
        self.clash = clash

    def answer(self, number: int, answer: Answer) -> None:
        told = len(self.bout.events)
        self.bout.answer(number, answer)
        ledger.post(self.state, self.call, self.bout.events[told:], contest=self.clash.contest)

    def record(self) -> None:
        given = self.bout.answers
        if self.bout.questions:
            answers = tuple(map(given.get, range(1, max(given, default=0) + 1)))
            now = replace(self.clash, answers=answers)
        else:
            now = replace(self.clash, answers=(), events=tuple(self.bout.events))
        if now != self.clash:
            self.state.supersede(self.clash, now)


def encounter_asking(state: State, number: int, key: str, rng: Random) -> Encounter:
    for clash in field.open_clashes(state, number):
        if key.startswith(f"{clash.origin}-"):
            return Encounter(state, clash, rng)
    raise Stale("That has already been answered.")


def open_keys(state: State) -> Iterator[str]:
    for clash in (clash for clash in state.clashes if not clash.events):
        for number, question in replay(state, clash).questions.items():
            yield riding.question_key(clash.call, number, question)


def is_waited_for(state: State, clash: Clash) -> bool:
    return any(field.is_waited_for(state, Contestant(clash.contest, k)) for k in clash.knights)


def begin(state: State, melee: Contest, rng: Random) -> None:
    riders = planning.entered(state, melee)
    if len(riders) > LARGEST_MELEE:
        raise Refusal(f"A melee takes {LARGEST_MELEE} riders at most, not {len(riders):,}.")
    for who in riders:
        calling.check_not_riding(state, who.knight or 0)
    riders = _dealt(state, melee, riders)
    melee = planning.begin(state, melee, riders)
    if len({who.side for who in riders}) < 2:
        raise Refusal("Every rider is on the same side. Move one to another.")
    _pair_round(state, melee, rng)


def _dealt(state: State, melee: Contest, riders: list[Contestant]) -> list[Contestant]:
    """Those with no side, the best first, each join the smallest side, or else the weakest."""
    skill = {who: state.ruleset.prowess(state.sheets[who.knight].stats) for who in riders}
    ranked = sorted(riders, key=skill.__getitem__, reverse=True)
    heft = [[0, 0] for _ in melee.sides]
    dealt = []
    for who in sorted(ranked, key=lambda who: who.side is None):
        side = heft.index(min(heft)) if who.side is None else who.side
        heft[side][0] += 1
        heft[side][1] += skill[who][0]
        dealt.append(replace(who, side=side))
    return sorted(dealt, key=lambda who: who.knight or 0)


def _pair_round(state: State, melee: Contest, rng: Random) -> None:
    number = field.last_round(state, melee.contest) + 1
    for first, second in pairs_by_lot(field.mounted(state, melee), rng):
        entries = _entry(state, first), _entry(state, second)
        origin = state.last_serial + 1
        state.record(
            Clash(melee.contest, number, state.today, origin, (first, second), entries, state.rules)
        )


def pairs_by_lot(sides: list[list[int]], rng: Random) -> Iterator[tuple[int, int]]:
    """One of each pair is from the largest side that is left, which makes the most pairs."""
    unpaired = [rng.sample(side, len(side)) for side in sides]
    while sum(map(bool, unpaired)) > 1:
        sizes = list(map(len, unpaired))
        largest = rng.choice([n for n, size in enumerate(sizes) if size == max(sizes)])
        sizes[largest] = 0
        (other,) = rng.choices(range(len(sides)), sizes)
        yield unpaired[min(largest, other)].pop(), unpaired[max(largest, other)].pop()


def _entry(state: State, knight: int) -> Entry:
    """A modifier for the knight's next bout is saved for that bout."""
    now, lasting = ledger.condition(state, knight), modifiers.lasting(state, knight, state.today)
    modifier = sum(given.amount for given in lasting if given.span != Span.NEXT_BOUT)
    return Entry(now.stats, now.hp, now.luck, modifier)


def open_round(state: State, melee: Contest, rng: Random) -> list[Clash]:
    """What is left of this round, or else the next."""
    if not field.open_clashes(state, melee.contest):
        _pair_round(state, melee, rng)
    return field.open_clashes(state, melee.contest)


def ride_round(state: State, melee: Contest, rng: Random) -> None:
    """With nobody to ask."""
    for clash in open_round(state, melee, rng):
        encounter = Encounter(state, clash, rng)
        encounter.ride_to_end()
        encounter.record()
    judge(state, melee)


def judge(state: State, melee: Contest) -> None:
    """After any riding: end it if that was the last."""
    settling.settle(state)
    if field.open_clashes(state, melee.contest):
        return
    sizes = list(map(len, field.mounted(state, melee)))
    if sum(map(bool, sizes)) > 1 and field.last_round(state, melee.contest) < melee.rounds:
        return
    winner = sizes.index(max(sizes)) if sizes.count(max(sizes)) == 1 else None
    winners = (who for who in state.contestants.of(melee.contest) if who.side == winner)
    planning.end(state, melee.contest, {who.party: 1 for who in winners})
