"""The game master's word on a bout, and reopening one."""

import pytest

from tests import factories
from tests.factories import TournamentFactory, condition, decided, state_of
from tests.tournament.views.visitors import form_on, spectator, text

pytestmark = pytest.mark.django_db


@pytest.fixture
def tournament():
    return TournamentFactory(drawn=True, days=1)


def test_a_ruling_gives_a_winner_damage_and_a_note(tournament, gm):
    gm.fill_in("ruling", 1, winner=1, damage_0=4, note="The story needs it")
    assert (state_of(tournament).results[1].winner, condition(tournament, 1).wounds) == (4, 4)
    assert "The story needs it" in spectator(tournament).read("bout", 1)


def test_a_ruling_that_changes_the_winner_clears_what_followed(tournament, gm):
    for bout in 1, 2, 3:
        factories.rule(tournament, bout)
    gm.fill_in("ruling", 1, winner=1)
    assert decided(tournament) == [1, 2]


def test_a_ruling_on_a_bout_that_has_moved_on_keeps_what_was_typed(tournament, gm):
    old = gm.get("ruling", 1)
    factories.call(tournament, 1)
    page = gm.submit(old, "ruling", 1, winner=0, note="So be it")
    assert form_on(page, gm.url("ruling", 1))["note"] == ["So be it"]
    assert decided(tournament) == []


def test_a_modifier_changes_the_target(tournament, gm):
    gm.submit(gm.get("ruling", 1), "modifier", 1, knight=1, amount=-2, cause="A cut girth")
    factories.call(tournament, 1)
    page = gm.read("bout", 1)
    assert "A cut girth" in page
    assert "against 10" in page


def test_a_modifier_is_taken_back(tournament, gm):
    gm.post("modifier", 1, knight=1, amount=1, cause="A favour")
    gm.post("modifier", 1, take_back=state_of(tournament).modifiers[1].serial)
    assert not state_of(tournament).modifiers


def test_a_modifier_that_comes_too_late_is_explained(tournament, gm):
    factories.rule(tournament, 1)
    assert "fixed its modifiers" in text(gm.post("modifier", 1, knight=1, amount=1, cause="Late"))


@pytest.mark.parametrize("withdraws", [["on"], []])
def test_a_knight_yields_and_may_withdraw(tournament, gm, withdraws):
    factories.call(tournament, 1)
    gm.submit(gm.get("ruling", 1), "yield", 1, knight=1, withdraws=withdraws)
    state = state_of(tournament)
    assert (state.results[1].winner, 1 in state.absences) == (4, bool(withdraws))


@pytest.fixture
def with_a_challenge(tournament, gm):
    """Knight 4 loses bout 1, and carries its wounds into bout 4, a challenge."""
    for bout in 1, 2, 3:
        factories.rule(tournament, bout, damage=(0, 3))
    gm.post("challenge", first=4, second=3, day=1)
    factories.rule(tournament, 4)


@pytest.mark.usefixtures("with_a_challenge")
@pytest.mark.parametrize(("keep", "left"), [([], [2]), ([4], [2, 4])])
def test_reopening_clears_what_the_preview_listed_unless_it_is_kept(tournament, gm, keep, left):
    preview = gm.get("reopen", 1, keep=keep)
    listed = [[card.number for card in preview.context[key]] for key in ("by_place", "by_wounds")]
    assert listed == [[3], [4]]
    gm.submit(preview, "reopen", 1)
    assert (decided(tournament), condition(tournament, 4).wounds) == (left, 0)


def test_a_preview_from_before_another_result_clears_nothing(tournament, gm):
    factories.rule(tournament, 1)
    preview = gm.get("reopen", 1)
    factories.rule(tournament, 2)
    assert "nothing was cleared" in text(gm.submit(preview, "reopen", 1))


def test_a_preview_from_before_a_redo_clears_nothing(tournament, gm):
    for bout in 1, 2, 3:
        factories.rule(tournament, bout)
    final = tournament.actions.last().number
    gm.post("undo", action=final)
    preview = gm.get("reopen", 1)
    gm.post("redo", action=final)
    gm.submit(preview, "reopen", 1)
    assert decided(tournament) == [1, 2, 3]
