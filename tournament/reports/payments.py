"""Ransoms that are not the usual one, and the payments that the game master has entered."""

from dataclasses import dataclass

from tournament.models import Purse
from tournament.progress import places
from tournament.progress.facts import Result
from tournament.purse import accounts
from tournament.reports.vantage import Vantage


@dataclass(frozen=True)
class RansomRow:
    bout: int
    victor: str
    captive: str
    coins: int
    is_changed: bool
    """By its victor."""


@dataclass(frozen=True)
class PaymentRow:
    serial: int
    payer: str
    payee: str
    coins: int
    cause: str


def ransom_of(vantage: Vantage, terms: Purse, result: Result) -> RansomRow | None:
    """None for a bout that left nobody a captive."""
    state = vantage.state
    if not result.winner or not result.ending.was_ridden:
        return None
    (captive,) = set(places.knights_in(state, result.bout)) - {result.winner}
    return RansomRow(
        bout=result.bout,
        victor=vantage.name(result.winner),
        captive=vantage.name(captive),
        coins=accounts.ransom_in(state, result.bout, terms.ransom),
        is_changed=any(each.victor == result.winner for each in state.ransoms.of(result.bout)),
    )


def changed_ransoms(vantage: Vantage, terms: Purse) -> list[RansomRow]:
    results = (result for result in vantage.state.results if result.bout in vantage.state.ransoms)
    return [row for each in results if (row := ransom_of(vantage, terms, each)) and row.is_changed]


def owed_to_the_reader(vantage: Vantage, terms: Purse) -> list[RansomRow]:
    """To a player's knights, newest first."""
    won = [r for r in vantage.state.results if r.winner and vantage.knight(r.winner).is_mine]
    won.sort(key=lambda result: result.serial, reverse=True)
    rows = (ransom_of(vantage, terms, result) for result in won)
    return [row for row in rows if row and (row.coins or row.is_changed)]


def at_stake(vantage: Vantage, bout: int) -> str:
    """What a challenge says beforehand of its ransom."""
    terms = Purse.of(vantage.tournament)
    if coins := accounts.ransom_in(vantage.state, bout, terms.ransom):
        return f"The loser will owe a ransom of {coins:,} {terms.coin}."
    return "It is ridden for honour, with no ransom."


def party_names(vantage: Vantage) -> dict[str, str]:
    parties = accounts.parties(vantage.state).items()
    return {key: _name(vantage, account) for key, account in parties}


def payments(vantage: Vantage) -> list[PaymentRow]:
    state = vantage.state
    return [
        PaymentRow(
            fact.serial,
            _name(vantage, paid.payer),
            _name(vantage, paid.payee),
            paid.coins,
            fact.cause,
        )
        for fact, paid in zip(state.transfers, accounts.transfers(state), strict=True)
    ]


def _name(vantage: Vantage, account: accounts.Account) -> str:
    return vantage.name(account) if isinstance(account, int) else account or "The treasury"
