"""A contest in brief, and those who take part in it."""

from dataclasses import dataclass

from tournament.models import Purse
from tournament.progress import placing
from tournament.progress.contests import field, order
from tournament.progress.facts import Contest, Contestant
from tournament.purse.accounts import DISMISSED
from tournament.reports.vantage import KnightCard, Vantage
from tournament.wording import counted, within_sentence


@dataclass(frozen=True)
class Person:
    """A knight or an attendant."""

    party: str
    name: str
    knight: KnightCard | None
    player: str
    is_known: bool
    """Whether the reader is their player or the game master."""
    shows_numbers: bool


@dataclass(frozen=True)
class ContestCard:
    number: int
    name: str
    kind: str
    """ "melee" or "trial"."""
    phase: str
    """ "waiting", "running" or "over"."""
    day: int
    place: str
    is_adrift: bool
    """Whether a redraw took its bout away."""
    is_at_table: bool
    terms: str
    prize: str
    winners: list[Person]
    status: str

    @property
    def is_melee(self) -> bool:
        return self.kind == "melee"


def person(vantage: Vantage, who: Contestant) -> Person:
    if who.knight:
        card = vantage.knight(who.knight)
        seen = vantage.knows(who.knight), vantage.sees_numbers(who.knight)
        return Person(who.party, card.name, card, card.player, *seen)
    player, audience = field.player_of(vantage.state, who), vantage.audience
    is_known = audience.is_game_master or (bool(player) and player == audience.player)
    return Person(who.party, player or DISMISSED, None, player, is_known, shows_numbers=True)


def contest_card(vantage: Vantage, contest: Contest) -> ContestCard:
    state = vantage.state
    first = [who for who in field.contestants(state, contest.contest) if who.rank == 1]
    winners = [person(vantage, who) for who in first]
    if not contest.ended:
        status = "Under way" if contest.began else _place(vantage, contest)
    elif not first:
        status = "Neither side won" if len(contest.sides) == 2 else "No side won"
    elif first[0].side is not None:
        status = f"Won by {within_sentence(contest.sides[first[0].side])}"
    else:
        alone = f"Won by {within_sentence(winners[0].name)}"
        status = alone if len(first) == 1 else f"{len(first)} share the win"
    return ContestCard(
        number=contest.contest,
        name=contest.name,
        kind="melee" if contest.is_melee else "trial",
        phase="over" if contest.ended else "running" if contest.began else "waiting",
        day=order.day_of(state, contest),
        place=_place(vantage, contest),
        is_adrift=not contest.began and placing.is_adrift(state, contest),
        is_at_table=not (contest.is_melee or contest.dice),
        terms=_terms(contest),
        prize=_prize(vantage, contest),
        winners=winners,
        status=status,
    )


def in_order(vantage: Vantage) -> list[Contest]:
    """Those that have begun as they were played, then the rest in their turn."""
    state = vantage.state

    def turn(contest: Contest) -> tuple[int, bool, int]:
        day = order.day_of(state, contest)
        return day, placing.ends_day(contest, day), placing.bout_of(state, contest) or 0

    return field.begun(state) + sorted(field.waiting(state), key=turn)


def on_day(vantage: Vantage, day: int) -> list[ContestCard]:
    held = (each for each in in_order(vantage) if order.day_of(vantage.state, each) == day)
    return [contest_card(vantage, contest) for contest in held]


def _place(vantage: Vantage, contest: Contest) -> str:
    if bout := placing.bout_of(vantage.state, contest):
        return f"Before bout {bout}"
    is_evening = placing.ends_day(contest, order.day_of(vantage.state, contest))
    return "In the evening" if is_evening else "At the start of the day"


def _terms(contest: Contest) -> str:
    if contest.is_melee:
        return f"A melee of {counted(contest.rounds, 'round')} at most"
    if contest.dice:
        return f"A trial of {counted(contest.rounds, 'roll')} of {contest.dice}"
    return "A trial played at the table"


def _prize(vantage: Vantage, contest: Contest) -> str:
    coins = ""
    if vantage.tournament.has_purse and any(contest.coins):
        sums = " / ".join(f"{each:,}" for each in contest.coins)
        coins = f"{sums} {Purse.of(vantage.tournament).coin}"
        coins += " to share" if contest.is_melee else ""
    return ", and ".join(filter(None, [contest.prize, coins]))
