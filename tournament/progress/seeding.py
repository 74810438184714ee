"""Which knight takes which seed: by lot, skill or roster, and then as the story wants."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from random import Random

from jousting.refusal import Refusal
from tournament.brackets import DEFAULT_FORMAT, FORMATS, Format
from tournament.brackets.knockout import Knockout
from tournament.brackets.pairing import Origin
from tournament.progress import places
from tournament.progress.facts import Seeding
from tournament.progress.state import State


@dataclass(frozen=True)
class DrawOrder:
    seeding: Seeding = Seeding.LOT
    format_key: str = DEFAULT_FORMAT
    options: Mapping[str, str] = field(default_factory=dict)
    """The format's options as typed."""
    players_apart: bool = False
    rival: int | None = None
    """A knight to keep from the players' knights: in a knock-out, in the other half."""
    challenger: int | None = None
    defender: int | None = None
    """These two meet in the first round."""

    def format_for(self, size: int) -> Format:
        """Refuses a field or options that the format cannot take."""
        kind = FORMATS[self.format_key]
        return kind(size, kind.read_options(self.options))


def to_be_drawn(state: State) -> list[int]:
    """A substitute has no place of their own, and rides in that of the knight replaced."""
    return sorted(state.entrants.keys() - {absence.substitute for absence in state.absences})


def seeded(state: State, order: DrawOrder, format_: Format, rng: Random) -> list[int]:
    """The knights who hold the places, top seed first."""
    holders = {_rider(state, knight): knight for knight in to_be_drawn(state)}
    riders = list(holders)
    if order.seeding is Seeding.LOT:
        rng.shuffle(riders)
    elif order.seeding is Seeding.SKILL:
        riders.sort(key=lambda k: state.ruleset.prowess(state.sheets[k].stats), reverse=True)
    if not {order.rival, order.challenger, order.defender} - {None} <= holders.keys():
        raise Refusal("A knight chosen for the draw is no longer in the field.")
    seats = _Seats(riders, format_)
    players = [k for k in riders if state.entrants[k].player and k != order.rival]
    if order.challenger and order.defender:
        seats.pair(order.challenger, order.defender)
    allowed = seats.keep_from(order.rival, players) if order.rival and players else None
    if order.players_apart or allowed:
        seats.place(players, allowed or seats.free, apart=order.players_apart)
    return [holders[rider] for rider in riders]


def _rider(state: State, knight: int) -> int:
    rider = places.stand_in(state, knight)
    assert isinstance(rider, int)
    return rider


class _Seats:
    """Swaps knights within the list, each as little as it can. One who has been placed stays."""

    def __init__(self, knights: list[int], format_: Format) -> None:
        self.knights, self.format = knights, format_
        self.free = list(range(1, len(knights) + 1))

    def seed(self, knight: int) -> int:
        return self.knights.index(knight) + 1

    def fix(self, knight: int, seed: int) -> None:
        own, knights = self.seed(knight), self.knights
        knights[own - 1], knights[seed - 1] = knights[seed - 1], knight
        self.free.remove(seed)

    def pair(self, first: int, second: int) -> None:
        opening = [
            [source.number for source in pairing.sources]
            for pairing in self.format.plan()
            if pairing.stage == 1
            if all(s.origin is Origin.SEED and s.number in self.free for s in pairing.sources)
        ]
        either_way = opening + [pair[::-1] for pair in opening]
        one, other = min(either_way, key=lambda pair: abs(pair[0] - self.seed(first)))
        self.fix(first, one)
        self.fix(second, other)

    def keep_from(self, rival: int, players: Collection[int]) -> list[int]:
        """Place the rival, and give the seeds that are left for the players."""
        separation, own = self.format.separation, self.seed(rival)
        placed = [seed for seed in map(self.seed, players) if seed not in self.free]
        if own in self.free:
            gaps = {s: min((separation(s, p) for p in placed), default=0) for s in self.free}
            self.fix(rival, max(gaps, key=lambda seed: (gaps[seed], -abs(seed - own))))
        own = self.seed(rival)
        gaps = {seed: separation(own, seed) for seed in [*self.free, *placed]}
        least = sorted(gaps.values(), reverse=True)[len(players) - 1]
        nearest = min([least, *(gaps[seed] for seed in placed)])
        if isinstance(self.format, Knockout) and nearest < self.format.rounds:
            raise Refusal(
                "The players’ knights cannot all be in the other half: there are too many, "
                "or one of them is to meet that knight."
            )
        return [seed for seed in self.free if gaps[seed] >= least]

    def place(self, players: Collection[int], allowed: Collection[int], *, apart: bool) -> None:
        """Each takes the nearest of the allowed seeds that are farthest from those before."""
        distance = dict.fromkeys(allowed, len(self.knights) + 1)
        for knight in sorted(players, key=lambda knight: self.seed(knight) in self.free):
            seed = own = self.seed(knight)
            if own in self.free:
                seed = max(distance, key=lambda seed: (distance[seed], -abs(seed - own)))
                self.fix(knight, seed)
                del distance[seed]
            for other in distance if apart else ():
                distance[other] = min(distance[other], self.format.separation(seed, other))
