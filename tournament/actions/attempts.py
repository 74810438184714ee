"""Counting tries at a password, so that guessing is slow."""

from datetime import timedelta

from django.db.models import Count, Q
from django.utils import timezone
from django.utils.crypto import salted_hmac

from jousting.refusal import Refusal
from tournament.models.access import Attempt

ATTEMPTS_COUNT_FOR = timedelta(minutes=15)
# A stranger's guesses run out long before they could lock the account's owner out.
MOST_ATTEMPTS = {"both": 5, "same_address": 20, "same_name": 100}


class Throttled(Refusal):
    pass


def count_attempt(username: str, address: str) -> None:
    """Call before checking a password: tries made at the same moment then count each other."""
    Attempt.objects.filter(at__lt=timezone.now() - ATTEMPTS_COUNT_FOR).delete()
    attempt = Attempt.objects.create(name_digest=_name_digest(username), address=address)
    same_name, same_address = Q(name_digest=attempt.name_digest), Q(address=address)
    counts = Attempt.objects.filter(same_name | same_address).aggregate(
        both=Count("pk", filter=same_name & same_address),
        same_address=Count("pk", filter=same_address),
        same_name=Count("pk", filter=same_name),
    )
    if any(counts[key] > most for key, most in MOST_ATTEMPTS.items()):
        attempt.delete()
        raise Throttled("There have been too many tries. Wait a quarter of an hour.")


def forgive_attempts(username: str, address: str) -> None:
    Attempt.objects.filter(name_digest=_name_digest(username), address=address).delete()


def _name_digest(username: str) -> str:
    return salted_hmac("attempt", username.casefold(), algorithm="sha256").hexdigest()
