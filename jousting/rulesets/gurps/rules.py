"""The GURPS quick joust's stats, house rules and pass."""

from collections.abc import Sequence
from random import Random

from jousting.dice import Dice
from jousting.events import Cause
from jousting.fields import Number, OneOf, Rules, Stats, YesNo
from jousting.questions import Roll, Script, roll
from jousting.refusal import FieldRefusal
from jousting.rulesets.base import Ruleset, wounds_stat
from jousting.rulesets.gurps.guide import GUIDE
from jousting.rulesets.gurps.tables import (
    FALL_DICE,
    SKILLS,
    SUCCESS_DICE,
    GurpsTables,
    SuccessRoll,
    is_mark,
    jousting_value,
    lance_blow,
    target_to_ride_on,
)
from jousting.rulesets.gurps.words import WORDS
from jousting.rulesets.tables import Jolt
from jousting.tilt import Rider, Tilt

PAST_SAVING = -5
"""Times full hit points."""


class Gurps(Ruleset):
    key = "gurps"
    title = "GURPS quick joust"
    summary = "One contest of 3d6 a pass. The loser takes the difference, and wounds add up fast."
    guide = GUIDE
    words = WORDS
    tables = GurpsTables()
    character_system = "gurps"
    stays_out = True
    natural_recovery = "rolls against full HT to regain 1"
    stats = (
        Number(key="lance", label="Lance", low=1, high=40, default=12, essential=True),
        Number(key="shield", label="Shield", low=1, high=40, default=12, essential=True),
        Number(
            key="riding",
            label="Riding",
            synonyms=("ride", "riding horse", "riding equines", "horsemanship"),
            low=1,
            high=40,
            default=12,
            essential=True,
        ),
        Number(
            key="ht", label="HT", synonyms=("health",), low=1, high=40, default=11, essential=True
        ),
        Number(
            key="hp",
            label="Hit points",
            help="When whole. The same as HT if left blank.",
            synonyms=("hits", "hps", "hit pts", "max hp"),
            low=1,
            high=200,
        ),
        wounds_stat(most=1199),
    )
    own_rules = (
        OneOf(
            key="edition",
            label="Edition",
            help="The fourth makes it harder to stay in the fight, with fewer rolls to survive.",
            default="3",
            options={"3": "Third, as in the article", "4": "Fourth"},
        ),
        OneOf(
            key="rounding",
            label="Rounding the jousting value",
            help="It is the mean of Lance, Shield and Riding. The article's examples fit both.",
            default="nearest",
            options={"nearest": "To the nearest", "down": "Down"},
        ),
        Number(
            key="unhorse_margin",
            label="Margin that unhorses",
            help="A knight who loses the contest by this much falls.",
            low=2,
            high=20,
            default=5,
        ),
        YesNo(
            key="ht_roll_at_zero",
            label="Roll to stay in the fight at exactly 0",
            help="As in the core books. The article asks for it only below 0.",
            default=False,
        ),
        YesNo(
            key="first_aid",
            label="First aid after each bout",
            help="Gives back 1d6−3 of what the bout cost, and at least 1.",
            default=False,
        ),
    )

    def complete(self, given: Stats) -> Stats:
        stats = {"hp": given["ht"], **given}
        if self.is_spent(stats, stats["hp"] - stats["wounds"]):
            limit = (1 - PAST_SAVING) * stats["hp"]
            raise FieldRefusal({"wounds": f"Wounds must be below {limit}, six times hit points."})
        return stats

    def hp_label(self, rules: Rules) -> str:
        return "HT" if rules["edition"] == "3" else "HP"

    def is_spent(self, stats: Stats, hp: int) -> bool:
        return hp <= PAST_SAVING * stats["hp"]

    def recover(self, stats: Stats, rng: Random) -> int:
        return int(SuccessRoll(SUCCESS_DICE.roll(rng).total, stats["ht"]).succeeded)

    def prowess(self, stats: Stats) -> tuple[int, ...]:
        return sum(stats[skill] for skill in SKILLS), stats["ht"], stats["hp"]

    def describe(self, stats: Stats, rules: Rules) -> str:
        return f"Jousting {jousting_value(stats, rules)}"

    def muster(self, renown: float, rng: Random) -> Stats:
        skills = {skill: round(10 + 8 * renown + rng.uniform(-1.5, 1.5)) for skill in SKILLS}
        ht = round(10 + 3 * renown + rng.uniform(-1, 1))
        return {**skills, "ht": ht, "hp": ht + rng.choice((0, 0, 1, 2)), "wounds": 0}

    def ride_pass(self, tilt: Tilt) -> Script[None]:
        yield from _stay_in_the_fight(tilt)
        if any(rider.collapsed for rider in tilt.riders):
            return
        hp_before = [rider.hp for rider in tilt.riders]
        targets = [(r, jousting_value(r.stats, tilt.rules) + r.modifier) for r in tilt.riders]
        contest = yield from _success_rolls(tilt, "Joust", targets, is_charge=True)
        for rider in tilt.riders:
            own, foes = contest[rider.side], contest[1 - rider.side]
            blow = lance_blow(own, foes, tilt.rules["unhorse_margin"])
            tilt.hurt(rider, blow.damage, Cause.LANCE)
            if blow.jolt is Jolt.FALL:
                tilt.unhorse(rider)
        _tell_the_clash(tilt, contest)
        yield from _fall(tilt, [r for r in tilt.riders if not contest[r.side].succeeded])
        for rider in tilt.riders:
            yield from self._survive(tilt, rider, hp_before[rider.side])

    def _survive(self, tilt: Tilt, rider: Rider, hp_before: int) -> Script[None]:
        if self.is_spent(rider.stats, rider.hp):
            tilt.put_out(rider)
            return
        for hp in range(rider.hp, hp_before):
            if is_mark(tilt.rules, rider.stats, hp):
                (survival,) = yield from _success_rolls(
                    tilt, "Survival", [(rider, rider.stats["ht"])]
                )
                if not survival.succeeded:
                    tilt.put_out(rider)
                    return

    def tend(self, tilt: Tilt) -> Script[None]:
        if not tilt.rules["first_aid"]:
            return
        patients = [rider for rider in tilt.riders if rider.damage and not rider.out]
        rolls = [Roll(rider.side, "First aid", Dice(1), bonus=-3) for rider in patients]
        for rider, asked, throw in zip(patients, rolls, (yield from roll(rolls)), strict=True):
            healed = min(max(throw.total + asked.bonus, 1), rider.damage)
            tilt.log(asked, throw, f"heals {healed}")
            tilt.heal(rider, healed, Cause.FIRST_AID)


