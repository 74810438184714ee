"""Where the chronicle puts its weight, and what it remembers."""

from random import Random

import pytest

from jousting.rulesets import RULESETS
from tests import recipes, tourneys
from tests.barrel_joust import BarrelJoust
from tests.tournament.exports.occasions import amend, seen
from tests.tournament.exports.test_chronicle import ride, says, story
from tests.tournament.exports.test_chronicle_wording import played, repeats, stories, tales_of
from tournament.progress import attending, care, ledger, lineup, modifiers, nights, roster, rulings
from tournament.progress.facts import Modifier, Ransom, Span
from tournament.progress.story import Attendant
from tournament.reports.chronicle import Scope, chronicle, wordings
from tournament.reports.vantage import SPECTATOR

SQUIRE = Attendant(1, "Pip", "Squire", cure="1d6", favour=1)


def test_a_players_bout_and_the_final_are_told_at_length():
    state = tourneys.drawn(8, players=[2])
    for bout in range(1, 8):
        ride(state, bout, 10, 10, 7, 12)
    lengths = {bout: len(told.split()) for bout, told in stories(state).items()}
    players = [bout for bout in range(1, 7) if 2 in state.calls[bout].knights]
    others = [lengths[bout] for bout in range(1, 7) if bout not in players]
    assert min(lengths[bout] for bout in players) > max(others)
    assert lengths[7] > 2 * max(others)
    assert says(story(state, 7), wordings.FINAL)
    assert says(story(state, 7), wordings.CHAMPION)


def test_a_players_bout_keeps_its_weight_at_the_end_of_a_long_day():
    state = tourneys.drawn(64, players=range(1, 65))
    for bout in range(1, 33):
        ride(state, bout, 10, 10, 7, 12)
    assert says(story(state, 32), wordings.BOTH_BROKE)
    assert says(story(state, 32), wordings.DEBUT)


def test_a_grand_final_that_must_be_ridden_again_crowns_nobody():
    state = tourneys.drawn(2, "double")
    tourneys.beat(state, 1, 2)
    first, second = tourneys.beat(state, 2, 1), tourneys.beat(state, 2, 1)
    assert says(story(state, first), wordings.RIDE_AGAIN)
    assert not says(story(state, first), wordings.CHAMPION)
    assert says(story(state, second), wordings.DECIDER)
    assert says(story(state, second), wordings.CHAMPION)


def test_where_a_table_decides_the_leaders_last_bout_has_the_weight():
    state = tourneys.drawn(4, "round-robin")
    tourneys.favourites_win(state)
    told = [bout for bout, text in stories(state).items() if says(text, wordings.LAST_ROUND)]
    assert told
    assert set(told) <= set(tourneys.bouts(state, round=3))
    assert 1 in state.calls[told[0]].knights


@pytest.mark.parametrize(("format_key", "is_out"), [("single", True), ("double", False)])
def test_a_player_is_only_sent_home_by_a_defeat_that_ends_their_hopes(format_key, is_out):
    state = tourneys.drawn(4, format_key, players=[4])
    assert says(story(state, tourneys.beat(state, 1, 4)), wordings.KNOCKED_OUT) == is_out


def test_an_old_wound_is_laid_at_the_door_of_who_gave_it():
    state = tourneys.drawn(4, "double")
    tourneys.beat(state, 1, 4, damage=6)
    tourneys.beat(state, 2, 3)
    told = story(state, tourneys.beat(state, 3, 4))
    assert says(told, wordings.OLD_WOUND)
    assert "Knight 1" in told


def test_a_favour_and_a_cure_are_told_with_who_gave_them():
    state = tourneys.drawn(4)
    care.wound(state, 1, 2, "")
    attending.cure(state, SQUIRE, 1, 2)
    attending.favour(state, SQUIRE, 1)
    told = story(state, tourneys.beat(state, 1, 4))
    assert says(told, wordings.CURED)
    assert says(told, wordings.FAVOURED)
    assert told.count("Pip") == 2
    tourneys.beat(state, 2, 3)
    assert "Pip" not in story(state, tourneys.beat(state, 1, 2))


def test_a_secret_cause_is_hinted_at_until_it_is_revealed():
    state = tourneys.drawn(4)
    rulings.bestow(state, Modifier(None, 1, -1, "A cut girth", Span.UNTIL_REMOVED, True))
    bout = tourneys.beat(state, 1, 4)
    assert says(story(state, bout), wordings.ODDLY_HINDERED)
    assert "girth”" not in story(state, bout)
    assert "girth”" not in str(chronicle(seen(state, SPECTATOR), Scope(full=True)))

    modifiers.reveal(state, state.modifiers[bout].origin)
    assert says(story(state, bout), wordings.REVEALED)
    assert "“A cut girth”" in story(state, bout)
    tourneys.beat(state, 2, 3)
    assert says(story(state, tourneys.beat(state, 1, 2)), wordings.HINDERED)


