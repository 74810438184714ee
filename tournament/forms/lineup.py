"""Swaps, newcomers and challenges."""

from django import forms
from django.http import QueryDict

from tournament.forms.base import Form, NumberChoiceField, knight_choices, offer
from tournament.forms.knights import KnightForm
from tournament.forms.purse import coins
from tournament.models import Purse
from tournament.progress import lineup
from tournament.reports.vantage import Vantage


def day_choices(vantage: Vantage) -> list[tuple[int, str]]:
    state = vantage.state
    return [
        (day, "Today" if day == state.today else f"Day {day}")
        for day in range(state.today, state.days + 1)
    ]


class SwapForm(Form):
    first = NumberChoiceField(label="Swap")
    second = NumberChoiceField(label="With")

    def __init__(self, data: QueryDict | None, vantage: Vantage) -> None:
        free = lineup.unridden(vantage.state)
        super().__init__(data, initial={"second": free[-1]} if free else {})
        self.is_possible = len(free) > 1
        for name in self.fields:
            offer(self, name, knight_choices(map(vantage.knight, free)))


class ChallengeForm(Form):
    first = NumberChoiceField(label="Challenger")
    second = NumberChoiceField(label="Against")
    day = NumberChoiceField(label="On")
    ransom = coins("Ransom", "What the loser will owe. 0 to ride for honour alone.")

    def __init__(self, data: QueryDict | None, vantage: Vantage) -> None:
        present = [k for k in vantage.knights() if k.number not in vantage.state.absences]
        present.sort(key=lambda knight: knight.health.out)
        super().__init__(data, initial={"second": present[1].number} if present[1:] else {})
        choices = [
            (k.number, f"{k.name} (unfit to ride)" if k.health.out else k.name) for k in present
        ]
        offer(self, "first", choices)
        offer(self, "second", choices)
        offer(self, "day", day_choices(vantage))
        if vantage.tournament.has_purse:
            self.fields["ransom"].initial = Purse.of(vantage.tournament).ransom
            self.fields["ransom"].required = False
        else:
            del self.fields["ransom"]


class NewcomerForm(KnightForm):
    """A knight who joins after the draw, in a bye's place or in another knight's."""

    place = forms.ChoiceField(label="Rides")

    def __init__(self, data: QueryDict | None, vantage: Vantage) -> None:
        super().__init__(data, vantage.state)
        self.places = [
            (
                f"seed-{seed}",
                f"Against {vantage.name(foe)}, who has a bye" if foe else "As a latecomer",
            )
            for seed, foe in lineup.open_seeds(vantage.state).items()
        ] + [
            (f"knight-{knight}", f"In place of {vantage.name(knight)}")
            for knight in lineup.replaceable(vantage.state)
        ]
        offer(self, "place", self.places)

    def chosen_place(self) -> tuple[str, int]:
        kind, number = self.cleaned_data["place"].split("-")
        return kind, int(number)
