"""The purse's terms, the game master's prices and a player's bet."""

import re
from decimal import Decimal

from django import forms
from django.http import QueryDict

from tournament.forms.base import Form
from tournament.models import Purse
from tournament.purse.betting import Pick
from tournament.purse.prices import LONGEST_PRICE
from tournament.reports.markets import Market

MOST_COINS = 1_000_000
PRIZE_LIST = re.compile(r"(\d{1,7}([,; ]+|$))*", re.ASCII)


def coins(
    label: str, help_text: str = "", most: int = MOST_COINS, least: int = 0
) -> forms.IntegerField:
    widget = forms.NumberInput({"class": "number"})
    return forms.IntegerField(
        label=label, help_text=help_text, min_value=least, max_value=most, widget=widget
    )


class PurseForm(Form):
    coin = forms.CharField(label="Coin", help_text="In the plural.", max_length=30)
    prizes = forms.CharField(
        label="Prizes",
        help_text="First place first, such as 100, 50, 20, 20. Tied knights split theirs.",
        max_length=200,
        required=False,
    )
    entry_fee = coins("Entry fee", "Each knight pays it to the treasury.")
    ransom = coins("Ransom", "A beaten knight pays it to the winner, for horse and armour.")
    limit = coins("Betting limit", "For one player on one bout. 0 for no betting.")
    cut = coins("The herald’s cut", "Percent off the winnings at fair odds.", most=50)
    shows_odds = forms.BooleanField(
        label="Players see the herald’s odds, and bet at them",
        help_text="Otherwise they can bet only at prices that you set for each bout.",
        required=False,
    )

    def __init__(self, data: QueryDict | None, purse: Purse) -> None:
        is_new = purse.pk is None
        initial = {**vars(purse), "shows_odds": is_new or purse.tournament.shows_odds}
        super().__init__(data, initial=initial)

    def clean_prizes(self) -> str:
        typed = self.cleaned_data["prizes"]
        # "1,000" could be one prize or two.
        if not PRIZE_LIST.fullmatch(typed) or re.search(r"\d,\d{3}\b", typed):
            raise forms.ValidationError(
                "Give whole numbers with a comma and a space between, such as 1000, 500, 200."
            )
        return ", ".join(re.findall(r"\d+", typed))


class MarketForm(Form):
    """One of several on a page, each for a bout or for the champion."""

    def __init__(self, data: QueryDict | None, market: Market) -> None:
        super().__init__(data)
        self.market = market
        self.key = market.bout or 0


class PricesForm(MarketForm):
    """A box for each knight."""

    def __init__(self, data: QueryDict | None, market: Market) -> None:
        super().__init__(data, market)
        self.prefix = f"bout-{self.key}"
        for runner in market.runners:
            self.fields[str(runner.knight.number)] = forms.DecimalField(
                label=runner.knight.name,
                help_text=""
                if runner.set_price or not runner.price
                else f"The herald says {runner.price}.",
                initial=runner.set_price and Decimal(runner.set_price) / 100,
                min_value=Decimal("0.01"),
                max_value=LONGEST_PRICE // 100,
                decimal_places=2,
                required=False,
                widget=forms.NumberInput({"class": "number"}),
            )

    def named(self) -> dict[Pick, int]:
        typed = {r.pick: self.cleaned_data[str(r.knight.number)] for r in self.market.runners}
        return {pick: int(price * 100) for pick, price in typed.items() if price}


class BetForm(MarketForm):
    quote = forms.CharField(max_length=120, error_messages={"required": "Choose a knight to back."})
    stake = coins("Stake", least=1)
