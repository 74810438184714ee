from datetime import timedelta
from random import Random

import pytest
from django.db.models import F
from django.utils.html import strip_tags

from jousting.questions import Choice
from tests import factories
from tests.factories import RecruitFactory, TournamentFactory, hand, state_of, undo
from tests.tournament.views.visitors import game_master, player, spectator, text
from tournament.actions import _orders, knights, riding, scenes
from tournament.actions.archives import import_archive
from tournament.archive.writing import write_archive
from tournament.models import states
from tournament.progress import places
from tournament.progress.riding import question_key, replay
from tournament.progress.story import Scene

pytestmark = pytest.mark.django_db


def duel(ruleset="gurps"):
    return TournamentFactory(knights=2, days=1, players=("Ann", "Bob"), ruleset=ruleset, drawn=True)


def leave_it(tournament, *numbers, stance=""):
    for knight in numbers:
        _orders.give_orders(hand(tournament), knight, rolls_unasked=True, stance=stance)


def asked_until_the_end(tournament, seed):
    rng = Random(seed)
    factories.call(tournament, 1, seed=seed)
    while 1 not in (state := state_of(tournament)).results:
        number, question = next(iter(replay(state, state.calls[1]).questions.items()))
        yield question
        key = question_key(state.calls[1], number, question)
        submission = riding.Submission(key, option=rng.choice(question.options).key)
        seed += 1
        riding.make_move(hand(tournament, seed), riding.answering(1, submission))


@pytest.mark.parametrize("ruleset", ["pits-and-perils", "d20", "chainmail"])
def test_two_such_knights_are_asked_only_for_their_choices(ruleset):
    asked = []
    for seed in range(3):
        tournament = duel(ruleset)
        leave_it(tournament, 1, 2)
        asked += asked_until_the_end(tournament, seed)
    assert {type(question) for question in asked} == {Choice}


def test_with_nothing_to_choose_the_call_decides_the_bout():
    tournament = duel()
    leave_it(tournament, 1, 2)
    assert list(asked_until_the_end(tournament, seed=1)) == []


def test_a_standing_stance_is_taken_in_every_pass_and_kept_from_the_foe():
    tournament = duel("d20")
    stance = tournament.ruleset.stances[1]
    player(tournament, "Ann").post("orders", 1, rolls_unasked="on", stance=stance.key)
    leave_it(tournament, 2)
    for other in player(tournament, "Bob"), spectator(tournament):
        assert stance.label not in other.read("knight", 1)
    assert {question.side for question in asked_until_the_end(tournament, seed=1)} == {1}
    events = state_of(tournament).results[1].events
    assert {e.label for e in events if hasattr(e, "label") and e.side == 0} == {stance.label}


def test_riding_to_the_end_keeps_to_a_standing_stance():
    tournament = duel("d20")
    stance = tournament.ruleset.stances[0].key
    for knight in 1, 2:
        _orders.give_orders(hand(tournament), knight, rolls_unasked=False, stance=stance)
    factories.ride_day(tournament)
    answers = (reply.answer for reply in state_of(tournament).replies)
    assert {answer for answer in answers if isinstance(answer, str)} == {stance}


def test_the_game_master_turns_on_every_switch_at_once_and_what_was_awaited_is_rolled():
    tournament = duel()
    factories.call(tournament, 1)
    gm = game_master(tournament)
    gm.submit(gm.get("players"), "roll-for-everyone")
    assert 1 in state_of(tournament).results
    undo(tournament)
    assert len(factories.questions(tournament, 1)) == 2
    assert all(each.rolls_unasked for each in state_of(tournament).entrants.values())
    assert "Every player’s dice roll themselves" in gm.read("players")


def test_a_stance_that_the_rules_lack_is_refused():
    tournament = duel("d20")
    assert "no such stance" in text(player(tournament, "Ann").post("orders", 1, stance="asleep"))


def test_switching_on_in_a_bout_rolls_at_once_and_undo_takes_back_only_the_roll():
    tournament = duel()
    factories.call(tournament, 1)
    ann = player(tournament, "Ann")
    assert "Waiting for <b>Bob" in text(ann.post("orders", 1, rolls_unasked="on"))
    assert len(factories.questions(tournament, 1)) == 1
    undo(tournament)
    assert len(factories.questions(tournament, 1)) == 2
    assert state_of(tournament).entrants[1].rolls_unasked


