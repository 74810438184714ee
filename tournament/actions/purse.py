"""The purse and the herald: terms, prices and bets. None of it is in the journal."""

from collections.abc import Iterable, Mapping
from typing import Any

from jousting.refusal import FieldRefusal, Refusal
from tournament.actions.journal import Hand, Repeated, changing
from tournament.models import Knight, PlacedBet, Purse, SetPrice, Tournament
from tournament.models.quotes import Quotes
from tournament.progress.state import Stale, State
from tournament.purse import betting, prices
from tournament.purse.betting import Fortune, Judge, Pick


def show_odds(hand: Hand, *, shown: bool) -> None:
    with changing(hand) as change:
        change.tournament.shows_odds = shown


def open_purse(hand: Hand, *, shows_odds: bool, **terms: Any) -> None:
    with changing(hand) as change:
        change.tournament.has_purse = True
        change.tournament.shows_odds = shows_odds
        Purse.objects.update_or_create(tournament=change.tournament, defaults=terms)


def close_purse(hand: Hand) -> None:
    with changing(hand) as change:
        change.tournament.has_purse = False


def set_prices(hand: Hand, bout: int | None, named: Mapping[Pick, int]) -> None:
    """These replace all the prices set for one bout or, with none, for the champion."""
    with changing(hand) as change:
        _check_open(change.state, bout, named)
        SetPrice.objects.filter(tournament=change.tournament, bout=bout).delete()
        _store_prices(change.tournament, named)


def fill_in_prices(hand: Hand, named: Mapping[Pick, int]) -> None:
    """Copy the herald's, in any number of markets. A price that was set by hand stays."""
    with changing(hand) as change:
        for bout in {pick.bout for pick in named}:
            _check_open(change.state, bout, [pick for pick in named if pick.bout == bout])
        rows = SetPrice.rows_by_pick(change.tournament)
        fresh = {p: price for p, price in named.items() if p not in rows or rows[p].is_copied}
        SetPrice.objects.filter(pk__in=[rows[pick].pk for pick in fresh if pick in rows]).delete()
        _store_prices(change.tournament, fresh, is_copied=True)


def place_bet(hand: Hand, quote: str, stake: int) -> int:
    """The hand is a player's. Returns what the bet stands to win."""
    with changing(hand) as change:
        tournament = change.tournament
        placed = PlacedBet.objects.filter(tournament=tournament)
        if hand.stamp and placed.filter(stamp=hand.stamp).exists():
            raise Repeated("That bet has already been placed.")
        quotes = Quotes(tournament, change.state)
        if not tournament.has_purse or not quotes.purse.limit:
            raise Refusal("The herald is taking no bets.")
        pick, price = quotes.read(quote)
        _check_stake(hand, quotes, pick, stake)
        if not prices.winnings(stake, price):
            raise FieldRefusal({"stake": f"That would win nothing: {prices.in_words(price)}."})
        backed = tournament.knights.filter(number__in=[pick.knight, pick.foe])
        PlacedBet.objects.create(
            player=tournament.players.get(name=hand.name),
            stake=stake,
            price=price,
            last_serial=change.state.last_serial,
            stamp=hand.stamp,
            **_columns(tournament, pick, {knight.number: knight for knight in backed}),
        )
    return prices.winnings(stake, price)


def strike_bet(hand: Hand, bet: int) -> None:
    with changing(hand) as change:
        PlacedBet.objects.filter(tournament=change.tournament, pk=bet).delete()


def _check_open(state: State, bout: int | None, picks: Iterable[Pick]) -> None:
    if not betting.takes_bets(state, bout) or not set(picks) <= set(betting.picks_in(state, bout)):
        raise Stale("The betting on that has closed.")


def _store_prices(
    tournament: Tournament, named: Mapping[Pick, int], *, is_copied: bool = False
) -> None:
    knights = {knight.number: knight for knight in tournament.knights.all()}
    SetPrice.objects.bulk_create(
        SetPrice(price=price, is_copied=is_copied, **_columns(tournament, pick, knights))
        for pick, price in named.items()
    )


def _check_stake(hand: Hand, quotes: Quotes, pick: Pick, stake: int) -> None:
    judge, purse = Judge(quotes.state), quotes.purse
    staked = sum(
        bet.stake
        for bet in PlacedBet.by_id(hand.tournament).values()
        if bet.player == hand.name and bet.pick.bout == pick.bout
        if judge.settle(bet) is Fortune.OPEN
    )
    if staked + stake > purse.limit:
        already = f", and you have {staked:,} on it already" if staked else ""
        raise FieldRefusal({"stake": f"The limit is {purse.limit:,} {purse.coin}{already}."})


def _columns(tournament: Tournament, pick: Pick, knights: Mapping[int, Knight]) -> dict[str, Any]:
    knight, foe = (knights[number] if number else None for number in (pick.knight, pick.foe))
    return {"tournament": tournament, "bout": pick.bout, "knight": knight, "foe": foe}
