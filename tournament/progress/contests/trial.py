"""A trial of skill: the same dice for all, or places entered from the table."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import replace
from random import Random

from jousting.dice import Dice, Throw
from jousting.questions import Roll
from jousting.refusal import Refusal
from tournament.progress import care, settling
from tournament.progress.contests import field, planning
from tournament.progress.facts import Contest, Contestant
from tournament.progress.state import State


def begin(state: State, trial: Contest) -> None:
    planning.begin(state, trial, planning.entered(state, trial))


def scores(who: Contestant) -> list[int]:
    """Any that follow the trial's own rolls are of the roll-off."""
    return [throw.total + who.bonus for throw in who.throws]


def total(trial: Contest, who: Contestant) -> int:
    return sum(scores(who)[: trial.rounds])


def to_roll(state: State, trial: Contest) -> list[Contestant]:
    """Who has a roll to make now."""
    return _contention(state, trial)[0] if trial.dice and trial.began and not trial.ended else []


def _contention(state: State, trial: Contest) -> tuple[list[Contestant], list[Contestant]]:
    """Those who have yet to roll, and those who can still come first."""
    leaders = field.contestants(state, trial.contest)
    needed = trial.rounds
    while len(leaders) > 1:
        if behind := [who for who in leaders if len(who.throws) < needed]:
            return behind, leaders
        sums = [sum(scores(who)[:needed]) for who in leaders]
        best = max(sums)
        leaders = [who for who, own in zip(leaders, sums, strict=True) if own == best]
        needed += 1
    return [], leaders


def question(trial: Contest, who: Contestant) -> Roll:
    number = len(who.throws) + 1
    title = f"Roll {number} of {trial.rounds}" if number <= trial.rounds else "Roll-off"
    return Roll(0, title, Dice.parse(trial.dice), bonus=who.bonus)


def question_key(who: Contestant) -> str:
    return f"{who.serial}-{who.party}"


def throw(state: State, who: Contestant, thrown: Throw) -> None:
    state.supersede(who, replace(who, throws=(*who.throws, thrown)))


def roll_round(state: State, trial: Contest, rng: Random) -> None:
    """One roll each, with nobody to ask."""
    dice = Dice.parse(trial.dice)
    for who in to_roll(state, trial):
        throw(state, who, dice.roll(rng))
    judge(state, trial)


def roll_unasked(state: State, trial: Contest, rng: Random) -> None:
    """For knights whose players have left their dice to the server."""
    while away := [
        who
        for who in to_roll(state, trial)
        if who.knight and state.entrants[who.knight].rolls_unasked
    ]:
        for who in away:
            throw(state, who, Dice.parse(trial.dice).roll(rng))


def judge(state: State, trial: Contest) -> None:
    """After any roll: end it if that was the last."""
    behind, leaders = _contention(state, trial)
    if not behind:
        everyone = state.contestants.of(trial.contest)
        marks = {who.party: (who not in leaders, -total(trial, who)) for who in everyone}
        planning.end(state, trial.contest, _ranks(marks))


def place(
    state: State, trial: Contest, places: Mapping[str, int], wounds: Mapping[int, int]
) -> None:
    """As it went at the table. `places` is by party, and `wounds` by knight."""
    if not trial.began:
        begin(state, trial)
    taking_part = state.contestants.of(trial.contest)
    are_in = places.keys() <= {who.party for who in taking_part}
    if not are_in or not wounds.keys() <= {who.knight for who in taking_part}:
        raise Refusal("The entrants have changed. Look over the places again.")
    if not places:
        raise Refusal("Give at least one entrant a place.")
    for knight, damage in wounds.items():
        care.wound(state, knight, damage, "", trial.contest)
    planning.end(state, trial.contest, _ranks({party: (n,) for party, n in places.items()}))
    settling.settle(state)


def _ranks(marks: Mapping[str, tuple[int, ...]]) -> dict[str, int]:
    """The lowest mark comes first. Those who tie share a rank, and use up the ones below."""
    ordered = sorted(marks.values())
    return {party: bisect_left(ordered, mark) + 1 for party, mark in marks.items()}
