"""A tournament in memory: its knights, and the facts that stand."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from functools import wraps
from itertools import chain
from operator import attrgetter
from typing import Any, Concatenate, ParamSpec, TypeVar

from jousting.fields import Rules
from jousting.questions import Habit
from jousting.recovery import Condition
from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from tournament.brackets import Format
from tournament.progress import facts
from tournament.progress._register import F, Register
from tournament.progress.facts import Fact
from tournament.progress.story import Attendant, Scene

T = TypeVar("T")
P = ParamSpec("P")

BEARS_ON_CONDITION = (facts.LedgerLine, facts.Casualty, facts.Sheet)
BEARS_ON_FIXTURES = frozenset({facts.Fixture, facts.Seat, facts.Absence})
BEARS_ON_BRACKET = frozenset(
    {
        *(facts.Draw, facts.Seat, facts.Absence, facts.Qualifiers, facts.Fixture),
        *(facts.Call, facts.Result, facts.StageDay, facts.BoutDay, facts.Nightfall),
    }
)


class Stale(Refusal):
    """The request came from an old page or a second click: play has moved on."""


@dataclass(frozen=True)
class Entrant:
    """Who a knight is. Undo leaves this alone, but for a change recorded as an `Edit`."""

    number: int
    name: str
    arms: str
    habit: Habit
    player: str = ""
    character: str = ""
    notes: str = ""
    alias: str = ""
    """Set while the knight rides as a mystery."""
    former_alias: str = ""
    """Set by unmasking, for the story."""
    is_featured: bool = False
    """Starred by the game master, who alone knows it."""
    rolls_unasked: bool = False
    """The player has said "roll for me until I have a choice"."""
    stance: str = ""
    """The key of the one that the player takes in every pass, without being asked."""


class State:
    """Changes are noted in `recorded` and `struck`, for whoever wants to store them."""

    def __init__(
        self,
        ruleset: Ruleset,
        entrants: Iterable[Entrant] = (),
        standing: Iterable[Fact] = (),
        last_serial: int = 0,
    ) -> None:
        self.ruleset = self._first_ruleset = ruleset
        """As last rewritten."""
        self.entrants = {entrant.number: entrant for entrant in entrants}
        self.scenes: dict[int, Scene] = {}
        self.attendants: dict[int, Attendant] = {}
        self.last_serial = last_serial
        self.recorded: dict[int, Fact] = {}
        self.struck: list[Fact] = []
        self.conditions: dict[int, Condition] = {}
        """What the ledger last came to for each knight, until a fact changes it."""
        self.conditions_met: dict[Hashable, Condition] = {}
        """Shared with scratch copies, since a forecast meets the same few in every run."""
        self.from_fixtures: dict[Hashable, Any] = {}
        """This and the next two hold what is `kept_…`. Copies share them until they differ."""
        self.from_bracket: dict[Hashable, Any] = {}
        self.from_everything: dict[Hashable, Any] = {}
        self._registers: dict[type[Fact], Register[Any]] = {}

        self._terms = self._register(facts.Terms)
        self.rewrites = self._register(facts.Rewrite)
        self.draws = self._register(facts.Draw)
        self.crowns = self._register(facts.Crown)
        self.nights = self._register(facts.Nightfall, "day")
        self.seats = self._register(facts.Seat, "seed")
        self.qualifiers = self._register(facts.Qualifiers, "pool")
        self.stage_days = self._register(facts.StageDay, "stage")
        self.fixtures = self._register(facts.Fixture, "bout")
        self.bout_days = self._register(facts.BoutDay, "bout")
        self.modifiers = self._register(facts.Modifier, "bout")
        self.remarks = self._register(facts.Remark, "bout")
        self.ransoms = self._register(facts.Ransom, "bout")
        self.calls = self._register(facts.Call, "bout")
        self.replies = self._register(facts.Reply, "bout")
        self.results = self._register(facts.Result, "bout")
        self.sheets = self._register(facts.Sheet, "knight")
        self.edits = self._register(facts.Edit, "knight")
        self.wounds = self._register(facts.Wound, "knight")
        self.luck = self._register(facts.LuckPoint, "knight")
        self.casualties = self._register(facts.Casualty, "knight")
        self.absences = self._register(facts.Absence, "knight")
        self.played = self._register(facts.Played, "scene")
        self.services = self._register(facts.Service, "attendant")
        self.transfers = self._register(facts.Transfer)
        self.contests = self._register(facts.Contest, "contest")
        self.contestants = self._register(facts.Contestant, "contest")
        self.clashes = self._register(facts.Clash, "contest")
        by_kind = defaultdict(list)
        for fact in standing:
            by_kind[type(fact)].append(fact)
        for kind, found in by_kind.items():
            self._registers[kind].extend(found)
        self._follow_rewrites()

    def _register(self, kind: type[F], subject: str | None = None) -> Register[F]:
        return self._registers.setdefault(kind, Register(subject))

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle only the facts. Another thread may be adding to what is worked out from them."""
        entrants = list(self.entrants.values())
        return State, (self._first_ruleset, entrants, self.standing(), self.last_serial)

    def copy(self) -> "State":
        """A working copy with no changes noted. It shares the facts, which never change."""
        return self._copy_as(State)

    def scratch_copy(self) -> "State":
        """A copy that is quicker to change, but whose changes cannot be stored."""
        twin = self._copy_as(_Scratch)
        twin.conditions_met = self.conditions_met
        return twin

    def _copy_as(self, kind: type["State"]) -> "State":
        twin = kind(self._first_ruleset, last_serial=self.last_serial)
        twin.ruleset = self.ruleset
        twin.entrants = self.entrants.copy()
        twin.scenes, twin.attendants = self.scenes.copy(), self.attendants.copy()
        twin.conditions = self.conditions.copy()
        twin.from_fixtures, twin.from_bracket = self.from_fixtures, self.from_bracket
        twin.from_everything = self.from_everything
        for fact_kind, register in self._registers.items():
            twin._registers[fact_kind].fill_from(register)
        return twin

    def standing(self) -> list[Fact]:
        return sorted(chain.from_iterable(self._registers.values()), key=attrgetter("serial"))

    def record(self, fact: Fact) -> None:
        self.last_serial += 1
        fact = self.recorded[self.last_serial] = replace(fact, serial=self.last_serial)
        self._add(fact)

    def _add(self, fact: Fact) -> None:
        self._registers[type(fact)].add(fact)
        self._forget_what_follows_from(fact)

    def strike(self, *groups: Iterable[Fact]) -> None:
        for fact in list(chain(*groups)):
            self._registers[type(fact)].remove(fact)
            self._forget_what_follows_from(fact)
            if not self.recorded.pop(fact.serial, None):
                self.struck.append(fact)

    def supersede(self, earlier: F, fact: F) -> None:
        self.strike([earlier])
        self.record(fact)

    def _forget_what_follows_from(self, fact: Fact) -> None:
        self.from_everything = {}
        kind = type(fact)
        if kind in BEARS_ON_BRACKET:
            self.from_bracket = {}
            if kind in BEARS_ON_FIXTURES:
                self.from_fixtures = {}
        elif isinstance(fact, BEARS_ON_CONDITION):
            self.conditions.pop(fact.knight, None)
        elif kind is facts.Rewrite:
            self._follow_rewrites()

    def _follow_rewrites(self) -> None:
        latest = self.rewrites.get()
        self.ruleset = latest.ruleset if latest else self._first_ruleset

    def ruleset_of(self, bout: int) -> Ruleset:
        """As the bout was called, or as it would be now."""
        call = self.calls.get(bout)
        return self.ruleset_at(call.serial if call else 0)

    def rules_of(self, bout: int) -> Rules:
        """The house rules, likewise."""
        call = self.calls.get(bout)
        return call.rules if call else self.rules

    def ruleset_at(self, serial: int) -> Ruleset:
        # A scratch copy does not number its facts.
        if not (self.rewrites and serial):
            return self.ruleset
        earlier = [rewrite for rewrite in self.rewrites if rewrite.serial < serial]
        return earlier[-1].ruleset if earlier else self._first_ruleset

    def strike_bouts(self, bouts: Iterable[int]) -> None:
        """Uncalled ones, with all that was arranged for them."""
        registers = self.fixtures, self.bout_days, self.modifiers, self.remarks, self.ransoms
        self.strike(*(register.of(bout) for bout in list(bouts) for register in registers))

    def set_terms(self, days: int, rules: Rules) -> None:
        self.strike(self._terms)
        self.record(facts.Terms(days, rules))

    @property
    def rules(self) -> Rules:
        return self._terms[0].rules

    @property
    def today(self) -> int:
        return len(self.nights) + 1

    def day_at(self, serial: int) -> int:
        """The day on which the fact with this serial was recorded."""
        return 1 + sum(night.serial < serial for night in self.nights)

    @property
    def days(self) -> int:
        """As planned, or more if play has run over."""
        return max(self._terms[0].days, self.today)

    @property
    def is_drawn(self) -> bool:
        return bool(self.draws)

    @property
    def format(self) -> Format:
        if not self.draws:
            raise Stale("The draw has not been made.")
        return self.draws[0].format

    def entrant(self, knight: int) -> Entrant:
        if knight not in self.entrants:
            raise Stale("That knight is no longer in the tournament.")
        return self.entrants[knight]

    def name(self, knight: int) -> str:
        return self.entrant(knight).name

    def fixture(self, bout: int) -> facts.Fixture:
        fixture = self.fixtures.get(bout)
        if fixture is None:
            raise Stale(f"There is no bout {bout} now.")
        return fixture


