"""Actors exported from Foundry VTT's GURPS system."""

from tournament.rosters.characters.gurps import Character, Skill, make_skill
from tournament.rosters.characters.values import Record, at, records, text, walk, whole


def foundry_system(actor: Record) -> object:
    """The actor's game data, which was called `data` before Foundry 10."""
    return next((actor[key] for key in ("system", "data") if at(actor, key, "attributes")), None)


def read_foundry(actor: Record) -> Character:
    """Version 1.0 of the system moved the skills to items, and counts damage, not what is left."""
    system = foundry_system(actor)
    damage = whole(at(system, "HP", "damage"))
    return Character(
        name=text(actor.get("name")),
        player=text(at(system, "profile", "player")) or text(at(system, "traits", "player")),
        dx=_figure(at(system, "attributes", "DX"), "value"),
        ht=_figure(at(system, "attributes", "HT"), "value"),
        hp=whole(at(system, "HP", "max")),
        current_hp=whole(at(system, "HP", "value")) if damage is None else None,
        wounds=damage,
        skills=_skill_items(actor) or _listed_skills(system),
    )


def _skill_items(actor: Record) -> list[Skill]:
    return [
        make_skill(text(item.get("name")), text(at(item, "system", "specialization")), level)
        for item in records(actor.get("items"))
        if item.get("type") == "skill" and (level := whole(at(item, "system", "importedLevel")))
    ]


def _listed_skills(system: object) -> list[Skill]:
    return [
        make_skill(text(skill.get("name")), "", _figure(skill, "level") or 0)
        for skill in walk(at(system, "skills"), ["contains", "collapsed"])
        if text(skill.get("type")).casefold() != "technique"
    ]


def _figure(record: object, fallback: str) -> int | None:
    """The imported figure is the sheet's. The other can be stale, but old actors have only that."""
    figures = (whole(at(record, key)) for key in ("importedValue", "import", fallback))
    return next(filter(None, figures), None)
