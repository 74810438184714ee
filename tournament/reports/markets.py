"""What can be bet on, and at what price."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import islice

from tournament.herald.odds import ready_odds
from tournament.models.quotes import Quotes
from tournament.progress import places
from tournament.progress.draw import DrawOrder
from tournament.purse import betting, prices
from tournament.purse.betting import Pick
from tournament.reports.cards import bout_card
from tournament.reports.odds import forecast_of, sees_odds
from tournament.reports.vantage import SPECTATOR, KnightCard, Vantage

MOST_BOUTS = 16
MOST_RUNNERS_IN_VIEW = 8


@dataclass(frozen=True)
class Runner:
    knight: KnightCard
    pick: Pick
    price: str
    """Blank where there is none."""
    set_price: int | None
    heralds_price: int | None
    quote: str
    is_stale: bool = False
    """Copied from the herald, who now gives another."""


@dataclass(frozen=True)
class Market:
    bout: int | None
    """None for the champion."""
    title: str
    runners: list[Runner]
    is_pending: bool
    is_hidden: bool
    """Whether the herald's price is kept from spectators, so that one needs setting."""

    @property
    def has_prices(self) -> bool:
        return any(runner.price for runner in self.runners)

    @property
    def is_long(self) -> bool:
        return len(self.runners) > MOST_RUNNERS_IN_VIEW

    @property
    def is_stale(self) -> bool:
        return any(runner.is_stale for runner in self.runners)

    @property
    def has_set_prices(self) -> bool:
        return any(runner.set_price for runner in self.runners)


def markets(vantage: Vantage) -> list[Market]:
    """The next bouts, those in progress and the players' first, and then the champion."""
    state = vantage.state
    quotes = Quotes(vantage.tournament, state)
    if not quotes.purse.limit:
        return []
    takes_bets = (f.bout for f in places.running_order(state) if betting.takes_bets(state, f.bout))
    cards = [bout_card(vantage, bout) for bout in islice(takes_bets, 8 * MOST_BOUTS)]
    cards.sort(key=lambda c: (c.phase != "called", c.day, not any(k.player for k in c.knights)))
    found = [
        _market(vantage, quotes, c.number, f"{c.title} · {c.status}") for c in cards[:MOST_BOUTS]
    ]
    if betting.takes_bets(state, None):
        found.append(_market(vantage, quotes, None, "The champion"))
    return found


def _market(vantage: Vantage, quotes: Quotes, bout: int | None, title: str) -> Market:
    picks = betting.picks_in(vantage.state, bout)
    is_public = sees_odds(Vantage(vantage.tournament, SPECTATOR, vantage.state), bout)
    is_rough = quotes.purse.gives_rough_prices and not is_public
    price_of = partial(
        prices.rough_price if is_rough else prices.herald_price, cut=quotes.purse.cut
    )
    is_priced = is_rough or sees_odds(vantage, bout)
    herald = _herald_prices(vantage, picks, price_of) if is_priced else {}
    runners = []
    for pick in picks:
        assert pick.knight is not None
        set_price = quotes.set_prices.get(pick)
        heralds_price = (herald or {}).get(pick)
        price = set_price or heralds_price
        runners.append(
            Runner(
                knight=vantage.knight(pick.knight),
                pick=pick,
                price=prices.in_words(price) if price else "",
                set_price=set_price,
                heralds_price=heralds_price,
                quote=quotes.write(pick, price) if price else "",
                is_stale=pick in quotes.copied and heralds_price not in (None, set_price),
            )
        )
    is_hidden = not (is_public or is_rough)
    return Market(bout, title, runners, is_pending=herald is None, is_hidden=is_hidden)


def _herald_prices(
    vantage: Vantage, picks: list[Pick], price_of: Callable[[float, float], int]
) -> dict[Pick, int] | None:
    """None while they are being reckoned."""
    if picks and picks[0].bout:
        odds = ready_odds(vantage.state, picks[0].bout)
        chances = [odds.first, odds.second] if odds else None
    else:
        forecast = forecast_of(vantage, DrawOrder())
        if forecast.is_abandoned:
            return {}
        counts = forecast.counts if forecast.is_finished else None
        chances = [counts.chance_to_win([pick.knight or 0]) for pick in picks] if counts else None
    if chances is None:
        return None
    decided = sum(chances)
    return {
        pick: price_of(chance, decided - chance)
        for pick, chance in zip(picks, chances, strict=True)
    }
