"""Speaking of one bout: its names and numbers, put into wordings that have not been heard."""

import re
from enum import IntEnum

from tournament.reports.chronicle._phrasebook import Deck, Phrasebook
from tournament.reports.chronicle.annals import Annals, Meeting
from tournament.reports.chronicle.phrasing import count, nth, say

KEPT_FOR_THE_FINAL = 1
"""Wordings of each deck."""
SOBRIQUET = re.compile(r"The (?:Knight of the (\w+[^\Ws])|(?!Knight )(\w+) of .+)")


class Weight(IntEnum):
    SLIGHT = 0
    NOTABLE = 1
    FINAL = 2


class Voice:
    def __init__(self, annals: Annals, meeting: Meeting, book: Phrasebook) -> None:
        self.annals, self.meeting, self.book = annals, meeting, book
        self.state, self.bout = annals.state, meeting.card.number
        self.followed = [side for side in (0, 1) if annals.is_followed(meeting.knights[side])]
        self.weight = self._weigh()
        self.names = _familiar(meeting.names)
        side = meeting.winning_side or 0
        self._blanks = {
            "winner": self.names[side],
            "loser": self.names[1 - side],
            "nth": nth(meeting.passes),
            "passes": count(meeting.passes, "pass", "passes"),
        }

    def fill(self, wording: str, side: int = 0, **values: object) -> str:
        """`side` is the wording's {knight}."""
        riders = {"knight": self.names[side], "foe": self.names[1 - side]}
        return say(wording, **self._blanks | riders | values)

    def can_spare(self, deck: Deck) -> bool:
        """For colour. The slighter the bout, the more it leaves for others."""
        if self.weight is Weight.SLIGHT:
            return self.book.has_new(deck, keep=len(deck) // 2)
        if self.weight is Weight.FINAL:
            return self.book.has_fresh(deck) or self.book.can_reuse(deck)
        is_new = self.book.has_new(deck, keep=KEPT_FOR_THE_FINAL)
        return is_new or (bool(self.followed) and self.book.can_reuse(deck))

    def colour(self, deck: Deck, side: int = 0, **values: object) -> str:
        """Nothing, rather than a phrase that has been heard."""
        return self.fill(self.book.deal(deck), side, **values) if self.can_spare(deck) else ""

    def news(self, deck: Deck, side: int = 0, **values: object) -> str:
        """Worth an old phrase, though not one of today's unless the day is very long."""
        is_told = self.book.has_fresh(deck) or self.book.can_reuse(deck)
        return self.fill(self.book.deal(deck), side, **values) if is_told else ""

    def when(self, earlier: Meeting) -> str:
        day = earlier.card.day
        lately = {0: "earlier that day", 1: "the day before"}
        return lately.get(self.meeting.card.day - day) or f"on the {nth(day)} day"

    def was_masked(self, side: int) -> bool:
        knight, called = self.meeting.knights[side], self.state.calls[self.bout].serial
        edits = (edit for edit in self.state.edits.of(knight) if edit.field == "alias")
        since = next((edit for edit in edits if edit.serial > called), None)
        return bool(since.before if since else self.state.entrants[knight].alias)

    def mask(self, side: int) -> str:
        """What the stands called a masked knight, whose true name may be known by now."""
        knight = self.meeting.riders[side].knight
        return knight.alias or knight.former_alias or self.names[side]

    def _weigh(self) -> Weight:
        annals, meeting = self.annals, self.meeting
        if annals.stakes.is_final(self.bout):
            return Weight.FINAL
        is_notable = (
            self.followed
            or meeting.card.is_challenge
            or annals.surprise(meeting)
            or annals.stakes.leaders_in(self.bout)
        )
        return Weight.NOTABLE if is_notable else Weight.SLIGHT


def _familiar(names: tuple[str, str]) -> tuple[str, str]:
    """Just “The Ash” for “The Knight of the Ash”, who is named in full in the heading."""
    first, second = (
        f"The {match[1] or match[2]}" if (match := SOBRIQUET.fullmatch(name)) else name
        for name in names
    )
    return (first, second) if first != second else names
