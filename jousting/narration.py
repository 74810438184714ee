"""A sentence of story for each beat. No sentence gives a number or assumes a gender."""

import re
from collections import Counter
from functools import lru_cache
from zlib import crc32

from jousting.events import Told
from jousting.rulesets import RULESETS
from jousting.rulesets.base import Words
from jousting.rulesets.gurps.words import WORDS as GURPS_WORDS
from jousting.rulesets.pits_and_perils.words import WORDS as PITS_WORDS

HONORIFIC = re.compile(
    r"^(?:Sir|Ser|Dame|Lady|Lord|Don|Doña|Squire|Prince(?:ss)?|Baron(?:ess)?|Count(?:ess)?)"
    r" +(?!(?:of|the|de|du|von|van|da|di) )(?=\S)"
)
SEAT_OR_EPITHET = re.compile(r",| (?:of|the|de|du|von|van|da|di) ")
LABEL = re.compile(r"(?<=\S)(?: \([^\W\d][^()]*\)| [-–—] [^\W\d][^()]*)$")
"""As on a character sheet or in a list: “Merric (Halfling Barbarian)”, “Éowyn - Sam”."""
LONGEST_GIVEN_NAME = 20
"""A longer one would crowd the dice out of a phone's log, so its first word stands for it."""

BEATS: Words = {
    "hits": (
        "{knight}’s lance bursts on {foe}’s shield.",
        "{knight} has the better of it, and {foe} rides on bruised.",
        "{knight}’s point slips past the shield and rings on {foe}’s shoulder.",
        "A clean touch for {knight}; {foe} shakes it off.",
        "{foe} is a moment late with the shield, and {knight} is not.",
        "{knight} finds {foe}’s hip, below the shield.",
        "{foe} takes a knock from {knight}, and keeps both stirrups.",
        "{knight} is the steadier, and {foe} will be blue tomorrow.",
        "{knight}’s coronel leaves its print on {foe}’s breastplate.",
        "It is not a pretty stroke from {knight}, but {foe} feels it.",
        "{knight} clips {foe} in passing.",
        "{knight}’s point snaps a strap of {foe}’s harness.",
        "{knight} pokes {foe} hard above the elbow.",
        "{foe} guards the head, so {knight} strikes the thigh.",
        "{knight} leaves {foe} something for the armourer to tap out.",
    ),
    "hits_hard": (
        "{knight} all but lifts {foe} from the saddle.",
        "{knight} strikes so hard that {foe} loses a stirrup.",
        "{foe} is bent back over the crupper by {knight}’s lance, and hauls upright.",
        "{knight}’s lance shatters to the grip, and {foe} rides on dazed.",
        "{foe}’s horse sits down on its haunches under {knight}’s blow.",
        "{knight} staves in a plate, and {foe} rides the rest of the course blind.",
        "The stands gasp as {knight} folds {foe} over the cantle.",
        "{foe} drops the lance and holds on with both hands, after what {knight} has done.",
        "{knight} hits {foe} like a falling beam.",
        "Only the high saddle keeps {foe} aboard after {knight}’s stroke.",
        "{knight} splits {foe}’s shield, and does not stop there.",
        "{foe} needs the whole length of the lists to sit up again, thanks to {knight}.",
    ),
    "unhorses": (
        "{knight} sweeps {foe} out of the saddle.",
        "{foe}’s horse reaches the end of the lists alone.",
        "{knight} holds the line, and {foe} crashes into the sand.",
        "One shock from {knight}, and {foe} is looking at the sky.",
        "{knight}’s lance catches {foe} under the shield’s rim, and that is that.",
        "{foe} goes over the horse’s tail with {knight}’s colours the last thing in sight.",
        "The girth holds and the shield holds, but {foe} does not.",
        "{foe} grabs for the saddle and misses. {knight} rides on to a roar.",
        "{knight} levers {foe} up, over and off.",
        "{foe} meets {knight}’s point and stops, while the horse carries on.",
        "{knight} sends {foe} rolling under the barrier.",
        "Down goes {foe}, in a heap of {knight}’s making.",
        "{foe}’s spurs go past at head height. {knight} does not look round.",
        "{knight} strikes, and {foe} lands sitting.",
    ),
    "blunders": (
        "{knight}’s lance digs into the turf, and its rider follows.",
        "{knight}’s horse swerves at the worst moment, and {knight} goes straight on.",
        "{knight} fumbles shield and reins together, and topples.",
        "{knight} loses a stirrup, reaches for it, and follows it down.",
        "{knight}’s horse stops. {knight} does not.",
    ),
    "both_fall": (
        "Two horses gallop on with empty saddles.",
        "{knight} and {foe} hit the ground together.",
        "When the dust settles, both are lying in it.",
        "Each lance does its work, and both riders sprawl.",
        "There is one crash, and then two more.",
        "Four stirrups swing empty.",
    ),
    "remount": (
        "The squires catch the horses, and they ride again.",
        "They are hoisted back up for another course.",
        "The marshal calls for fresh lances.",
        "Both are dusted down and pointed at each other again.",
        "Nothing is settled, so up they get.",
        "The grooms give each a leg up.",
    ),
    "both_lose": ("The judges give it to neither.", "The marshal strikes out both names."),
    "less_hurt": (
        "The judges find for {knight}, who is the less hurt.",
        "{knight} has come off the lighter, and is given the bout.",
    ),
    "draw_swords": ("They rise and draw swords.", "It will be settled on foot."),
    "wins_afoot": ("{knight} wins the fight on foot.", "On foot, {knight} beats {foe} down."),
    "collapses": (
        "{knight} cannot lift the lance again.",
        "{knight} sways, and the squires run to catch their knight.",
        "{knight}’s wounds have the last word.",
    ),
    "carried_off": (
        "{knight} is carried from the field.",
        "The surgeons run out to {knight}.",
        "{knight} does not get up, and a litter is sent for.",
        "The bearers come for {knight}.",
        "{knight} lies still, and the marshal waves for help.",
        "{knight}’s squire vaults the rail, shouting for a surgeon.",
    ),
    "slain": ("{knight} is dead.", "The stands fall silent: {knight} will not rise again."),
    "yields": ("{knight} lowers the lance and yields.", "{knight} raises a hand and yields."),
    # The first two rulesets' words were released as common, so any ruleset may still tell them.
    **GURPS_WORDS,
    **PITS_WORDS,
}
"""What any ruleset may tell. Its own `words` add to these, or replace them."""


