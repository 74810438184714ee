"""Matching the headings and labels that people write to the name, player and stats."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

from jousting.refusal import Refusal
from jousting.rulesets import RULESETS, Ruleset
from tournament.rosters._systems import FIFTH_EDITION
from tournament.rosters.draft import listed

NAME_WORDS = (
    *("name", "names", "knights", "characters", "entrants", "full name"),
    *("knight name", "knights name", "character name", "char name", "pc name"),
)
NAME_WORDS_OR_NAMES = (
    *("knight", "character", "char", "pc", "rider", "jouster"),
    *("entrant", "contestant", "competitor", "participant"),
)
"""Headings for the names that could also be what somebody is called."""
PLAYER_WORDS = ("player", "players", "player name", "players name", "played by", "owner")
GROUP_HEADING = re.compile(
    r"(?:the |our |my )?(?:other |visiting )?(?:n?pc|(?:(?:non)? ?players?|n?pcs?|[gd]ms?)? ?(?:"
    r"n?pcs|players|nonplayers|knights|characters|riders|jousters|entrants|contestants|competitors"
    r"|participants|opponents|challengers|reserves|substitutes|others))"
)
SCORE, SCORE_OR_MODIFIER, LEVEL = "strength score", "strength or its modifier", "level"
WORKINGS = {
    SCORE: ("Strength", ("str", "str score", "strength score")),
    SCORE_OR_MODIFIER: ("Strength", ("strength",)),
    LEVEL: ("Level", ("level", "lvl", "lv", "class & level", "class and level", "cr", "challenge")),
}
"""Cells of a fifth-edition roster that stats are worked out from: the label and words of each."""
MODIFIER_WORDS = ("strength mod", "strength bonus", "str modifier", "str bonus")
LONGEST_HEADING = 40
TRIMMINGS = re.compile(r"\(.*\)|\[.*\]|\b(?:skill|score|level|max|maximum|full|total|is)\b")
# "HP (current)" is not hit points when whole, nor "Lance (points)" a skill level.
OTHER_MEANING = re.compile(r"\b(?:cur|current|now|left|remaining|points|cost|damage|db|dr)\b")


def squeezed(text: str) -> str:
    """Only the letters and digits, in one case: "Hit_Points " and "hit points" are the same."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def heads_a_group(line: str) -> bool:
    """Whether it is a sub-heading such as "NPCs", "-- Player knights --" or "Reserves (2):"."""
    if len(line) > LONGEST_HEADING:
        return False
    words = re.sub(r"\(\d+\)|[^\w\s]|_", "", line.casefold()).split()
    return bool(GROUP_HEADING.fullmatch(" ".join(words)))


class Vocabulary:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.labels = {"name": "Name", "player": "Player"}
        words = {"name": (*NAME_WORDS, *NAME_WORDS_OR_NAMES), "player": PLAYER_WORDS}
        for stat in ruleset.stats:
            self.labels[stat.key] = stat.label
            words[stat.key] = (stat.key, stat.label, *stat.synonyms)
        self._workings: dict[str, str] = {}
        if ruleset.character_system == FIFTH_EDITION:
            self._workings = {key: label for key, (label, _) in WORKINGS.items()}
            # A ruleset's own words come later, and so prevail. Only "strength" alone is unsure.
            words["strength"] = (*words["strength"][1:], *MODIFIER_WORDS)
            words[LEVEL] = (*words.get(LEVEL, ()), *WORKINGS[LEVEL][1])
            words = {key: said for key, (_, said) in WORKINGS.items()} | words
        self.stat_words = [w for key in words if key not in {"name", "player"} for w in words[key]]
        self._keys = {squeezed(word): key for key in words for word in words[key]}
        self._essentials = {stat.key for stat in ruleset.stats if stat.essential}

    def label(self, key: str) -> str:
        return self.labels.get(key) or self._workings[key]

    def exact_key(self, heading: str) -> str | None:
        return self._keys.get(squeezed(heading)) if len(heading) <= LONGEST_HEADING else None

    def key(self, heading: str) -> str | None:
        """The cell that a heading means, with or without trimmings such as "Riding (Horse)"."""
        if not heading or len(heading) > LONGEST_HEADING:
            return None
        if key := self.exact_key(heading):
            return key
        words = heading.casefold().replace("_", " ")
        if any(map(OTHER_MEANING.search, TRIMMINGS.findall(words))):
            return None
        return self.exact_key(TRIMMINGS.sub("", words))

    def refuse_other_ruleset(self, headings: Collection[str]) -> None:
        """Refuse headings that are another ruleset's stats, naming the one that knows most."""
        distinct = list(dict.fromkeys(headings))
        rivals = [each for each in every_vocabulary(self.ruleset) if self._yields(each, distinct)]
        if rivals:
            other = max(rivals, key=lambda each: len(each._known(distinct)))
            theirs = [heading for heading in other._known(distinct) if not self.key(heading)]
            raise Refusal(
                f"It is for “{other.ruleset.title}”, not “{self.ruleset.title}”: "
                f"it gives {listed(theirs)}."
            )

    def _known(self, headings: Collection[str]) -> dict[str, str]:
        return {heading: key for heading in headings if (key := self.key(heading))}

    def _yields(self, other: "Vocabulary", headings: Collection[str]) -> bool:
        ours, theirs = self._known(headings), other._known(headings)
        only_theirs = [key for heading, key in theirs.items() if heading not in ours]
        their_essentials = other._essentials.intersection(only_theirs)
        essential = {heading for heading, key in ours.items() if key in self._essentials}
        if essential:
            # Games share words such as Riding and HP, so those alone do not make it ours.
            return essential <= theirs.keys() and len(their_essentials) > 1
        return len(only_theirs) > 1 or bool(their_essentials)


@lru_cache(maxsize=64)
def vocabulary_of(ruleset: Ruleset) -> Vocabulary:
    return Vocabulary(ruleset)


def every_vocabulary(first: Ruleset) -> list[Vocabulary]:
    """Knowing the other rulesets' words too, we can say that a roster is for one of them."""
    return [vocabulary_of(ruleset) for ruleset in dict.fromkeys([first, *RULESETS.values()])]