def _success_rolls(
    tilt: Tilt, title: str, targets: Sequence[tuple[Rider, int]], *, is_charge: bool = False
) -> Script[list[SuccessRoll]]:
    rolls = [
        Roll(rider.side, title, SUCCESS_DICE, f"against {target}") for rider, target in targets
    ]
    results = []
    for (_, target), asked, throw in zip(targets, rolls, (yield from roll(rolls)), strict=True):
        results.append(SuccessRoll(throw.total, target))
        tilt.log(asked, throw, str(results[-1]), is_charge=is_charge)
    return results


def _stay_in_the_fight(tilt: Tilt) -> Script[None]:
    targets = [
        (rider, target)
        for rider in tilt.riders
        if (target := target_to_ride_on(tilt.rules, rider.stats, rider.hp)) is not None
    ]
    results = yield from _success_rolls(tilt, "Stay in the fight", targets)
    for (rider, _), result in zip(targets, results, strict=True):
        if not result.succeeded:
            tilt.collapse(rider)


def _fall(tilt: Tilt, fallen: Sequence[Rider]) -> Script[None]:
    rolls = [Roll(rider.side, "Damage from the fall", FALL_DICE) for rider in fallen]
    for rider, asked, throw in zip(fallen, rolls, (yield from roll(rolls)), strict=True):
        tilt.log(asked, throw, "a hard landing" if throw.total > 3 else "a soft landing")
        tilt.hurt(rider, throw.total, Cause.FALL)


def _tell_the_clash(tilt: Tilt, contest: Sequence[SuccessRoll]) -> None:
    loser, winner = sorted(tilt.riders, key=lambda rider: contest[rider.side].margin)
    lost = contest[loser.side]
    lost_by = contest[winner.side].margin - lost.margin
    if winner.down and loser.down:
        tilt.tell("both_fall")
    elif lost.critical_failure:
        tilt.tell("blunders", loser)
    elif loser.down:
        tilt.tell("unhorses", winner)
    elif not lost_by:
        tilt.tell("even")
    elif lost.critical_success:
        tilt.tell("turns_the_blow", loser)
    else:
        tilt.tell("hits_hard" if lost_by >= 3 else "hits", winner)
