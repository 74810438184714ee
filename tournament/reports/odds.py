"""The herald's odds and forecast, for those who may see them."""

from dataclasses import dataclass, field

from jousting.odds import Odds, assumptions
from jousting.refusal import Refusal
from tournament.forecast import Counts
from tournament.herald.forecasts import Forecast, forecast_so_far
from tournament.herald.odds import ready_odds
from tournament.progress import calling, places, riding, roster
from tournament.progress.draw import DrawOrder, to_be_drawn
from tournament.reports.vantage import KnightCard, Vantage

MOST_ROWS = 64
FEWEST_RUNS_TO_TELL, RUNS_FOR_A_GLANCE, SECONDS_FOR_A_GLANCE = 20, 400, 8
LONGEST_ROSTER_TO_REFRESH = 256
"""Fetching a longer one again and again would make its page drag."""


@dataclass(frozen=True)
class BoutOdds:
    knights: list[KnightCard]
    odds: Odds | None
    """None while they are being reckoned."""
    assumptions: list[str]
    is_deadly: bool = False


@dataclass(frozen=True)
class Chance:
    share: float
    margin: float

    @property
    def low(self) -> float:
        return max(0, self.share - self.margin)

    @property
    def high(self) -> float:
        return min(1, self.share + self.margin)


@dataclass(frozen=True)
class ForecastRow:
    knight: KnightCard
    road: list[tuple[str, float]]
    """The chance of reaching each round still to be earned."""
    wins: Chance


@dataclass(frozen=True)
class ForecastReport:
    progress: float
    runs: int = 0
    margin: float = 1
    stages: tuple[str, ...] = ()
    rows: list[ForecastRow] = field(default_factory=list)
    players: Chance | None = None
    """That one of the players' knights wins."""
    left_out: int = 0

    @property
    def scale(self) -> float:
        """The chance at the right-hand edge of the chart."""
        return max(row.wins.high for row in self.rows)


@dataclass(frozen=True)
class TitleChance:
    chance: Chance | None
    is_pending: bool


def sees_odds(vantage: Vantage, bout: int | None) -> bool:
    """With no bout, for the forecast. Odds would give hidden numbers away."""
    if vantage.audience.is_game_master:
        return True
    if not vantage.tournament.shows_odds:
        return False
    if bout is None:
        return not vantage.tournament.hides_numbers
    return all(map(vantage.sees_numbers, places.knights_in(vantage.state, bout)))


def bout_odds(vantage: Vantage, bout: int) -> BoutOdds | None:
    """None where there are none to show."""
    state = vantage.state
    if bout in state.results or not sees_odds(vantage, bout):
        return None
    knights = (
        places.knights_in(state, bout) if bout in state.calls else calling.fit_to_ride(state, bout)
    )
    cards = list(map(vantage.knight, knights))
    riders = riding.so_far(state, bout).tilt.riders if bout in state.calls else ()
    # They are from the start of the pass, which is no guide once it has felled somebody.
    if len(cards) < 2 or any(c.health.out for c in cards) or any(r.down for r in riders):
        return None
    rules = state.rules_of(bout)
    assumed = assumptions(state.ruleset_of(bout), rules)
    return BoutOdds(cards, ready_odds(state, bout), assumed, rules["deadly"])


def forecast_of(vantage: Vantage, order: DrawOrder) -> Forecast:
    tournament = vantage.tournament
    return forecast_so_far((tournament.pk, tournament.created), vantage.state, order)


def forecast_report(vantage: Vantage, order: DrawOrder) -> ForecastReport:
    forecast = forecast_of(vantage, order)
    counts = forecast.counts
    if forecast.is_abandoned:
        raise Refusal("With these rules and so many bouts, a forecast would take too long.")
    if counts is None:
        return ForecastReport(forecast.progress)
    rows = [
        ForecastRow(
            knight,
            list(zip(counts.stages, counts.chances_to_reach(knight.number), strict=True)),
            _chance(counts, knight.number),
        )
        for knight in vantage.knights()
    ]
    rows.sort(key=lambda row: (row.wins.share, row.road[::-1]), reverse=True)
    hopeful = [row for row in rows if row.wins.share or any(chance for _, chance in row.road)]
    shown = hopeful[:MOST_ROWS] + [row for row in hopeful[MOST_ROWS:] if row.knight.player]
    players = [row.knight.number for row in rows if row.knight.player]
    return ForecastReport(
        progress=forecast.progress,
        runs=counts.runs,
        margin=counts.margin(),
        stages=counts.stages,
        rows=shown,
        players=_chance(counts, *players) if players else None,
        left_out=len(rows) - len(shown),
    )


def title_chance(vantage: Vantage) -> TitleChance | None:
    """That one of the party wins, for a game master who has yet to make the draw."""
    state = vantage.state
    party = roster.party(state)
    if state.is_drawn or not vantage.audience.is_game_master:
        return None
    if not 0 < len(party) < len(to_be_drawn(state)):
        return None
    forecast = forecast_of(vantage, DrawOrder())
    counts = forecast.counts
    runs = counts.runs if counts else 0
    wants_more = runs < RUNS_FOR_A_GLANCE and forecast.seconds < SECONDS_FOR_A_GLANCE
    return TitleChance(
        _chance(counts, *party) if counts and runs >= FEWEST_RUNS_TO_TELL else None,
        is_pending=wants_more and len(state.entrants) <= LONGEST_ROSTER_TO_REFRESH,
    )


def _chance(counts: Counts, *knights: int) -> Chance:
    share = counts.chance_to_win(knights)
    return Chance(share, counts.margin(share))
