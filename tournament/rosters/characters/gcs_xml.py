"""GCS files in XML, as saved until 2020. They are put in the shape of the JSON that followed."""

from dataclasses import replace
from xml.etree.ElementTree import Element

from jousting.refusal import quoted
from tournament.rosters.characters.gcs import read_gcs
from tournament.rosters.characters.gurps import Character
from tournament.rosters.characters.values import Record, whole


def read_gcs_xml(root: Element) -> Character:
    character = read_gcs(
        {
            "profile": {
                # The earliest files have no profile element.
                key: root.findtext(f"profile/{key}") or root.findtext(key)
                for key in ("name", "player_name")
            },
            **{key: root.findtext(key) for key in ("ST", "DX", "IQ", "HT", "hp_damage")},
            "HP_adj": root.findtext("HP"),
            "advantages": _owners(root.find("advantage_list"), "advantage"),
            "equipment": _owners(root.find("equipment_list"), "equipment"),
            "skills": [_skill(skill) for skill in root.iterfind("skill_list//skill")],
        }
    )
    typed = root.findtext("current_hp", "").strip()
    if not typed:
        return character
    if whole(typed) is None:
        doubt = f"The sheet gives its current hit points as {quoted(typed)}. Enter the wounds."
        return replace(character, doubts={"wounds": doubt})
    return replace(character, current_hp=whole(typed))


def _skill(skill: Element) -> Record:
    return {
        **{key: skill.findtext(key) for key in ("name", "specialization", "difficulty", "points")},
        "defaulted_from": {"points": skill.findtext("defaulted_from/points")},
        "categories": [category.text for category in skill.iterfind("categories/category")],
    }


def _owners(parent: Element | None, tag: str) -> list[Record]:
    """The traits, items or modifiers directly in a list or a container."""
    return [
        {
            "disabled": owner.get("enabled") == "no",
            "equipped": owner.get("equipped") == "yes" or owner.get("state") == "equipped",
            "levels": owner.findtext("levels"),
            "features": [_feature(child) for child in owner if child.tag.endswith("_bonus")],
            "modifiers": _owners(owner, "modifier"),
            "children": [] if tag == "modifier" else _owners(owner, tag),
        }
        for owner in (() if parent is None else parent)
        if owner.tag in {tag, f"{tag}_container"}
    ]


def _feature(bonus: Element) -> Record:
    feature: Record = {"type": bonus.tag}
    for child in bonus:
        if "compare" in child.attrib:
            feature[child.tag] = {"compare": child.get("compare"), "qualifier": child.text}
        else:
            feature[child.tag] = child.text
        if child.get("per_level") == "yes":
            feature["per_level"] = True
        if limitation := child.get("limitation"):
            feature["limitation"] = limitation
    return feature
