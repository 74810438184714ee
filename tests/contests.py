"""Side contests for the tests, made through the same actions as the site's."""

from dataclasses import replace

from tests.factories import TournamentFactory, hand, ride_day, state_of
from tournament.actions import contests
from tournament.actions.riding import Submission
from tournament.progress.contests import field, melee, planning, steps, trial
from tournament.progress.contests.steps import Step


def proclaim(tournament, terms, entries=(), **changes):
    """`entries` are the knights to put in, with a side or a bonus for each if it is a dict."""
    contests.proclaim(hand(tournament), replace(terms, **changes))
    number = max(contest.contest for contest in state_of(tournament).contests)
    for knight in entries:
        given = entries[knight] if isinstance(entries, dict) else None
        own = {"side": given, "bonus": 0} if terms.is_melee else {"side": None, "bonus": given or 0}
        contests.arrange(hand(tournament), number, f"knight-{knight}", is_in=True, **own)
    return number


def put_in(tournament, number, knight, *, is_in=True):
    contests.enter(hand(tournament), number, f"knight-{knight}", is_in=is_in)


def a_melee(tournament, entries=(), **changes):
    return proclaim(tournament, planning.USUAL_MELEE, entries, **changes)


def a_trial(tournament, entries=(), **changes):
    return proclaim(tournament, planning.USUAL_TRIAL, entries, **changes)


def press(tournament, number, step=None):
    """The game master's next button, unless another is named."""
    state = state_of(tournament)
    contest = state.contests[number]
    step = step or steps.coming(state, contest)[0]
    contests.step(hand(tournament), number, steps.cue(state, contest), step, {})


def play_out(tournament, number):
    press(tournament, number, Step.END)


def open_keys(tournament, number):
    state = state_of(tournament)
    contest = state.contests[number]
    if contest.is_melee:
        return list(melee.open_keys(state))
    return [trial.question_key(who) for who in trial.to_roll(state, contest)]


def throw(tournament, number, *totals):
    """Type table dice for one open question after another."""
    for total in totals:
        submission = Submission(open_keys(tournament, number)[0], dice=str(total))
        contests.answer(hand(tournament), number, submission)


def ranks(tournament, number):
    return {who.party: who.rank for who in field.contestants(state_of(tournament), number)}


def field_of(knights=4, **given):
    return TournamentFactory(knights=knights, players=["Ann", "Bob"], drawn=True, **given)


def held():
    """One of each is over, and one of each is under way."""
    tournament = field_of(6, ruleset="pits-and-perils")
    ride_day(tournament)
    play_out(tournament, a_trial(tournament, name="The butts"))
    play_out(tournament, a_melee(tournament, name="The mellay", rounds=2))
    press(tournament, a_trial(tournament, [1], dice="1d6+1d4"))
    throw(tournament, 3, "2 3")
    press(tournament, a_melee(tournament, {1: 0, 2: 1}, takes_all=False))
    throw(tournament, 4, 7)
    return tournament
