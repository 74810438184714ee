"""The chronicle says what happened."""

import re
from random import Random
from string import Formatter

import pytest

from jousting.dice import Throw
from jousting.endings import Ending
from jousting.events import Befell, Charged, Fate, PassBegan
from jousting.questions import Verdict
from tests import factories, tourneys
from tests.tournament.exports.occasions import amend, finished, seen, text_of
from tournament.actions import days
from tournament.progress import calling, care, honours, lineup, nights, roster, rulings, settling
from tournament.progress.facts import Leaving, Result
from tournament.reports.chronicle import Scope, chronicle, wordings
from tournament.reports.chronicle.phrasing import nth
from tournament.reports.vantage import SPECTATOR, Vantage


def tales(state, **scope):
    told = chronicle(seen(state), Scope(**scope))
    return [tale for chapter in told.chapters for each in chapter.rounds for tale in each.bouts]


def story(state, bout):
    return tales(state, bout=bout)[0].story


def says(text, choices):
    patterns = (
        "".join(re.escape(words) + ".+" * bool(blank) for words, blank, *_ in Formatter().parse(w))
        for w in choices
    )
    return any(re.search(pattern, text) for pattern in patterns)


def ride(state, bout, *totals):
    """The first totals are given, and any more are rolled."""
    riding = tourneys.call(state, bout)
    for total in totals:
        riding.answer(min(riding.bout.questions), Throw(total))
    riding.ride_to_end()
    settling.settle(state)


def test_every_ridden_bout_is_told_once_on_its_day():
    state = finished(13)
    ridden = [result.bout for result in state.results if result.events]
    assert sorted(tale.number for tale in tales(state)) == sorted(ridden)
    for day in 1, 2, 3:
        assert {state.calls[tale.number].day for tale in tales(state, day=day)} == {day}


def test_a_bout_reads_the_same_in_every_scope():
    state = finished(8)
    for tale in tales(state, knight=3):
        assert "Knight 3" in tale.heading
        assert tale in tales(state)
        assert [tale] == tales(state, bout=tale.number)


def test_passes_are_told_only_in_full():
    state = finished(4)
    assert not any(tale.passes for tale in tales(state))
    assert all(tale.passes[0].title == "Pass 1" for tale in tales(state, full=True))


def test_the_champion_has_a_road_and_the_first_place():
    state = finished(5)
    told, champion = chronicle(seen(state), Scope()), state.name(honours.champion(state))
    assert told.subtitle == f"Single elimination · {champion} is the champion"
    assert told.chapters[-1].heading == "The champion’s road"
    assert told.chapters[-1].paragraphs[0].startswith(champion)
    assert (told.standings[0].rank, told.standings[0].name) == (1, champion)
    assert "Byes went to Knight 1, Knight 2 and Knight 3." in told.chapters[0].rounds[0].paragraphs


def test_a_final_with_no_winner_waits_for_one_to_be_named():
    state = tourneys.drawn(2)
    tourneys.rule(state, 1, None)
    assert chronicle(seen(state), Scope()).chapters[-1].heading == "No champion"
    honours.name_champion(state, 2)
    assert "Knight 2 was named champion" in text_of(seen(state), "markdown")


def test_an_upset_is_a_win_over_a_much_better_knight():
    state = tourneys.drawn(2)
    roster.change_stats(state, 1, tourneys.recruit(state, "", lance=16, riding=16).stats)
    expected, half_beaten = state.copy(), state.copy()
    care.wound(half_beaten, 1, 9, "")
    ride(half_beaten, 1, 18, 9, 1)
    assert not says(story(half_beaten, 1), wordings.UPSET)
    ride(state, 1, 18, 9)
    ride(expected, 1, 9, 18)
    assert (state.results[1].winner, expected.results[1].winner) == (2, 1)
    assert says(story(state, 1), wordings.UPSET)
    assert not says(story(expected, 1), wordings.UPSET)


