"""Draining the outboxes, in order, by one sender at a time however many processes there are."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from hashlib import sha256

from django.db.models import Min, QuerySet
from django.utils import timezone

from tournament._discord import wording
from tournament._discord.address import Address
from tournament._discord.webhook import (
    Deleted,
    Gone,
    Message,
    RateLimited,
    Rejected,
    Unanswered,
    Webhook,
    connected,
)
from tournament.actions.journal import all_or_nothing
from tournament.models import Channel, Letter
from tournament.models.access import new_token
from tournament.outages import Outage, is_outage

HOLD = timedelta(seconds=30)
"""Longer than a request. If a sender is killed, the next waits this long."""
LONGEST_WAIT = 60

logger = logging.getLogger(__name__)


class Overtaken(Exception):
    """The channel has been changed or disconnected, or another sender has it."""


def send_what_is_due() -> datetime | None:
    """One letter for each channel, so that none hogs the sender. Returns when more will be due."""
    for pk in list(
        _with_letters().filter(free_at__lte=timezone.now()).values_list("pk", flat=True)
    ):
        with suppress(Overtaken):
            Delivery(pk).make()
    soonest: datetime | None = _with_letters().aggregate(soonest=Min("free_at"))["soonest"]
    return soonest


def _with_letters() -> QuerySet[Channel]:
    waiting = Letter.objects.waiting().values("channel")
    return Channel.objects.filter(pk__in=waiting, is_gone=False, tournament__binned=False)


class Delivery:
    """Of a channel's oldest letter. No transaction is open while Discord is being asked."""

    def __init__(self, pk: int) -> None:
        holder, now = new_token(), timezone.now()
        self._held = Channel.objects.filter(pk=pk, held_by=holder)
        with all_or_nothing():
            free = Channel.objects.filter(pk=pk, is_gone=False, free_at__lte=now)
            if not free.update(held_by=holder, free_at=now + HOLD):
                raise Overtaken
        self._letters = Letter.objects.filter(channel=pk)

    def make(self) -> None:
        letter = self._letters.waiting().select_related("channel__tournament").first()
        if letter is None:
            self._let_go()
            return
        try:
            self._send(letter)
        except RateLimited as limit:
            self._let_go(limit.seconds, problem=str(limit))
        except (Unanswered, Outage) as failure:
            failures = letter.channel.failures
            self._let_go(min(2**failures, LONGEST_WAIT), str(failure), failures=failures + 1)
        except Gone as gone:
            self._let_go(problem=str(gone), is_gone=True)
        except Rejected as rejection:
            self._close(letter, str(rejection))
        except Exception as error:
            if isinstance(error, Overtaken) or is_outage(error):
                raise
            # A bug of ours in one letter must not stop all those behind it.
            logger.exception("A message for Discord could not be written.")
            self._close(letter, "Tiltyard could not write this message. Its log says why.")
        else:
            self._close(letter)

    def _send(self, letter: Letter) -> None:
        """Make Discord's messages say what the letter now does, noting each step as it is taken."""
        channel = letter.channel
        messages = wording.messages_for(letter, channel.tournament)
        with connected(Address(channel.webhook, channel.token, channel.thread)) as webhook:
            for place, message in enumerate(messages):
                self._put(webhook, letter, place, message, _digest(message, messages))
            while len(letter.posted) > len(messages):
                self._note(letter)
                webhook.delete(letter.posted[-1][0])
                letter.posted.pop()
                self._note(letter)

    def _put(
        self, webhook: Webhook, letter: Letter, place: int, message: Message, digest: str
    ) -> None:
        is_new = place == len(letter.posted)
        if not is_new and letter.posted[place][1] == digest:
            return
        if message.picture:
            # Drawn before the hold is renewed, and remembered.
            message.picture()
        self._note(letter)
        if is_new:
            letter.posted.append([webhook.post(message), digest])
        else:
            # What a moderator has deleted stays deleted.
            with suppress(Deleted):
                webhook.edit(letter.posted[place][0], message)
            letter.posted[place][1] = digest
        self._note(letter)

    def _note(self, letter: Letter) -> None:
        with self._holding():
            self._letters.filter(pk=letter.pk).update(posted=letter.posted)

    def _close(self, letter: Letter, problem: str = "") -> None:
        with self._holding():
            unchanged = self._letters.filter(pk=letter.pk, revision=letter.revision)
            if problem or letter.subjects:
                unchanged.update(is_due=False, problem=problem)
            else:
                unchanged.delete()
            self._let_go()

    @contextmanager
    def _holding(self) -> Iterator[None]:
        with all_or_nothing():
            if not self._held.update(free_at=timezone.now() + HOLD):
                raise Overtaken
            yield

    def _let_go(
        self, seconds: float = 0, problem: str = "", *, failures: int = 0, is_gone: bool = False
    ) -> None:
        free_at = timezone.now() + timedelta(seconds=seconds)
        with all_or_nothing():
            self._held.update(
                held_by="", free_at=free_at, problem=problem, failures=failures, is_gone=is_gone
            )


def _digest(message: Message, among: list[Message]) -> str:
    """A picture is drawn afresh whenever any of the words that it goes with have changed."""
    texts = [each.text for each in among] if message.picture else message.text
    return sha256(repr(texts).encode()).hexdigest()[:16]
