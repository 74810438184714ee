"""Matching the headings and labels that people write to the name, player and stats."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache

from jousting.refusal import Refusal
from jousting.rulesets import RULESETS, Ruleset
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
        self.stat_words = [word for stat in ruleset.stats for word in words[stat.key]]
        self._keys = {squeezed(word): key for key in words for word in words[key]}
        self._essentials = {stat.key for stat in ruleset.stats if stat.essential}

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
        """Refuse headings that name none of our essential stats, but another ruleset's."""
        if self._essentials & set(map(self.key, headings)):
            return
        unknown = [heading for heading in dict.fromkeys(headings) if not self.key(heading)]
        for other in every_vocabulary(self.ruleset):
            theirs = {heading: key for heading in unknown if (key := other.key(heading))}
            if len(theirs) > 1 or other._essentials & set(theirs.values()):
                raise Refusal(
                    f"It is for the {other.ruleset.title}, not the {self.ruleset.title}: "
                    f"it gives {listed(theirs)}."
                )


@cache
def vocabulary_of(ruleset: Ruleset) -> Vocabulary:
    return Vocabulary(ruleset)


def every_vocabulary(first: Ruleset) -> list[Vocabulary]:
    """Knowing the other rulesets' words too, we can say that a roster is for one of them."""
    return [vocabulary_of(ruleset) for ruleset in dict.fromkeys([first, *RULESETS.values()])]
