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
        "{knight}’s horse stumbles, and the point wanders off.",
        "{knight} has the sun full in the eyes, and hits nothing.",
        "{knight} cannot get the lance across the barrier in time.",
        "{knight}’s point sails over {foe}’s shoulder.",
        "{knight} blinks at the wrong moment.",
    ),
    "lance broken": (
        "{knight} breaks a lance on {foe}’s shield.",
        "{knight}’s lance bows against {foe}’s breastplate, and snaps.",
        "{knight} finds the mark, and is left with half a lance.",
        "There is a crack like a felled tree as {knight}’s lance meets {foe}.",
        "{knight}’s point bites, and the shaft splits along its length.",
        "{foe} takes {knight}’s lance on the shoulder, and it goes in two.",
        "{knight} spends a lance on {foe}, and gets value for it.",
        "A yard of {knight}’s lance goes spinning over {foe}’s head.",
        "{knight} hits {foe} fair, and throws down the stump.",
        "{foe} has splinters of {knight}’s lance in every joint.",
        "{knight}’s lance crumples against {foe}’s ribs.",
        "The heralds hear {knight}’s lance go, and {foe} feels it.",
        "{knight} catches {foe} above the belt, and the ash gives.",
        "{knight} will need another lance, and {foe} another breath.",
        "{knight} lays the point on {foe}’s collarbone, and the wood cracks.",
        "{foe}’s shield booms, and {knight} is a lance the poorer.",
        "{knight} gets home, and the tip stays with {foe}.",
        "That is a stump for {knight}, and a dent for {foe}.",
        "{knight}’s shaft whips, bites and parts on {foe}.",
        "{foe} cannot turn it, and {knight}’s lance breaks as it should.",
        "{knight} shortens a lance by four feet on {foe}.",
        "{knight}’s squire is reaching for a spare before {foe} has stopped rocking.",
        "{knight} drives in under {foe}’s elbow, and something wooden gives.",
        "A good crack from {knight}’s lance, and a word from {foe}.",
    ),
    "both lance broken": (
        "Both lances break at once.",
        "{knight} and {foe} meet square, and each comes away with a stump.",
        "Two lances snap, and the squires run for more.",
        "Each takes the other on the shield, and both shafts fly.",
        "It rains splinters on both sides of the barrier.",
        "A lance apiece, cleanly broken.",
        "Both lances bite, and both shafts give.",
        "They pass in a cloud of splinters.",
    ),
    "lance shattered": (
        "{knight}’s lance shatters on {foe}, right down to the grip.",
        "{knight} strikes dead centre, and splinters rain on the stands.",
        "Nothing is left of {knight}’s lance but the vamplate.",
        "{knight}’s lance goes to matchwood on {foe}.",
        "One moment {knight} has a lance, and the next {foe} is wearing it.",
        "{knight} hits {foe} so squarely that the shaft bursts in three places.",
        "The judges duck as {knight}’s lance comes apart on {foe}.",
    ),
    "fumble": (
        "{knight} loses hold of lance and reins together.",
        "{knight}’s saddle slips at full gallop.",
        "{knight}’s lance catches in the barrier.",
        "{knight} gets the shield crossed with the reins.",
    ),
    "perfect blow": (
        "{knight} strikes {foe} as the masters teach it.",
        "Horse, arm and lance are one, and {knight}’s point takes {foe} full on.",
        "{knight} will never ride a better course than this one against {foe}.",
        "{knight} picks a rivet on {foe}’s breastplate, and hits it.",
        "There is nothing that {foe} could have done about {knight}’s stroke.",
    ),
    "solid blow": (
        "{knight} is the truer of the two, and {foe} feels it.",
        "{knight} beats {foe}’s lance aside and strikes home.",
        "{knight}’s point arrives first, with all the horse’s weight behind it.",
        "{knight} holds the straighter line, and {foe} pays for it.",
        "{foe}’s point wavers. {knight}’s does not.",
        "{knight} plants the lance in the middle of {foe}’s shield.",
        "{knight} gets inside {foe}’s guard with a thump.",
        "{foe} is rocked by a good plain stroke from {knight}.",
        "{knight} drives through, and {foe}’s teeth click.",
        "{knight} times it better, and {foe} takes the weight.",
        "{foe}’s shield is slammed back by {knight}.",
        "{knight} lands one that {foe} will remember.",
        "{knight} knocks {foe}’s lance up, and goes in beneath it.",
        "{foe} is a stride too slow, and {knight} connects.",
        "{knight} sits into the stroke, and {foe} is shoved hard against the cantle.",
        "{knight}’s aim is the better by a hand’s breadth, and {foe} knows it.",
        "There is nothing fancy about the blow that {knight} gives {foe}.",
        "{knight} meets {foe} at the top of the gallop, and has the best of it.",
        "{foe}’s harness takes the print of {knight}’s point.",
        "{knight} rams {foe} in the shoulder.",
        "{knight} picks the spot early, and {foe} cannot get it out of the way.",
        "{foe} strikes nothing much, and {knight} strikes {foe}.",
    ),
    "strikes the barrier": (
        "{knight} spears the barrier, and the heralds shake their heads.",
        "{knight}’s point drops and rakes the barrier.",
        "{knight} scores heavily against the woodwork.",
    ),
    "strikes the saddle": (
        "{knight} strikes low, on {foe}’s saddle, and the heralds mark it down.",
        "{knight}’s point thuds into {foe}’s saddlebow, to hoots from the stands.",
        "{knight} lets the point sag, and scars {foe}’s saddle.",
        "The judges wince: {knight} has hit {foe}’s pommel.",
    ),
    "broken on the body": (
        "{knight} breaks a lance fairly, between {foe}’s saddle and helm.",
        "{knight}’s lance snaps on {foe}’s breastplate, and the heralds make their stroke.",
        "{knight} takes {foe} in the ribs, and the lance gives way.",
        "{knight} splinters a lance on {foe}’s chest.",
        "{foe} is struck amidships, and {knight} shows the judges the stump.",
        "A plain, honest break for {knight}, just above {foe}’s belt.",
        "{knight}’s point lodges under {foe}’s arm, and the shaft cracks.",
        "{knight} leaves half a lance with {foe}.",
        "{foe}’s shoulder is the end of {knight}’s lance.",
        "{knight} breaks on {foe}, with no fuss.",
        "The clerk has the stroke down for {knight} before {foe} has stopped swaying.",
        "{knight} finds the middle of {foe}, and the wood gives.",
        "{knight}’s lance goes at the middle, against {foe}’s side.",
        "{foe} takes it on the plate, and {knight} takes the credit.",
        "{knight} aims for the broad of {foe}, and is rewarded with a snap.",
        "A tidy break by {knight}, over {foe}’s heart.",
        "{knight}’s shaft bends like a bow on {foe}, and goes.",
        "{foe} coughs, and {knight} calls for another lance.",
        "{knight} does it by the book, and {foe}’s ribs bear witness.",
        "The tip of {knight}’s lance drops at {foe}’s stirrup.",
    ),
    "both broken on the body": (
        "Each breaks a lance on the other’s body.",
        "Both break fairly, and the heralds mark them alike.",
        "Two breastplates ring, and two lances fly apart.",
        "A fair break for each, and no advantage.",
        "Both shafts crack on steel.",
        "Each leaves splinters in the other’s surcoat.",
    ),
    "broken on the helm": (
        "{knight} breaks a lance on {foe}’s helm.",
        "{knight} aims high, and {foe}’s helm rings like a bell.",
        "{knight}’s lance bursts on {foe}’s visor, and the heralds are on their feet.",
        "{foe}’s crest is carried away on what is left of {knight}’s lance.",
        "{knight} tries for the head, and {foe}’s is there.",
        "{knight}’s point takes {foe} on the brow, and the shaft flies.",
        "{foe} sees {knight}’s coronel very close, and then stars.",
        "{knight} creases {foe}’s helm from front to back.",
        "{knight} raps {foe} on the skull, and the lance does not survive it.",
        "{foe}’s visor is full of {knight}’s splinters.",
        "{knight} takes the hard mark, and {foe}’s ears sing.",
        "The ash bursts on {foe}’s temple, and {knight} is roared home.",
        "{knight} knocks on {foe}’s helm, and breaks the knocker.",
    ),
    "borne from the saddle": (
        "{knight}’s lance takes {foe} squarely, and does not break.",
        "{knight} bears {foe} backwards on the point of the lance.",
        "{knight} gets the whole horse behind it, and {foe} has no answer.",
        "{foe} is picked up on the end of {knight}’s lance.",
        "{knight}’s lance holds, and something of {foe}’s has to give.",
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
        "Both lances slide off, and they wheel at the ends of the lists.",
        "A great deal of dust, and nothing for the heralds to write.",
        "Both lances come home whole.",
        "They pass with a foot to spare on either side.",
        "Nothing lands, and the squires lower the spare lances.",
        "A near thing for both, but only near.",
        "Each finds the other’s shield at a useless angle.",
        "The horses have a good run.",
        "Both lances waver at the last stride.",
        "The judges wait for a crack, and none comes.",
    ),
    "is_thrown": (
        "{knight} is flung from the saddle.",
        "{knight} clings for a few strides, and then goes down in the sand.",
        "{knight}’s horse gallops on alone.",
        "{knight} loses both stirrups, and then the horse.",
        "{knight} goes off sideways, slowly at first.",
        "{knight} turns over once in the air, and lands flat.",
        "The saddle goes on down the lists without {knight}.",
        "{knight} snatches at the pommel, too late.",
        "{knight} hits the ground, and some of the armour rolls further.",
        "{knight} slides backwards over the tail.",
        "Off comes {knight}, with a clang.",
        "{knight} ends the course face down.",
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
