"""The facts of play. Each is recorded once and never changed: it can only be struck out.

`bout` and `knight` are numbers within the tournament.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from jousting.dice import Throw
from jousting.endings import Ending
from jousting.events import Befell, Event, Fate, HitPointsChanged
from jousting.fields import Rules, Stats
from jousting.questions import Answer
from jousting.rulesets.recipes import CUSTOM, RecipeRuleset
from jousting.tilt import Entry
from tournament.brackets import FORMATS, Format
from tournament.brackets.pairing import Occupant, Pairing


@dataclass(frozen=True)
class Fact:
    serial: int = field(default=0, kw_only=True)
    """Its place among all the facts that the tournament has ever recorded."""


@dataclass(frozen=True)
class Terms(Fact):
    days: int
    rules: Rules


@dataclass(frozen=True)
class Rewrite(Fact):
    """A new recipe, for the bouts that are called after it."""

    source: str

    @cached_property
    def ruleset(self) -> RecipeRuleset:
        return RecipeRuleset(CUSTOM, self.source)


@dataclass(frozen=True)
class Sheet(Fact):
    knight: int
    stats: Stats


@dataclass(frozen=True)
class Edit(Fact):
    """A change to one field of an `Entrant`, kept so that undo can put the old text back."""

    knight: int
    field: str
    before: str
    after: str


class Seeding(StrEnum):
    LOT = "lot"
    SKILL = "skill"
    ROSTER = "roster"


@dataclass(frozen=True)
class Draw(Fact):
    format_key: str
    size: int
    options: Rules
    seeding: str = Seeding.LOT
    players_apart: bool = False
    rival: int | None = None
    challenger: int | None = None
    defender: int | None = None

    @cached_property
    def format(self) -> Format:
        return FORMATS[self.format_key](self.size, self.options)


@dataclass(frozen=True)
class Seat(Fact):
    seed: int
    knight: int
    lot: int
    """The last tie-break in a table. The lower is the better."""


@dataclass(frozen=True)
class Qualifiers(Fact):
    pool: str
    knights: tuple[int | None, ...]


@dataclass(frozen=True)
class Fixture(Fact):
    bout: int
    pairing: Pairing


@dataclass(frozen=True)
class StageDay(Fact):
    stage: int
    day: int


@dataclass(frozen=True)
class BoutDay(Fact):
    """A bout's own day, where that is not its stage's."""

    bout: int
    day: int


class Span(StrEnum):
    """How long a modifier lasts."""

    BOUT = "bout"
    NEXT_BOUT = "next_bout"
    TODAY = "today"
    UNTIL_REMOVED = "until_removed"

    @property
    def words(self) -> str:
        return {
            Span.BOUT: "for this bout",
            Span.NEXT_BOUT: "for the next bout",
            Span.TODAY: "for today",
            Span.UNTIL_REMOVED: "until it is taken off",
        }[self]


@dataclass(frozen=True)
class Modifier(Fact):
    bout: int | None
    """None for one that lasts, which is copied onto each bout that is ridden with it."""
    knight: int
    amount: int
    cause: str
    span: str = Span.BOUT
    is_secret: bool = False
    """Only its cause is."""
    day: int = 1
    origin: int = 0
    """What it and its copies have in common."""
    from_pass: int = 0
    """For one that was given after its bout was called."""

    @property
    def lasts(self) -> str:
        return Span(self.span if self.bout is None else Span.BOUT).words

    @property
    def why(self) -> str:
        return self.cause or "for a cause unknown"


@dataclass(frozen=True)
class Remark(Fact):
    """The game master's own line on a bout."""

    bout: int
    text: str


@dataclass(frozen=True)
class Ransom(Fact):
    """Other than the usual one, for one bout."""

    bout: int
    coins: int
    victor: int | None = None
    """Who changed it, and must still be the winner. None if it was agreed beforehand."""


@dataclass(frozen=True)
class Call(Fact):
    """Fixes who rides, in what condition and by which house rules."""

    bout: int
    day: int
    knights: tuple[Occupant, Occupant]
    entries: tuple[Entry | None, Entry | None]
    rules: Rules


@dataclass(frozen=True)
class Reply(Fact):
    bout: int
    question: int
    answer: Answer