def draft(kind: Callable[P, F], /, *_: P.args, **fields: P.kwargs) -> F:
    """A fact for `record`, from keywords. A forecast makes thousands, and this is twice as quick.

    A field that is left out reads as the class's default, until `record` makes the fact afresh.
    """
    fact: F = object.__new__(kind)  # type: ignore[arg-type]
    fact.__dict__.update(fields)
    return fact


class _Scratch(State):
    record = State._add


Work = Callable[Concatenate[State, P], T]


def kept_with_the_fixtures(work: Work[P, T]) -> Work[P, T]:
    """For work that reads only the format and `BEARS_ON_FIXTURES`. Leave its shared result be."""
    return _kept(work, attrgetter("from_fixtures"))


def kept_with_the_bracket(work: Work[P, T]) -> Work[P, T]:
    """The same, for work that reads only `BEARS_ON_BRACKET`, which most rolls leave alone."""
    return _kept(work, attrgetter("from_bracket"))


def kept_until_any_fact(work: Work[P, T]) -> Work[P, T]:
    """The same, for work that reads any facts, but no plain edits."""
    return _kept(work, attrgetter("from_everything"))


def _kept(work: Work[P, T], shelf_of: Callable[[State], dict[Hashable, T]]) -> Work[P, T]:
    @wraps(work)
    def kept(state: State, /, *arguments: P.args, **named: P.kwargs) -> T:
        shelf, key = shelf_of(state), (work, *arguments, *named.items())
        if key not in shelf:
            shelf[key] = work(state, *arguments, **named)
        return shelf[key]

    return kept
