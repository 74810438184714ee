"""One bout with no tournament."""

import pytest
from django.urls import reverse_lazy

from jousting.rulesets import RULESETS
from tests.factories import GameMasterFactory
from tests.tournament.views.visitors import form_on, text
from tests.tourneys import PITS
from tournament.models import Tournament

pytestmark = pytest.mark.django_db

SETUP, RIDE = reverse_lazy("quick-joust"), reverse_lazy("quick-joust-ride")


@pytest.fixture(autouse=True)
def _signed_in(client):
    client.force_login(GameMasterFactory())


def set_up(client, ruleset="gurps", **typed):
    url = f"{SETUP}?ruleset={ruleset}"
    return client.post(url, form_on(client.get(url), SETUP) | typed, follow=True)


def press(client, **body):
    return client.post(RIDE, body, follow=True)


def answer(client, page, *dice, **more):
    for typed in dice or [""]:
        page = press(client, question=page.context["report"].questions[0].key, dice=typed, **more)
    return page


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_bout_is_ridden_to_the_end_and_again_with_no_tournament(client, ruleset):
    page = press(client, step="end", cue=set_up(client, ruleset).context["report"].cue)
    assert page.context["report"].card.phase == "decided"
    assert press(client, again="").context["report"].log == []
    assert not Tournament.objects.exists()


def test_a_double_click_on_undo_takes_back_one_roll(client):
    cue = answer(client, set_up(client), 9, 10).context["report"].cue
    press(client, undo=cue)
    assert len(press(client, undo=cue).context["report"].questions) == 1


def test_impossible_dice_are_refused(client):
    assert "cannot show 19" in text(answer(client, set_up(client), 19))


def test_luck_is_asked_about(client):
    page = answer(client, set_up(client, PITS), 5, 9, 6)
    assert "spends 1 luck" in text(answer(client, page, option="spend"))


def test_a_press_that_rolls_nothing_leaves_nothing_to_undo(client):
    cue = answer(client, set_up(client, PITS), 5, 9, 6).context["report"].cue
    press(client, step="pass", cue=cue)
    assert press(client, undo=cue).context["report"].questions[0].title == "Save"


def test_a_fight_on_foot_is_entered(client):
    page = answer(client, set_up(client, **{"gurps-both_down": "on_foot"}), 18, 18, 1, 1)
    assert "The Defender wins" in text(answer(client, page, afoot="", winner=1))


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("first-lance", "abc", "Lance must be"),
        ("second-name", "The Challenger", "already a knight"),
    ],
)
def test_a_bad_knight_is_explained_and_stays(client, key, value, message):
    page = set_up(client, **{key: value})
    assert message in text(page)
    assert form_on(page, SETUP)[key] == [value]


@pytest.mark.parametrize(
    ("ruleset", "first", "then", "figures"),
    [
        ("gurps", {}, {"first-ht": 14}, (14, 0)),
        ("gurps", {"first-hp": 20}, {"first-ht": 14}, (20, 0)),
        (PITS, {}, {"first-level": 5}, (18, 5)),
        (PITS, {}, {"first-level": 1}, (10, 1)),
    ],
)
def test_changing_a_knight_changes_what_followed_and_keeps_what_was_typed(
    client, ruleset, first, then, figures
):
    set_up(client, ruleset, **first)
    health = set_up(client, ruleset, **then).context["report"].riders[0].before
    assert (health.hp, health.luck) == figures


def test_a_knight_who_arrives_out_gives_a_walkover(client):
    assert "Walkover" in text(set_up(client, PITS, **{"first-wounds": 12}))


def test_riding_with_no_knights_leads_to_the_form(client):
    assert client.get(RIDE)["Location"] == SETUP
