"""The story of a recipe's pass.

The shipped recipes' blows have sentences of their own, found by the blow's name, so a recipe that
was made from one keeps them. Any other blow is told by what it does, under the name that it was
given. All recipes share these words, so a bout can still be told after its rules have changed.
"""

from collections.abc import Sequence

from jousting.events import Told
from jousting.rulesets.base import Words
from jousting.rulesets.recipes._recipe import MISS, Blow
from jousting.tilt import Tilt

BY_NAME: Words = {
    "wide of the mark": (
        "{knight}’s point goes wide by a yard.",
        "{knight}’s visor slips, and the lance finds only air.",
        "{knight} lowers the lance too late, and is past.",
    ),
    "lance broken": (
        "{knight} breaks a lance on {foe}’s shield.",
        "{knight}’s lance bows against {foe}’s breastplate, and snaps.",
        "{knight} finds the mark, and rides on with half a lance.",
        "There is a crack like a felled tree as {knight}’s lance meets {foe}.",
    ),
    "both lance broken": (
        "Both lances break at once.",
        "{knight} and {foe} meet square, and each comes away with a stump.",
        "Two lances snap, and the squires run for more.",
    ),
    "lance shattered": (
        "{knight}’s lance shatters on {foe}, right down to the grip.",
        "{knight} strikes dead centre, and splinters rain on the stands.",
        "Nothing is left of {knight}’s lance but the vamplate.",
    ),
    "fumble": (
        "{knight} loses hold of lance and reins together.",
        "{knight}’s saddle slips at full gallop.",
    ),
    "perfect blow": (
        "{knight} strikes {foe} as the masters teach it.",
        "Horse, arm and lance are one, and {knight}’s point takes {foe} full on.",
        "{knight} will never ride a better course than this one against {foe}.",
    ),
    "solid blow": (
        "{knight} is the truer of the two, and {foe} feels it.",
        "{knight} beats {foe}’s lance aside and strikes home.",
        "{knight}’s point arrives first, with all the horse’s weight behind it.",
    ),
    "strikes the barrier": (
        "{knight} spears the barrier, and the heralds shake their heads.",
        "{knight}’s point drops and rakes the barrier.",
    ),
    "strikes the saddle": (
        "{knight} strikes low, on {foe}’s saddle, and the heralds mark it down.",
        "{knight}’s point thuds into {foe}’s saddlebow, to hoots from the stands.",
    ),
    "broken on the body": (
        "{knight} breaks a lance fairly, between {foe}’s saddle and helm.",
        "{knight}’s lance snaps on {foe}’s breastplate, and the heralds make their stroke.",
        "{knight} takes {foe} in the ribs, and the lance gives way.",
    ),
    "both broken on the body": (
        "Each breaks a lance on the other’s body.",
        "Both break fairly, and the heralds mark them alike.",
        "Two breastplates ring, and two lances fly apart.",
    ),
    "broken on the helm": (
        "{knight} breaks a lance on {foe}’s helm.",
        "{knight} aims high, and {foe}’s helm rings like a bell.",
        "{knight}’s lance bursts on {foe}’s visor, and the heralds are on their feet.",
    ),
    "borne from the saddle": (
        "{knight}’s lance takes {foe} squarely, and does not break.",
        "{knight} bears {foe} backwards on the point of the lance.",
    ),
}

WORDS: Words = {
    **{f"blow: {name}": sentences for name, sentences in BY_NAME.items()},
    "blow_lands": (
        "{knight} bears down on {foe}, and the herald cries “{blow}!”",
        "“{blow}!” calls the marshal, as {knight}’s lance meets {foe}.",
        "{knight} finds a way past {foe}’s shield: “{blow}”, say the judges.",
        "{knight} strikes home on {foe}, and the heralds write “{blow}”.",
    ),
    "blow_fails": (
        "It goes awry for {knight}, and the heralds write “{blow}”.",
        "The stands groan for {knight}: “{blow}”, say the judges.",
        "“{blow}!” calls the marshal, and {knight} cannot deny it.",
    ),
    "blows_alike": (
        "“{blow}!” cries the herald, and it goes for both of them.",
        "There is nothing to choose between {knight} and {foe}: “{blow}” for each.",
        "The judges look at one and then the other, and write “{blow}” twice.",
    ),
    "blows_miss": (
        "Neither lance finds its mark.",
        "{knight} and {foe} sweep past each other untouched.",
        "Both points slide off, and they wheel at the ends of the lists.",
        "A great deal of dust, and nothing for the heralds to write.",
    ),
    "is_thrown": (
        "{knight} is flung from the saddle.",
        "{knight} clings for a few strides, and then goes down in the sand.",
        "{knight}’s horse gallops on alone.",
        "{knight} loses both stirrups, and then the horse.",
    ),
}


def tell_the_pass(tilt: Tilt, blows: Sequence[Blow]) -> None:
    first, second = blows
    if first is second:
        _tell_alike(tilt, first)
    else:
        for rider, blow in zip(tilt.riders, blows, strict=True):
            if f"blow: {blow.name.casefold()}" in WORDS:
                tilt.tell(f"blow: {blow.name.casefold()}", rider)
            elif blow is not MISS:
                beat = "blow_lands" if blow.touches else "blow_fails"
                tilt.events.append(Told(rider.side, beat, blow.name))
    match [rider for rider in tilt.riders if rider.down]:
        case [_, _]:
            tilt.tell("both_fall")
        case [rider]:
            tilt.tell("blunders" if blows[rider.side].falls else "is_thrown", rider)


def _tell_alike(tilt: Tilt, blow: Blow) -> None:
    if blow is MISS:
        tilt.tell("blows_miss")
    elif (beat := f"blow: both {blow.name.casefold()}") in WORDS:
        tilt.tell(beat)
    else:
        tilt.events.append(Told(0, "blows_alike", blow.name))
