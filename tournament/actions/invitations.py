"""Inviting people to a hosted site, or to help run one tournament."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from jousting.refusal import Refusal
from tournament.models import Tournament
from tournament.models.access import Invitation, digest, new_token

INVITATION_LASTS = timedelta(days=7)


def make_invitation_path(tournament: Tournament | None = None) -> str:
    now, token = timezone.now(), new_token()
    Invitation.objects.filter(expires__lte=now).delete()
    Invitation.objects.create(
        tournament=tournament, digest=digest(token), expires=now + INVITATION_LASTS
    )
    return reverse("join", args=[token])


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires__gt=timezone.now())


@transaction.atomic
def make_account(user: User, invitation: Invitation | None) -> None:
    """`user` comes with its password hashed, which is too slow to do in a transaction."""
    try:
        user.save()
    except IntegrityError as error:
        raise Refusal("That username has just been taken.") from error
    if invitation:
        accept(invitation, user)


@transaction.atomic
def accept(invitation: Invitation, user: User) -> None:
    # Of two requests racing for one invitation, only one deletes it.
    if not Invitation.objects.filter(pk=invitation.pk).delete()[0]:
        raise Refusal("That invitation has just been used. Ask for another.")
    if invitation.tournament:
        invitation.tournament.co_game_masters.get_or_create(user=user)


def withdraw_invitations(tournament: Tournament) -> None:
    Invitation.objects.filter(tournament=tournament).delete()


def remove_co_game_master(tournament: Tournament, user_pk: int) -> None:
    tournament.co_game_masters.filter(user=user_pk).delete()


def remove_everyone(tournament: Tournament) -> None:
    withdraw_invitations(tournament)
    tournament.co_game_masters.all().delete()
