import re
from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests import factories
from tests.discord import TOKEN, WEBHOOK
from tests.factories import TournamentFactory, hand, redo, state_of, undo
from tests.recipes import NERVY, changed
from tests.tournament.post.channels import ANN, BOB, posting, send
from tests.tournament.views.visitors import game_master
from tournament.actions import _channels, corrections, days, knights, lineup, recipes, scenes
from tournament.actions.riding import Step
from tournament.models import Letter
from tournament.progress.draw import DrawOrder
from tournament.progress.story import Scene

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("pictures")]


@pytest.mark.parametrize(("bouts", "told"), [("players", [1]), ("all", [1, 2]), ("none", [])])
def test_the_game_master_picks_which_bouts_are_posted(discord, bouts, told):
    tournament = posting(bouts)
    for bout in 1, 2:
        factories.call(tournament, bout, Step.END)
    send()
    assert [text.partition(":")[0] for text in discord.texts] == [f"**Bout {n}" for n in told]


def test_a_long_bout_gives_up_its_dice_and_then_its_passes_and_says_so(discord):
    tournament = posting("all", ruleset="d20", knights=16, posts_days=False)
    for bout in range(1, 9):
        if bout == 8:
            endless = {
                "roll + seat": "99 + seat",
                "points = 3": "points = 12",
                "1d12 + strength": "1",
            }
            recipes.rewrite(hand(tournament), changed("d20", endless))
        factories.call(tournament, bout, Step.END, seed=bout)
    send()
    signs = "Pass 1.", "> -# ", "for each roll", "too long for a message"
    told = {tuple(sign for sign in signs if sign in text) for text in discord.texts}
    assert told == {signs[:2], (signs[0], signs[2]), signs[3:]}
    assert all("Score" in text and " HP" in text for text in discord.texts)


def test_a_win_on_points_is_posted_with_its_score(discord):
    tournament = posting("all", ruleset="points", knights=16)
    factories.ride_day(tournament)
    send()
    won = [line for line in discord.texts[0].splitlines() if "· on points" in line]
    assert won
    assert [line for line in won if not re.search(r"on points, −?\d+ to −?\d+", line)] == []


def test_bouts_ridden_in_bulk_make_one_message_with_the_players_first(discord):
    tournament = posting("all", knights=128, days=7, players=[""] * 64 + ["Ann"])
    factories.ride_day(tournament)
    send()
    (message,) = discord.texts
    heading, first, *others, rest = message.splitlines()
    assert heading == "**64 bouts decided**"
    assert "Sir Knight 65" in first
    assert rest == f"…and {63 - len(others)} more."


def test_undo_removes_a_message_and_redo_posts_it_anew(discord):
    tournament = posting()
    factories.call(tournament, 1, Step.END)
    send()
    told = discord.texts
    undo(tournament)
    send()
    assert (discord.texts, Letter.objects.count()) == ([], 0)
    redo(tournament)
    send()
    assert (discord.texts, discord.requests) == (told, ["POST", "DELETE", "POST"])


def test_what_is_undone_while_it_waits_is_never_sent(discord):
    tournament = posting()
    factories.rule(tournament, 1)
    undo(tournament)
    send()
    assert discord.requests == []


def test_a_reopened_bout_leaves_the_message_that_it_shared(discord):
    tournament = posting("all")
    factories.ride_day(tournament)
    send()
    corrections.reopen(hand(tournament), 1, state_of(tournament).last_serial)
    send()
    (message,) = discord.texts
    assert ("Bout 1" in message, "Bout 2" in message) == (False, True)
    assert discord.requests == ["POST", "PATCH"]


def test_a_line_added_to_a_bout_corrects_it_and_so_does_its_undoing(discord):
    tournament = posting()
    factories.rule(tournament, 1)
    send()
    told = discord.texts
    scenes.add_line(hand(tournament), 1, "The Queen frowns at @everyone.")
    send()
    assert "The Queen frowns" in discord.texts[0]
    undo(tournament)
    send()
    assert (discord.texts, discord.pings) == (told, [])


def test_a_long_scene_is_posted_when_played_and_follows_its_edits(discord):
    tournament = posting()
    link = "https://lists.example" + tournament.players.first().get_absolute_url()
    scene = Scene(0, "The feast", 1, f"See {link}\n" + "Wine flows. " * 400, note="Poisoned")
    scenes.write(hand(tournament), scene)
    send()
    assert discord.texts == []
    (number,) = state_of(tournament).scenes
    scenes.play(hand(tournament), number)
    send()
    whole = " ".join(discord.texts).replace("\\", "")
    assert whole.count("Wine") == 400
    assert "Poisoned" not in whole
    assert tournament.players.first().token not in whole
    scenes.write(hand(tournament), replace(scene, number=number, text="Water."))
    send()
    assert discord.texts == ["### The feast\nWater."]


def test_each_day_is_told_with_the_bracket_and_the_last_names_the_champion(discord):
    tournament = factories.finish(posting("none", days=2))
    send()
    first, second, crowning = discord.messages.values()
    assert ("## Day 1" in first.content, "## Day 2" in second.content) == (True, True)
    assert crowning.content.endswith("is the champion.")
    assert [len(message.files) for message in (first, second, crowning)] == [1, 0, 1]
    undo(tournament)
    send()
    assert discord.texts == [first.content]


