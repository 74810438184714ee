"""A tournament with a channel, and the sender run by hand."""

from django.utils import timezone

from tests.discord import TOKEN, WEBHOOK
from tests.factories import TournamentFactory, hand
from tournament._discord.sending import send_what_is_due
from tournament.actions import _channels
from tournament.models import Channel, Letter

ANN, BOB = "111111111111111111", "222222222222222222"


def posting(bouts="players", posts_scenes=True, posts_days=True, ids=(), **given):
    """With four knights, Ann's meets Bob's in bout 1."""
    tournament = TournamentFactory(**{"players": ("Ann", "", "", "Bob"), "drawn": True} | given)
    _channels.connect(hand(tournament), WEBHOOK, TOKEN, "", "Herald")
    # The draw, which has a test of its own.
    Letter.objects.all().delete()
    _channels.choose(
        hand(tournament), bouts=bouts, posts_scenes=posts_scenes, posts_days=posts_days
    )
    for player, discord_id in dict(ids).items():
        _channels.set_discord_id(hand(tournament), player, discord_id)
    return tournament


def send():
    """All that can go now."""
    while (soonest := send_what_is_due()) and soonest <= timezone.now():
        pass


def wait_it_out():
    """Returns the seconds that were left."""
    left = (Channel.objects.get().free_at - timezone.now()).total_seconds()
    Channel.objects.update(free_at=timezone.now())
    return left
