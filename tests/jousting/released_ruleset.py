"""A ruleset as it was written against the first release. It must work unchanged."""

from jousting.dice import Dice
from jousting.events import Cause
from jousting.fields import Number
from jousting.questions import Choice, Option, Roll, choose, roll
from jousting.refusal import FieldRefusal
from jousting.rulesets.base import Ruleset, wounds_stat
from jousting.rulesets.guides import Authority, Guide, Topic

STANCES = (Option("steady", "Sit steady"), Option("lunge", "Lunge: +1, but it hurts more to lose"))
ONLY_STEP = Topic("The shove", ((Authority.RULING, "The lower of 1d6 + Brawn is hurt, or falls."),))


class BarrelJoust(Ruleset):
    key = "barrels"
    title = "Barrel joust"
    summary = "Brooms, barrels and a secret choice of stance."
    guide = Guide(basics=(), steps=(ONLY_STEP,), afterwards=(), credits=())
    lowest_hp = 0
    natural_recovery = "sleeps off 2"
    stats = (
        Number(key="brawn", label="Brawn", low=0, high=3, default=1, essential=True),
        Number(key="hp", label="Hit points", low=1, high=12, default=6),
        wounds_stat(most=12),
    )
    own_rules = (Number(key="topple", label="Margin that topples", low=1, high=5, default=3),)

    def ride_pass(self, tilt):
        stances = yield from choose(
            [
                Choice(rider.side, "Stance", "How does {knight} sit?", STANCES)
                for rider in tilt.riders
            ]
        )
        lunges = [stance == "lunge" for stance in stances]
        rolls = [Roll(rider.side, "Shove", Dice(1), "plus Brawn") for rider in tilt.riders]
        totals = []
        for rider, asked, throw in zip(tilt.riders, rolls, (yield from roll(rolls)), strict=True):
            totals.append(throw.total + rider.stats["brawn"] + rider.modifier + lunges[rider.side])
            tilt.log(asked, throw, f"makes {totals[-1]}", is_charge=True)
        if totals[0] == totals[1]:
            tilt.tell("even")
            return
        loser, winner = sorted(tilt.riders, key=lambda rider: totals[rider.side])
        tilt.hurt(loser, 1 + lunges[loser.side], Cause.LANCE)
        if abs(totals[0] - totals[1]) >= tilt.rules["topple"] or not loser.hp:
            tilt.unhorse(loser)
        tilt.tell("unhorses" if loser.down else "hits", winner)
        if not loser.hp:
            tilt.put_out(loser)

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
        return {"brawn": round(3 * renown), "hp": rng.randint(5, 8), "wounds": 0}
