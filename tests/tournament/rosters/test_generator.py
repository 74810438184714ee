from random import Random
from statistics import median

import pytest

from jousting.knight_line import clean_name
from jousting.refusal import Refusal
from jousting.rulesets import RULESETS
from tournament.rosters.generator import STRENGTH, STYLE, generate

GURPS = RULESETS["gurps"]
each_ruleset = pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)


def names(count, seed=1, **choices):
    return [knight.name for knight in generate(GURPS, count, rng=Random(seed), **choices)]


@each_ruleset
@pytest.mark.parametrize("strength", STRENGTH.options)
def test_knights_are_ready_to_enter(ruleset, strength):
    for knight in generate(ruleset, 40, strength=strength, style="mixed", rng=Random(1)):
        assert ruleset.read_stats(ruleset.write_stats(knight.stats)) == knight.stats
        assert clean_name(knight.name) == knight.name
        assert knight.character.endswith(".")
        assert (knight.arms, knight.player, knight.guessed) == ("", "", ())


@each_ruleset
def test_each_strength_outrides_the_last_and_a_mixed_field_spans_them(ruleset):
    def skills(strength):
        field = generate(ruleset, 64, strength=strength, rng=Random(1))
        return [ruleset.prowess(knight.stats)[0] for knight in field]

    middles = [median(skills(strength)) for strength in STRENGTH.options if strength != "mixed"]
    assert middles == sorted(set(middles))
    assert min(skills("mixed")) <= middles[1] < middles[-2] <= max(skills("mixed"))


@pytest.mark.parametrize("style", STYLE.options)
def test_the_largest_field_has_no_repeats(style):
    field = generate(GURPS, 1024, style=style, rng=Random(1))
    assert len({knight.name.casefold().partition(" ")[2] for knight in field}) == 1024
    assert len({knight.character for knight in field}) == 1024
    assert sum(len(knight.name) < 28 for knight in field) > 950


def test_taken_names_are_avoided_in_any_case():
    taken = [name.upper() for name in names(1024)]
    assert not {name.upper() for name in names(1024, taken=taken)} & set(taken)


@pytest.mark.parametrize("style", STYLE.options)
def test_a_small_field_has_no_given_name_twice_however_it_is_filled(style):
    field = names(20, style=style)
    for seed in range(12):
        field += names(1, seed, style=style, taken=field)
    assert len({name.split()[1] for name in field}) == 32


def test_no_given_name_belongs_to_two_styles():
    assert len({name.split()[1] for name in names(300, style="mixed")}) == 300


def test_a_players_given_name_is_left_to_them():
    assert not any("Ysolde" in name for name in names(70, taken=["ysolde"]))


def test_women_and_men_ride_and_only_the_green_are_squires():
    assert {name.split()[0] for name in names(32, strength="champions")} == {"Dame", "Sir"}
    assert sum(name.startswith("Squire") for name in names(32, strength="squires")) > 24


def test_the_same_seed_gives_the_same_knights():
    assert generate(GURPS, 8, rng=Random(3)) == generate(GURPS, 8, rng=Random(3))


@pytest.mark.parametrize("choice", ["strength", "style"])
def test_an_unknown_choice_is_refused(choice):
    with pytest.raises(Refusal, match=f"{choice} must be one of"):
        names(1, **{choice: "elvish"})


def test_running_out_of_names_is_refused():
    with pytest.raises(Refusal, match="another style"):
        names(5000, style="southern")
