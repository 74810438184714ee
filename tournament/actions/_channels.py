"""The game master's Discord channel, and the players' ids. None of it is undone by undo."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone

from tournament.actions.journal import Hand, changing
from tournament.models import Channel, Letter
from tournament.progress import _news as news
from tournament.progress import draw
from tournament.progress.state import Stale


def connect(hand: Hand, webhook: str, token: str, thread: str, name: str) -> None:
    """What still waits goes to the new address. What has been posted stays where it is.

    A draw is still news until the first pass.
    """
    with changing(hand) as change:
        has_players = any(entrant.player for entrant in change.state.entrants.values())
        usual = Channel.Bouts.PLAYERS if has_players else Channel.Bouts.ALL
        channel, is_new = Channel.objects.get_or_create({"bouts": usual}, pk=hand.tournament.pk)
        if is_new and change.state.is_drawn and not draw.has_begun(change.state):
            channel.letters.create(kind=Letter.Kind.DRAW, subjects=[*news.draws(change.state)])
        if (channel.webhook, channel.thread) != (webhook, thread):
            channel.letters.filter(is_due=False, problem="").delete()
            channel.letters.make_due(posted=[])
        channel.webhook, channel.token, channel.thread = webhook, token, thread
        channel.name, channel.problem, channel.is_gone, channel.failures = name[:80], "", False, 0
        channel.held_by, channel.free_at = "", timezone.now()
        channel.save()
        change.tournament.has_channel = True


def disconnect(hand: Hand) -> None:
    with changing(hand) as change:
        Channel.objects.filter(pk=hand.tournament.pk).delete()
        change.tournament.has_channel = False


def choose(hand: Hand, *, bouts: str, posts_scenes: bool, posts_days: bool) -> None:
    with _changing_channel(hand) as channel:
        channel.bouts, channel.posts_scenes, channel.posts_days = bouts, posts_scenes, posts_days
        channel.save(update_fields=["bouts", "posts_scenes", "posts_days"])


def send_test(hand: Hand) -> None:
    with _changing_channel(hand) as channel:
        if not channel.letters.waiting().filter(kind=Letter.Kind.TEST).exists():
            channel.letters.create(kind=Letter.Kind.TEST)


def remind(hand: Hand) -> None:
    """Take back each "your turn" that was posted. The change then notes it afresh."""
    with _changing_channel(hand) as channel:
        turns = channel.letters.filter(kind__in=Letter.Kind.turns(), is_due=False)
        turns.make_due(subjects=[])


def try_again(hand: Hand) -> None:
    """It cuts short our own wait, but never one that Discord has asked for."""
    with _changing_channel(hand) as channel:
        channel.letters.failed().make_due()
        resting = Channel.objects.filter(pk=channel.pk, held_by="", failures__gt=0)
        resting.update(free_at=timezone.now())


def discard(hand: Hand) -> None:
    """Whatever waits or has failed."""
    with _changing_channel(hand) as channel:
        (channel.letters.waiting() | channel.letters.failed()).update(is_due=False, problem="")


def set_discord_id(hand: Hand, player: str, discord_id: str) -> None:
    with changing(hand) as change:
        change.tournament.players.filter(name=player).update(discord_id=discord_id)


@contextmanager
def _changing_channel(hand: Hand) -> Iterator[Channel]:
    with changing(hand) as change:
        if not change.tournament.has_channel:
            raise Stale("The Discord channel has been disconnected.")
        yield Channel.objects.select_for_update().get(pk=hand.tournament.pk)
