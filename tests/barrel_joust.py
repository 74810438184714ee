"""The tests' own ruleset, unlike those that ship: no dice, secret choices and a win on points."""

from dataclasses import dataclass

from jousting import endings
from jousting.events import Cause
from jousting.fields import Number
from jousting.questions import Choice, Option, choose
from jousting.refusal import FieldRefusal, Refusal
from jousting.rulesets.base import Ruleset, wounds_stat
from jousting.rulesets.guide import Guide, ruling, topic

STROKES = Option("jab", "Jab"), Option("sweep", "Sweep"), Option("swing", "Swing at {foe}")
GETS_PAST = {"jab": "swing", "swing": "sweep", "sweep": "jab"}
ONLY_STEP = topic("The stroke", ruling("A knight who is hit wobbles, and falls if hit again."))
WORDS = {
    "whacks": ("{knight}’s broom whacks {foe}.", "{foe} gets a faceful of {knight}’s broom."),
    "even": ("The brooms clatter.", "Broom meets broom."),
}


@dataclass(frozen=True)
class BarrelJoust(Ruleset):
    passes: int = 3

    key = "barrels"
    title = "Barrel joust"
    summary = "Brooms, barrels and a secret choice of stroke."
    guide = Guide(basics=(), steps=(ONLY_STEP,), afterwards=(), credits=())
    words = WORDS
    lowest_hp = 0
    passes_are_alike = True
    natural_recovery = "sleeps off 2"
    stats = (
        Number(key="brawn", label="Brawn", low=1, high=3, default=1, essential=True),
        Number(key="hp", label="Hit points", low=1, high=12, default=6),
        wounds_stat(most=12),
    )
    own_rules = (Number(key="points", label="Points that win", low=1, high=9, default=5),)

    def __post_init__(self):
        if self.passes not in range(1, 10):
            raise Refusal("A barrel joust has 1 to 9 passes.")

    def ride_pass(self, tilt):
        choices = [
            Choice(rider.side, "Stroke", "How does {knight} strike?", _strokes(rider))
            for rider in tilt.riders
        ]
        strokes = yield from choose(choices)
        tilt.charge()
        for choice, stroke in zip(choices, strokes, strict=True):
            tilt.show(choice, stroke)
        for rider in tilt.riders:
            is_hit = GETS_PAST[strokes[1 - rider.side]] == strokes[rider.side]
            if is_hit:
                _whack(tilt, tilt.foe(rider), rider)
            rider.memory = "wobbling" if is_hit else None
        if strokes[0] == strokes[1]:
            tilt.tell("even")

    def judge(self, tilt):
        outcome = yield from endings.by_falls(self, tilt)
        return outcome or endings.on_points(tilt, passes=self.passes, points=tilt.rules["points"])

    def complete(self, given):
        if given["wounds"] > given["hp"]:
            raise FieldRefusal({"wounds": "Wounds cannot be more than hit points."})
        return given

    def is_spent(self, stats, hp):
        return hp <= 0

    def recover(self, stats, rng):
        return 2

    def prowess(self, stats):
        return (stats["brawn"],)

    def describe(self, stats, rules):
        return f"Brawn {stats['brawn']}"

    def muster(self, renown, rng):
        return {"brawn": 1 + round(2 * renown), "hp": rng.randint(5, 8), "wounds": 0}


def _strokes(rider):
    """Nobody can swing while wobbling."""
    return STROKES[:2] if rider.memory else STROKES


def _whack(tilt, striker, struck):
    tilt.score(striker, striker.stats["brawn"] + striker.modifier)
    tilt.hurt(struck, 1, Cause.LANCE)
    if struck.memory:
        tilt.unhorse(struck)
    tilt.tell("unhorses" if struck.down else "whacks", striker)
    if not struck.hp:
        tilt.put_out(struck)
