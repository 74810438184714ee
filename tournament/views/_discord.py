"""The Discord channel on Share, and a player's own user id."""

from enum import StrEnum

from django.http import HttpResponse

from tournament._discord.address import Address
from tournament._discord.webhook import connected
from tournament._discord.wording import greeting
from tournament.actions import _channels as channels
from tournament.forms._discord import DiscordIdForm, PostingForm, WebhookForm
from tournament.models import Channel
from tournament.progress.state import Stale
from tournament.views.access import button
from tournament.views.answers import submitted
from tournament.views.players import show_mine
from tournament.views.share import show_share
from tournament.views.visit import Visit


@button
def connect(visit: Visit) -> HttpResponse:
    form = WebhookForm(visit.data)
    if submitted(form, lambda: _connect(visit, form.cleaned_data["address"])):
        return visit.go("share")
    return show_share(visit, {"webhook_form": form})


def _connect(visit: Visit, address: Address) -> None:
    """The game master waits for Discord here, but under no lock. Only what works is kept."""
    if Channel.objects.filter(pk=visit.tournament.pk, is_gone=False, **vars(address)).exists():
        visit.say("That channel is connected.")
        return
    with connected(address) as webhook:
        name = webhook.name()
        webhook.post(greeting(visit.tournament))
    channels.connect(visit.hand, name=name, **vars(address))
    visit.say("Connected. Look for the test message in Discord.")


@button
def choose(visit: Visit) -> HttpResponse:
    channel = Channel.objects.filter(pk=visit.tournament.pk).first()
    if channel is None:
        raise Stale("The Discord channel has been disconnected.")
    form = PostingForm.of(channel, visit.data)
    if submitted(form, lambda: channels.choose(visit.hand, **form.cleaned_data)):
        visit.say("Saved. It holds from now on.")
        return visit.go("share")
    return show_share(visit, {"posting_form": form})


class Chore(StrEnum):
    TEST = "test"
    REMIND = "remind"
    RETRY = "retry"
    DISCARD = "discard"
    DISCONNECT = "disconnect"


@button
def tend(visit: Visit) -> HttpResponse:
    chore = visit.choice("chore", Chore)
    act, news = {
        Chore.REMIND: (channels.remind, "Those who were told in Discord will be told again."),
        Chore.TEST: (channels.send_test, "A test message is on its way."),
        Chore.RETRY: (channels.try_again, "Trying again."),
        Chore.DISCARD: (channels.discard, "Those messages will not be sent."),
        Chore.DISCONNECT: (channels.disconnect, "Disconnected. What was posted stays in Discord."),
    }[chore]
    act(visit.hand)
    visit.say(news)
    return visit.go_back() if chore is Chore.REMIND else visit.go("share")


@button
def set_id(visit: Visit) -> HttpResponse:
    form, player = DiscordIdForm(visit.data), visit.audience.player
    if not form.is_valid():
        return show_mine(visit, {"discord_id_form": form})
    discord_id = form.cleaned_data["discord_id"]
    channels.set_discord_id(visit.hand, player, discord_id)
    is_masked = any(e.alias for e in visit.vantage.state.entrants.values() if e.player == player)
    promise = "You will be mentioned once when a bout begins to wait on you" + (
        ", but not while masked." if is_masked else "."
    )
    visit.say(promise if discord_id else "You will not be mentioned.")
    return visit.go("mine")
