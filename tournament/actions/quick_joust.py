"""One bout between two knights, with no tournament. It rides by the same moves, in memory."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from jousting.fields import Rules, Stats
from jousting.questions import Habit
from jousting.rulesets import Ruleset, stored_ruleset
from tournament.actions.journal import Change
from tournament.actions.riding import Move
from tournament.models import FACT_TABLES, Tournament
from tournament.progress import draw, riding, roster
from tournament.progress.draw import DrawOrder, Seeding
from tournament.progress.facts import Reply
from tournament.progress.state import State
from tournament.rosters.recruit import Recruit

BOUT = 1


@dataclass
class QuickJoust:
    """All that needs keeping between requests, as plain values that a session can hold."""

    ruleset_key: str
    rules: Rules
    names: list[str]
    stats: list[Stats]
    habits: list[str]
    moves: list[list[dict[str, Any]]] = field(default_factory=list)
    """The replies that each move made, so that undo is dropping the last."""
    ruleset_content: dict[str, Any] = field(default_factory=dict)

    @property
    def ruleset(self) -> Ruleset:
        return stored_ruleset(self.ruleset_key, self.ruleset_content)

    def restage(self) -> Change:
        # Seeded by the names, so that the knights keep their arms.
        rng = Random(" ".join(self.names))
        state = State(self.ruleset)
        state.set_terms(1, self.rules)
        knights = roster.enter(state, list(map(Recruit, self.names, self.stats)), rng)
        for knight, habit in zip(knights, self.habits, strict=True):
            state.entrants[knight] = replace(state.entrants[knight], habit=Habit(habit))
        draw.make_draw(state, DrawOrder(Seeding.ROSTER), rng)
        if ride := riding.begin(state, BOUT, rng):
            for stored in (stored for replies in self.moves for stored in replies):
                reply = FACT_TABLES[Reply].decode(stored)
                assert isinstance(reply, Reply)
                ride.answer(reply.question, reply.answer)
        held = {"ruleset_key": self.ruleset_key, "ruleset_content": self.ruleset_content}
        return Change(Tournament(name="A single bout", **held), state.copy())

    def make_move(self, move: Move, rng: Random) -> None:
        change = self.restage()
        move(change, rng)
        replies = [fact for fact in change.state.recorded.values() if isinstance(fact, Reply)]
        if replies:
            self.moves.append([FACT_TABLES[Reply].encode(reply) for reply in replies])
