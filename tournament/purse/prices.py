"""What a bet pays. A price is the winnings on a stake of 100, so 150 is 1.5 to 1."""

from math import floor, log

LONGEST_PRICE = 100 * 100
ROUGH_PRICES = (20, 50, 100, 200, 500, 1000, 2500)


def herald_price(chance_to_win: float, chance_to_lose: float, cut: int) -> int:
    """The fair price less the cut, in percent. Endings that return the stake do not count."""
    if chance_to_win <= 0:
        return LONGEST_PRICE
    # Rounded first, so that an even bout does not come to 99.999… and pay 99.
    price = floor(round(chance_to_lose / chance_to_win * (100 - cut), 6))
    return max(0, min(price, LONGEST_PRICE))


def rough_price(chance_to_win: float, chance_to_lose: float, cut: int) -> int:
    """The nearest of a few steps, which tells who is fancied and gives no figure away."""
    fair = max(1, herald_price(chance_to_win, chance_to_lose, 0))
    return min(ROUGH_PRICES, key=lambda step: abs(log(step / fair))) * (100 - cut) // 100


def winnings(stake: int, price: int) -> int:
    return stake * price // 100


def in_words(price: int) -> str:
    """What a stake wins. Ten coins, unless those would win nothing."""
    stake = 10 if winnings(10, price) else 100
    return f"{stake} wins {winnings(stake, price):,}"
