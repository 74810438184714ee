"""Whether dice could have fallen as an archive says."""

from jousting.dice import Dice, MixedDice, Throw
from jousting.questions import Answer, Question, Roll


def could_show(dice: Dice, throw: Throw) -> bool:
    if isinstance(dice, MixedDice):
        return dice.read(" ".join(map(str, throw.faces))).total == throw.total
    shown = throw.total - dice.bonus
    if not throw.faces:
        return dice.count <= shown <= dice.count * dice.sides
    are_faces = all(1 <= face <= dice.sides for face in throw.faces)
    return are_faces and len(throw.faces) == dice.count and sum(throw.faces) == shown


def could_answer(question: Question | None, answer: Answer) -> bool:
    """Any other mismatch is refused by the bout itself."""
    if isinstance(question, Roll) and isinstance(answer, Throw):
        return could_show(question.dice, answer)
    return True
