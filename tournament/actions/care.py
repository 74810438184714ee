"""The infirmary, and knights leaving and coming back."""

from collections.abc import Sequence
from enum import StrEnum

from jousting.dice import Dice
from tournament.actions.journal import Hand, changing
from tournament.progress import care, ledger, rulings, settling
from tournament.progress.facts import Leaving
from tournament.progress.state import State


class Treatment(StrEnum):
    HEAL = "heal"
    WOUND = "wound"
    GRANT_LUCK = "grant_luck"
    SPEND_LUCK = "spend_luck"


LABELS = {
    Treatment.HEAL: "the healing",
    Treatment.WOUND: "the wound",
    Treatment.GRANT_LUCK: "the luck granted",
    Treatment.SPEND_LUCK: "the luck spent",
}


def treat(
    hand: Hand, knights: Sequence[int], treatment: Treatment, amount: Dice, cause: str
) -> dict[int, int]:
    """The dice are rolled for each knight, and offer at least 1.

    Returns what each knight gained or lost, which is less where there was no room for it all.
    """
    with changing(hand, LABELS[treatment]) as change:
        state = change.state
        amounts = {}
        for knight in dict.fromkeys(knights):
            state.entrant(knight)
            before = ledger.condition(state, knight)
            _apply(state, knight, treatment, max(1, amount.roll(hand.rng).total), cause)
            after = ledger.condition(state, knight)
            amounts[knight] = abs(after.hp - before.hp) + abs(after.luck - before.luck)
        settling.settle(state)
        change.detail = f"{cause}: " + ", ".join(f"{state.name(k)} {n}" for k, n in amounts.items())
    return amounts


def restore(hand: Hand, knight: int, hp: int) -> None:
    with changing(hand) as change:
        change.label = f"restoring {change.state.name(knight)}"
        care.restore(change.state, knight, hp)
        settling.settle(change.state)


def excuse(hand: Hand, knight: int, reason: Leaving) -> None:
    with changing(hand) as change:
        what = "withdrawal" if reason is Leaving.WITHDRAWN else "disqualification"
        change.label = f"{change.state.name(knight)}’s {what}"
        rulings.excuse(change.state, knight, reason)


def reinstate(hand: Hand, knight: int) -> None:
    with changing(hand) as change:
        change.label = f"reinstating {change.state.name(knight)}"
        rulings.reinstate(change.state, knight)


def _apply(state: State, knight: int, treatment: Treatment, points: int, cause: str) -> None:
    match treatment:
        case Treatment.HEAL:
            care.heal(state, knight, points, cause)
        case Treatment.WOUND:
            care.wound(state, knight, points, cause)
        case Treatment.GRANT_LUCK:
            care.change_luck(state, knight, points, cause)
        case Treatment.SPEND_LUCK:
            care.change_luck(state, knight, -points, cause)
