"""The recipe form. It holds whatever was typed, sound or not, and says what that means."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from django.http import QueryDict

from jousting.refusal import Refusal
from jousting.rulesets.recipes import RecipeRuleset
from jousting.rulesets.recipes._guide import (
    about_blow,
    about_fall,
    about_seat,
    about_strike,
    about_winning,
)
from jousting.rulesets.recipes._phrasing import what_it_does
from jousting.rulesets.recipes._recipe import Recipe
from jousting.tilt import Entry
from tournament.forms.base import whole_number
from tournament.forms.recipes._filling import parts_of
from tournament.forms.recipes._parts import BOXES, MOST_ROWS, Part
from tournament.forms.recipes._reading import Reading
from tournament.forms.recipes._typing import read_numbers


@dataclass(frozen=True)
class Word:
    """One that a formula can have."""

    text: str
    meaning: str
    scopes: str
    """The kinds of formula that know it, with spaces between."""


class RecipeEditor:
    def __init__(self, parts: list[Part]) -> None:
        self.parts = parts

    @classmethod
    def of(cls, ruleset: RecipeRuleset) -> "RecipeEditor":
        return cls(parts_of(ruleset.recipe))

    @classmethod
    def posted(cls, data: QueryDict) -> "RecipeEditor":
        parts = []
        for kind in BOXES:
            listed = dict.fromkeys(filter(None, map(whole_number, data.getlist(kind))))
            for number in list(listed)[: MOST_ROWS[kind]] if kind in MOST_ROWS else [None]:
                part = Part.blank(kind, number)
                part.texts = {key: data.get(cell.name, "") for key, cell in part.cells.items()}
                parts.append(part)
        return cls(parts)

    @property
    def rows(self) -> dict[str, list[Part]]:
        return {kind: [part for part in self.parts if part.kind == kind] for kind in MOST_ROWS}

    @property
    def single(self) -> dict[str, Part]:
        return {part.kind: part for part in self.parts if part.number is None}

    @property
    def has_room(self) -> dict[str, bool]:
        return {kind: len(rows) < MOST_ROWS[kind] for kind, rows in self.rows.items()}

    def rearrange(self, data: QueryDict) -> None:
        """By whichever button was pressed, and before anything is read."""
        by_id = {part.id: part for part in self.parts if part.number}
        if self.has_room.get(kind := data.get("add", "")):
            number = max(part.number or 0 for part in self.parts) + 1
            self.parts.append(Part.blank(kind, number))
            self.parts[-1].is_new = True
        elif part := by_id.get(data.get("remove", "")):
            self.parts.remove(part)
        elif (part := by_id.get(data.get("raise", ""))) and part in self.rows[part.kind][1:]:
            place = self.parts.index(part)
            self.parts.insert(place - 1, self.parts.pop(place))

    @cached_property
    def _reading(self) -> Reading:
        return Reading(self.parts)

    @cached_property
    def ruleset(self) -> RecipeRuleset | None:
        """None if there are mistakes, which asking puts on their parts."""
        ruleset = self._reading.ruleset()
        for was, key in self._reading.renamed.items():
            note = f"Wherever the rules say {was}, they now mean {key}. Saving rewrites them."
            self._reading.stats[key].notes.append(note)
        if ruleset:
            for part, note in self._notes(ruleset.recipe):
                part.notes.append(note)
        return ruleset

    @property
    def blows(self) -> list[Part]:
        """Those of the recipe, in its order."""
        return self._reading.blows

    @property
    def faulty(self) -> list[Part]:
        return [part for part in self.parts if part.problems]

    def says_the_same_as(self, ruleset: RecipeRuleset) -> bool:
        """Though its file may be laid out otherwise, or have comments."""
        return self.ruleset == RecipeEditor.of(ruleset).ruleset

    def knights(self, ruleset: RecipeRuleset) -> tuple[Entry, Entry] | None:
        """The two of the trial. None if their own numbers cannot be read."""
        first, second = (self._knight(ruleset, side) for side in ("first", "second"))
        return (first, second) if first and second else None

    def _knight(self, ruleset: RecipeRuleset, side: str) -> Entry | None:
        part = self.single["trial"]
        end = {"squire": 0, "champion": 1}.get(part.text(side))
        usual = {} if end is None else {k: ends[end] for k, ends in ruleset.recipe.usual.items()}
        try:
            stats = usual | read_numbers(part.text(f"{side}_stats"), self._reading.keys)
            return ruleset.arriving(ruleset.read_stats({k: str(v) for k, v in stats.items()}))
        except Refusal as refusal:
            part.refuse(f"{side}_stats", str(refusal))
            return None

    def _notes(self, recipe: Recipe) -> Iterator[tuple[Part, str]]:
        reading, single = self._reading, self.single
        for key, part in reading.stats.items():
            if not part.text("key"):
                yield part, f"Formulas call it {key}."
        for stance in recipe.stances:
            yield reading.stances[stance.key], what_it_does(recipe, stance)
        yield single["strike"], about_strike(recipe)
        for part, blow in zip(reading.blows, recipe.blows, strict=True):
            yield part, about_blow(recipe, blow)
        if recipe.seat:
            yield single["seat"], about_seat(recipe, recipe.seat)
        if recipe.fall:
            yield single["fall"], about_fall(recipe, recipe.fall)
        yield single["end"], " ".join(about_winning(recipe))

    @property
    def words(self) -> list[Word]:
        reading, in_a_pass = self._reading, "strike blow seat fall"
        stats = {key: part.title for key, part in reading.stats.items()}
        numbers = {key: stats.get(key, key) for key in reading.stance_numbers()}
        stances = {f"stance.{key}": f"stance’s {label}" for key, label in numbers.items()}
        return [
            Word("roll", "What the dice showed", "strike blow seat"),
            Word("total", "The strike’s total", "blow"),
            Word("damage", "The damage of the blow", "seat"),
            *(Word(key, label, f"{in_a_pass} rest") for key, label in stats.items()),
            *(Word(key, f"The {label}", in_a_pass) for key, label in stances.items()),
            Word("modifier", "The modifier that you give", in_a_pass),
            Word("foe.roll", "The foe’s dice", "blow seat"),
            Word("foe.total", "The foe’s total", "blow seat"),
            *(Word(f"foe.{k}", f"The foe’s {v}", in_a_pass) for k, v in (stats | stances).items()),
        ]
