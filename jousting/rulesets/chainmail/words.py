"""The story of a pass of aim and guard."""

from jousting.rulesets.base import Words
from jousting.rulesets.chainmail.matrix import BREAKS, GLANCES, HELM_OFF, INJURES, MISSES, UNHORSES
from jousting.tilt import Tilt

WORDS: Words = {
    "outguessed": (
        "{foe} is not where {knight} expected, and the lance finds air.",
        "{knight} guesses wrong, and misses clean.",
        "{foe} reads {knight}’s aim, and slips it.",
        "{knight} commits too early, and {foe} sways clear.",
        "{foe} shows {knight} one target, and takes it away.",
    ),
    "both_outguessed": (
        "Each outguesses the other, and neither lance touches.",
        "{knight} and {foe} both strike at where the other was.",
    ),
    "glances": (
        "{knight}’s point skids off {foe}’s shield.",
        "{foe} turns {knight}’s lance aside with a tilt of the shield.",
        "{knight} scrapes a line across {foe}’s paint, and no more.",
        "{knight} hits the slope of {foe}’s shield, and gets a spark for it.",
        "{foe} has that line covered, and {knight} slides off.",
        "{knight}’s point finds nothing on {foe} to bite.",
        "{foe} lets {knight}’s stroke run off the rim.",
        "{knight} draws a squeal from {foe}’s shield, and nothing more.",
        "{foe} dips a shoulder, and {knight}’s point skates over.",
        "{knight} touches {foe}, but only as a stone touches a pond.",
    ),
    "both_glance": (
        "Both lances skid off, with a shriek of steel.",
        "Each lance glances from the other’s shield.",
        "Two shields turn two points.",
        "Sparks on both sides, and no purchase.",
    ),
    "breaks": (
        "{knight}’s lance snaps on {foe}, who sits it out.",
        "{foe} takes the shock squarely, and it is {knight}’s lance that gives.",
        "{knight} rides on with a stump, and {foe} rides on unmoved.",
        "{knight} hits the strongest part of {foe}’s guard, and the shaft splits.",
        "{foe} is ready for it, and {knight} needs a new lance.",
        "{knight} might as well have charged a wall as {foe}.",
        "{foe} leans in, and {knight}’s lance buckles.",
        "{knight}’s lance folds up against {foe}.",
        "{foe} puts the shield just so, and {knight} hears wood tear.",
        "{knight} strikes where {foe} is firmest, and pays a lance for it.",
        "All that {knight} gets from {foe} is a numb arm and a short lance.",
        "{foe} does not stir, and {knight}’s shaft has nowhere to go.",
        "{knight} jams the point in {foe}’s shield, and snaps it off.",
        "{foe} has judged it well: {knight} breaks, to no effect.",
    ),
    "both_break": (
        "Both lances snap, and both riders sit firm.",
        "The air is full of splinters, but neither saddle is empty.",
        "Each runs into the other’s best guard, and two shafts split.",
        "Both have guessed half right, and both need new lances.",
        "Two stumps go back to two squires.",
        "Wood fails on both sides before either knight does.",
    ),
    "helm_off": (
        "{knight} plucks the helm clean off {foe}’s head.",
        "{foe}’s helm bounces away down the lists, and {knight} is cheered for it.",
        "{knight}’s point hooks the crest, and {foe} feels the breeze.",
        "The laces burst, and {knight} sends {foe}’s helm into the stands.",
    ),
    "breaks_and_unhorses": (
        "{knight}’s lance bursts, and {foe} goes down among the splinters.",
        "It costs {knight} a lance, but {foe} is out of the saddle.",
        "{knight}’s lance bends, breaks, and takes {foe} with it.",
        "{knight} spends a lance, and buys {foe}’s fall with it.",
        "The shaft gives, but not before {knight} has shoved {foe} off.",
        "{foe} and the front half of {knight}’s lance land together.",
        "{knight} is left with a stump, and {foe} without a horse.",
    ),
    "injures": (
        "{knight} finds the gap in {foe}’s guard, and {foe} lands badly.",
        "{foe} is hurled down by {knight}, and is slow to rise.",
        "{knight} has guessed exactly right. {foe} falls hard, and is hurt.",
        "{foe} has left just the opening that {knight} wanted, and comes down on a shoulder.",
        "{knight} catches {foe} leaning, and the ground does the rest.",
        "{foe} turns into {knight}’s stroke, and is carried off the saddle with a cry.",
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
