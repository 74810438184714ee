"""Walking an archive's journal, to check the tournament wherever undo and redo can take it."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from jousting.refusal import Refusal, quoted
from jousting.rulesets import RULESETS, Ruleset, recipes
from tournament.archive.checking.facts import read_fact
from tournament.archive.checking.knights import read_entrants
from tournament.archive.checking.states import check_state
from tournament.archive.checking.story import read_attendants, read_scenes
from tournament.archive.envelope import Unsound, reason_for, require
from tournament.archive.reading import Contents, Row
from tournament.archive.tables import table_name
from tournament.limits import MOST_REWRITES
from tournament.models import FACT_TABLES, Action, Tournament
from tournament.progress import roster
from tournament.progress.facts import Fact, Rewrite
from tournament.progress.state import State

EFFORT = 400_000
"""Facts to look at over all the points checked, which is a few seconds' work."""
FEWEST_POINTS = 6

Status = Action.Status


class Step(NamedTuple):
    """As much of an action as the checks need."""

    number: int
    status: Status
    undoable: bool


@dataclass(frozen=True, slots=True)
class Span:
    """A fact, and the numbers of the actions that made and ended it."""

    fact: Fact
    made: int
    ended: int | None

    def stands_after(self, action: int) -> bool:
        return self.made <= action and (self.ended is None or self.ended > action)


def check_contents(contents: Contents) -> State:
    """Gives the tournament as it stands."""
    own, rows = contents.tournament, contents.tables["action"]
    actions = [Step(row["number"], Status(row["status"]), row["undoable"]) for row in rows]
    key = own["ruleset_key"]
    if key not in RULESETS and key != recipes.CUSTOM:
        raise Refusal(f"This archive needs the ruleset {quoted(key)}, which is not known here.")
    try:
        ruleset = Tournament(**own).ruleset
    except (Refusal, TypeError) as error:
        raise Unsound("its rules are impossible") from error
    present, reachable = _points(actions, own["version"])
    spans = _spans(ruleset, contents, actions)
    entered_by = [actions[row["entered_by"]] for row in contents.tables["knight"]]
    is_kept = all(action.status != Status.ABANDONED for action in entered_by)
    require(is_kept, "a knight was entered by an action that was abandoned")
    try:
        entrants = list(zip(read_entrants(contents), entered_by, strict=True))
    except Refusal as refusal:
        raise Unsound(reason_for(refusal)) from refusal
    entrants.sort(key=lambda entered: entered[0].number)

    def state_at(point: int) -> State:
        return State(
            ruleset,
            (entrant for entrant, action in entrants if action.number <= point),
            (span.fact for span in spans if span.stands_after(point)),
            own["last_serial"],
        )

    for point in _affordable(reachable, present, len(spans)):
        try:
            check_state(state := state_at(point))
            if point == present:
                _check_present(state, own)
        except Refusal as refusal:
            where = "" if point == present else f"at action {point} of its journal, "
            raise Unsound(f"{where}{reason_for(refusal)}") from refusal
    state = state_at(present)
    try:
        state.scenes, state.attendants = read_scenes(contents), read_attendants(contents)
    except Refusal as refusal:
        raise Unsound(reason_for(refusal)) from refusal
    return state


def _check_present(state: State, own: Row) -> None:
    """These are edited outside undo, so they need hold only now."""
    knights = state.entrants.values()
    roster.check_names((), (name for k in knights for name in (k.name, k.alias) if name))
    shown = own["spotlight"]
    require(shown is None or shown in state.results, "the bout on the big screen has no result")


def _points(actions: list[Step], version: int) -> tuple[int, list[int]]:
    """The last action that is done, and all that undo and redo can make the last."""
    numbers = [action.number for action in actions]
    is_in_order = all(earlier < later for earlier, later in pairwise([*numbers, version + 1]))
    require(is_in_order, "its journal is out of order")
    done = [action for action in actions if action.status == Status.DONE]
    undone = [action for action in actions if action.status == Status.UNDONE]
    require(done and not done[0].undoable, "its journal has no beginning")
    present = done[-1].number
    can_redo = all(action.undoable and action.number > present for action in undone)
    require(can_redo, "an action was undone out of turn")
    floor = max(action.number for action in done if not action.undoable)
    return present, [action.number for action in done + undone if action.number >= floor]


def _spans(ruleset: Ruleset, contents: Contents, actions: list[Step]) -> list[Span]:
    """The facts that can ever count, oldest first."""

    def number_of(position: int | None) -> int | None:
        if position is None or actions[position].status == Status.ABANDONED:
            return None
        return actions[position].number

    rewrites = _rewrites(ruleset, contents, actions)
    was_rewritten = any(contents.tables["rewrite"])

    def ruleset_of(row: Row) -> Ruleset | None:
        """What was abandoned may have followed a rewrite that was too. It can never count."""
        if was_rewritten and number_of(row["made_by"]) is None:
            return None
        # A melee's pair goes on by the rules that it was made under.
        serial = row["origin"] if "contest" in row and "origin" in row else row["serial"]
        earlier = bisect_left(rewrites, serial, key=attrgetter("serial"))
        return rewrites[earlier - 1].ruleset if earlier else ruleset

    spans, last_serial = [], contents.tournament["last_serial"]
    for table in FACT_TABLES.values():
        for position, row in enumerate(contents.tables[table_name(table)]):
            where = f"{table_name(table)} {position}"
            fact = read_fact(ruleset_of(row), table, row, where)
            require(0 < fact.serial <= last_serial, f"{where} is misnumbered")
            if (made := number_of(row["made_by"])) is not None:
                spans.append(Span(fact, made, number_of(row["ended_by"])))
                require(spans[-1].stands_after(made), f"{where} ends before it begins")
    spans.sort(key=lambda span: span.fact.serial)
    are_apart = all(one.fact.serial < other.fact.serial for one, other in pairwise(spans))
    require(are_apart, "two facts have the same serial")
    return spans


def _rewrites(ruleset: Ruleset, contents: Contents, actions: list[Step]) -> list[Rewrite]:
    """Those that can ever count, oldest first. They are checked before anything rests on them."""
    rewrites: list[Rewrite] = []
    for position, row in enumerate(contents.tables["rewrite"]):
        if actions[row["made_by"]].status != Status.ABANDONED:
            require(len(rewrites) < MOST_REWRITES, "its rules were changed too often")
            require(row["ended_by"] is None, f"rewrite {position} was struck out")
            fact = read_fact(ruleset, FACT_TABLES[Rewrite], row, f"rewrite {position}")
            assert isinstance(fact, Rewrite)
            rewrites.append(fact)
    return sorted(rewrites, key=attrgetter("serial"))


def _affordable(points: list[int], present: int, facts: int) -> list[int]:
    """All of them if that is quick. Otherwise half round the present, and half spread out."""
    count = max(FEWEST_POINTS, EFFORT // max(facts, 1))
    here = points.index(present)
    nearest = sorted(range(len(points)), key=lambda index: abs(index - here))
    if len(points) > count:
        half = count // 2
        spread = (step * (len(points) - 1) // (half - 1) for step in range(half))
        nearest = list(dict.fromkeys([*nearest[:half], *spread]))
    return [points[index] for index in nearest]
