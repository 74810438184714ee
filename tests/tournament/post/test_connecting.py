import logging
import os
from urllib.parse import urlsplit

import pytest

from jousting.refusal import Refusal
from tests import factories
from tests.discord import ADDRESS, HANG_UP, OUTAGE, THREAD, TOKEN, WEBHOOK, too_fast
from tests.factories import TournamentFactory
from tests.tournament.post.channels import ANN, posting, send
from tests.tournament.views.addresses import pages, quick_kinds
from tests.tournament.views.visitors import game_master, player, spectator, text
from tournament._discord.address import Address, read_address
from tournament.logs import WithoutSecrets
from tournament.models import Channel

pytestmark = pytest.mark.django_db
PATH = f"/api/webhooks/{WEBHOOK}/{TOKEN}"


def test_the_tests_and_the_servers_that_they_start_know_only_a_loopback_discord(settings, server):
    for api in (
        settings.DISCORD_API,
        *(e["TILTYARD_DISCORD_API"] for e in (os.environ, server.environment)),
    ):
        assert urlsplit(api).hostname == "127.0.0.1"


@pytest.mark.parametrize(
    "typed",
    [
        f" <{ADDRESS}>\n",
        f"{ADDRESS}/?wait=true",
        f"https://ptb.discordapp.com/api/v10/webhooks/{WEBHOOK}/{TOKEN}",
        f"HTTPS://Canary.Discord.com{PATH}",
        f"discord.com{PATH}",
    ],
)
def test_an_address_is_read_as_people_paste_it(typed):
    assert read_address(typed) == Address(WEBHOOK, TOKEN)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (f"https://discord.com.example.invalid{PATH}", "begins https://discord.com"),
        (f"https://discord.com@example.invalid{PATH}", "begins https://discord.com"),
        (f"https://notdiscord.com{PATH}", "begins https://discord.com"),
        (f"https://discord.com:8443{PATH}", "begins https://discord.com"),
        (f"http://discord.com{PATH}", "not http"),
        ("https://discord.com/channels/1/2", "not a webhook’s address"),
        (f"https://discord.com/api/webhooks/{WEBHOOK}", "cut short"),
        (f"{ADDRESS}/../../users", "something added"),
        (f"{ADDRESS}?thread_id=general", "thread’s number"),
    ],
)
def test_any_other_address_is_refused_without_being_repeated(typed, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        read_address(typed)
    assert TOKEN not in str(refused.value)


def test_connecting_sends_one_test_message_however_often_it_is_pressed(discord):
    gm = game_master(TournamentFactory(name="@everyone’s *Lists*"))
    for _ in range(2):
        page = text(gm.post("discord-connect", address=f"{ADDRESS}?thread_id={THREAD}"))
    (message,) = discord.messages.values()
    assert "’s \\*Lists\\*" in message.content
    assert (message.thread, discord.pings) == (THREAD, [])
    assert "Nothing is waiting" in page
    assert "The &lt;b&gt;Herald" in gm.get("share").content.decode()
    gm.post("discord-tend", chore="test")
    send()
    assert len(discord.messages) == 2


@pytest.mark.parametrize(
    ("address", "mishap", "words"),
    [
        (ADDRESS.replace(WEBHOOK, "42"), None, "knows no such webhook"),
        (ADDRESS[:-1], None, "does not accept this webhook’s token"),
        (f"{ADDRESS}?thread_id=7", None, "cannot find that thread"),
        (ADDRESS, HANG_UP, "cannot be reached"),
        (ADDRESS, OUTAGE, "having trouble"),
        (ADDRESS, too_fast(3), "asked for a pause"),
        (ADDRESS, (307, ""), "never followed"),
        (ADDRESS, (200, "<html>Sign in to the Wi-Fi</html>"), "other than Discord"),
        ("", None, "Paste the webhook’s address"),
    ],
)
def test_each_failure_to_connect_has_its_words_and_keeps_nothing(discord, address, mishap, words):
    discord.mishaps = [mishap]
    page = text(game_master(TournamentFactory(knights=0)).post("discord-connect", address=address))
    assert words in page
    assert TOKEN[:20] not in page
    assert not Channel.objects.exists()
    assert not discord.messages


def test_a_forum_is_told_to_name_a_post(discord):
    discord.is_forum = True
    page = game_master(TournamentFactory(knights=0)).post("discord-connect", address=ADDRESS)
    assert "That is a forum channel" in text(page)


def test_the_choices_are_kept_and_disconnecting_forgets_everything(discord):
    tournament = posting()
    gm = game_master(tournament)
    gm.submit(gm.get("share"), "discord-choose", bouts="all", posts_days=[])
    channel = Channel.objects.get()
    assert (channel.bouts, channel.posts_scenes, channel.posts_days) == ("all", True, False)
    factories.rule(tournament, 1)
    gm.post("discord-tend", chore="disconnect")
    factories.rule(tournament, 2)
    send()
    assert not Channel.objects.exists()
    assert not discord.requests
    assert "has been disconnected" in text(gm.post("discord-tend", chore="test"))


@pytest.mark.slow
def test_no_page_or_export_holds_the_token_and_only_its_owner_sees_an_id():
    tournament = posting(ids={"Ann": ANN})
    factories.call(tournament, 1)
    ann = player(tournament, "Ann")
    for visitor in game_master(tournament), ann, spectator(tournament):
        for url in pages(visitor, kinds=quick_kinds() if visitor.door == "gm" else ["json"]):
            content = visitor.client.get(url).content
            assert TOKEN.encode() not in content
            assert WEBHOOK.encode() not in content
            assert (ANN.encode() in content) == (url == ann.home)


def test_the_log_leaves_the_token_out():
    record = logging.makeLogRecord({"msg": f"POST {ADDRESS}?wait=true"})
    assert WithoutSecrets().format(record).endswith(f"/webhooks/{WEBHOOK}/…?wait=true")
