"""GURPS Character Assistant 5 files."""

from xml.etree.ElementTree import Element

from tournament.rosters.characters.gurps import Character, make_skill
from tournament.rosters.characters.values import whole


def read_gca(character: Element) -> Character:
    scores = {
        trait.findtext("name", "").strip().casefold(): whole(trait.findtext("score"))
        for trait in character.iterfind("traits/attributes/trait")
    }
    return Character(
        name=character.findtext("name", ""),
        player=character.findtext("player", ""),
        dx=scores.get("dx"),
        ht=scores.get("ht"),
        hp=scores.get("hit points", scores.get("hp")),
        skills=[
            make_skill(
                trait.findtext("name", ""),
                trait.findtext("nameext", ""),
                whole(trait.findtext("level")) or 0,
            )
            for trait in character.iterfind("traits/skills/trait")
        ],
    )
