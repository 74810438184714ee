"""The accounts, and the bets that have been placed."""

from collections import Counter
from dataclasses import dataclass

from tournament.models import PlacedBet, Purse
from tournament.purse import prices
from tournament.purse.accounts import DISMISSED, TREASURY, Account, Heading, balances
from tournament.purse.betting import Bet, Fortune, Judge
from tournament.reports.vantage import Vantage


@dataclass(frozen=True)
class AccountRow:
    name: str
    amounts: list[int]
    """One for each of the report's headings."""
    is_mine: bool

    @property
    def total(self) -> int:
        return sum(self.amounts)


@dataclass(frozen=True)
class BetRow:
    id: int
    bet: Bet
    backing: str
    price: str
    fortune: Fortune


@dataclass(frozen=True)
class PurseReport:
    terms: Purse
    headings: list[str]
    accounts: list[AccountRow]
    """The richest first. A knight's and a player's are kept apart, which keeps a mystery."""
    treasury: AccountRow
    bets: list[BetRow]
    """Newest first: all for the game master, and a player's own."""

    @property
    def mine(self) -> int:
        return sum(account.total for account in self.accounts if account.is_mine)

    @property
    def debt(self) -> int:
        return -self.mine

    @property
    def all_accounts(self) -> list[AccountRow]:
        return [*self.accounts, self.treasury]


def purse_report(vantage: Vantage) -> PurseReport | None:
    tournament, audience = vantage.tournament, vantage.audience
    if not tournament.has_purse:
        return None
    terms, bets = Purse.of(tournament), PlacedBet.by_id(tournament)
    found = balances(vantage.state, terms.tariff, bets.values())
    treasury = _account(vantage, TREASURY, found.pop(TREASURY, Counter()))
    strangers = [found.pop(player) for player in list(found) if _is_unseen(vantage, player)]
    accounts = [_account(vantage, account, amounts) for account, amounts in found.items()]
    if strangers:
        pooled = [sum(amounts[heading] for amounts in strangers) for heading in _headings(vantage)]
        accounts.append(AccountRow("Other bets", pooled, is_mine=False))
    judge = Judge(vantage.state)
    return PurseReport(
        terms=terms,
        headings=[heading.value for heading in _headings(vantage)],
        accounts=sorted(accounts, key=lambda account: (-account.total, account.name)),
        treasury=treasury,
        bets=[
            BetRow(pk, bet, _backing(vantage, bet), prices.in_words(bet.price), judge.settle(bet))
            for pk, bet in reversed(bets.items())
            if audience.is_game_master or bet.player == audience.player
        ],
    )


def _headings(vantage: Vantage) -> list[Heading]:
    return [each for each in Heading if each is not Heading.OTHER or vantage.state.transfers]


def _is_unseen(vantage: Vantage, account: Account) -> bool:
    """To name a player who seems to have no knight would hint at who is masked."""
    if not isinstance(account, str) or vantage.audience.is_game_master:
        return False
    seen = {knight.player for knight in vantage.knights()} | {DISMISSED}
    seen |= {attendant.player for attendant in vantage.state.attendants.values()}
    return account != vantage.audience.player and account not in seen


def _account(vantage: Vantage, account: Account, amounts: Counter[Heading]) -> AccountRow:
    figures = [amounts[heading] for heading in _headings(vantage)]
    if isinstance(account, int):
        return AccountRow(vantage.name(account), figures, vantage.knight(account).is_mine)
    if account is TREASURY:
        return AccountRow("The treasury", figures, is_mine=False)
    name = account if Heading.OTHER in amounts else f"{account}’s bets"
    return AccountRow(name, figures, account == vantage.audience.player)


def _backing(vantage: Vantage, bet: Bet) -> str:
    knight, foe = (
        vantage.name(number) if number and number in vantage.state.entrants else "a knight now gone"
        for number in (bet.pick.knight, bet.pick.foe)
    )
    return f"{knight} to beat {foe}" if bet.pick.bout else f"{knight} to be champion"
