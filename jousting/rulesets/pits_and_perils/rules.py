"""The Pits & Perils joust's stats, house rules and pass."""

from collections.abc import Sequence
from itertools import product
from random import Random

from jousting.dice import Throw
from jousting.events import Cause
from jousting.fields import Number, Rules, Stats, YesNo
from jousting.questions import Choice, Habit, Option, Roll, Script, choose, roll
from jousting.refusal import FieldRefusal
from jousting.rulesets.base import Ruleset, too_wounded, wounds_stat
from jousting.rulesets.pits_and_perils.guide import GUIDE
from jousting.rulesets.pits_and_perils.tables import (
    DICE,
    GREAT_HIT,
    HIT,
    SAVE,
    Attack,
    PitsAndPerilsTables,
    attack_bonus,
    damage_at,
    is_able,
    lance_blow,
    save_bonus,
)
from jousting.rulesets.pits_and_perils.words import WORDS
from jousting.rulesets.tables import Jolt
from jousting.tilt import Rider, Tilt

KEEP = "keep"


class PitsAndPerils(Ruleset):
    key = "pits-and-perils"
    title = "Pits & Perils joust"
    summary = "Both attack with 2d6 and save to stay in the saddle, with luck points to spend."
    guide = GUIDE
    words = WORDS
    tables = PitsAndPerilsTables()
    lowest_hp = 0
    natural_recovery = "regains 1"
    stats = (
        Number(
            key="level",
            label="Level",
            synonyms=("lvl", "lv"),
            low=1,
            high=30,
            default=2,
            essential=True,
        ),
        Number(
            key="hp",
            label="Hit points",
            help="When whole, with armour. 8 + 2 × level if left blank.",
            synonyms=("hits", "hps", "hit pts", "health", "max hp"),
            low=1,
            high=200,
        ),
        YesNo(key="fighter", label="Fighter", help="+1 to attacks.", default=True),
        YesNo(
            key="strength", label="Strength", help="+1 to saves.", synonyms=("str",), default=False
        ),
        YesNo(
            key="dexterity",
            label="Dexterity",
            help="+1 to saves, unless Strength gives it.",
            synonyms=("dex",),
            default=False,
        ),
        Number(
            key="attack_bonus",
            label="Attack bonus",
            help="For a magic lance, say.",
            synonyms=("attack", "atk", "to hit"),
            low=-5,
            high=5,
            default=0,
        ),
        Number(
            key="save_bonus",
            label="Save bonus",
            help="For a dwarf, say.",
            synonyms=("save", "saves", "saving throw"),
            low=-5,
            high=5,
            default=0,
        ),
        wounds_stat(most=200),
        Number(
            key="luck",
            label="Luck",
            help="Points left on arrival. One for each level if left blank.",
            synonyms=("luck points", "luck left"),
            low=0,
            high=30,
        ),
    )
    own_rules = (
        YesNo(
            key="ability_saves",
            label="Strength or Dexterity helps a save",
            help="The author calls this +1 optional.",
            default=True,
        ),
        YesNo(
            key="luck_on_attacks",
            label="Luck can change attacks",
            help="Only knights whose habit is to ask on every roll spend it so.",
            default=True,
        ),
    )

    def complete(self, given: Stats) -> Stats:
        stats = {"hp": 8 + 2 * given["level"], "luck": given["level"], **given}
        problems = too_wounded(stats)
        if stats["luck"] > stats["level"]:
            problems["luck"] = f"Luck cannot be more than the knight's level, {stats['level']}."
        if problems:
            raise FieldRefusal(problems)
        return stats

    def full_luck(self, stats: Stats) -> int:
        return stats["level"]

    def is_spent(self, stats: Stats, hp: int) -> bool:
        return hp <= 0

    def recover(self, stats: Stats, rng: Random) -> int:
        return 1

    def prowess(self, stats: Stats) -> tuple[int, ...]:
        bonuses = stats["fighter"] + stats["attack_bonus"] + stats["save_bonus"]
        # A point of bonus helps in every pass, a point of luck once a day.
        return stats["level"] + 2 * (bonuses + is_able(stats)), stats["hp"]

    def describe(self, stats: Stats, rules: Rules) -> str:
        return f"Level {stats['level']}" + (" fighter" if stats["fighter"] else "")

    def muster(self, renown: float, rng: Random) -> Stats:
        return self.complete(
            {
                "level": max(1, round(1 + 9 * renown**1.3 + rng.uniform(-0.7, 0.7))),
                "fighter": rng.random() < 0.9,
                "strength": rng.random() < 0.2 + 0.3 * renown,
                "dexterity": rng.random() < 0.15 + 0.2 * renown,
                "attack_bonus": int(rng.random() < 0.4 * renown**2),
                "save_bonus": 0,
                "wounds": 0,
            }
        )

    def ride_pass(self, tilt: Tilt) -> Script[None]:
        attacks = yield from _attack(tilt)
        if tilt.rules["luck_on_attacks"]:
            for rider in tilt.riders:
                yield from _luck_on_attacks(
                    tilt, rider, attacks[rider.side], attacks[1 - rider.side]
                )
        struck = []
        for rider in tilt.riders:
            blow = lance_blow(attacks[rider.side], attacks[1 - rider.side])
            tilt.hurt(rider, blow.damage, Cause.LANCE)
            if blow.jolt is Jolt.FALL or self.is_spent(rider.stats, rider.hp):
                tilt.unhorse(rider)
            elif blow.jolt is Jolt.SAVE:
                struck.append(rider)
        lucky = yield from _save(tilt, struck, attacks)
        _tell_the_clash(tilt, attacks)
        for rider in lucky:
            tilt.tell("saved_by_luck", rider)
        for rider in tilt.riders:
            if self.is_spent(rider.stats, rider.hp):
                tilt.put_out(rider)


