"""Attendants: giving a player a part, and the cure and the favour that they use."""

from dataclasses import replace

from jousting.dice import Dice
from jousting.refusal import FieldRefusal, Refusal
from tournament.actions.journal import Hand, Repeated, changing
from tournament.actions.players import as_already_spelt
from tournament.limits import MOST_ATTENDANTS
from tournament.progress import attending
from tournament.progress.state import Stale
from tournament.progress.story import Attendant


def appoint(hand: Hand, attendant: Attendant) -> None:
    """One with the number 0 is new. Its player may be new too, or have knights already."""
    with changing(hand) as change:
        attendants = change.state.attendants
        attendant = replace(attendant, player=as_already_spelt(change, attendant.player))
        if attendant.number:
            if attendant.number not in attendants:
                raise Stale("There is no such attendant now.")
        elif known := attending.part_of(change.state, attendant.player):
            if replace(known, number=0) == attendant:
                raise Repeated("That attendant has already been added.")
            raise FieldRefusal({"player": f"{known.player} is already an attendant."})
        elif len(attendants) >= MOST_ATTENDANTS:
            raise Refusal(f"A tournament has {MOST_ATTENDANTS} attendants at most.")
        else:
            attendant = replace(attendant, number=change.tournament.version)
        attendants[attendant.number] = attendant


def dismiss(hand: Hand, number: int) -> None:
    """The player keeps the link and any bets."""
    with changing(hand) as change:
        change.state.attendants.pop(number, None)


def cure(hand: Hand, knight: int) -> int:
    """The hand is the attendant's. Returns the hit points given."""
    with changing(hand, f"{hand.name}’s cure") as change:
        attendant = attending.in_service(change.state, hand.name)
        offered = Dice.parse(attendant.cure).roll(hand.rng).total if attendant.cure else 0
        given = attending.cure(change.state, attendant, knight, max(1, offered))
        change.detail = f"{change.state.name(knight)} {given}"
    return given


def favour(hand: Hand, knight: int) -> None:
    """The hand is the attendant's."""
    with changing(hand, f"{hand.name}’s favour") as change:
        attendant = attending.in_service(change.state, hand.name)
        attending.favour(change.state, attendant, knight)
        change.detail = f"{change.state.name(knight)} {attendant.favour:+}"
