"""Working out the figures that older GCS files do not store."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property

from jousting.refusal import Refusal
from tournament.rosters.characters.gurps import RELEVANT_SKILLS
from tournament.rosters.characters.values import Record, at, decimal, records, text, walk, whole

DIFFICULTY = {"e": 0, "a": -1, "h": -2, "vh": -3}
MOST_COMPARISONS = 50_000


class Levels:
    def __init__(self, sheet: Record) -> None:
        self.sheet = sheet
        self.entries = {text(e.get("attr_id")): e for e in records(sheet.get("attributes"))}
        self.computed = 0

    @cached_property
    def bonuses(self) -> list[tuple[Record, float]]:
        return list(_bonuses(self.sheet))

    def attribute(self, key: str) -> int | None:
        stored = whole(at(self.entries, key, "calc", "value"))
        if stored is not None:
            return stored
        adjustment = whole(at(self.entries, key, "adj")) or 0
        if key == "hp":
            base = self.attribute("st")
            adjustment += whole(self.sheet.get("HP_adj")) or 0
        else:
            base = 10 if key in self.entries else whole(self.sheet.get(key.upper()))
        return None if base is None else base + adjustment + self._attribute_bonus(key)

    def skill(self, row: Record, name: str, specialty: str) -> int:
        """The level of a skill that matters to a joust, and 0 for any other."""
        if name.casefold().partition("(")[0].strip() not in RELEVANT_SKILLS:
            return 0
        self.computed += 1
        if self.computed * len(self.bonuses) > MOST_COMPARISONS:
            raise Refusal("It has too many skills and bonuses to work out their levels.")
        based_on, _, difficulty = text(row.get("difficulty")).casefold().partition("/")
        points = whole(row.get("points")) or 0
        if difficulty not in DIFFICULTY or points < 1:
            return 0
        # A skill that was bought up from another's default counts that default as points.
        points += max(0, whole(at(row, "defaulted_from", "points")) or 0)
        step = 0 if points == 1 else 1 if points < 4 else 1 + points // 4
        base = self.attribute(based_on)
        bonus = self._skill_bonus(row, name, specialty)
        return 0 if base is None else base + DIFFICULTY[difficulty] + step + bonus

    def _attribute_bonus(self, key: str) -> int:
        """Lifting ST and Striking ST have a limitation, and give no hit points."""
        return math.floor(
            sum(
                amount
                for feature, amount in self.bonuses
                if feature.get("type") == "attribute_bonus"
                and text(feature.get("attribute")).casefold() == key
                and text(feature.get("limitation")).casefold() in {"", "none"}
            )
        )

    def _skill_bonus(self, row: Record, name: str, specialty: str) -> int:
        tags = row.get("tags") or row.get("categories")
        groups = [text(tag) for tag in tags[:20]] if isinstance(tags, list) else []
        return math.floor(
            sum(
                amount
                for feature, amount in self.bonuses
                if feature.get("type") == "skill_bonus"
                and "weapon" not in text(feature.get("selection_type"))
                and _matches(feature.get("name"), [name])
                and _matches(feature.get("specialization"), [specialty])
                and _matches(feature.get("tags") or feature.get("category"), groups)
            )
        )


def _bonuses(sheet: Record) -> Iterator[tuple[Record, float]]:
    """Each feature of an enabled trait or an equipped item, with its amount at that level."""
    traits = walk(sheet.get("traits") or sheet.get("advantages"), ["children"], _is_enabled)
    items = walk(sheet.get("equipment"), ["children"], lambda item: bool(item.get("equipped")))
    for owner in (*traits, *items):
        for source in (owner, *walk(owner.get("modifiers"), ["children"], _is_enabled)):
            levels = decimal(source.get("levels")) or decimal(owner.get("levels")) or 0
            for feature in records(source.get("features")):
                amount = decimal(feature.get("amount")) or 0
                yield feature, amount * levels if feature.get("per_level") else amount


def _is_enabled(record: Record) -> bool:
    return not record.get("disabled")


def _matches(criterion: object, texts: Sequence[str]) -> bool:
    """GCS has spelled its comparisons both as "starts with" and as "starts_with"."""
    compare = text(at(criterion, "compare")).casefold()
    wanted = text(at(criterion, "qualifier")).casefold()
    if not compare or "any" in compare:
        return True
    found = any(_compares(each.casefold(), compare, wanted) for each in texts)
    return found != ("not" in compare)


def _compares(subject: str, compare: str, wanted: str) -> bool:
    if "start" in compare:
        return subject.startswith(wanted)
    if "end" in compare:
        return subject.endswith(wanted)
    return wanted in subject if "contain" in compare else subject == wanted
