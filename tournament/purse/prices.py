"""What a bet pays. A price is the winnings on a stake of 100, so 150 is 1.5 to 1."""

from math import floor

LONGEST_PRICE = 100 * 100


def herald_price(chance_to_win: float, chance_to_lose: float, cut: int) -> int:
    """The fair price less the cut, in percent. Endings that return the stake do not count."""
    if chance_to_win <= 0:
        return LONGEST_PRICE
    # Rounded first, so that an even bout does not come to 99.999… and pay 99.
    price = floor(round(chance_to_lose / chance_to_win * (100 - cut), 6))
    return max(0, min(price, LONGEST_PRICE))


def winnings(stake: int, price: int) -> int:
    return stake * price // 100


def in_words(price: int) -> str:
    return f"{price / 100:g} to 1"
