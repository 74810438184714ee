"""Random choice without repeats, until a list has been used up."""

from collections.abc import Callable, Iterable, Iterator
from random import Random


def deal(
    cards: Iterable[str], rng: Random, is_stale: Callable[[str], bool] = lambda card: False
) -> Iterator[str]:
    """Every card once, the stale ones last; then reshuffled, without end."""
    deck = list(cards)
    rng.shuffle(deck)
    yield from sorted(deck, key=is_stale)
    while True:
        rng.shuffle(deck)
        yield from deck
