"""What the game master enters about a bout."""

from django import forms
from django.http import QueryDict

from jousting.narration import short_names
from jousting.questions import Verdict
from tournament.forms.base import (
    CauseField,
    Form,
    NoteField,
    NumberChoiceField,
    knight_choices,
    offer,
)
from tournament.reports.cards import BoutCard

NEITHER = "neither"
MOST_DAMAGE = 999


class VerdictForm(Form):
    winner = forms.ChoiceField(label="Winner", widget=forms.RadioSelect)

    def __init__(self, data: QueryDict | None, card: BoutCard) -> None:
        super().__init__(data)
        sides = [(str(side), knight.name) for side, knight in enumerate(card.knights)]
        offer(self, "winner", [*sides, (NEITHER, "Neither")])
        names = [knight.name for knight in card.knights]
        for side, name in enumerate(short_names(*names) if len(names) == 2 else names):
            self.fields[f"damage_{side}"] = forms.IntegerField(
                label=f"Further damage to {name}",
                min_value=0,
                max_value=MOST_DAMAGE,
                required=False,
                widget=forms.NumberInput({"class": "number", "placeholder": "0"}),
            )
            self.fields[f"out_{side}"] = forms.BooleanField(
                label=f"{name} is out: too hurt to ride again", required=False
            )

    def clean(self) -> None:
        winner = self.cleaned_data.get("winner")
        if self.cleaned_data.get(f"out_{winner}"):
            self.add_error("winner", "A knight who is out cannot be the winner.")

    def verdict(self) -> Verdict:
        data = self.cleaned_data
        return Verdict(
            winner=None if data["winner"] == NEITHER else int(data["winner"]),
            damage=(data["damage_0"] or 0, data["damage_1"] or 0),
            out=(data["out_0"], data["out_1"]),
        )


class RulingForm(VerdictForm):
    def __init__(self, data: QueryDict | None, card: BoutCard) -> None:
        super().__init__(data, card)
        self.fields["note"] = NoteField(
            label="Note", help_text="Everyone can read this in the log."
        )


class ModifierForm(Form):
    knight = NumberChoiceField(label="Knight")
    amount = forms.IntegerField(
        label="Modifier",
        min_value=-10,
        max_value=10,
        initial=1,
        widget=forms.NumberInput({"class": "number"}),
    )
    cause = CauseField("A lady’s favour")

    def __init__(self, data: QueryDict | None, card: BoutCard) -> None:
        super().__init__(data)
        offer(self, "knight", knight_choices(card.knights))
