from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests import factories
from tests.discord import ADDRESS, BAD_FORM, OUTAGE, TOKEN, too_fast
from tests.factories import TournamentFactory
from tournament.exports.discord import discord_messages
from tournament.reports.chronicle import Scope
from tournament.reports.vantage import SPECTATOR, Vantage

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("pictures")]


@pytest.fixture(autouse=True)
def slept(monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    return waits


@pytest.fixture
def tournament():
    tournament = TournamentFactory(knights=8, drawn=True)
    factories.amend(tournament, 1, name="Sir Secret", alias="Nemo")
    return factories.finish(tournament)


def post(tournament, *flags, webhook=ADDRESS):
    out = StringIO()
    call_command("post", tournament.name, "--webhook", webhook, *flags, stdout=out, stderr=out)
    return out.getvalue()


@pytest.mark.parametrize("day", [None, 2])
def test_the_spectators_chronicle_arrives_whole_through_mishaps(discord, tournament, slept, day):
    discord.mishaps = [too_fast(0.25), OUTAGE, OUTAGE]
    said = post(tournament, *([f"--day={day}"] if day else []))
    assert discord.texts == discord_messages(Vantage(tournament, SPECTATOR), Scope(day))
    assert f"Posted {len(discord.texts)} message" in said
    assert slept == [0.25, 1, 2]
    assert [*discord.messages.values()][-1].files
    assert "Secret" not in str(discord.messages)


@pytest.mark.parametrize(
    ("mishaps", "words"),
    [
        ([None, BAD_FORM], r"refused it.* 1 of \d messages arrived"),
        ([OUTAGE] * 5, r"having trouble.* 0 of"),
        ([too_fast(3600)], "Try again in 3,600 s"),
        ([too_fast(1)] * 21, "asked for a pause"),
    ],
)
def test_it_gives_up_with_the_cause_and_how_far_it_got(discord, tournament, mishaps, words):
    discord.mishaps = list(mishaps)
    with pytest.raises(CommandError, match=words) as refused:
        post(tournament)
    assert len(discord.requests) == len(mishaps)
    assert TOKEN not in str(refused.value)


def test_bad_input_sends_nothing(discord):
    tournament = TournamentFactory()
    with pytest.raises(CommandError, match="no day 9"):
        post(tournament, "--day=9")
    with pytest.raises(CommandError, match=r"begins https://discord\.com"):
        post(tournament, webhook=f"{discord.api}/webhooks/1/{TOKEN}")
    assert discord.requests == []
