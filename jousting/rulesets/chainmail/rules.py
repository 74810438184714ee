"""One pass of aim and guard."""

from collections.abc import Iterator
from random import Random

from jousting.endings import Goal
from jousting.events import Cause
from jousting.fields import Number, Rules, Stats
from jousting.questions import Choice, Facet, Script, choose
from jousting.refusal import FieldRefusal
from jousting.rulesets.base import Ruleset, too_wounded, wounds_stat
from jousting.rulesets.chainmail import matrix
from jousting.rulesets.chainmail.guide import GUIDE
from jousting.rulesets.chainmail.words import WORDS, tell_the_pass
from jousting.rulesets.tolls import Memories, Outcomes, Toll
from jousting.tilt import Entry, Rider, Tilt

MOST_HP = 20
FACETS = (
    Facet("aim", "Aim at {foe}", tuple(map(matrix.option, matrix.CELLS))),
    Facet("position", "Guard yourself", tuple(map(matrix.option, matrix.POSITIONS))),
)


class AimAndGuard(Ruleset):
    key = "chainmail"
    title = "Aim-and-guard joust"
    summary = "For any game, with no dice. Pick an aim and a position in secret: outguess the foe."
    guide = GUIDE
    words = WORDS
    stats = (
        Number(
            key="hp",
            label="Hit points",
            help="Each injury takes one.",
            synonyms=("hit points", "max hp", "hits"),
            low=1,
            high=MOST_HP,
            default=3,
        ),
        wounds_stat(most=MOST_HP),
    )
    goal = Goal(passes=3)
    lowest_hp = 0
    passes_are_alike = True
    has_secret_choices = True
    takes_modifiers = False
    natural_recovery = "regains 1"

    def ride_pass(self, tilt: Tilt) -> Script[None]:
        choices = [_choice(rider) for rider in tilt.riders]
        keys = yield from choose(choices)
        tilt.charge()
        for choice, key in zip(choices, keys, strict=True):
            tilt.show(choice, key)
        cells = matrix.cell(*keys), matrix.cell(*reversed(keys))
        for rider in tilt.riders:
            toll = matrix.toll(cells[rider.side], cells[1 - rider.side])
            if toll.points:
                tilt.score(rider, toll.points)
            tilt.hurt(rider, toll.lost, Cause.LANCE)
            if toll.is_down:
                tilt.unhorse(rider)
            rider.memory = toll.memory
        tell_the_pass(tilt, cells)
        for rider in tilt.riders:
            if not rider.hp:
                tilt.put_out(rider)

    def pass_outcomes(self, entries: tuple[Entry, Entry], memories: Memories) -> Outcomes:
        return matrix.outcomes(*map(bool, memories))

    def draw_passes(self, entries: tuple[Entry, Entry], rng: Random) -> Iterator[tuple[Toll, Toll]]:
        return matrix.draw_passes(rng)

    def complete(self, given: Stats) -> Stats:
        if problems := too_wounded(given):
            raise FieldRefusal(problems)
        return given

    def is_spent(self, stats: Stats, hp: int) -> bool:
        return hp <= 0

    def recover(self, stats: Stats, rng: Random) -> int:
        return 1

    def prowess(self, stats: Stats) -> tuple[int, ...]:
        return (stats["hp"],)

    def describe(self, stats: Stats, rules: Rules) -> str:
        """No knight is more skilled than another."""
        return ""

    def muster(self, renown: float, rng: Random) -> Stats:
        return {"hp": 1 + round(5 * renown), "wounds": 0}


def _choice(rider: Rider) -> Choice:
    is_shaken = bool(rider.memory)
    forced = "After a broken lance or a lost helm, {knight} must take the steady seat."
    return Choice(
        rider.side,
        "Aim and guard",
        forced if is_shaken else "Each aim allows only some positions.",
        matrix.options(is_shaken=is_shaken),
        is_secret=True,
        facets=FACETS,
    )
