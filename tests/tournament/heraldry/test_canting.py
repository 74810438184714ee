"""Arms suit a name that has a colour or a beast in it."""

from random import Random

import pytest

from tests.factories import RecruitFactory, TournamentFactory, amend, state_of
from tournament.heraldry import PLAIN, Arms, disguise, grant, grant_to
from tournament.heraldry._canting import COLOUR_WORDS, EMBLEM_WORDS
from tournament.reports.vantage import GAME_MASTER, SPECTATOR, Vantage


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("The Green Knight", {"field": "vert", "division": ""}),
        ("Sir Ulf the WOLF", {"charge": "wolf"}),
        ("Knight of the Red Lions", {"charge": "lion", "charge_tincture": "gules"}),
        ("Dame Rose the Black", {"charge": "rose", "field": "sable"}),
        ("Hrafn the Raven", {"charge": "martlet", "charge_tincture": "sable"}),
        ("Odo of Blackmere", {"field": "sable"}),
        ("Richard Lionheart", {"charge": "lion"}),
    ],
)
def test_granted_arms_and_a_disguise_both_suit_the_name(name, parts):
    for arms in (*grant_to([name] * 3, [], Random(1)), disguise(name)):
        assert {part: getattr(arms, part) for part in parts} == parts


def test_every_word_gives_lawful_arms():
    names = [*COLOUR_WORDS, *(f"{c} {e}" for c in ("", "red", "gold x") for e in EMBLEM_WORDS)]
    for arms in (*grant_to(names, [], Random(1)), *map(disguise, names)):
        assert Arms.from_code(arms.code) == arms


def test_other_names_and_the_dice_are_left_alone():
    names, ours, plain = (
        ["Alfred", "The Red Knight", "Beardsley the Redeemer"],
        Random(1),
        Random(1),
    )
    assert grant_to(names, [], ours)[::2] == grant(3, [], plain)[::2]
    assert ours.random() == plain.random()
    assert disguise("Alfred Beardsley") == PLAIN


def test_arms_still_differ_when_the_suitable_ones_run_out():
    assert len(set(grant_to(["Red Lion"] * 300, [], Random(1)))) == 300


@pytest.mark.django_db
def test_a_mystery_knight_shows_the_alias_s_arms_and_a_rename_changes_none():
    tournament = TournamentFactory(knights=[RecruitFactory(name="Sir Leo the Lion")])
    amend(tournament, 1, name="Sir Leo the Bear", alias="The Green Knight")
    seen, own = (
        Vantage(tournament, audience, state_of(tournament)).knight(1).arms
        for audience in (SPECTATOR, GAME_MASTER)
    )
    assert (seen.code, own.charge) == ("vert", "lion")