def test_orders_go_into_an_archive_but_not_to_the_knights_next_player():
    tournament = duel("d20")
    leave_it(tournament, 1, stance=tournament.ruleset.stances[0].key)
    copy = import_archive(tournament.owner, write_archive(tournament))
    assert state_of(copy).entrants == state_of(tournament).entrants
    factories.amend(tournament, 1, player="Cy")
    entrant = state_of(tournament).entrants[1]
    assert (entrant.rolls_unasked, entrant.stance) == (False, "")


def test_all_ready_bouts_are_called_by_one_press_and_undone_by_one():
    tournament = TournamentFactory(knights=8, players=("Ann", "Bob", "Cy"), drawn=True)
    leave_it(tournament, 1)
    state = state_of(tournament)
    scene = Scene(0, "Wait", 1, bout=2, fixture=state.fixtures[2].serial)
    scenes.write(hand(tournament), scene)
    gm = game_master(tournament)
    assert "Call all ready bouts" in gm.read("bracket")
    page = text(gm.post("call-ready", day=1))
    assert "3 bouts called." in page
    assert "Call all ready bouts" not in page
    state = state_of(tournament)
    assert ({call.bout for call in state.calls}, len(state.results)) == ({1, 3, 4}, 1)
    assert "No bout is waiting" in text(gm.post("call-ready", day=1))
    undo(tournament)
    assert not state_of(tournament).calls


@pytest.mark.parametrize(("rolls_for_others", "waiting"), [(True, {1, 2}), (False, {1, 2, 3, 4})])
def test_a_called_bout_that_waits_on_nobody_is_ridden(rolls_for_others, waiting):
    given = {"players": ["Ann"], "rolls_for_others": rolls_for_others}
    tournament = TournamentFactory(knights=8, drawn=True, **given)
    knights.feature(hand(tournament), 4, is_featured=True)
    assert _orders.call_ready(hand(tournament), 1) == 4
    assert {call.bout for call in places.in_progress(state_of(tournament))} == waiting


def test_a_walkover_is_not_called_with_the_rest():
    spent = RecruitFactory(ruleset="d20", typed={"hp": 9, "wounds": 9})
    field = [spent, *RecruitFactory.create_batch(3, ruleset="d20")]
    tournament = TournamentFactory(ruleset="d20", knights=field, drawn=True)
    assert _orders.call_ready(hand(tournament), 1) == 1
    assert 1 not in state_of(tournament).calls


def test_the_game_master_sees_who_is_awaited_and_since_when():
    tournament = duel()
    factories.call(tournament, 1)
    tournament.actions.update(at=F("at") - timedelta(hours=3, seconds=5))
    factories.throw(tournament, 1, 16)

    def awaited():
        page = game_master(tournament).read("bracket")
        return " ".join(strip_tags(page.split("Awaited:")[1].split("</p>")[0]).split())

    assert awaited() == "Bob in bout 1, for 3 hours"
    factories.throw(tournament, 1, 16)
    assert awaited() == "Ann in bout 1, since just now Bob in bout 1, since just now"
    assert "Awaited" not in spectator(tournament).read("bracket")


def test_the_call_names_only_the_players_who_will_be_asked():
    tournament = duel("d20")
    gm = game_master(tournament)
    leave_it(tournament, 1, 2)
    assert "ask Ann and Bob to play" in gm.read("bracket")
    leave_it(tournament, 1, stance="steady")
    assert "ask Bob to play" in gm.read("bracket")
    leave_it(tournament, 2, stance="steady")
    assert "which rides itself" in gm.read("bracket")


def test_a_stance_that_the_rules_no_longer_have_is_not_counted_on():
    tournament = duel("d20")
    leave_it(tournament, 1, 2, stance="braced")
    assert "standing stance" in game_master(tournament).read("bracket")
    tournament.knights.update(stance="done_away_with")
    states._remembered.clear()
    desk = game_master(tournament).read("bracket")
    assert "ask Ann and Bob to play" in desk
    assert "standing stance" not in desk


def test_while_one_player_is_awaited_the_others_can_be_called_from_the_desk():
    tournament = TournamentFactory(players=["Ann", "Bob"], drawn=True)
    factories.call(tournament, 1)
    gm, bob = game_master(tournament), player(tournament, "Bob")
    assert "until the game master calls this bout" in bob.read("mine")
    assert "Meanwhile, call all" in gm.read("bracket")
    gm.submit(gm.get("bracket"), "call-ready", day=1)
    assert "Your roll" in bob.read("mine")
    assert "Meanwhile, call all" not in gm.read("bracket")
