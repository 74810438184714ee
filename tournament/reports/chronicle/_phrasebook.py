"""Dealing wordings out so that none comes round again before it must."""

from collections import Counter
from itertools import chain
from zlib import crc32

Deck = tuple[str, ...]


class Phrasebook:
    """Each deck is dealt in a ring, from a place that the seed picks."""

    def __init__(self) -> None:
        self.seed = 0
        self._dealt: Counter[Deck] = Counter()
        self._today: Counter[Deck] = Counter()
        self._day = 0

    def turn_to(self, day: int) -> None:
        if day != self._day:
            self._day = day
            self._today.clear()

    def has_new(self, deck: Deck, keep: int = 0) -> bool:
        """Whether more than `keep` of its wordings have never been dealt."""
        return self._dealt.get(deck, 0) + keep < len(deck)

    def has_fresh(self, deck: Deck, keep: int = 0) -> bool:
        """The same, of today."""
        return self._today.get(deck, 0) + keep < len(deck)

    def deal(self, deck: Deck) -> str:
        place = crc32(deck[0].encode(), self.seed) + self._dealt[deck]
        self._dealt[deck] += 1
        self._today[deck] += 1
        return deck[place % len(deck)]

    def best(self, *decks: Deck, spare: Deck = ()) -> str:
        """From the first deck with something new, else fresh. The spare only saves a repeat."""
        unheard = chain(filter(self.has_new, decks), filter(self.has_fresh, (*decks, spare)))
        return self.deal(next(unheard, ()) or min(decks, key=lambda d: self._today[d] / len(d)))