def test_the_champion_stays_named_when_a_day_of_feasting_follows(discord):
    tournament = factories.finish(posting("none", days=1))
    days.add_day(hand(tournament), 2)
    days.end_day(hand(tournament), 1)
    send()
    assert discord.texts[-1].endswith("is the champion.")


def test_an_earlier_days_chronicle_is_corrected_with_one_new_picture(discord):
    tournament = posting("none", days=2)
    factories.rule(tournament, 1), factories.rule(tournament, 2)
    days.end_day(hand(tournament), 1)
    send()
    (message,) = discord.messages.values()
    before = replace(message)
    corrections.reopen(hand(tournament), 1, state_of(tournament).last_serial)
    send()
    assert ("Bout 1" in before.content, "Bout 1" in message.content) == (True, False)
    assert len(message.files) == 1
    assert message.files != before.files


def test_scenes_and_days_can_be_left_out(discord):
    tournament = posting("none", posts_scenes=False, posts_days=False)
    scenes.write(hand(tournament), Scene(0, "Dawn", 1), plays_now=True)
    factories.finish(tournament)
    assert not Letter.objects.exists()


def test_only_what_spectators_see_goes_out(discord):
    tournament = posting("all", players=(), hides_numbers=True)
    factories.amend(tournament, 1, name="Sir Secret", alias="The Black Knight")
    factories.call(tournament, 1, Step.END)
    factories.finish(tournament)
    send()
    everything = str(discord.messages)
    assert "The Black Knight" in everything
    assert "Secret" not in everything
    assert not re.search(r"H[PT]|\d+/\d+", "".join(discord.texts))


@pytest.mark.parametrize("is_masked_late", [False, True])
def test_a_masked_knight_counts_as_having_no_player(discord, is_masked_late):
    tournament = posting(players=["Ann"])
    steps = [
        lambda: factories.amend(tournament, 1, alias="Nemo"),
        lambda: factories.rule(tournament, 1),
    ]
    for step in reversed(steps) if is_masked_late else steps:
        step()
    send()
    assert discord.requests == []


def test_a_roll_with_no_channel_asks_the_database_nothing_about_one():
    tournament = TournamentFactory(players=["Ann"], drawn=True)
    factories.call(tournament, 1)
    with CaptureQueriesContext(connection) as queries:
        factories.throw(tournament, 1, 9)
    asked = " ".join(query["sql"] for query in queries)
    assert "tournament_reply" in asked
    assert not any(f"tournament_{table}" in asked for table in ("channel", "letter", "player"))


def test_a_bout_says_plainly_who_won(discord):
    tournament = posting()
    factories.rule(tournament, 1)
    send()
    assert discord.texts[0].splitlines()[1].startswith("Sir Knight 1 beat Sir Knight 4 · ")


def test_an_unmasking_is_posted_and_its_undoing_removes_it(discord):
    tournament = posting()
    factories.amend(tournament, 1, alias="Nemo")
    knights.unmask(hand(tournament), 1)
    send()
    assert discord.texts == [
        "### The visor lifts\nNemo was unmasked, and proved to be Sir Knight 1."
    ]
    undo(tournament)
    send()
    assert discord.texts == []


def test_the_draw_is_posted_with_its_picture_and_taken_back_by_undo(discord):
    tournament = posting(drawn=False)
    lineup.make_draw(hand(tournament), DrawOrder())
    send()
    (message,) = discord.messages.values()
    assert "The draw is made" in message.content
    assert len(message.files) == 1
    undo(tournament)
    send()
    assert discord.texts == []


@pytest.mark.parametrize("ids", [{"Ann": ANN}, {"Ann": ANN, "Bob": BOB}])
def test_the_draw_asks_for_ids_only_while_one_is_missing(discord, ids):
    lineup.make_draw(hand(posting(drawn=False, ids=ids)), DrawOrder())
    send()
    assert ("give your Discord user id" in discord.texts[0]) == ("Bob" not in ids)


@pytest.mark.parametrize("has_begun", [False, True])
def test_a_draw_made_before_connecting_is_posted_until_the_first_pass(discord, has_begun):
    tournament = TournamentFactory(drawn=True)
    if has_begun:
        factories.call(tournament, 1, Step.END)
    for _ in "first", "again":
        _channels.connect(hand(tournament), WEBHOOK, TOKEN, "", "Herald")
        send()
    assert ["The draw is made" in text for text in discord.texts] == [True] * (not has_begun)


def test_a_change_of_the_rules_is_posted_until_it_is_undone(discord):
    tournament = posting(ruleset="points")
    recipes.rewrite(hand(tournament), NERVY)
    send()
    assert ["Now: Both roll 1d12." in text for text in discord.texts] == [True]
    undo(tournament)
    send()
    assert discord.texts == []


def test_the_last_bout_of_a_day_says_so(discord):
    tournament = posting("all", days=2)
    for bout in 1, 2:
        factories.rule(tournament, bout)
        send()
    assert ["last bout of day 1" in text for text in discord.texts] == [False, True]
    days.end_day(hand(tournament), 1)
    factories.rule(tournament, 3)
    send()
    assert "last bout of day 2" not in "".join(discord.texts)


def test_by_post_all_ready_bouts_can_be_called_from_the_desk():
    offer = 'id="call-others"'
    assert offer in game_master(posting()).read("bracket")
    at_a_table = TournamentFactory(drawn=True, players=("Ann", "Bob"))
    assert offer not in game_master(at_a_table).read("bracket")
