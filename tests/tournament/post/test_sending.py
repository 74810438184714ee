import pytest
from django.db import connection

from tests import factories
from tests.discord import ADDRESS, BAD_FORM, OUTAGE, TOKEN, WEBHOOK, too_fast
from tests.factories import hand, undo
from tests.tournament.post.channels import posting, send, wait_it_out
from tests.tournament.views.visitors import game_master, text
from tournament._discord.sending import Delivery
from tournament._discord.webhook import Webhook
from tournament.actions import scenes, setup
from tournament.models import Channel
from tournament.progress.story import Scene

pytestmark = pytest.mark.django_db


@pytest.fixture
def tournament():
    """With two letters waiting."""
    tournament = posting("all")
    factories.rule(tournament, 1)
    factories.rule(tournament, 2)
    return tournament


def bouts_in(discord):
    return [int(text[7]) for text in discord.texts if text.startswith("**Bout")]


def test_offline_the_waits_grow_and_share_says_why_and_then_all_goes_in_order(discord, tournament):
    discord.is_offline, waits = True, []
    for _ in range(8):
        send()
        waits.append(wait_it_out())
    assert waits == pytest.approx([1, 2, 4, 8, 16, 32, 60, 60], abs=0.9)
    send()
    gm = game_master(tournament)
    assert all(words in gm.read("share") for words in ("2 waiting", "cannot be reached", "Bout 2"))
    discord.is_offline = False
    gm.post("discord-tend", chore="retry")
    send()
    assert bouts_in(discord) == [1, 2]
    assert "Nothing is waiting" in gm.read("share")


def test_a_rate_limit_is_sat_out_whatever_the_game_master_presses(discord, tournament):
    discord.mishaps = [too_fast(90.5)]
    send()
    game_master(tournament).post("discord-tend", chore="retry")
    send()
    assert discord.requests == ["POST"]
    assert 80 < wait_it_out() <= 90.5
    send()
    assert bouts_in(discord) == [1, 2]


def test_a_letter_of_many_messages_goes_on_from_where_it_broke_off(discord):
    tournament = posting()
    words = [f"word{n}" for n in range(900)]
    scenes.write(hand(tournament), Scene(0, "Tale", 1, " ".join(words)), plays_now=True)
    discord.mishaps = [None, OUTAGE]
    send()
    wait_it_out()
    send()
    assert " ".join(discord.texts).split() == ["###", "Tale", *words]


def test_a_refused_message_is_not_retried_and_holds_up_no_other(discord, tournament):
    discord.mishaps = [BAD_FORM]
    send()
    assert bouts_in(discord) == [2]
    gm = game_master(tournament)
    assert "Bout 1. Discord refused it (error 50035: Invalid Form Body)." in gm.read("share")
    gm.post("discord-tend", chore="retry")
    send()
    assert bouts_in(discord) == [2, 1]


def test_what_waits_can_be_discarded(discord, tournament):
    assert "Nothing is waiting" in text(
        game_master(tournament).post("discord-tend", chore="discard")
    )
    send()
    assert discord.requests == []


def test_a_deleted_webhook_stops_everything_until_there_is_a_new_one(discord, tournament):
    discord.tokens = {"42": TOKEN}
    for _ in range(2):
        send()
        wait_it_out()
    assert discord.requests == ["POST"]
    gm = game_master(tournament)
    assert "Posting to Discord has stopped" in gm.read("bracket")
    assert "knows no such webhook" in gm.read("share")
    gm.post("discord-connect", address=ADDRESS.replace(WEBHOOK, "42"))
    send()
    assert bouts_in(discord) == [1, 2]
    assert "has stopped" not in gm.read("bracket")


def test_a_message_that_a_moderator_deleted_stays_deleted(discord, tournament):
    send()
    discord.messages.clear()
    undo(tournament)
    scenes.add_line(hand(tournament), 1, "Hm.")
    send()
    assert (discord.texts, discord.tokens) == ([], {WEBHOOK: TOKEN})
    assert "Nothing is waiting" in game_master(tournament).read("share")


def test_a_second_sender_keeps_off_until_the_hold_of_a_dead_one_has_run_out(discord, tournament):
    Delivery(tournament.pk)
    send()
    assert discord.requests == []
    wait_it_out()
    send()
    assert bouts_in(discord) == [1, 2]


def test_an_undo_made_while_its_message_is_on_the_way_still_removes_it(discord, monkeypatch):
    tournament = posting()
    factories.rule(tournament, 1)
    post, depth = Webhook.post, len(connection.atomic_blocks)

    def post_slowly(*arguments):
        assert len(connection.atomic_blocks) == depth
        undo(tournament)
        return post(*arguments)

    monkeypatch.setattr(Webhook, "post", post_slowly)
    send()
    assert (discord.requests, discord.texts) == (["POST", "DELETE"], [])


def test_a_tournament_in_the_bin_posts_nothing_and_can_be_deleted(discord, tournament):
    setup.set_binned(hand(tournament), binned=True)
    send()
    setup.delete_for_good(tournament)
    assert (discord.requests, Channel.objects.count()) == ([], 0)
