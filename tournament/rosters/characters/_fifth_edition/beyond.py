"""Reading D&D Beyond's JSON, which stores neither final ability scores nor armour class."""

from collections.abc import Iterator

from tournament.rosters.characters._fifth_edition.creature import (
    UNARMOURED,
    Creature,
    dexterity_in,
    modifier,
    proficiency_at,
)
from tournament.rosters.characters.values import Record, at, records, text, whole

ABILITY_IDS = {
    1: "strength",
    2: "dexterity",
    3: "constitution",
    4: "intelligence",
    5: "wisdom",
    6: "charisma",
}
STRENGTH, DEXTERITY, CONSTITUTION = 1, 2, 3
ARMOURS = {1: "light", 2: "medium", 3: "heavy"}
SHIELD = 4
TRAINING = {"half-proficiency": 0.5, "proficiency": 1, "expertise": 2}
# What the player typed over the sheet, by `typeId`.
AC_OVERRIDE, AC_BONUSES, TRAINING_OVERRIDE = 1, (2, 3), 26
ANIMAL_HANDLING = 11
TYPED_TRAINING = {2: 0.5, 3: 1, 4: 2}
KNOWN_AC_MODIFIERS = {"armor-class", "armored-armor-class", "unarmored-armor-class"}


def is_beyond(sheet: Record) -> bool:
    return bool(_unwrapped(sheet))


def read_beyond(sheet: Record) -> Creature:
    character = _Character(_unwrapped(sheet))
    proficiency = proficiency_at(character.level)
    return Creature(
        name=text(character.sheet.get("name")),
        strength=character.scores[STRENGTH],
        proficiency=proficiency if character.level else None,
        riding=int(character.training() * proficiency),
        ac=character.armour_class(),
        hp=character.hit_points(),
        wounds=whole(character.sheet.get("removedHitPoints")) or 0,
        estimated=["ac"] if character.has_other_ac_rules() else [],
    )


def _unwrapped(sheet: Record) -> Record:
    for each in records([sheet, sheet.get("data"), sheet.get("character")]):
        if "stats" in each and "baseHitPoints" in each:
            return each
    return {}


class _Character:
    def __init__(self, sheet: Record) -> None:
        self.sheet = sheet
        self.level = sum(whole(each.get("level")) or 0 for each in records(sheet.get("classes")))
        self.equipped = [item for item in records(sheet.get("inventory")) if item.get("equipped")]
        self.modifiers = list(self._modifiers_in_force())
        self.scores = {ability: self._score(ability) for ability in ABILITY_IDS}

    def hit_points(self) -> int | None:
        base = whole(self.sheet.get("baseHitPoints"))
        if (typed := whole(self.sheet.get("overrideHitPoints"))) or base is None:
            return typed
        each_level = modifier(self.scores[CONSTITUTION]) + self._bonus("hit-points-per-level")
        return base + (whole(self.sheet.get("bonusHitPoints")) or 0) + self.level * each_level

    def training(self) -> float:
        """In Animal Handling, as a multiple of the proficiency bonus."""
        for typed in self._typed(TRAINING_OVERRIDE):
            if whole(typed.get("valueId")) == ANIMAL_HANDLING and (
                rank := whole(typed.get("value"))
            ):
                return TYPED_TRAINING.get(rank, 0)
        ranks = (rank for kind, rank in TRAINING.items() if self._find(kind, "animal-handling"))
        return max(ranks, default=0)

    def armour_class(self) -> int:
        if typed := _total(self._typed(AC_OVERRIDE)):
            return typed
        dexterity = modifier(self.scores[DEXTERITY])
        pieces = [
            (whole(at(item, "definition", "armorTypeId")), value)
            for item in self.equipped
            if (value := whole(at(item, "definition", "armorClass")))
        ]
        armoured = [v + dexterity_in(ARMOURS[k], dexterity) for k, v in pieces if k in ARMOURS]
        if armoured:
            base = max(armoured) + self._bonus("armored-armor-class")
        else:
            base = UNARMOURED + dexterity + self._unarmoured_defence()
        shield = max((value for kind, value in pieces if kind == SHIELD), default=0)
        return base + shield + self._bonus("armor-class") + _total(self._typed(*AC_BONUSES))

    def has_other_ac_rules(self) -> bool:
        """Such as a tortle's shell, or a feat that changes how much Dexterity counts."""
        subjects = {text(each.get("subType")) for each in self.modifiers} - KNOWN_AC_MODIFIERS
        return any("armor-class" in each or "ac" in each.split("-") for each in subjects)

    def _unarmoured_defence(self) -> int:
        """The best of a monk's or a barbarian's ability, or a natural armour."""
        defences = (
            _total([each]) + modifier(self.scores.get(whole(each.get("statId")) or 0, 10))
            for each in self._find("set", "unarmored-armor-class")
        )
        return max([0, *defences]) + self._bonus("unarmored-armor-class")

    def _score(self, ability: int) -> int:
        base, bonus, typed = (
            _total([e for e in records(self.sheet.get(key)) if e.get("id") == ability])
            for key in ("stats", "bonusStats", "overrideStats")
        )
        subject = f"{ABILITY_IDS[ability]}-score"
        by_magic = (_total([each]) for each in self._find("set", subject))
        return typed or max([(base or 10) + bonus + self._bonus(subject), *by_magic])

    def _modifiers_in_force(self) -> Iterator[Record]:
        """The sheet lists those of every item carried, so items are asked for their own."""
        for source in ("race", "class", "background", "feat"):
            yield from records(at(self.sheet, "modifiers", source))
        for item in self.equipped:
            kind = item.get("definition")
            if not at(kind, "isConsumable") and (
                item.get("isAttuned") or not at(kind, "canAttune")
            ):
                yield from records(at(kind, "grantedModifiers"))

    def _find(self, kind: str, subject: str) -> list[Record]:
        return [m for m in self.modifiers if (m.get("type"), m.get("subType")) == (kind, subject)]

    def _bonus(self, subject: str) -> int:
        return _total(self._find("bonus", subject))

    def _typed(self, *kinds: int) -> list[Record]:
        typed = records(self.sheet.get("characterValues"))
        return [each for each in typed if each.get("typeId") in kinds]


def _total(entries: list[Record]) -> int:
    return sum(whole(entry.get("value")) or 0 for entry in entries)
