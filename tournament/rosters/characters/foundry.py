"""Actors exported from Foundry VTT's GURPS system."""

from tournament.rosters.characters.gurps import Character, make_skill
from tournament.rosters.characters.values import Record, at, text, walk, whole


def foundry_system(actor: Record) -> object:
    """The actor's game data, which was called `data` before Foundry 10."""
    return next((actor[key] for key in ("system", "data") if at(actor, key, "attributes")), None)


def read_foundry(actor: Record) -> Character:
    system = foundry_system(actor)
    return Character(
        name=text(actor.get("name")),
        player=text(at(system, "traits", "player")),
        dx=_figure(at(system, "attributes", "DX"), "value"),
        ht=_figure(at(system, "attributes", "HT"), "value"),
        hp=whole(at(system, "HP", "max")),
        current_hp=whole(at(system, "HP", "value")),
        skills=[
            make_skill(text(skill.get("name")), "", _figure(skill, "level") or 0)
            for skill in walk(at(system, "skills"), ["contains", "collapsed"])
            if text(skill.get("type")).casefold() != "technique"
        ],
    )


def _figure(record: object, fallback: str) -> int | None:
    """`import` is the sheet's own figure. The other can be stale, but old actors have only that."""
    return whole(at(record, "import")) or whole(at(record, fallback))
