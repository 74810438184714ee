"""The ruleset that a recipe makes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from random import Random
from typing import Any, Self

from jousting import endings
from jousting.fields import Field, Number, Rules, Stats
from jousting.questions import Option, Script
from jousting.refusal import FieldRefusal, Refusal
from jousting.rulesets.base import Ruleset, too_wounded, wounds_stat
from jousting.rulesets.guide import Guide
from jousting.rulesets.recipes import _files
from jousting.rulesets.recipes._drawing import drawing_by
from jousting.rulesets.recipes._guide import guide_to
from jousting.rulesets.recipes._phrasing import Phrases, what_it_does
from jousting.rulesets.recipes._recipe import Recipe
from jousting.rulesets.recipes._riding import Pass
from jousting.rulesets.recipes._words import WORDS
from jousting.rulesets.tolls import Memories, Outcomes, Toll
from jousting.tilt import Entry, Tilt

CUSTOM = "custom"
"""The key of every game master's own recipe."""
FIFTH_EDITION_STATS = frozenset({"attack", "ac", "strength", "seat", "hp"})
LONGEST_HP_LABEL = 10
"""It stands beside every bar of hit points."""


@lru_cache(maxsize=64)
def _recipe_in(source: str) -> Recipe:
    # Imported late, as pydantic would add a sixth of a second to every start.
    from jousting.rulesets.recipes._checking import check

    return check(_files.load(source))


@lru_cache(maxsize=256)
def _heading_in(source: str) -> tuple[str, str, tuple[Field, ...]]:
    """Apart from the rest, so that a page that lists a hundred recipes parses no formula."""
    from jousting.rulesets.recipes._checking import heading_of

    return heading_of(_files.load(source))


@dataclass(frozen=True)
class RecipeRuleset(Ruleset):
    key: str
    source: str
    """The TOML. It is kept as text, since PostgreSQL would sort a JSON object's stats."""

    words = WORDS
    lowest_hp = 0
    passes_are_alike = True

    @classmethod
    def checked(cls, key: str, content: Mapping[str, Any]) -> Self:
        """The content may come from an archive."""
        if content.keys() != {"source"} or not isinstance(content["source"], str):
            raise Refusal("These rules have no recipe.")
        _recipe_in(content["source"])
        return cls(key, content["source"])

    def __reduce__(self) -> tuple[type[Self], tuple[str, str]]:
        """Formulas cannot be pickled, so another process reads them afresh."""
        return type(self), (self.key, self.source)

    @property
    def content(self) -> dict[str, Any]:
        return {"source": self.source}

    def with_content(self, content: Mapping[str, Any]) -> Self:
        return self if content in ({}, self.content) else self.checked(self.key, content)

    @cached_property
    def recipe(self) -> Recipe:
        return _recipe_in(self.source)

    @cached_property
    def title(self) -> str:  # type: ignore[override]
        return _heading_in(self.source)[0]

    @cached_property
    def summary(self) -> str:  # type: ignore[override]
        return _heading_in(self.source)[1]

    @cached_property
    def guide(self) -> Guide:  # type: ignore[override]
        return guide_to(self.recipe)

    @cached_property
    def stats(self) -> tuple[Field, ...]:  # type: ignore[override]
        most = next(stat.high for stat in self.recipe.stats if stat.key == "hp")
        wounds = wounds_stat(most=most)
        # A roster's "Damage" column is the recipe's own stat, if it has one of that name.
        own = {word.casefold() for s in self.recipe.stats for word in (s.label, *s.synonyms)}
        synonyms = tuple(word for word in wounds.synonyms if word not in own)
        return *self.recipe.stats, replace(wounds, synonyms=synonyms)

    @property
    def house_rules(self) -> tuple[Field, ...]:
        return _heading_in(self.source)[2]

    @cached_property
    def natural_recovery(self) -> str:  # type: ignore[override]
        return f"regains {Phrases(self.recipe).of(self.recipe.heal)}"

    @cached_property
    def takes_modifiers(self) -> bool:  # type: ignore[override]
        return self.recipe.takes_modifiers

    @cached_property
    def character_system(self) -> str | None:  # type: ignore[override]
        """A recipe that was made from `d20` reads the same files, while it keeps those stats."""
        return "d20" if {stat.key for stat in self.stats} >= FIFTH_EDITION_STATS else None

    @cached_property
    def goal(self) -> endings.Goal:  # type: ignore[override]
        return endings.Goal(self.recipe.points, self.recipe.passes)

    @cached_property
    def has_secret_choices(self) -> bool:  # type: ignore[override]
        return bool(self.recipe.stances)

    @cached_property
    def stances(self) -> tuple[Option, ...]:  # type: ignore[override]
        return tuple(
            Option(s.key, s.label, what_it_does(self.recipe, s)) for s in self.recipe.stances
        )

    def ride_pass(self, tilt: Tilt) -> Script[None]:
        return Pass(self.recipe, tilt).ride()

    def pass_outcomes(self, entries: tuple[Entry, Entry], memories: Memories) -> Outcomes | None:
        # Imported late, as it brings in numpy.
        from jousting.rulesets.recipes._outcomes import pass_outcomes

        return pass_outcomes(self.recipe, entries)

    def draw_passes(self, entries: tuple[Entry, Entry], rng: Random) -> Iterator[tuple[Toll, Toll]]:
        return drawing_by(self.recipe).passes(entries, rng)

    def complete(self, given: Stats) -> Stats:
        if problems := too_wounded(given):
            raise FieldRefusal(problems)
        return given

    def hp_label(self, rules: Rules) -> str:
        own = self.recipe.own_word_for_hp
        return own if 0 < len(own) <= LONGEST_HP_LABEL else "HP"

    def is_spent(self, stats: Stats, hp: int) -> bool:
        return hp <= 0

    def recover(self, stats: Stats, rng: Random) -> int:
        return self._heals(stats)

    def recovery_of(self, stats: Stats) -> str:
        return f"regains up to {self._heals(stats)}"

    def _heals(self, stats: Stats) -> int:
        return max(int(self.recipe.heal.value(stats)), 0)

    def prowess(self, stats: Stats) -> tuple[int, ...]:
        return (self.recipe.skill.value(stats),)

    def describe(self, stats: Stats, rules: Rules) -> str:
        """By the first two stats. One that can be below 0 is a bonus, and shows its sign."""
        first = [stat for stat in self.recipe.stats if stat.key != "hp"][:2]
        return ", ".join(
            stat.label + f" {stats[stat.key]:{'+' if stat.low < 0 else ''}}".replace("-", "−")
            for stat in first
        )

    def muster(self, renown: float, rng: Random) -> Stats:
        mustered = {stat.key: self._usual(stat, renown, rng) for stat in self.recipe.stats}
        return {**mustered, "wounds": 0}

    def _usual(self, stat: Number, renown: float, rng: Random) -> int:
        assert isinstance(stat.default, int)
        squires, champions = self.recipe.usual.get(stat.key, (stat.default, stat.default))
        # Each stat strays a little, so that knights of one renown differ.
        share = min(max(renown + rng.uniform(-0.15, 0.15), 0), 1)
        return round(squires + share * (champions - squires))
