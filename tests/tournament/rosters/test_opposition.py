"""A generated field fits the party, or says why it does not."""

from itertools import count
from random import Random

import pytest

from jousting.rulesets import RULESETS, recipes
from tests.opposition import fitted, party_of, share_won
from tournament.rosters.generator import recruit_foes
from tournament.rosters.generator.opposition import OPPOSITIONS, Party, oppose

GURPS, POINTS = RULESETS["gurps"], RULESETS["points"]


@pytest.mark.parametrize(
    ("ruleset", "renown", "key"),
    [
        ("gurps", 0, "easy"),
        ("gurps", 1, "hard"),
        ("pits-and-perils", 0.3, "fair"),
        pytest.param("d20", 0, "easy", marks=pytest.mark.slow),
        pytest.param("d20", 1, "hard", marks=pytest.mark.slow),
        pytest.param("roll-under", 0.5, "fair", marks=pytest.mark.slow),
        pytest.param("points", 0.5, "hard", marks=pytest.mark.slow),
    ],
)
def test_the_party_wins_the_share_that_was_asked_for(ruleset, renown, key):
    party = party_of(RULESETS[ruleset], renown, Random(1))
    opposition = fitted(party, key)
    assert opposition.fits
    assert share_won(party, opposition.foes, 40) == pytest.approx(OPPOSITIONS[key], abs=0.04)


def test_a_field_runs_from_squires_to_champions():
    party = party_of(GURPS, 0.5, Random(1))
    foes = fitted(party, "fair", 1020).foes
    squires, champions = [f for f in foes if f.is_squire], [f for f in foes if f.is_champion]
    assert (len(squires), len(champions)) == (153, 2)
    assert share_won(party, squires, 1) > 0.65
    assert share_won(party, champions, 40) < 0.35
    names = [each.name for each in recruit_foes(foes, taken=(), rng=Random(1))]
    assert [name.startswith("Squire") for name in names] == [foe.is_squire for foe in foes]


def test_house_rules_count_and_wounds_do_not():
    party = party_of(GURPS, 0.5, Random(1), both_down="both_lose")
    hurt = [stats | {"wounds": 9} for stats in party.knights]
    foes = fitted(Party(GURPS, party.rules, hurt), "fair").foes
    assert share_won(party, foes, 40) == pytest.approx(0.55, abs=0.04)


@pytest.mark.slow
def test_it_says_so_when_no_field_can_be_weak_enough():
    party = Party(POINTS, POINTS.read_rules({}), [POINTS.read_stats({"prowess": "0"})])
    opposition = fitted(party, "easy")
    assert not opposition.fits
    assert "allow no easy field" in opposition.verdict
    assert {foe.stats["prowess"] for foe in opposition.foes} == {0}


def test_where_stats_hardly_matter_the_field_is_an_ordinary_one():
    opposition = fitted(party_of(RULESETS["chainmail"], 0.5, Random(1)), "hard")
    assert not opposition.fits
    assert "an ordinary field" in opposition.verdict
    assert max(foe.stats["hp"] for foe in opposition.foes) <= 5


def test_slow_rules_are_cut_short_and_owned_up_to():
    party, ticks = party_of(recipes.custom(POINTS.source), 0.5, Random(1)), count()
    opposition = oppose(party, "fair", 5, Random(1), lambda: next(ticks) / 40)
    assert (len(opposition.foes), opposition.fits) == (5, False)
    assert next(ticks) < 50
    assert "too long to measure" in opposition.verdict
