"""Reading actors exported from Foundry VTT's fifth-edition system, which stores few totals."""

from collections import defaultdict
from collections.abc import Iterator

from tournament.rosters.characters._fifth_edition.creature import (
    ABILITIES,
    UNARMOURED,
    Creature,
    dexterity_in,
    modifier,
    proficiency_at,
)
from tournament.rosters.characters.values import Record, at, decimal, records, text, whole

ADD, DOWNGRADE, UPGRADE, OVERRIDE = 2, 3, 4, 5
"""The ways in which an effect changes a figure."""
WITHOUT_ARMOUR = {
    "unarmoredBarb": (UNARMOURED, "con"),
    "unarmoredMonk": (UNARMOURED, "wis"),
    "unarmoredBard": (UNARMOURED, "cha"),
    "mage": (13, ""),
    "draconic": (13, ""),
}
"""For each way of reckoning armour class: its base, and the ability that adds to Dexterity."""
ARMOURS = ("light", "medium", "heavy", "natural")
NOT_ATTUNED_OF_OLD = 1


def is_foundry(sheet: Record) -> bool:
    is_for_this_game = at(sheet, "_stats", "systemId") in (None, "dnd5e")
    return is_for_this_game and at(_system(sheet), "abilities", "str", "value") is not None


def read_foundry(sheet: Record) -> Creature:
    actor = _Actor(sheet)
    challenge = decimal(at(actor.system, "details", "cr"))
    level = actor.level if challenge is None else challenge
    proficiency = proficiency_at(level) if level or challenge == 0 else None
    ac, hp = actor.armour_class(), actor.hit_points()
    left = whole(at(actor.system, "attributes", "hp", "value"))
    return Creature(
        name=text(sheet.get("name")),
        strength=actor.scores["str"],
        proficiency=proficiency,
        riding=int(actor.figure("seat", "skills.ani.value") * (proficiency or proficiency_at(1))),
        ac=ac,
        hp=hp,
        wounds=0 if hp is None or left is None else hp - left,
        estimated=actor.estimated,
    )


