"""Miniature fifth-edition characters, in the shapes that each program saves."""

from jousting.rulesets import RULESETS

D20 = RULESETS["d20"]
SCORES = {"str": 16, "dex": 18, "con": 14, "int": 10, "wis": 12, "cha": 8}

BLOCK_2014 = """\
Sir Odo, the Grim
Medium humanoid (any race), lawful neutral
Armor Class 17 (splint)
Hit Points 60 (8d8 + 24)
Speed 30 ft.
STR\tDEX\tCON\tINT\tWIS\tCHA
18 (+4)\t9 (-1)\t16 (+3)\t10 (+0)\t12 (+1)\t14 (+2)
Skills Animal Handling +4, Athletics +7
Challenge 5 (1,800 XP)
Stubborn. A foe with Strength 13 or less cannot push him from where he stands.
"""
BLOCK_2024 = """\
Sir Odo, the Grim
Medium or Small Humanoid, Neutral
AC 17 Initiative −1 (9)
HP 60 (8d8 + 24)
MOD SAVE MOD SAVE MOD SAVE
Str 18 +4 +7 Dex 9 −1 −1 Con 16 +3 +3
Int 10 +0 +0 Wis 12 +1 +1 Cha 14 +2 +2
Skills Animal Handling +4
CR 5 (XP 1,800; PB +3)
"""
BLOCK_IN_MARKDOWN = """\
> ## Sir Odo, the Grim
> *Medium humanoid, lawful neutral*
> ___
> - **Armor Class** 17 (splint)
> - **Hit Points** 60 (8d8 + 24)
> |STR|DEX|CON|INT|WIS|CHA|
> |:-:|:-:|:-:|:-:|:-:|:-:|
> |18 (+4)|9 (-1)|16 (+3)|10 (+0)|12 (+1)|14 (+2)|
> - **Skills** Animal Handling +4
> - **Challenge** 5 (1,800 XP)
"""
BLOCK_FROM_A_PAGE = """\
Sir Odo, the Grim
Medium Humanoid (Any Race), Any Alignment

Armor Class 17 (splint)
Hit Points 60 (8d8 + 24)
STR
18 (+4)
DEX
9 (-1)
WIS
12 (+1)
Skills Animal Handling +4
Challenge 5 (1,800 XP) Proficiency Bonus +3
"""
OPEN5E = {
    "name": "Sir Odo, the Grim",
    "armor_class": 17,
    "hit_points": 60,
    "strength": 18,
    "wisdom": 12,
    "skills": {"animal_handling": 4},
    "challenge_rating": "5",
}
BITS = {key: value for key, value in OPEN5E.items() if key != "skills"} | {
    "armor_class": [{"type": "armor", "value": 17}, {"type": "spell", "value": 19}],
    "proficiencies": [{"value": 4, "proficiency": {"index": "skill-animal-handling"}}],
    "challenge_rating": 5,
}


def actor(*items, ac="default", hp=None, riding=0, effects=()):
    """A Foundry fighter of level 5, who has 30 hit points left."""
    rolls = {"1": "max", "2": "avg", "3": 4, "4": "avg", "5": 10}
    advancement = [{"type": "HitPoints", "value": rolls}]
    fighter = {"levels": 5, "hd": {"denomination": "d10"}, "advancement": advancement}
    system = {
        "abilities": {key: {"value": score} for key, score in SCORES.items()},
        "attributes": {"ac": {"calc": ac, "flat": 12}, "hp": {"value": 30, "max": hp}},
        "details": {"level": 1},
        "skills": {"ani": {"value": riding}},
    }
    items = [{"type": "class", "system": fighter}, *items]
    return {"name": "Odo", "system": system, "items": items, "effects": list(effects)}


def gear(kind, value=0, effects=(), **more):
    system = {"type": {"value": kind}, "armor": {"value": value}, "equipped": True} | more
    return {"_id": kind, "type": "equipment", "system": system, "effects": list(effects)}


def effect(path, value, mode=2):
    change = {"key": f"system.{path}", "value": value, "mode": mode}
    return {"name": "Charm", "changes": [change]}


def beyond(*inventory, modifiers=(), **more):
    """A D&D Beyond character of levels 3 and 2."""
    return {
        "name": "Odo",
        "stats": [{"id": n, "value": score} for n, score in enumerate(SCORES.values(), 1)],
        "classes": [{"level": 3}, {"level": 2}],
        "baseHitPoints": 36,
        "removedHitPoints": 16,
        "inventory": list(inventory),
        "modifiers": {"class": list(modifiers)},
    } | more


def carried(kind=None, value=None, equipped=True, **more):
    return {"equipped": equipped, "definition": {"armorTypeId": kind, "armorClass": value} | more}


def granted(kind, subject, value=None, **more):
    return {"type": kind, "subType": subject, "value": value} | more