def test_wounds_rulings_and_casualties_are_told():
    state = tourneys.drawn(4)
    care.wound(state, 1, 7, "A bad\noyster")
    rulings.declare(state, 1, Verdict(0, out=(False, True)), "Struck the horse")
    assert says(story(state, 1), wordings.RODE_WOUNDED)
    assert says(story(state, 1), wordings.RULED)
    assert says(story(state, 1), wordings.CARRIED_OFF)
    assert "“Struck the horse”" in story(state, 1)
    assert "Knight 1 came to harm (“A bad oyster”)" in text_of(seen(state), "markdown")
    assert "Knight 1 lost 7 HT (“A bad oyster”)" in text_of(seen(state), "markdown", full=True)


def test_a_visit_to_the_infirmary_is_told_before_the_bouts_if_it_came_before_them():
    state = tourneys.drawn(3)
    care.wound(state, 2, 1, "Oysters")
    rulings.declare(state, 2, Verdict(0), "")
    care.wound(state, 3, 1, "Wine")
    day = chronicle(seen(state), Scope()).chapters[0]
    opening, closing = " ".join(day.paragraphs), " ".join(day.closing)
    assert [cause in opening for cause in ("Oysters", "Wine")] == [True, False]
    assert [cause in closing for cause in ("Oysters", "Wine")] == [False, True]


def test_a_double_fall_in_the_pass_that_decides_on_points_is_told():
    state = tourneys.drawn(2, ruleset="d20")
    riding = tourneys.call(state, 1)
    one_hits, both_fall = [19, 2, 1, 20], [19, 19, 12, 12, 1, 1]
    for totals in one_hits, one_hits, both_fall:
        for answer in "steady", "steady", *map(Throw, totals):
            riding.answer(min(riding.bout.questions), answer)
    assert state.results[1].ending is Ending.POINTS
    assert says(story(state, 1), wordings.BOTH_FELL_LAST)


def test_departures_are_told_on_their_day():
    state = tourneys.drawn(4, days=2)
    rulings.excuse(state, 4, Leaving.WITHDRAWN)
    tourneys.call(state, 1)
    tourneys.sleep(state)
    lineup.substitute(state, 3, tourneys.recruit(state, "The Green Knight"), Random(0))
    first, second = chronicle(seen(state), Scope()).chapters
    assert first.paragraphs[0].endswith("Knight 4 withdrew from the tournament.")
    assert "The Green Knight took up the lance in place of Knight 3." in second.closing
    assert says(story(state, 1), wordings.WALKOVER)


def test_many_walkovers_in_a_round_share_a_sentence():
    state = tourneys.drawn(8)
    for knight in 4, 5, 7, 8:
        rulings.excuse(state, knight, Leaving.WITHDRAWN)
    for bout in tourneys.bouts(state, round=1):
        if riding := tourneys.call(state, bout):
            riding.ride_to_end()
    (told,) = chronicle(seen(state), Scope()).chapters[0].rounds
    assert told.paragraphs == [
        "Walkovers went to Knight 1 and Knight 2. Nobody answered the trumpet for one bout."
    ]
    assert [tale.heading for tale in told.bouts] == ["Knight 3 against Knight 6"]
    assert says(tales(state, knight=1)[0].story, wordings.WALKOVER)


def test_a_bout_that_ends_before_the_charge_is_no_feat():
    state = tourneys.drawn(4)
    roster.change_stats(state, 1, tourneys.recruit(state, "", lance=16, riding=16).stats)
    for knight in state.entrants:
        care.wound(state, knight, tourneys.hp(state, knight) + 1, "")
    ride(state, 1, 18, 3)
    ride(state, 2, 18, 18)
    assert (state.results[1].winner, state.results[2].winner) == (4, None)
    assert says(story(state, 1), wordings.NEVER_CHARGED)
    assert says(story(state, 2), wordings.NEITHER_CHARGED)
    assert not says(story(state, 1), wordings.UPSET)
    assert chronicle(seen(state), Scope()).honours == []


def test_a_knight_who_is_out_is_said_to_be_unfit():
    state = finished(16, "round-robin", ruleset=tourneys.PITS)
    stories = [
        t.story for t in tales(state) if any(c.endswith(" unfit to ride") for c in t.conditions)
    ]
    assert len(stories) > 8
    assert all(says(each, wordings.CARRIED_OFF) for each in stories)
    assert not any(says(each, wordings.COLLAPSED) for each in stories)