class _Actor:
    def __init__(self, sheet: Record) -> None:
        self.system = _system(sheet)
        self.items = records(sheet.get("items"))
        self.estimated: set[str] = set()
        self.changes: dict[str, list[Record]] = defaultdict(list)
        for effect in _effects_in_force(sheet, self.items):
            for change in records(effect.get("changes")):
                self.changes[text(change.get("key")).partition(".")[2]].append(change)
        serves = {"str": "strength", "dex": "ac", "con": "hp"}
        self.scores = {
            ability: int(self.figure(serves.get(ability, ""), f"abilities.{ability}.value", 10))
            for ability in ABILITIES
        }
        self.classes = [_system(item) for item in self.items if item.get("type") == "class"]
        self.level = sum(whole(at(each, "levels")) or 0 for each in self.classes)

    def figure(self, stat: str, path: str, default: float = 0) -> float:
        """With its effects. One that is a formula is left out, which makes `stat` a guess."""
        stored = at(self.system, *path.split("."))
        figure = decimal(stored)
        if figure is None:
            figure = default
            self.estimated.update([] if stored in (None, "") else [stat])
        for change in self.changes[path]:
            written, mode = change.get("value"), change.get("mode")
            amount = decimal(text(written).replace(" ", "") or written)
            if amount is None or mode not in (ADD, DOWNGRADE, UPGRADE, OVERRIDE):
                self.estimated.add(stat)
            elif mode == ADD:
                figure += amount
            elif mode == OVERRIDE:
                figure = amount
            else:
                figure = max(figure, amount) if mode == UPGRADE else min(figure, amount)
        return figure

    def hit_points(self) -> int | None:
        if whole(at(self.system, "attributes", "hp", "max")):
            return int(self.figure("hp", "attributes.hp.max"))
        gains = [gain for each in self.classes for gain in _hit_point_gains(each)]
        if len(gains) != self.level or not gains:
            # What is left is the best evidence of the whole.
            self.estimated.add("hp")
            return whole(at(self.system, "attributes", "hp", "value")) or None
        constitution = modifier(self.scores["con"])
        bonus = self.figure("hp", "attributes.hp.bonuses.level") * self.level
        bonus += self.figure("hp", "attributes.hp.bonuses.overall")
        return sum(max(1, gain + constitution) for gain in gains) + int(bonus)

    def armour_class(self) -> int | None:
        stored = at(self.system, "attributes", "ac")
        ways = [at(stored, "calc"), *(c.get("value") for c in self.changes["attributes.ac.calc"])]
        way = text(ways[-1])
        # An old effect on the total may only repeat the armour that is worn, so it is left out.
        if self.changes["attributes.ac.value"]:
            self.estimated.add("ac")
        if not way:
            return whole(at(stored, "value"))
        flat = int(self.figure("ac", "attributes.ac.flat", UNARMOURED))
        if way == "flat":
            return flat
        shield = max((value for _, value in self._worn("shield")), default=0)
        base = flat if way == "natural" else self._base_armour_class(way)
        return base + shield + int(self.figure("ac", "attributes.ac.bonus"))

    def _base_armour_class(self, way: str) -> int:
        dexterity = modifier(self.scores["dex"])
        if way in WITHOUT_ARMOUR:
            base, ability = WITHOUT_ARMOUR[way]
            return base + dexterity + modifier(self.scores.get(ability, 10))
        if way != "default":
            self.estimated.add("ac")
        armoured = (value + dexterity_in(kind, dexterity) for kind, value in self._worn(*ARMOURS))
        return max(armoured, default=UNARMOURED + dexterity)

    def _worn(self, *kinds: str) -> Iterator[tuple[str, int]]:
        """Each piece of these kinds, with its armour class. Its magic may need attunement."""
        for item in self.items:
            gear = _system(item)
            kind = text(at(gear, "type", "value")) or text(at(gear, "armor", "type"))
            if item.get("type") == "equipment" and kind in kinds and at(gear, "equipped"):
                magic = whole(at(gear, "armor", "magicalBonus")) if _is_active(item) else 0
                yield kind, (whole(at(gear, "armor", "value")) or 0) + (magic or 0)


def _system(record: Record) -> object:
    """The game's data, which was called `data` before Foundry 10."""
    return record.get("system", record.get("data"))


def _is_active(item: Record) -> bool:
    gear = _system(item)
    needs_attuning = at(gear, "attunement") in ("required", NOT_ATTUNED_OF_OLD)
    return at(gear, "equipped") is not False and bool(at(gear, "attuned") or not needs_attuning)


def _effects_in_force(sheet: Record, items: list[Record]) -> Iterator[Record]:
    """Old versions copy an item's effects to the actor, and it is the copy that counts."""
    idle = {text(item.get("_id")) for item in items if not _is_active(item)} - {""}
    copied = set()
    for effect in records(sheet.get("effects")):
        origin = text(effect.get("origin")).rpartition(".")[2]
        copied.add((origin, _title(effect)))
        if not effect.get("disabled") and origin not in idle:
            yield effect
    for item in filter(_is_active, items):
        for effect in records(item.get("effects")):
            is_copied = (text(item.get("_id")), _title(effect)) in copied
            if effect.get("transfer", True) and not effect.get("disabled") and not is_copied:
                yield effect


def _title(effect: Record) -> str:
    return text(effect.get("name")) or text(effect.get("label"))


def _hit_point_gains(class_: object) -> Iterator[int]:
    """What each level of a class gave: the whole hit die, its average, or a roll."""
    die = text(at(class_, "hd", "denomination")) or text(at(class_, "hitDice"))
    sides, levels = whole(die.removeprefix("d")) or 0, whole(at(class_, "levels")) or 0
    fixed = {"max": sides, "avg": sides // 2 + 1} if sides else {}
    for advancement in records(at(class_, "advancement")):
        taken = advancement.get("value")
        if advancement.get("type") == "HitPoints" and isinstance(taken, dict):
            for level, choice in taken.items():
                gain = fixed.get(text(choice)) or whole(choice)
                if gain and (whole(level) or 0) <= levels:
                    yield gain
