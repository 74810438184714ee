"""From a recipe's TOML to a `Recipe`, finding every mistake that its keys' types do not show."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from jousting.dice import Dice
from jousting.fields import Field, Number
from jousting.refusal import Refusal, quoted
from jousting.rulesets.base import SHARED_RULES
from jousting.rulesets.recipes._definition import Definition, Heading, Stat, define
from jousting.rulesets.recipes._formulas import Formula, read_dice
from jousting.rulesets.recipes._recipe import MISS, Blow, Mistakes, Recipe, Seat, Stance, facing

MODIFIER_REACH = 1000
"""Far more than all of a knight's modifiers can come to."""

Known = Mapping[str, int]


def check(document: Mapping[str, Any]) -> Recipe:
    checker = _Checker(define(document))
    recipe = checker.recipe()
    if checker.problems:
        raise Mistakes(checker.problems)
    return recipe


def heading_of(document: Mapping[str, Any]) -> tuple[str, str, tuple[Field, ...]]:
    """The title, summary and house rules of one that has been checked before."""
    heading = Heading.model_validate(document)
    rules = tuple(_with_default(rule, heading) for rule in SHARED_RULES)
    return heading.title, heading.summary, rules


def _with_default(rule: Field, given: Heading) -> Field:
    default = getattr(given.rules, rule.key)
    return rule if default is None else replace(rule, default=rule.read(rule.write(default)))


class _Checker:
    """It notes a mistake and goes on with a stand-in, so that all are reported at once."""

    def __init__(self, given: Definition) -> None:
        self.given = given
        self.problems: dict[str, str] = {}
        self.stances = tuple(
            Stance(key, stance.label, stance.model_extra or {})
            for key, stance in given.stances.items()
        )
        self.of_stats = {
            key: max(abs(stat.low), abs(stat.high)) for key, stat in given.stats.items()
        }
        of_a_knight = {**self.of_stats, "modifier": MODIFIER_REACH}
        for stance in self.stances:
            for key, number in stance.numbers.items():
                name = f"stance.{key}"
                of_a_knight[name] = max(of_a_knight.get(name, 0), abs(number))
        self.of_a_pass = facing(of_a_knight, of_a_knight)

    def recipe(self) -> Recipe:
        given = self.given
        dice = self._dice("strike.dice", given.strike.dice)
        roll = {"roll": dice.count * dice.sides}
        total = self._formula("strike.total", given.strike.total, self.of_a_pass | roll)
        strike = {**roll, "total": total.reach}
        of_blows = self.of_a_pass | facing(strike, strike)
        blows = tuple(self._blows(of_blows))
        fall = given.fall.damage if given.fall else None
        return Recipe(
            title=given.title,
            summary=given.summary,
            credit=given.credit,
            skill=self._formula("skill", given.skill, self.of_stats),
            heal=self._formula("heal", given.heal, self.of_stats),
            house_rules=tuple(map(self._house_rule, SHARED_RULES)),
            stats=self._stats(),
            usual={k: (s.usual[0], s.usual[1]) for k, s in given.stats.items() if s.usual},
            stances=self.stances,
            dice=dice,
            total=total,
            blows=blows,
            seat=self._seat(blows, self.of_a_pass | facing({}, strike)),
            fall=self._damage("fall.damage", fall, self.of_a_pass),
            points=given.end.points,
            passes=given.end.passes,
        )

    def _stats(self) -> tuple[Number, ...]:
        stats = self.given.stats
        if "hp" not in stats:
            self.problems["stats"] = "A stat with the key “hp” is needed, for full hit points."
        elif stats["hp"].low < 1:
            self.problems["stats.hp.low"] = "A knight has at least 1 hit point."
        taken = {"name", "player", "wounds"}
        for key, stat in stats.items():
            if stat.label.casefold() in taken:
                cause = f"A roster already has a column {quoted(stat.label)}. Choose another name."
                self.problems[f"stats.{key}.label"] = cause
            taken.add(stat.label.casefold())
            self._check_bounds(key, stat)
        return tuple(
            Number(
                key=key,
                label=stat.label,
                synonyms=tuple(stat.also),
                default=stat.default,
                low=stat.low,
                high=stat.high,
                essential=True,
            )
            for key, stat in stats.items()
        )

    def _check_bounds(self, key: str, stat: Stat) -> None:
        if stat.low > stat.high:
            self.problems[f"stats.{key}.high"] = f"This is below the lowest, which is {stat.low}."
            return
        usual = {f"usual.{n}": figure for n, figure in enumerate(stat.usual or (), start=1)}
        for place, figure in {"default": stat.default, **usual}.items():
            if not stat.low <= figure <= stat.high:
                cause = f"{figure} is outside this stat’s {stat.low} to {stat.high}."
                self.problems[f"stats.{key}.{place}"] = cause

    def _house_rule(self, rule: Field) -> Field:
        with self._noting(f"rules.{rule.key}"):
            return _with_default(rule, self.given)
        return rule

    def _blows(self, known: Known) -> Iterator[Blow]:
        for number, blow in enumerate(self.given.blows, start=1):
            when = self._formula(f"blows.{number}.when", blow.when, known)
            damage = self._damage(f"blows.{number}.damage", blow.damage, known)
            yield Blow(blow.name, when, blow.points, damage, blow.seat, blow.falls)

    def _seat(self, blows: tuple[Blow, ...], known: Known) -> Seat | None:
        if self.given.seat is None:
            if any(blow.seat == "roll" for blow in blows):
                self.problems["seat"] = "A blow calls for a seat roll, so say how that is made."
            return None
        dice = self._dice("seat.dice", self.given.seat.dice)
        damage = max((blow.damage.reach for blow in blows if blow.damage), default=0)
        known = {**known, "roll": dice.count * dice.sides, "damage": damage}
        return Seat(dice, self._formula("seat.keeps", self.given.seat.keeps, known))

    def _damage(self, key: str, text: str | None, known: Known) -> Formula | None:
        return None if text is None else self._formula(key, text, known, may_roll=True)

    def _formula(self, key: str, text: str, known: Known, *, may_roll: bool = False) -> Formula:
        labels = {name: stat.label for name, stat in self.given.stats.items()}
        with self._noting(key):
            return Formula.parse(text, known, may_roll=may_roll, labels=labels)
        return MISS.when

    def _dice(self, key: str, text: str) -> Dice:
        with self._noting(key):
            return read_dice(text)
        return Dice(1)

    @contextmanager
    def _noting(self, key: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.problems[key] = str(refusal)
