"""From what was typed in the recipe form to a recipe, with each mistake put beside its box."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from jousting.refusal import Refusal, quoted
from jousting.rulesets import recipes
from jousting.rulesets.base import SHARED_RULES
from jousting.rulesets.recipes._files import dump
from jousting.rulesets.recipes._formulas import TOKEN
from jousting.rulesets.recipes._recipe import RESERVED, Mistakes
from tournament.forms.recipes._parts import Part
from tournament.forms.recipes._typing import (
    LONGEST_CELL,
    as_formula,
    fresh_key,
    number_or_text,
    read_numbers,
)

Table = dict[str, Any]
CONDITIONS = ("when", "keeps")


class Reading:
    """A row that was added and left blank is passed over."""

    def __init__(self, parts: Sequence[Part]) -> None:
        self.parts = parts
        self.single = {part.kind: part for part in parts if part.number is None}
        self.stats = self._keyed("stats", "stat", RESERVED)
        self.stances = self._keyed("stances", "stance", frozenset())
        self.blows = self._rows("blows")
        labels = {part.text("label").lower()[:80]: key for key, part in self.stats.items()}
        known = RESERVED | self.stats.keys()
        former = {part.text("was")[:31]: key for key, part in self.stats.items()}
        self.renamed = {was: key for was, key in former.items() if was and was not in known}
        """Each stat's new key, by the one that the formulas may still have."""
        self.keys = self.renamed | {
            label: key
            for label, key in labels.items()
            if label[:1].isalpha() and label not in known
        }
        """Each stat's, by what may be typed in its place."""

    def ruleset(self) -> recipes.RecipeRuleset | None:
        """None once the parts have been told their mistakes."""
        for part in self.parts:
            for key in (key for key, text in part.texts.items() if len(text) > LONGEST_CELL):
                part.refuse(key, "This is far too long.")
        if any(part.problems for part in self.parts):
            return None
        try:
            ruleset = recipes.custom(dump(self._document()))
        except Mistakes as mistakes:
            for place, cause in mistakes.problems.items():
                self._refuse(place, cause)
        except Refusal as refusal:
            self.single["about"].refuse("title", str(refusal))
        else:
            return None if any(part.problems for part in self.parts) else ruleset
        return None

    def stance_numbers(self) -> list[str]:
        """Those that can be read so far."""
        numbers: dict[str, int] = {}
        for part in self.stances.values():
            with suppress(Refusal):
                numbers |= read_numbers(part.text("numbers")[:LONGEST_CELL], self.keys)
        return list(numbers)

    def _rows(self, kind: str) -> list[Part]:
        return [part for part in self.parts if part.kind == kind and not part.is_blank]

    def _keyed(self, kind: str, noun: str, reserved: frozenset[str]) -> dict[str, Part]:
        rows, keyed = self._rows(kind), dict[str, Part]()
        typed = {part.id: re.sub(r"[\s.]+", "_", part.text("key").lower())[:31] for part in rows}
        for part in rows:
            taken = {*reserved, *typed.values(), *keyed}
            key = typed[part.id] or fresh_key(part.text("label"), noun, taken)
            if key in keyed:
                part.refuse("key", f"{quoted(key)} is already {keyed[key].title}.")
            keyed.setdefault(key, part)
        return keyed

    def _document(self) -> Table:
        about, rest, strike = (self.single[kind] for kind in ("about", "rest", "strike"))
        return _given(
            format_version=1,
            title=about.text("title"),
            summary=about.text("summary"),
            credit=rest.text("credit"),
            skill=self._formula(rest, "skill"),
            heal=self._formula(rest, "heal"),
            rules=_house_rules(rest),
            stats={key: _stat(part) for key, part in self.stats.items()},
            stances={key: self._stance(part) for key, part in self.stances.items()},
            strike={"dice": strike.text("dice"), **_given(total=self._formula(strike, "total"))},
            blows=[self._blow(part) for part in self.blows],
            seat=self._seat(self.single["seat"]),
            fall=_given(damage=self._formula(self.single["fall"], "damage")),
            end=_numbers(self.single["end"], "points", "passes"),
        )

    def _stance(self, part: Part) -> Table:
        try:
            numbers = read_numbers(part.text("numbers"), self.keys)
        except Refusal as refusal:
            part.refuse("numbers", str(refusal))
            numbers = {}
        if numbers.pop("label", None) is not None:
            part.refuse("numbers", "“label” already means something. Choose another word.")
        return _given(label=part.text("label")) | numbers

    def _blow(self, part: Part) -> Table:
        return _given(
            name=part.text("name"),
            when=self._condition(part),
            **_numbers(part, "points"),
            damage=self._formula(part, "damage"),
            seat=part.text("seat").replace("kept", ""),
            falls=bool(part.text("falls")) or "",
        )

    def _seat(self, part: Part) -> Table:
        is_needed = any(blow.text("seat") == "roll" for blow in self.blows)
        if not (is_needed or part.text("dice")):
            return {}
        return {"dice": part.text("dice"), "keeps": self._condition(part)}

    def _formula(self, part: Part, key: str) -> str:
        formula = as_formula(part.text(key), self.keys)
        return re.sub(r"(?<=stance\.)\w+", lambda word: self.renamed.get(word[0], word[0]), formula)

    def _condition(self, part: Part) -> str:
        left, sign, right = (
            self._formula(part, "left"),
            part.text("sign"),
            self._formula(part, "right"),
        )
        if right and not sign:
            part.refuse("sign", "Choose how the two are compared, or empty the second box.")
        if sign and not right and not re.search("[<>=]", left):
            part.refuse("right", "Give a number or a formula to compare with.")
        return f"{left} {sign} {right}" if sign and right else left

    def _refuse(self, place: str, cause: str) -> None:
        """`place` is a key of the recipe, such as `blows.2.when`."""
        if place == "blows":
            cause = "The rules need at least one blow. Add one below."
        part, key = self._box_at(place.split("."))
        key = self._half_at_fault(part, cause) if key in CONDITIONS else key
        part.refuse(key if key in part.texts else next(iter(part.texts)), cause)

    def _half_at_fault(self, part: Part, cause: str) -> str:
        """A condition is checked whole, so this goes by what the cause quotes."""
        left, right = self._formula(part, "left"), self._formula(part, "right")
        if named := re.search("“(.+?)”", cause):
            is_left = named[1] in (token[0] for token in TOKEN.finditer(left))
        else:
            is_left = not re.fullmatch(r"[a-z_.]+", left)
        return "left" if is_left or not right else "right"

    def _box_at(self, path: list[str]) -> tuple[Part, str]:
        match path:
            case ["stats", key, "usual", end] if key in self.stats:
                return self.stats[key], "squire" if end == "1" else "champion"
            case ["stats", key, *box] if key in self.stats:
                return self.stats[key], box[0] if box else "key"
            case ["stances", key, *box] if key in self.stances:
                return self.stances[key], "numbers" if box and box != ["label"] else "label"
            case ["blows", number, key, *_]:
                return self.blows[int(number) - 1], key
            case ["strike" | "seat" | "fall" | "end" as kind, key]:
                return self.single[kind], key
            case ["rules", key] | ["credit" | "skill" | "heal" as key]:
                return self.single["rest"], key
        return self.single["about"], path[0]


def _given(**values: Any) -> Table:
    return {key: value for key, value in values.items() if value not in ("", {}, [])}


def _numbers(part: Part, *keys: str) -> Table:
    return _given(**{key: number_or_text(part.text(key)) for key in keys})


def _stat(part: Part) -> Table:
    figures, usual = _numbers(part, "default", "low", "high"), _numbers(part, "squire", "champion")
    ends = [usual.get(key, figures.get("default", 0)) for key in ("squire", "champion")]
    also = [heading.strip() for heading in part.text("also").split(",") if heading.strip()]
    return _given(label=part.text("label"), **figures, usual=ends if usual else [], also=also)


def _house_rules(part: Part) -> Mapping[str, Any]:
    """Those that differ from the usual."""
    typed = {rule.key: part.text(rule.key) for rule in SHARED_RULES}
    usual = {rule.key: rule.write(rule.default or 0) for rule in SHARED_RULES}
    return {
        key: text == "yes" or text for key, text in typed.items() if text not in ("", usual[key])
    }
