"""The purse's terms, the game master's prices and a player's bet."""

import re
from decimal import Decimal

from django import forms
from django.http import QueryDict

from tournament.forms.base import CauseField, Form, ModelForm, number_field, offer
from tournament.models import Purse
from tournament.progress.facts import Transfer
from tournament.purse.betting import Pick
from tournament.purse.prices import LONGEST_PRICE, in_words
from tournament.reports.markets import Market
from tournament.reports.payments import party_names
from tournament.reports.vantage import Vantage

MOST_COINS = 1_000_000
PRIZE_LIST = re.compile(r"(\d{1,7}([,; ]+|$))*", re.ASCII)


def coins(
    label: str, help_text: str = "", most: int = MOST_COINS, least: int = 0
) -> forms.IntegerField:
    return number_field(least, most, label=label, help_text=help_text)


def read_prizes(typed: str) -> tuple[int, ...]:
    # "1,000" could be one prize or two.
    if not PRIZE_LIST.fullmatch(typed) or re.search(r"\d,\d{3}\b", typed):
        raise forms.ValidationError(
            "Give whole numbers with a comma and a space between, such as 1000, 500, 200."
        )
    return tuple(map(int, re.findall(r"\d+", typed)))


class PurseForm(ModelForm):
    entry_fee = coins("Entry fee", "Each knight pays it to the treasury.")
    ransom = coins("Ransom", "A beaten knight pays it to the winner, for horse and armour.")
    limit = coins("Betting limit", "For one player on one bout. 0 for no betting.")
    cut = coins("The herald’s cut", "Percent off the winnings at fair odds.", most=50)
    shows_odds = forms.BooleanField(
        label="Players see the herald’s odds, and bet at them",
        help_text="Otherwise they bet at rough prices, or at those that you set.",
        required=False,
    )

    field_order = ("coin", "prizes", "entry_fee", "ransom", "limit", "cut", "shows_odds")

    class Meta:
        model = Purse
        fields = ("coin", "prizes", "entry_fee", "ransom", "limit", "cut", "gives_rough_prices")
        labels = {
            "gives_rough_prices": "Where players cannot see the odds, the herald sets rough prices"
        }
        help_texts = {
            "coin": "In the plural.",
            "gives_rough_prices": "They show who is fancied, and give no hidden number away.",
            "prizes": "First place first, such as 100, 50, 20, 20. Tied knights split theirs.",
        }

    def __init__(self, data: QueryDict | None, purse: Purse) -> None:
        shows_odds = purse.pk is None or purse.tournament.shows_odds
        super().__init__(data, instance=purse, initial={"shows_odds": shows_odds})
        self.keep_untouched()

    def clean_prizes(self) -> str:
        return ", ".join(map(str, read_prizes(self.cleaned_data["prizes"])))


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
                help_text=f"The herald says that {in_words(runner.heralds_price)}."
                if runner.heralds_price and runner.heralds_price != runner.set_price
                else "",
                initial=runner.set_price and Decimal(runner.set_price) / 100,
                min_value=Decimal("0.01"),
                max_value=LONGEST_PRICE // 100,
                decimal_places=2,
                required=False,
                widget=forms.NumberInput({"class": "number"}),
            )
        self.keep_untouched()

    def named(self) -> dict[Pick, int]:
        typed = {r.pick: self.cleaned_data[str(r.knight.number)] for r in self.market.runners}
        return {pick: int(price * 100) for pick, price in typed.items() if price}


class BetForm(MarketForm):
    quote = forms.CharField(max_length=120, error_messages={"required": "Choose a knight to back."})
    stake = coins("Stake", least=1)


class RansomForm(Form):
    coins = coins("Ask instead")

    def __init__(self, data: QueryDict | None, owed: int) -> None:
        super().__init__(data, initial={"coins": owed})
        if "waive" in self.data:
            del self.fields["coins"]

    @property
    def sum(self) -> int:
        asked: int = self.cleaned_data.get("coins", 0)
        return asked


class PaymentForm(Form):
    payer = forms.ChoiceField(label="From")
    payee = forms.ChoiceField(label="To")
    coins = coins("Sum", least=1)
    cause = CauseField("A gift from the queen")

    def __init__(self, data: QueryDict | None, vantage: Vantage) -> None:
        parties = party_names(vantage)
        super().__init__(data, initial={"payee": [*parties][:2][-1]})
        for name in "payer", "payee":
            offer(self, name, parties.items())

    def transfer(self) -> Transfer:
        return Transfer(**self.cleaned_data)