def test_a_blow_that_many_have_struck_is_no_honour():
    told = chronicle(seen(finished(16, ruleset=tourneys.PITS)), Scope())
    assert told.honours
    assert "Hardest blow" not in [honour.title for honour in told.honours]


@pytest.mark.parametrize(
    ("number", "words"),
    [(1, "first"), (4, "fourth"), (12, "twelfth"), (16, "sixteenth"), (21, "21st")],
)
def test_passes_are_counted_in_words_below_twenty(number, words):
    assert nth(number) == words


def test_a_challenge_is_told_where_it_was_ridden():
    state = tourneys.drawn(2)
    challenge = lineup.challenge(state, 1, 2, day=1)
    for bout in (challenge, 1):
        tourneys.rule(state, bout, 1)
    assert [tale.number for tale in tales(state)] == [challenge, 1]


def test_a_rematch_recalls_the_first_meeting():
    state = tourneys.drawn(2, "double")
    tourneys.beat(state, 1, 2)
    challenge = lineup.challenge(state, 1, 2, day=1)
    tourneys.rule(state, challenge, 2)
    assert says(story(state, challenge), wordings.AVENGED)
    assert says(story(state, tourneys.beat(state, 2, 1)), wordings.MET_BEFORE)


def test_the_most_unhorsings_are_counted_from_the_falls():
    state = finished(16)
    told = chronicle(seen(state), Scope())
    thrown = dict.fromkeys(state.entrants, 0)
    for result in state.results:
        for knight, falls in zip(state.calls[result.bout].knights, result.falls[::-1], strict=True):
            thrown[knight] += falls
    assert told.honours[0].title == "Most unhorsings"
    assert set(told.honours[0].knights) == {k for k in thrown if thrown[k] == max(thrown.values())}


def test_an_article_loses_its_capital_within_a_sentence():
    state = tourneys.drawn(2)
    amend(state, 1, name="The Green Knight")
    tourneys.beat(state, 1, 2)
    assert "the Green Knight" in story(state, 1)


@pytest.mark.django_db
def test_days_have_their_names():
    tournament = factories.TournamentFactory(drawn=True)
    days.name_day(factories.hand(tournament), 1, "Midsummer Eve")
    told = chronicle(Vantage(tournament, SPECTATOR), Scope())
    assert told.chapters[0].heading == "Day 1: Midsummer Eve"


@pytest.mark.parametrize(("recovery", "is_whole"), [("full", True), ("nightly", False)])
def test_a_night_that_heals_everything_is_told_as_that(recovery, is_whole):
    state = tourneys.drawn(2, ruleset="points", days=2, recovery=recovery)
    care.wound(state, 1, 5, "")
    nights.end_day(state, Random(0))
    told = text_of(seen(state), "markdown")
    assert says(told, wordings.WHOLE_BY_MORNING) == is_whole
    assert says(told, wordings.HEALED_OVERNIGHT) != is_whole


def test_a_winner_who_fell_in_putting_the_loser_out_is_said_to_have():
    state = tourneys.drawn(2)
    call = calling.record_call(state, 1)
    for winner_fell in False, True:
        events = PassBegan(1), Charged(), Befell(1, Fate.OUT)
        events += (Befell(0, Fate.UNHORSED),) * winner_fell
        ended = state.copy()
        ended.record(Result(1, call.knights[0], Ending.COLLAPSED, events))
        assert says(story(ended, 1), wordings.FELL_IN_WINNING) == winner_fell


def test_the_hardest_blow_counts_in_full_however_little_was_left_to_lose():
    state = tourneys.drawn(4, ruleset="d20")
    care.wound(state, 4, 50, "")
    # Knight 1 rolls 12 + 3 on a knight with 2 left. Knight 2 rolls 6 + 3, and unhorses.
    for bout, answers in (1, [19, 2, 12]), (2, [19, 2, 6, 1]):
        ride = tourneys.call(state, bout)
        for number, answer in enumerate(["steady", "steady", *map(Throw, answers)], start=1):
            ride.answer(number, answer)
    honours = {each.title: each.text for each in chronicle(seen(state), Scope()).honours}
    assert honours["Hardest blow"].startswith("Knight 1’s lance, on Knight 4")
