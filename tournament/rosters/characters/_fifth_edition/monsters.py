"""Reading monsters in the JSON of Open5e and 5e-bits."""

from tournament.rosters.characters._fifth_edition.creature import (
    Creature,
    modifier,
    proficiency_at,
    read_level,
)
from tournament.rosters.characters.values import Record, at, records, text, whole
from tournament.rosters.vocabulary import squeezed

CHALLENGES = ("challenge_rating", "challenge_rating_text")


def is_monster(sheet: Record) -> bool:
    return "hit_points" in sheet and any(key in sheet for key in CHALLENGES)


def read_monster(sheet: Record) -> Creature:
    scores = sheet.get("ability_scores", sheet)
    challenge = read_level(next(str(sheet[key])[:20] for key in CHALLENGES if key in sheet))
    skill, armours = _animal_handling(sheet), records(sheet.get("armor_class"))
    return Creature(
        name=text(sheet.get("name")),
        strength=whole(at(scores, "strength")),
        proficiency=None if challenge is None else proficiency_at(challenge),
        riding=0 if skill is None else skill - modifier(whole(at(scores, "wisdom")) or 10),
        # Those after the first hold only under a spell or in another shape.
        ac=whole(armours[0].get("value") if armours else sheet.get("armor_class")),
        hp=whole(sheet.get("hit_points")),
    )


def _animal_handling(sheet: Record) -> int | None:
    """The skill's whole bonus, which includes Wisdom."""
    listed = sheet.get("skills", sheet.get("skill_bonuses"))
    skills = dict(listed) if isinstance(listed, dict) else {}
    for each in records(sheet.get("proficiencies")):
        skills[text(at(each, "proficiency", "index"))] = each.get("value")
    found = (bonus for name, bonus in skills.items() if squeezed(name).endswith("animalhandling"))
    return whole(next(found, None))
