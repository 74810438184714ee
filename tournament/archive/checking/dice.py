"""Whether dice could have fallen as an archive says."""

from jousting.dice import Dice, MixedDice, Throw


def could_show(dice: Dice, throw: Throw) -> bool:
    if isinstance(dice, MixedDice):
        return dice.read(" ".join(map(str, throw.faces))).total == throw.total
    shown = throw.total - dice.bonus
    if not throw.faces:
        return dice.count <= shown <= dice.count * dice.sides
    are_faces = all(1 <= face <= dice.sides for face in throw.faces)
    return are_faces and len(throw.faces) == dice.count and sum(throw.faces) == shown
