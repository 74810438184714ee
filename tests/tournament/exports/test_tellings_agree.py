"""The chronicle agrees with the bouts' cards, and its honours pass over nobody."""

import pytest

from tests import tourneys
from tests.tournament.exports.occasions import finished, seen, text_of
from tests.tournament.exports.test_chronicle import ride, says, story
from tournament.progress import care, roster
from tournament.reports.cards import bout_card
from tournament.reports.chronicle import Scope, chronicle, wordings

FELL = (
    *wordings.AT_FIRST_PASS,
    *wordings.UNHORSED,
    *wordings.AFTER_LONG_CONTEST,
    *wordings.BLUNDERED,
    *wordings.FELLED,
    *wordings.FLAWLESS,
    *wordings.OUTLASTED,
)
TOLD = {"Unhorsed": FELL, "Struck": wordings.BATTERED, "Could": wordings.COLLAPSED}


@pytest.mark.parametrize("ruleset", [tourneys.GURPS, tourneys.PITS])
def test_a_bout_ends_the_same_way_on_its_card_and_in_the_chronicle(ruleset):
    state, met = finished(10, "round-robin", ruleset=ruleset), set()
    for result in state.results:
        status = bout_card(seen(state), result.bout).status
        if "pass" in status:
            met.add(how := status.split()[0])
            assert says(story(state, result.bout), TOLD[how]), status
    assert met >= {"Unhorsed", "Struck"}


@pytest.mark.parametrize(
    "title", ["Greatest upset", "Longest bout", "Hardest blow", "Stoutest heart"]
)
def test_an_honour_that_two_bouts_earn_alike_names_both(title):
    state = tourneys.drawn(4)
    for knight in 1, 2:
        better = tourneys.recruit(state, "", lance=15, shield=15, riding=15).stats
        roster.change_stats(state, knight, better)
    for knight in 3, 4:
        care.wound(state, knight, 6, "A brawl")
    for bout in 1, 2:
        ride(state, bout, 13, 10, 13, 10, 15, 7)
    (honour,) = (each for each in chronicle(seen(state), Scope()).honours if each.title == title)
    assert "bout 1" in honour.text
    assert "bout 2" in honour.text
    assert {3, 4} <= set(honour.knights)


@pytest.mark.parametrize("kind", ["markdown", "discord", "html", "pdf"])
def test_the_standings_tell_byes_from_wins(kind):
    assert "and 1 bye" in " ".join(text_of(seen(finished(3)), kind).split())
