"""The two riders of a bout, as a ruleset sees and changes them."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from operator import attrgetter
from typing import NamedTuple

from jousting.dice import Throw
from jousting.events import (
    Befell,
    Cause,
    Charged,
    Chose,
    Event,
    Fate,
    HitPointsChanged,
    LuckSpent,
    PassBegan,
    Rolled,
    Scored,
    Told,
)
from jousting.fields import Rules, Stats
from jousting.questions import Choice, Roll


@dataclass(frozen=True)
class Entry:
    """A knight's condition on entering a bout."""

    stats: Stats
    hp: int
    luck: int = 0
    modifier: int = 0
    """The game master's bonus or penalty to the roll that each pass turns on."""
    later: tuple[tuple[int, int], ...] = ()
    """What is added to that in mid-bout: the first pass for which each counts, and how much."""


class Snapshot(NamedTuple):
    """All of a rider that a bout can change, at one moment."""

    hp: int
    luck: int
    damage: int = 0
    down: bool = False
    collapsed: bool = False
    out: bool = False
    score: int = 0
    scored_passes: int = 0
    memory: Hashable = None


Position = tuple[Snapshot, Snapshot]


@dataclass(slots=True)
class Rider:
    side: int
    stats: Stats
    hp: int
    luck: int
    modifier: int
    damage: int = 0
    """Lost in this bout, before any first aid."""
    down: bool = False
    collapsed: bool = False
    out: bool = False
    score: int = 0
    scored_passes: int = 0
    """How many have been judged on points."""
    memory: Hashable = None
    """The ruleset's own, to set as it likes: what the next pass must know of the earlier ones."""


_changeable = attrgetter(*Snapshot._fields)
# As `Snapshot._make`, in half the time.
_snapshot = partial(tuple.__new__, Snapshot)

# A forecast has the same few events over and over, and finding one is quicker than making it.
_remembered = lru_cache(maxsize=1024, typed=True)
_befell, _changed, _told = _remembered(Befell), _remembered(HitPointsChanged), _remembered(Told)
_began = _remembered(PassBegan)
_CHARGED = Charged()


class Tilt:
    """Every change to a rider goes through here, so that the events tell the whole bout."""

    def __init__(self, rules: Rules, entries: tuple[Entry, Entry], lowest_hp: int | None) -> None:
        self.rules = rules
        first, second = entries
        self.riders: tuple[Rider, ...] = (
            Rider(0, first.stats, first.hp, first.luck, first.modifier),
            Rider(1, second.stats, second.hp, second.luck, second.modifier),
        )
        self.events: list[Event] = []
        self._lowest_hp = lowest_hp

    @property
    def position(self) -> Position:
        first, second = self.riders
        return _snapshot(_changeable(first)), _snapshot(_changeable(second))

    def start_from(self, position: Position) -> None:
        self.events = []
        self.riders = tuple(
            Rider(rider.side, rider.stats, at.hp, at.luck, rider.modifier, *at[2:])
            for rider, at in zip(self.riders, position, strict=True)
        )

    def foe(self, rider: Rider) -> Rider:
        return self.riders[1 - rider.side]

    def begin_pass(self, number: int) -> None:
        self.events.append(_began(number))

    def charge(self) -> None:
        """Count this pass as ridden. Logging a roll as the charge does so too."""
        self.events.append(_CHARGED)

    def show(self, choice: Choice, key: str) -> None:
        """Let everyone see what was chosen."""
        (taken,) = (option for option in choice.options if option.key == key)
        self.events.append(Chose(choice.side, choice.title, taken.label, key, taken.help))

    def log(
        self,
        roll: Roll,
        throw: Throw,
        reading: str,
        *,
        is_charge: bool = False,
        added: int = 0,
        needed: str = "",
    ) -> None:
        """`added` and `needed` are its bonus and its aim, if the roll itself could not say."""
        self.events.append(
            Rolled(
                side=roll.side,
                title=roll.title,
                total=throw.total,
                faces=list(throw.faces),
                at_table=throw.at_table,
                aim=roll.aim,
                reading=reading,
                is_charge=is_charge,
                bonus=roll.bonus,
                sides=roll.dice.sides,
                telling_bonus=0 if roll.bonus else added,
                telling_aim=needed,
            )
        )

    def reread(self, rider: Rider, reading: str) -> None:
        """Change what the rider's latest roll is said to mean."""
        for index, event in reversed(list(enumerate(self.events))):
            if isinstance(event, Rolled) and event.side == rider.side:
                self.events[index] = replace(event, reading=reading)
                return

    def hurt(self, rider: Rider, damage: int, cause: Cause) -> None:
        lost = damage if self._lowest_hp is None else min(damage, rider.hp - self._lowest_hp)
        if lost > 0:
            rider.hp -= lost
            rider.damage += lost
            self.events.append(_changed(rider.side, -lost, cause))

    def heal(self, rider: Rider, points: int, cause: Cause) -> None:
        rider.hp += points
        self.events.append(_changed(rider.side, points, cause))

    def spend_luck(self, rider: Rider, points: int, purpose: str) -> None:
        rider.luck -= points
        self.events.append(LuckSpent(rider.side, points, purpose))

    def score(self, rider: Rider, points: int) -> None:
        rider.score += points
        self.events.append(Scored(rider.side, points))

    def unhorse(self, rider: Rider) -> None:
        if not rider.down:
            rider.down = True
            self.events.append(_befell(rider.side, Fate.UNHORSED))

    def collapse(self, rider: Rider) -> None:
        rider.collapsed = True
        self.events.append(_befell(rider.side, Fate.COLLAPSED))
        self.tell("collapses", rider)

    def put_out(self, rider: Rider) -> None:
        rider.out = True
        self.events.append(_befell(rider.side, Fate.OUT))
        self.tell("slain" if self.rules["deadly"] else "carried_off", rider)

    def tell(self, beat: str, rider: Rider | None = None) -> None:
        self.events.append(_told(rider.side if rider else 0, beat))