def tell(
    told: Told, names: tuple[str, str], *, bout_seed: int, pass_number: int, words: Words = BEATS
) -> str:
    """Always the same sentence for the same pass, and never the same two passes running."""
    sentences = words.get(told.beat) or _usual_sentences(told.beat)
    start = crc32(f"{bout_seed} {told.beat}".encode())
    parts = sentences[(start + pass_number) % len(sentences)].split("{blow}")
    return told.blow.join(with_names(part, names, told.side) for part in parts)


def _usual_sentences(beat: str) -> tuple[str, ...]:
    """A caller need not pass the words of a listed ruleset."""
    tables = (BEATS, *(ruleset.words for ruleset in RULESETS.values()))
    return next(table[beat] for table in tables if beat in table)


def with_names(wording: str, names: tuple[str, str], side: int) -> str:
    def name(match: re.Match[str]) -> str:
        chosen = names[side if match[1] == "knight" else 1 - side]
        opens_sentence = match.start() == 0 or wording[: match.start()].endswith(". ")
        return chosen if opens_sentence else re.sub("^The ", "the ", chosen)

    return re.sub(r"\{(knight|foe)\}", name, wording)


def short_names(first: str, second: str) -> tuple[str, str]:
    """Just “Ysolde” for “Dame Ysolde of Harrow”, unless that would confuse the two."""
    short = shorten(first), shorten(second)
    return short if short[0] != short[1] else (first, second)


@lru_cache(maxsize=256)
def namesakes(names: tuple[str, ...]) -> frozenset[str]:
    """Those that would be shortened to the same as another."""
    bearers = Counter(map(shorten, names))
    return frozenset(name for name in names if bearers[shorten(name)] > 1)


def split_name(name: str) -> tuple[str, str]:
    """Such as "Dame Ysolde" and " of Harrow". With no honorific, only at a label."""
    seat = SEAT_OR_EPITHET.search(name) if HONORIFIC.match(name) else None
    seat = seat or LABEL.search(name)
    return (name[: seat.start()], name[seat.start() :]) if seat else (name, "")


def split_last_word(name: str) -> tuple[str, str]:
    """Such as "Sir Bors the" and " Elder", which is likeliest to tell a namesake apart."""
    start, space, last = name.rpartition(" ")
    return (start, space + last) if space else (name, "")


@lru_cache(maxsize=4096)
def shorten(name: str) -> str:
    given = HONORIFIC.sub("", split_name(name)[0])
    if len(given) > LONGEST_GIVEN_NAME and HONORIFIC.match(name):
        given = given.partition(" ")[0]
    return given if given[:1].isupper() else name
