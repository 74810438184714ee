"""Dealing wordings out so that none comes round again before it must."""

from collections import Counter
from itertools import chain
from zlib import crc32

Deck = tuple[str, ...]

UNREPEATED_BOUTS = 16


class Phrasebook:
    """Each deck is dealt in a ring, from a place that the seed picks."""

    def __init__(self) -> None:
        self.seed = 0
        self._dealt: Counter[Deck] = Counter()
        self._today: Counter[Deck] = Counter()
        self._day = self._bouts = self._bouts_today = 0

    def begin_bout(self, day: int) -> None:
        if day != self._day:
            self._day, self._bouts_today = day, 0
            self._today.clear()
        self._bouts += 1
        self._bouts_today += 1

    def can_reuse(self, deck: Deck) -> bool:
        """Whether so much has been told that a wording may come round again."""
        if self._bouts_today > UNREPEATED_BOUTS:
            return True
        return self._bouts > UNREPEATED_BOUTS and self.has_fresh(deck)

    def has_new(self, deck: Deck, keep: int = 0) -> bool:
        """Whether more than `keep` of its wordings have never been dealt."""
        return self._dealt.get(deck, 0) + keep < len(deck)

    def has_fresh(self, deck: Deck) -> bool:
        """Whether any has not been dealt today."""
        return self._today.get(deck, 0) < len(deck)

    def deal(self, deck: Deck) -> str:
        place = crc32(deck[0].encode(), self.seed) + self._dealt[deck]
        self._dealt[deck] += 1
        self._today[deck] += 1
        return deck[place % len(deck)]

    def best(self, *decks: Deck, spare: Deck = ()) -> str:
        """From the first deck with something new, else fresh. The spare only saves a repeat."""
        unheard = chain(filter(self.has_new, decks), filter(self.has_fresh, (*decks, spare)))
        return self.deal(next(unheard, ()) or min(decks, key=lambda d: self._today[d] / len(d)))