def _attack(tilt: Tilt) -> Script[list[Attack]]:
    rolls = [
        Roll(r.side, "Attack", DICE, f"needing {HIT}", attack_bonus(r.stats) + r.modifier)
        for r in tilt.riders
    ]
    attacks = []
    for asked, throw in zip(rolls, (yield from roll(rolls)), strict=True):
        attacks.append(Attack(throw, throw.total + asked.bonus))
        tilt.log(asked, throw, _reading(attacks[-1]), is_charge=True)
    return attacks


def _reading(attack: Attack) -> str:
    if attack.slips or attack.is_perfect:
        return "natural 2, falls" if attack.slips else "natural 12, unhorses"
    return "hits" if attack.damage else "misses"


def _luck_on_attacks(tilt: Tilt, rider: Rider, own: Attack, foes: Attack) -> Script[None]:
    raises = [0, *own.shifts((HIT, GREAT_HIT), 1)]
    cuts = [0, *foes.shifts((GREAT_HIT - 1, HIT - 1), -1)]
    splits = {
        f"{up}:{down}": (up, down)
        for up, down in sorted(product(raises, cuts), key=sum)
        if 0 < up + down <= rider.luck
    }
    if not splits:
        return
    options = [Option(key, _offer(own, foes, *split)) for key, split in splits.items()]
    (chosen,) = yield from choose(
        [
            Choice(
                rider.side,
                "Luck on the attacks",
                f"As it stands, {{knight}} {_deals(own)} and {{foe}} {_deals(foes)}.",
                (Option(KEEP, "Keep the luck"), *options),
                by_habit={habit: KEEP for habit in Habit if habit != Habit.ASK_ALWAYS},
                throw=own.throw,
            )
        ]
    )
    up, down = splits.get(chosen, (0, 0))
    own.total += up
    foes.total -= down
    if up:
        tilt.spend_luck(rider, up, "to strike truer")
        tilt.reread(rider, f"luck makes it {own.total}, {_reading(own)}")
    if down:
        tilt.spend_luck(rider, down, "to turn the blow")
        tilt.reread(tilt.foe(rider), f"luck makes it {foes.total}, {_reading(foes)}")


def _deals(attack: Attack) -> str:
    if attack.slips or attack.is_perfect:
        return "falls on a natural 2" if attack.slips else "unhorses outright with a natural 12"
    return f"hits for {attack.damage}" if attack.damage else "misses"


def _offer(own: Attack, foes: Attack, up: int, down: int) -> str:
    gains = []
    if up:
        gains.append(f"hit for {damage_at(own.total + up)}")
    if down:
        taken = damage_at(foes.total - down)
        gains.append(f"take only {taken}" if taken else "make {foe} miss")
    return f"Spend {up + down} luck to {' and '.join(gains)}"


def _save(tilt: Tilt, struck: Sequence[Rider], attacks: Sequence[Attack]) -> Script[list[Rider]]:
    """Unhorse those who fail, and return those whom only luck kept in the saddle."""
    rolls = [
        Roll(rider.side, "Save", DICE, f"needing {SAVE}", save_bonus(tilt.rules, rider.stats))
        for rider in struck
    ]
    offers = []
    for rider, asked, throw in zip(struck, rolls, (yield from roll(rolls)), strict=True):
        shortfall = SAVE - throw.total - asked.bonus
        tilt.log(asked, throw, f"failed by {shortfall}" if shortfall > 0 else "made")
        if shortfall > rider.luck:
            tilt.unhorse(rider)
        elif shortfall > 0:
            offers.append((rider, shortfall, throw))
    chosen = yield from choose(
        [_luck_on_save(r, short, throw, attacks[1 - r.side]) for r, short, throw in offers]
    )
    for (rider, shortfall, _), option in zip(offers, chosen, strict=True):
        if option == KEEP:
            tilt.unhorse(rider)
        else:
            tilt.spend_luck(rider, shortfall, "to stay in the saddle")
    return [rider for rider, _, _ in offers if not rider.down]


def _luck_on_save(rider: Rider, shortfall: int, throw: Throw, blow: Attack) -> Choice:
    return Choice(
        rider.side,
        "Luck on the save",
        f"{{foe}} {_deals(blow)}. The save comes to {SAVE - shortfall}, and needs {SAVE}.",
        (
            Option("spend", f"Spend {shortfall} luck and stay in the saddle"),
            Option(KEEP, "Fall, and keep the luck"),
        ),
        by_habit={Habit.ALWAYS_SAVE: "spend", Habit.NEVER: KEEP},
        throw=throw,
    )


def _tell_the_clash(tilt: Tilt, attacks: Sequence[Attack]) -> None:
    fallen = [rider for rider in tilt.riders if rider.down]
    strikers = [rider for rider in tilt.riders if attacks[rider.side].damage]
    if len(fallen) == 2:
        tilt.tell("both_fall")
    elif fallen and attacks[fallen[0].side].slips:
        tilt.tell("blunders", fallen[0])
    elif fallen and attacks[1 - fallen[0].side].is_perfect:
        tilt.tell("leaves_no_save", tilt.foe(fallen[0]))
    elif fallen:
        tilt.tell("outlasts" if len(strikers) == 2 else "unhorses", tilt.foe(fallen[0]))
    elif len(strikers) == 1:
        tilt.tell("hits_hard" if attacks[strikers[0].side].damage == 3 else "hits", strikers[0])
    else:
        tilt.tell("both_hit" if strikers else "both_miss")
