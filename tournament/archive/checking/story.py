"""An archive's scenes and attendants, which are outside the journal."""

from dataclasses import replace

from jousting.dice import Dice
from jousting.knight_line import clean_name
from tournament import limits
from tournament.archive.checking.shapes import is_well_formed
from tournament.archive.envelope import require
from tournament.archive.reading import Contents
from tournament.progress.story import Attendant, Scene


def read_scenes(contents: Contents) -> dict[int, Scene]:
    scenes = {}
    for row in contents.tables["scene"]:
        require(isinstance(row["knights"], list), "a scene cannot be read")
        scene = scenes[row["number"]] = replace(Scene(**row), knights=tuple(row["knights"]))
        require(is_well_formed(scene) and scene.number, "a scene cannot be read")
        require(clean_name(scene.title) == scene.title, "a scene’s title is impossible")
        require(1 <= scene.day <= limits.MOST_DAYS, "a scene’s day is out of range")
        is_short = max(len(scene.text), len(scene.note)) <= limits.LONGEST_SCENE
        require(is_short and len(scene.knights) <= limits.MOST_KNIGHTS, "a scene is too long")
        require(len(scenes) <= limits.MOST_SCENES, f"it has more than {limits.MOST_SCENES} scenes")
    return scenes


def read_attendants(contents: Contents) -> dict[int, Attendant]:
    players = [row["name"] for row in contents.tables["player"]]
    attendants, most = {}, limits.MOST_ATTENDANTS
    for row in contents.tables["attendant"]:
        each = attendants[row["number"]] = Attendant(**row | {"player": players[row["player"]]})
        is_possible = each.number and abs(each.favour) <= limits.LARGEST_MODIFIER
        require(is_possible and len(each.role.splitlines()) < 2, "an attendant is impossible")
        if each.cure:
            Dice.parse(each.cure)
        require(len(attendants) <= most, f"it has more than {most} attendants")
    return attendants
