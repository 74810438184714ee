"""Fantasy Grounds characters, and the XML in the same shape that is exported for Foundry."""

from xml.etree.ElementTree import Element

from tournament.rosters.characters.gurps import Character, make_skill
from tournament.rosters.characters.values import whole

# An export holds one record, and a campaign or a module lists them by number.
RECORDS = ("character", "npc[name]", "charsheet/*[name]", "npc//*[attributes]")
# A non-player character has one list for skills, spells and powers.
SKILLS = ("abilities/skilllist/*", "abilities/abilitieslist/*")


def fantasy_grounds_records(root: Element) -> list[Element]:
    return [record for path in RECORDS for record in root.iterfind(path)]


def read_fantasy_grounds(character: Element) -> Character:
    injury = whole(character.findtext("attributes/injury"))
    return Character(
        name=character.findtext("name", ""),
        player=character.findtext("traits/player", ""),
        dx=whole(character.findtext("attributes/dexterity")),
        ht=whole(character.findtext("attributes/health")),
        hp=whole(character.findtext("attributes/hitpoints")),
        current_hp=None if injury else whole(character.findtext("attributes/hps")),
        wounds=injury,
        skills=[
            make_skill(skill.findtext("name", ""), "", whole(skill.findtext("level")) or 0)
            for path in SKILLS
            for skill in character.iterfind(path)
        ],
    )
