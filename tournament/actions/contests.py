"""Side contests: proclaiming and entering them, and playing them a roll or a round at a time."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from jousting.refusal import Refusal
from tournament.actions import riding
from tournament.actions.journal import Change, Hand, changing
from tournament.actions.riding import NotYours, Submission
from tournament.progress.contests import field, melee, planning, steps, trial
from tournament.progress.contests.steps import Step
from tournament.progress.facts import Contest, Contestant
from tournament.progress.state import Stale, State


def proclaim(hand: Hand, contest: Contest) -> None:
    """One with the number 0 is new, and takes the next."""
    label = f"{'changing' if contest.contest else 'proclaiming'} “{contest.name}”"
    with changing(hand, label) as change:
        planning.proclaim(change.state, contest)


def call_off(hand: Hand, number: int) -> None:
    with changing(hand) as change:
        change.label = f"calling off “{field.find(change.state, number).name}”"
        planning.call_off(change.state, number)


def enter(hand: Hand, number: int, party: str, *, is_in: bool, player: str | None = None) -> None:
    """Or keep out. `player` is who is asking, unless it is the game master."""
    with changing(hand) as change:
        who = _candidate(change, number, party)
        if player is not None and field.player_of(change.state, who) != player:
            raise NotYours("That is not your knight to enter.")
        planning.enter(change.state, replace(who, is_in=is_in))


def arrange(
    hand: Hand, number: int, party: str, *, is_in: bool | None, side: int | None, bonus: int
) -> None:
    """All that the game master can say of one entrant."""
    with changing(hand) as change:
        who = _candidate(change, number, party)
        planning.enter(change.state, replace(who, is_in=is_in, side=side, bonus=bonus))


def step(hand: Hand, number: int, cue: str, step: Step, typed: Mapping[str, str]) -> None:
    """`typed` is the dice and choices entered for open questions, by their keys."""
    with changing(hand) as change:
        state, rng = change.state, hand.rng
        contest = field.find(state, number)
        coming, round_ = steps.coming(state, contest)
        if contest.ended or cue != steps.cue(state, contest) or step not in (coming, Step.END):
            raise Stale("That contest has moved on. Here is how it stands.")
        if not contest.is_melee and not contest.dice:
            raise Stale("That trial is played at the table, so enter its places.")
        part = f"{'round' if contest.is_melee else 'roll'} {round_} of"
        what = {Step.BEGIN: "beginning", Step.END: "playing out"}.get(step, part)
        change.label = f"{what} “{contest.name}”"
        if not contest.began:
            contest = steps.begin(state, contest, rng)
        if contest.is_melee:
            _ride(change, hand, contest, step, typed)
        elif step is Step.BEGIN:
            carry_on(change, contest, rng)
        else:
            _roll(change, hand, contest, step, typed)
        if step is Step.END:
            steps.play_to_end(state, contest, rng)


def answer(hand: Hand, number: int, submission: Submission) -> None:
    with changing(hand) as change:
        contest = field.find(change.state, number)
        if contest.is_melee:
            encounter = melee.encounter_asking(change.state, number, submission.question, hand.rng)
            where = f"{contest.name}, round {encounter.clash.round}"
            riding.submit(change, encounter, submission, where)
            _follow_through(change, encounter)
            melee.judge(change.state, contest)
        else:
            _throw(change, hand, contest, submission)


def place(hand: Hand, number: int, places: Mapping[str, int], wounds: Mapping[int, int]) -> None:
    with changing(hand) as change:
        contest = field.find(change.state, number)
        if contest.ended or contest.is_melee:
            raise Stale(f"“{contest.name}” takes no places now.")
        change.label = f"the places in “{contest.name}”"
        trial.place(change.state, contest, places, wounds)


def carry_on(change: Change, contest: Contest, rng: Random) -> None:
    """Go on with one that is under way, for as long as nobody need be asked."""
    state = change.state
    if contest.is_melee:
        for clash in field.open_clashes(state, contest.contest):
            if melee.is_waited_for(state, clash):
                _follow_through(change, melee.Encounter(state, clash, rng))
        melee.judge(state, contest)
    else:
        trial.roll_unasked(state, contest, rng)
        trial.judge(state, contest)


def _candidate(change: Change, number: int, party: str) -> Contestant:
    contest = planning.unbegun(change.state, number)
    who = planning.candidate(change.state, contest, party)
    change.label, change.detail = f"{_name(change.state, who)}’s entry", contest.name
    return who


def _name(state: State, who: Contestant) -> str:
    return state.name(who.knight) if who.knight else field.player_of(state, who)


def _ride(
    change: Change, hand: Hand, contest: Contest, step: Step, typed: Mapping[str, str]
) -> None:
    state = change.state
    for clash in melee.open_round(state, contest, hand.rng):
        encounter = melee.Encounter(state, clash, hand.rng)
        if melee.is_waited_for(state, clash):
            riding.enter_typed(encounter, typed)
            if step is Step.PLAYERS:
                encounter.ride_pass()
            _follow_through(change, encounter)
        elif step is Step.ROUND:
            encounter.ride_to_end()
            encounter.record()
    melee.judge(state, contest)


def _follow_through(change: Change, encounter: melee.Encounter) -> None:
    tournament = change.tournament
    encounter.carry_on(rolls_for_others=tournament.rolls_for_others, held=tournament.held_roll)
    encounter.record()


def _roll(
    change: Change, hand: Hand, contest: Contest, step: Step, typed: Mapping[str, str]
) -> None:
    state = change.state
    for who in trial.to_roll(state, contest):
        key, roll = trial.question_key(who), trial.question(contest, who)
        if typed.get(key):
            trial.throw(state, who, riding.read_dice(roll, key, typed[key]))
        elif step is Step.PLAYERS or not field.is_waited_for(state, who):
            trial.throw(state, who, roll.dice.roll(hand.rng))
    carry_on(change, contest, hand.rng)


def _throw(change: Change, hand: Hand, contest: Contest, submission: Submission) -> None:
    state, key, dice = change.state, submission.question, submission.dice
    who = next((w for w in trial.to_roll(state, contest) if trial.question_key(w) == key), None)
    if who is None:
        raise Stale("That has already been rolled.")
    if submission.player is not None:
        if field.player_of(state, who) != submission.player:
            raise NotYours("That is not your roll.")
        if dice and not change.tournament.players_type_dice:
            raise Refusal(riding.TAP_TO_ROLL)
    roll = trial.question(contest, who)
    change.label = f"the roll for {_name(state, who)}"
    change.detail = f"{contest.name}: {roll.title.lower()}."
    trial.throw(state, who, riding.read_dice(roll, key, dice) if dice else roll.dice.roll(hand.rng))
    carry_on(change, contest, hand.rng)