@dataclass(frozen=True)
class Result(Fact):
    bout: int
    winner: int | None
    ending: Ending
    events: tuple[Event, ...] = ()
    note: str = ""
    at_table: bool = False
    """Entered as a ruling, but fought fairly with the game's full rules."""

    @property
    def damage(self) -> tuple[int, int]:
        return self.tolls[0]

    @property
    def falls(self) -> tuple[int, int]:
        return self.tolls[1]

    @cached_property
    def tolls(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """Each side's damage, and each side's falls."""
        lost, falls = [0, 0], [0, 0]
        for event in self.events:
            if type(event) is HitPointsChanged and event.change < 0:
                lost[event.side] -= event.change
            elif type(event) is Befell and event.fate == Fate.UNHORSED:
                falls[event.side] += 1
        return (lost[0], lost[1]), (falls[0], falls[1])


class Occasion(StrEnum):
    """Why hit points or luck changed outside a bout."""

    ARRIVAL = "arrival"
    NIGHT = "night"
    INFIRMARY = "infirmary"


@dataclass(frozen=True)
class LedgerLine(Fact):
    knight: int
    day: int
    change: int
    """What was offered. A gain is capped each time that the ledger is read."""
    cause: str
    """An `Occasion`, or for a line with a bout or a contest, what the ruleset said."""
    bout: int | None = None
    note: str = ""
    contest: int | None = None


@dataclass(frozen=True)
class Wound(LedgerLine):
    """Any change to hit points, healing included."""


@dataclass(frozen=True)
class LuckPoint(LedgerLine):
    """Any change to luck."""


@dataclass(frozen=True)
class Casualty(Fact):
    """A knight who stays out, however healed."""

    knight: int
    bout: int | None = None


class Leaving(StrEnum):
    WITHDRAWN = "withdrawn"
    DISQUALIFIED = "disqualified"
    REPLACED = "replaced"


@dataclass(frozen=True)
class Absence(Fact):
    knight: int
    reason: Leaving
    substitute: int | None = None


@dataclass(frozen=True)
class Nightfall(Fact):
    day: int


@dataclass(frozen=True)
class Crown(Fact):
    """A champion named by the game master."""

    knight: int


@dataclass(frozen=True)
class Played(Fact):
    scene: int
    day: int
    is_skipped: bool = False


class ServiceKind(StrEnum):
    CURE = "cure"
    FAVOUR = "favour"


@dataclass(frozen=True)
class Service(Fact):
    """One use of an attendant's daily allowance."""

    attendant: int
    day: int
    what: str


def party_of(knight: int | None = None, attendant: int | None = None) -> str:
    """As a `Transfer` names them."""
    return f"knight-{knight}" if knight else f"attendant-{attendant}"


@dataclass(frozen=True)
class Transfer(Fact):
    """A payment entered by the game master. A party is `treasury`, `knight-N` or `attendant-N`."""

    payer: str
    payee: str
    coins: int
    cause: str


@dataclass(frozen=True)
class Contest(Fact):
    """A melee or a trial of skill. It is placed in the running order as a `Scene` is."""

    contest: int
    name: str
    day: int
    rounds: int
    """The most that a melee lasts, or the rolls that each makes in a trial."""
    sides: tuple[str, ...] = ()
    """Their names. A trial has none."""
    dice: str = ""
    """A trial's, unless it is played at the table."""
    takes_all: bool = True
    """Whether knights without a player are in, unless they are kept out."""
    prize: str = ""
    coins: tuple[int, ...] = ()
    """For first place, second, and so on."""
    is_evening: bool = False
    bout: int | None = None
    fixture: int | None = None
    began: int = 0
    ended: int = 0
    """Both are serials, and 0 until then."""

    @property
    def is_melee(self) -> bool:
        return bool(self.sides)


@dataclass(frozen=True)
class Contestant(Fact):
    """A knight's or an attendant's part in a contest."""

    contest: int
    knight: int | None
    attendant: int | None = None
    is_in: bool | None = None
    """None until somebody says."""
    side: int | None = None
    bonus: int = 0
    throws: tuple[Throw, ...] = ()
    rank: int | None = None

    @property
    def party(self) -> str:
        return party_of(self.knight, self.attendant)


@dataclass(frozen=True)
class Clash(Fact):
    """One pair's pass in a melee. It has answers while it is open, and events once it is ridden."""

    contest: int
    round: int
    day: int
    origin: int
    """The serial with which the pair was made."""
    knights: tuple[int, int]
    entries: tuple[Entry, Entry]
    rules: Rules
    answers: tuple[Answer | None, ...] = ()
    """In the order of their questions."""
    events: tuple[Event, ...] = ()

    @property
    def call(self) -> Call:
        """For what rides a bout. It is never recorded, and its bout is none."""
        return Call(0, self.day, self.knights, self.entries, self.rules, serial=self.origin)

    @cached_property
    def fallen(self) -> frozenset[int]:
        """Those who are down, collapsed or out."""
        return frozenset(self.knights[e.side] for e in self.events if isinstance(e, Befell))

    @property
    def capture(self) -> tuple[int, int] | None:
        """The captive and the captor."""
        if len(self.fallen) != 1:
            return None
        first, second = self.knights
        return (first, second) if first in self.fallen else (second, first)