def test_a_waived_ransom_is_told_and_remembered_when_they_meet_again():
    state = tourneys.drawn(4)
    bout = tourneys.beat(state, 1, 4)
    state.record(Ransom(bout, 0, victor=1))
    assert says(story(state, bout), wordings.RANSOM_WAIVED)
    again = lineup.challenge(state, 1, 4, day=1)
    tourneys.rule(state, again, 4)
    assert says(story(state, again), wordings.RANSOM_RECALLED)


def test_the_last_point_of_luck_is_told_unless_numbers_are_hidden():
    state = played(tourneys.PITS, "single", 1, players=0)
    decks = wordings.LAST_LUCK_WON + wordings.LAST_LUCK_LOST
    told = [bout for bout, text in stories(state).items() if says(text, decks)]
    assert told
    for bout in told:
        luck = [ledger.around(state, state.calls[bout], side) for side in (0, 1)]
        assert any(before.luck and not after.luck for before, after in luck)
    hidden = chronicle(seen(state, SPECTATOR, hides_numbers=True), Scope())
    assert not any(says(tale.story, decks + wordings.LUCKY) for tale in tales_of(hidden))


def test_unmasking_leaves_the_earlier_tales_alone():
    state = played(tourneys.GURPS, "swiss", 1, players=0)
    amend(state, 2, alias="Knight 99")
    before = [tale.story for tale in tales_of(chronicle(seen(state, SPECTATOR), Scope()))]
    roster.amend_undoably(state, 2, alias="", former_alias="Knight 99")
    after = [tale.story for tale in tales_of(chronicle(seen(state, SPECTATOR), Scope()))]
    assert after == before
    assert any("Knight 99" in text for text in after)


def test_a_bouts_last_line_names_its_winner_apart_from_any_namesake():
    state = tourneys.drawn(4)
    for knight, name in enumerate(["Sir Bors of Ley", "Sir Bors the Red", "Sir Odo"], start=1):
        amend(state, knight, name=name)
    tourneys.beat(state, 2, 3)
    (told,) = tales_of(chronicle(seen(state, SPECTATOR), Scope()))
    assert told.tally == "Sir Bors the Red (winner) unhurt · Odo unhurt"


def test_a_long_sobriquet_is_shortened_under_its_heading():
    state = tourneys.drawn(4)
    amend(state, 1, name="The Knight of the Ash")
    amend(state, 4, name="The Boar of Kent")
    told = story(state, tourneys.beat(state, 1, 4))
    assert "he Ash" in told
    assert "Knight of" not in told
    assert "Kent" not in told


@pytest.mark.parametrize(
    ("ruleset", "decks"),
    [
        ("d20", [wordings.SPLINTERED, wordings.BROKE, wordings.BY_LANCES]),
        ("points", [wordings.ON_THE_HELM, wordings.BROKE]),
        ("roll-under", [wordings.FLAWLESS, wordings.HARD_HIT]),
        ("chainmail", [wordings.SECOND_GUESSED, wordings.SNAPPED]),
    ],
)
def test_a_bout_sounds_like_its_rules(ruleset, decks):
    told = " ".join(stories(played(ruleset, "single", 1, size=32, players=32)).values())
    assert all(says(told, deck) for deck in decks)


def told_under(ruleset, monkeypatch):
    monkeypatch.setitem(RULESETS, ruleset.key, ruleset)
    return list(stories(played(ruleset.key, "single", 1)).values())


def test_a_game_masters_own_blows_are_told_by_name(monkeypatch):
    names = {"Broken on the helm": "Bell-ringer", "Broken on the body": "Rib-tickler"}
    told = told_under(recipes.changed("points", names), monkeypatch)
    assert all(any(f"“{name}”" in each for each in told) for name in names.values())
    assert repeats(told) == []


def test_a_ruleset_that_the_chronicle_does_not_know_is_quoted(monkeypatch):
    told = told_under(BarrelJoust(), monkeypatch)
    assert any(says(each, wordings.QUOTED) and "broom" in each for each in told)
    assert repeats(told) == []


def test_a_cure_gets_no_credit_after_a_night_that_heals_everyone():
    state = tourneys.drawn(4, recovery="full")
    care.wound(state, 1, 2, "")
    attending.cure(state, SQUIRE, 1, 2)
    nights.end_day(state, Random(1))
    assert "Pip" not in story(state, tourneys.beat(state, 1, 4))


def test_the_blow_that_ends_a_bout_is_named(monkeypatch):
    told = told_under(recipes.changed("points", {"Borne from the saddle": "Goosed"}), monkeypatch)
    assert max(each.count("“Goosed”") for each in told) == 1


def test_so_is_a_blow_that_takes_the_last_hit_point(monkeypatch):
    changes = {"Broken on the body": "Goosed", 'damage = "1"': 'damage = "99"'}
    told = told_under(recipes.changed("points", changes), monkeypatch)
    assert any(says(each, wordings.DECIDING_BLOW) and "“Goosed”" in each for each in told)
