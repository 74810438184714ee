"""Coins that move for the story's sake: a ransom changed, and any other payment."""

from jousting.refusal import FieldRefusal, Refusal
from tournament.actions.journal import Hand, changing
from tournament.models import Purse
from tournament.progress.facts import Ransom, Transfer
from tournament.progress.state import Stale
from tournament.purse import accounts


def change_ransom(hand: Hand, bout: int, coins: int, *, player: str | None = None) -> None:
    """A player may ask less than is owed to their own knight; the game master, any sum."""
    with changing(hand, f"the ransom in bout {bout}") as change:
        state = change.state
        result = state.results.get(bout)
        if not (result and result.winner and result.ending.was_ridden):
            raise Stale(f"Bout {bout} has no victor now, so no ransom is owed.")
        if player is not None and state.entrants[result.winner].player != player:
            raise Refusal("Only the victor can change a ransom.")
        state.strike(each for each in state.ransoms.of(bout) if each.victor)
        owed = accounts.ransom_in(state, bout, Purse.of(change.tournament).ransom)
        if player is not None and coins > owed:
            raise FieldRefusal({"coins": f"Only the game master can ask more than {owed:,}."})
        state.record(Ransom(bout, coins, result.winner))
        change.detail = f"{state.name(result.winner)} asks {coins:,}."


def pay(hand: Hand, payment: Transfer) -> None:
    with changing(hand, "the payment") as change:
        if not {payment.payer, payment.payee} <= accounts.parties(change.state).keys():
            raise Stale("One of those two is no longer in the tournament.")
        if payment.payer == payment.payee:
            raise FieldRefusal({"payee": "Choose someone other than the payer."})
        change.detail = f"{payment.coins:,}: {payment.cause}"
        change.state.record(payment)


def strike_payment(hand: Hand, serial: int) -> None:
    with changing(hand, "striking out a payment") as change:
        struck = [paid for paid in change.state.transfers if paid.serial == serial]
        if not struck:
            raise Stale("That payment has already been struck out.")
        change.state.strike(struck)
