"""Fitting the field to the party, and their chance of the title."""

import re
from math import inf

import pytest

from tests.factories import RecruitFactory, TournamentFactory, amend, state_of
from tests.herald import once_ready
from tests.tournament.views.visitors import game_master, generate, player, text

pytestmark = pytest.mark.django_db


def test_without_players_nothing_is_said_of_a_party():
    page = game_master(TournamentFactory()).get("knights").text
    assert not re.search("party|Easy|chance of the title|data-pending", page)


def test_a_fair_field_is_entered_once_and_its_measure_told(monkeypatch):
    # A slow machine would cut the practice short, and so measure it less well.
    monkeypatch.setattr("tournament.actions.opposition.MOST_SECONDS", inf)
    tournament = TournamentFactory(knights=2, players=["Ann", "Bo"])
    visitor = game_master(tournament)
    said = text(generate(visitor, strength="fair", count=8))
    assert re.search(r"win about (49|5\d|6[01])% of bouts against them. Beware of \w+", said)
    assert len(state_of(tournament).entrants) == 8
    before = state_of(tournament).name(8)
    visitor.post("reroll", knight=8)
    assert state_of(tournament).name(8) != before


def test_a_party_that_has_gone_is_not_measured_against():
    tournament = TournamentFactory(knights=2, players=["Ann"])
    visitor = game_master(tournament)
    generate(visitor, strength="hard", count=3)
    old_page = visitor.get("knights")
    amend(tournament, 1, player="")
    refused = visitor.submit(old_page, "generate", strength="hard", count=4)
    assert "nobody to measure the field against" in text(refused)
    assert 'value="mixed" selected' in visitor.get("knights").text
    assert "takes the place of" in text(visitor.post("reroll", knight=3))


def test_the_game_master_alone_is_told_the_party_s_chance_of_the_title():
    hero = RecruitFactory(player="Ann", typed={"lance": 18, "shield": 18, "riding": 18})
    tournament = TournamentFactory(knights=[hero, RecruitFactory()])
    visitor = game_master(tournament)
    assert "data-pending" in visitor.get("knights").text
    told = once_ready(lambda: re.search(r"title is\s+<b>>?(\d+)%", visitor.read("knights")))
    assert int(told[1]) > 80
    assert "chance of the title" not in player(tournament, "Ann").read("knights")


def test_a_long_roster_is_not_fetched_again_for_the_chance(monkeypatch):
    monkeypatch.setattr("tournament.reports.odds.LONGEST_ROSTER_TO_REFRESH", 3)
    page = game_master(TournamentFactory(players=["Ann"])).read("knights")
    assert "see the forecast" in page
    assert "data-pending" not in page
