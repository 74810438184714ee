"""Fantasy Grounds characters, and the XML in the same shape that is exported for Foundry."""

from xml.etree.ElementTree import Element

from tournament.rosters.characters.gurps import Character, make_skill
from tournament.rosters.characters.values import whole


def read_fantasy_grounds(character: Element) -> Character:
    return Character(
        name=character.findtext("name", ""),
        player=character.findtext("traits/player", ""),
        dx=whole(character.findtext("attributes/dexterity")),
        ht=whole(character.findtext("attributes/health")),
        hp=whole(character.findtext("attributes/hitpoints")),
        current_hp=whole(character.findtext("attributes/hps")),
        skills=[
            make_skill(skill.findtext("name", ""), "", whole(skill.findtext("level")) or 0)
            for skill in character.iterfind("abilities/skilllist/*")
        ],
    )
