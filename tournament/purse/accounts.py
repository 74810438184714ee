"""Who has won and who owes. Every coin moves from one account to another, so they sum to zero."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain

from tournament.progress import draw, honours, places
from tournament.progress.contests import field
from tournament.progress.facts import Leaving, party_of
from tournament.progress.state import State
from tournament.purse.betting import Bet, Fortune, Judge

Account = int | str | None
"""A knight's number, a player's name for their bets, or `TREASURY`."""
TREASURY = None
DISMISSED = "A former attendant"


class Heading(StrEnum):
    FEES = "Entry fees"
    RANSOMS = "Ransoms"
    PRIZES = "Prizes"
    BETS = "Bets"
    OTHER = "Other payments"


@dataclass(frozen=True)
class Tariff:
    entry_fee: int = 0
    ransom: int = 0
    prizes: tuple[int, ...] = ()
    """For first place, second, and so on."""


@dataclass(frozen=True)
class Payment:
    payer: Account
    payee: Account
    coins: int
    heading: Heading


def balances(state: State, tariff: Tariff, bets: Iterable[Bet]) -> dict[Account, Counter[Heading]]:
    """What each account has gained or lost, under each heading."""
    accounts: dict[Account, Counter[Heading]] = defaultdict(Counter)
    for payment in chain(
        _fees(state, tariff),
        _ransoms(state, tariff),
        _prizes(state, tariff),
        _contests(state, tariff),
        _bets(state, bets),
        transfers(state),
    ):
        if payment.coins:
            accounts[payment.payer][payment.heading] -= payment.coins
            accounts[payment.payee][payment.heading] += payment.coins
    return accounts


def parties(state: State) -> dict[str, Account]:
    """Whom a `Transfer` can name."""
    return {
        "treasury": TREASURY,
        **{party_of(knight): knight for knight in state.entrants},
        **{party_of(attendant=number): each.player for number, each in state.attendants.items()},
    }


def transfers(state: State) -> Iterator[Payment]:
    known = parties(state)
    for paid in state.transfers:
        payer, payee = (known.get(party, DISMISSED) for party in (paid.payer, paid.payee))
        yield Payment(payer, payee, paid.coins, Heading.OTHER)


def ransom_in(state: State, bout: int, usual: int) -> int:
    """What its loser owes: as the victor has it, or as was agreed, or the usual sum."""
    result = state.results.get(bout)
    binding = None, result.winner if result else None
    arranged = [each.coins for each in state.ransoms.of(bout) if each.victor in binding]
    return arranged[-1] if arranged else usual


def _fees(state: State, tariff: Tariff) -> Iterator[Payment]:
    """One for each place in the field, so a substitute rides on the fee already paid."""
    for knight in draw.to_be_drawn(state):
        yield Payment(knight, TREASURY, tariff.entry_fee, Heading.FEES)


def _ransoms(state: State, tariff: Tariff) -> Iterator[Payment]:
    for result in state.results:
        if result.winner and result.ending.was_ridden:
            (loser,) = set(places.knights_in(state, result.bout)) - {result.winner}
            coins = ransom_in(state, result.bout, tariff.ransom)
            yield Payment(loser, result.winner, coins, Heading.RANSOMS)


def _prizes(state: State, tariff: Tariff) -> Iterator[Payment]:
    """Tied knights split the prizes of the places they fill. The treasury keeps odd coins."""
    tied = defaultdict(list)
    for standing in honours.standings(state) if honours.is_over(state) else ():
        if standing.rank:
            tied[standing.rank].append(standing.knight)
    for rank, knights in tied.items():
        share = _share(tariff.prizes, rank, len(knights))
        for knight in knights:
            absence = state.absences.get(knight)
            if not absence or absence.reason != Leaving.DISQUALIFIED:
                yield Payment(TREASURY, knight, share, Heading.PRIZES)


def _contests(state: State, tariff: Tariff) -> Iterator[Payment]:
    """Prizes are split as the joust's are, so a melee's one sum is shared by the winning side."""
    for captive, captor in field.captures(state):
        yield Payment(captive, captor, tariff.ransom, Heading.RANSOMS)
    for contest in (each for each in state.contests if each.coins):
        known = parties(state)
        placed = [(who.rank, who) for who in state.contestants.of(contest.contest) if who.rank]
        tied = Counter(rank for rank, _ in placed)
        for rank, who in placed:
            share = _share(contest.coins, rank, tied[rank])
            yield Payment(TREASURY, known.get(who.party, DISMISSED), share, Heading.PRIZES)


def _share(prizes: tuple[int, ...], rank: int, tied: int) -> int:
    return sum(prizes[rank - 1 : rank - 1 + tied]) // tied


def _bets(state: State, bets: Iterable[Bet]) -> Iterator[Payment]:
    judge = Judge(state)
    for bet in bets:
        match judge.settle(bet):
            case Fortune.WON:
                yield Payment(TREASURY, bet.player, bet.winnings, Heading.BETS)
            case Fortune.LOST:
                yield Payment(bet.player, TREASURY, bet.stake, Heading.BETS)
