"""The story of a pass of aim and guard."""

from jousting.rulesets.base import Words
from jousting.rulesets.chainmail.matrix import BREAKS, GLANCES, HELM_OFF, INJURES, MISSES, UNHORSES
from jousting.tilt import Tilt

WORDS: Words = {
    "outguessed": (
        "{foe} is not where {knight} expected, and the lance finds air.",
        "{knight} guesses wrong, and misses clean.",
        "{foe} reads {knight}’s aim, and slips it.",
    ),
    "both_outguessed": (
        "Each outguesses the other, and neither lance touches.",
        "{knight} and {foe} both strike at where the other was.",
    ),
    "glances": (
        "{knight}’s point skids off {foe}’s shield.",
        "{foe} turns {knight}’s lance aside with a tilt of the shield.",
        "{knight} scrapes a line across {foe}’s paint, and no more.",
    ),
    "both_glance": (
        "Both points skid off, with a shriek of steel.",
        "Each lance glances from the other’s shield.",
    ),
    "breaks": (
        "{knight}’s lance snaps on {foe}, who sits it out.",
        "{foe} takes the shock squarely, and it is {knight}’s lance that gives.",
        "{knight} rides on with a stump, and {foe} rides on unmoved.",
    ),
    "both_break": (
        "Both lances snap, and both riders sit firm.",
        "The air is full of splinters, but neither saddle is empty.",
    ),
    "helm_off": (
        "{knight} plucks the helm clean off {foe}’s head.",
        "{foe}’s helm bounces away down the lists, and {knight} is cheered for it.",
    ),
    "breaks_and_unhorses": (
        "{knight}’s lance bursts, and {foe} goes down among the splinters.",
        "It costs {knight} a lance, but {foe} is out of the saddle.",
        "{knight}’s lance bends, breaks, and takes {foe} with it.",
    ),
    "injures": (
        "{knight} finds the gap in {foe}’s guard, and {foe} lands badly.",
        "{foe} is hurled down by {knight}, and is slow to rise.",
        "{knight} has guessed exactly right. {foe} falls hard, and is hurt.",
    ),
}

BEAT_OF = {
    MISSES: "outguessed",
    GLANCES: "glances",
    BREAKS: "breaks",
    HELM_OFF: "helm_off",
    UNHORSES: "unhorses",
    BREAKS + UNHORSES: "breaks_and_unhorses",
    UNHORSES + INJURES: "injures",
    BREAKS + UNHORSES + INJURES: "injures",
}
ALIKE = {MISSES: "both_outguessed", GLANCES: "both_glance", BREAKS: "both_break"}


def tell_the_pass(tilt: Tilt, cells: tuple[str, str]) -> None:
    """Each cell is what that side's lance did."""
    first, second = cells
    if UNHORSES in first and UNHORSES in second:
        tilt.tell("both_fall")
    elif first == second and first in ALIKE:
        tilt.tell(ALIKE[first])
    else:
        # A fall is told last.
        for rider in sorted(tilt.riders, key=lambda rider: UNHORSES in cells[rider.side]):
            tilt.tell(BEAT_OF[cells[rider.side]], rider)
