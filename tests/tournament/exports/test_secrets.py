"""A secret of each kind is planted, and every export that the group can have is searched."""

import json
import re
from random import Random

import pytest

from jousting.refusal import Refusal
from tests import tourneys
from tests.tournament.exports.occasions import (
    PUBLIC_KINDS,
    READERS,
    amend,
    content,
    seen,
    text_of,
    workbook,
)
from tournament.exports import export, unfurl_png
from tournament.exports.previews import preview_of
from tournament.heraldry import Arms
from tournament.progress import care, draw, nights, roster, rulings
from tournament.reports.chronicle import Scope
from tournament.reports.vantage import SPECTATOR, Audience

ARMS = Arms(field="purpure", placing="one", charge="tower", charge_tincture="or")
WORDS = ["Mordred", "Zebedee", "poisoned", "lisps", "bribed", ARMS.code, ARMS.blazon]
MYSTERY, HIDDEN = 1, 3


def with_secrets(name="Prince Mordred", arms=ARMS.code):
    """The mystery knight wins. Only knight 2 rides openly for a player."""
    state = tourneys.entered(0, days=2)
    recruits = [
        tourneys.recruit(state, name, "Zebedee", lance=20, shield=20, riding=20, hp=47),
        tourneys.recruit(state, "Dame Open", "Ann"),
        tourneys.recruit(state, "Sir Quiet", hp=43, wounds=2),
        tourneys.recruit(state, "Sir Other", hp=43),
    ]
    roster.enter(state, recruits, Random(0))
    secrets = {"notes": "Has a poisoned lance.", "character": "Always lisps."}
    amend(state, MYSTERY, alias="The Black Knight", arms=arms, **secrets)
    draw.make_draw(state, draw.DrawOrder(draw.Seeding.ROSTER), Random(0))
    rulings.give_modifier(state, 2, HIDDEN, 2, "The groom was bribed")
    care.wound(state, HIDDEN, 17, "The feast")
    nights.play_out(state, Random(2))
    return state


def for_the_group(state, audience=SPECTATOR):
    return seen(state, audience, hides_numbers=True)


def test_the_game_master_sees_what_the_search_looks_for():
    told = text_of(seen(with_secrets(), hides_numbers=True), "html")
    assert all(word in told for word in ("Mordred", "Zebedee", "bribed", ARMS.blazon, "/47", "/43"))
    assert "Prince Mordred is the champion" in told


@pytest.mark.parametrize("kind", PUBLIC_KINDS)
@pytest.mark.parametrize(
    "audience", [SPECTATOR, pytest.param(Audience(player="Ann"), marks=pytest.mark.slow)]
)
def test_no_export_holds_a_secret(kind, audience):
    vantage = for_the_group(with_secrets(), audience)
    for scope in {"full": True}, {"knight": MYSTERY}:
        file = export(vantage, kind, Scope(**scope))
        text = READERS[kind](file.content)
        everything = f"{file.name} {text} {file.content.decode(errors='ignore')}".lower()
        assert [word for word in WORDS if word.lower() in everything] == []
        assert not re.search(r"\b4[37]\b|Jousting 20|[−-]17\b|lost 17", text)
        assert not re.search(r"(Black Knight|Quiet|Other)(, \w+: \d| takes \d)", text)
        assert kind == "png" or "Black Knight" in text


def test_the_pictures_are_the_same_whoever_is_behind_the_mask():
    one, other = with_secrets(), with_secrets("Queen Morgause the Very Long Named", "sable")
    assert content(for_the_group(one), "png") == content(for_the_group(other), "png")
    assert unfurl_png(for_the_group(one)) == unfurl_png(for_the_group(other))
    first, second = (preview_of(for_the_group(state), "csv", Scope()) for state in (one, other))
    assert first == second


def test_hidden_figures_are_null():
    results = json.loads(content(for_the_group(with_secrets()), "json"))
    assert [knight["max_hp"] is None for knight in results["knights"]] == [True, False, True, True]
    assert {bout["dice"] for bout in results["bouts"]} == {None}
    assert {w["change"] for w in results["wounds"] if w["knight"] != "Dame Open"} == {None}
    for bout in results["bouts"]:
        for side, name in enumerate(bout["knights"]):
            figures = {bout[key][side] for key in ("hp_before", "hp_after", "luck_after")}
            assert (figures == {None}) == (name != "Dame Open")


def test_hidden_dice_and_damage_are_blank_cells():
    passes = workbook(content(for_the_group(with_secrets()), "xlsx", bout=1))["Passes"]
    assert {row[5:9] for row in list(passes.values)[1:]} == {(None,) * 4}


def test_nothing_is_said_that_follows_from_hidden_skill():
    told = text_of(for_the_group(with_secrets()), "markdown")
    assert not re.search("reckoned|upset|Hardest blow|surgeons’ favourite", told)


def test_only_the_game_master_has_the_archive():
    with pytest.raises(Refusal, match="Only the game master"):
        content(for_the_group(with_secrets()), "archive")
