"""What holds for all the exports."""

import re
from random import Random

import pytest

from jousting.refusal import Refusal
from jousting.rulesets import RULESETS
from tests import tourneys
from tests.recipes import changed
from tests.tournament.exports.occasions import (
    PUBLIC_KINDS,
    amend,
    content,
    finished,
    seen,
    text_of,
)
from tests.tournament.progress.test_any_tournament import DEEDS, GameMaster, any_tournament
from tournament.brackets import FORMATS
from tournament.exports import export, unfurl_png
from tournament.reports.chronicle import Scope
from tournament.reports.vantage import SPECTATOR

TEXT_KINDS = [kind for kind in PUBLIC_KINDS if kind != "png"]
HOSTILE_NAMES = [
    "<script>alert(1)</script>",
    '**x** _y_ `z` &amp; "q"',
    "#panic() $x$ \\ @everyone",
    "=1+1",
    "[a](http://b.example)|{c}",
    "1. {{ told }} {knight}",
    "<r><t>x</t></r>",
    "Éowyn Σοφία Василиса",
]


def mid_bout():
    state = tourneys.drawn(5, days=2)
    tourneys.call(state, 2)
    return state


def no_champion():
    state = tourneys.drawn(2)
    tourneys.rule(state, 1, None)
    return state


STAGES = {
    "no knights": lambda: tourneys.entered(0),
    "undrawn": lambda: tourneys.entered(3),
    "drawn": lambda: tourneys.drawn(3, "double"),
    "mid-bout": mid_bout,
    "no champion": no_champion,
}


@pytest.mark.parametrize("stage", STAGES)
def test_every_kind_opens_at_every_stage(stage):
    vantage = seen(STAGES[stage]())
    assert all(text_of(vantage, kind) for kind in PUBLIC_KINDS)
    assert unfurl_png(vantage)


@pytest.mark.slow
@pytest.mark.parametrize("format_key", FORMATS)
def test_every_kind_names_every_knight_in_every_format(format_key):
    vantage = seen(finished(4, format_key, ruleset=tourneys.PITS))
    for kind in TEXT_KINDS:
        text = text_of(vantage, kind)
        assert all(f"Knight {number}" in text for number in range(1, 5)), kind


@pytest.mark.parametrize("kind", TEXT_KINDS)
def test_names_stay_text(kind):
    state = tourneys.drawn(8)
    tourneys.favourites_win(state)
    for knight, name in enumerate(HOSTILE_NAMES, start=1):
        amend(state, knight, name=name)
    text = text_of(seen(state, name=HOSTILE_NAMES[0]), kind, full=True)
    assert [name for name in HOSTILE_NAMES if name not in text] == []


@pytest.mark.parametrize("kind", ["markdown", "discord", "html", "pdf", "xlsx"])
def test_a_recipes_own_word_for_hit_points_stays_text(kind, monkeypatch):
    word = "=<i>*a*{x}"
    monkeypatch.setitem(RULESETS, "custom", changed("d20", {'"Hit points"': f'"{word}"'}))
    told = text_of(seen(finished(2, ruleset="custom")), kind, full=True)
    assert word in told
    assert " HP" not in told


@pytest.mark.parametrize(("deadly", "word"), [("no", "unfit"), ("yes", "dead")])
@pytest.mark.parametrize("kind", ["markdown", "discord", "html", "svg"])
def test_a_knight_who_can_ride_no_more_is_unfit_or_dead(kind, deadly, word):
    state = tourneys.drawn(2, deadly=deadly)
    tourneys.rule(state, 1, 1, out=(False, True))
    told = text_of(seen(state), kind, full=True)
    assert set(re.findall(r"\d+/\d+(?: HT)?, (\w+)", told)) == {word}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("The Midsummer Joust", "the-midsummer-joust.md"),
        ('../..\\a:b*c?"<d>|', "a-b-c-d.md"),
        ("CON", "tournament-con.md"),
        ("???", "tournament.md"),
        ("Турнир Éowyn", "турнир-éowyn.md"),
        ("騎" * 80, f"{'騎' * 20}.md"),
    ],
)
def test_file_names_suit_every_system(name, expected):
    assert export(seen(tourneys.entered(0), name=name), "markdown", Scope()).name == expected


def test_a_file_is_named_for_the_scope_that_its_kind_honours():
    vantage, scope = seen(finished(4)), Scope(day=1, knight=2, full=True)
    assert export(vantage, "pdf", scope).name == "the-midsummer-joust-day-1-knight-2-full.pdf"
    assert export(vantage, "svg", scope).name == "the-midsummer-joust.svg"


@pytest.mark.parametrize("kind", ["markdown", "csv", "pdf"])
@pytest.mark.parametrize(
    "scope", [{"day": 0}, {"day": 4}, {"bout": 9}, {"knight": 0}, {"bout": 1, "knight": 2}]
)
def test_a_scope_that_does_not_exist_is_refused(kind, scope):
    with pytest.raises(Refusal):
        content(seen(finished(4)), kind, **scope)


def test_an_unknown_kind_is_refused():
    with pytest.raises(Refusal, match=r"Choose from discord, png, pdf, .*json"):
        content(seen(finished(4)), "docx")


def meddle_and_export(format_key, seed, kinds, deeds):
    rng = Random(f"{format_key} {seed}")
    state = any_tournament(format_key, rng.randint(max(FORMATS[format_key].fewest, 3), 9), rng)
    for turn in range(deeds):
        working = state.copy()
        try:
            getattr(GameMaster(working, rng), rng.choice(DEEDS))()
        except Refusal:
            continue
        state = working
        if turn % 3:
            continue
        vantage = seen(state, SPECTATOR, hides_numbers=rng.random() < 0.3)
        master = GameMaster(state, rng)
        for scope in {}, {"knight": master.knight()}, {"bout": master.bout()}, {"day": state.days}:
            told = content(vantage, "markdown", full=True, **scope).decode()
            assert not re.search(r"None|[{}]|  \w|\b(he|she|his|her|him)\b", told)
            assert content(vantage, rng.choice(kinds), **scope)


@pytest.mark.parametrize("format_key", FORMATS)
def test_whatever_a_game_master_does_can_be_exported(format_key):
    meddle_and_export(format_key, 0, ["json", "discord", "csv", "svg"], deeds=12)


@pytest.mark.slow
@pytest.mark.parametrize("format_key", FORMATS)
@pytest.mark.parametrize("seed", range(1, 5))
def test_whatever_a_game_master_does_can_be_exported_as_anything(format_key, seed):
    meddle_and_export(format_key, seed, PUBLIC_KINDS, deeds=40)
