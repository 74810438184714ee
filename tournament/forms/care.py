"""The infirmary's forms."""

from django import forms
from django.http import QueryDict

from jousting.dice import Dice
from tournament.actions.care import Treatment
from tournament.forms.base import (
    CauseField,
    Form,
    knight_choices,
    number_field,
    offer,
    refusals_beside_the_field,
    whole_numbers,
)
from tournament.reports.vantage import Vantage

USUAL_CAUSES = {
    Treatment.HEAL: "Healing",
    Treatment.WOUND: "Hurt outside the lists",
    Treatment.GRANT_LUCK: "Luck granted",
    Treatment.SPEND_LUCK: "Luck spent outside the lists",
}


def read_amount(typed: str) -> Dice:
    with refusals_beside_the_field():
        dice = Dice.parse(typed)
    if not dice.count and not dice.bonus:
        raise forms.ValidationError("An amount of 0 would change nothing.")
    return dice


class TreatmentForm(Form):
    treatment = forms.ChoiceField(label="What happens")
    amount = forms.CharField(
        label="Number or dice",
        widget=forms.TextInput({"placeholder": "3, 1d-3, 2d4+1d6", "autocomplete": "off"}),
    )
    cause = CauseField("A potion, a brawl at the feast", required=False)
    knights = forms.TypedMultipleChoiceField(
        coerce=int, error_messages={"required": "Tick at least one knight."}
    )

    def __init__(self, data: QueryDict | None, vantage: Vantage) -> None:
        super().__init__(data)
        treatments = [(Treatment.HEAL, "Heal"), (Treatment.WOUND, "Wound")]
        if vantage.state.ruleset.has_luck:
            treatments += [
                (Treatment.GRANT_LUCK, "Grant luck"),
                (Treatment.SPEND_LUCK, "Spend luck"),
            ]
        offer(self, "treatment", treatments)
        offer(self, "knights", knight_choices(vantage.knights()))

    def clean_treatment(self) -> Treatment:
        return Treatment(self.cleaned_data["treatment"])

    def clean_amount(self) -> Dice:
        return read_amount(self.cleaned_data["amount"])

    def clean_cause(self) -> str:
        usual = USUAL_CAUSES[self.cleaned_data.get("treatment", Treatment.HEAL)]
        return " ".join(self.cleaned_data["cause"].split()) or usual

    @property
    def ticked(self) -> set[int]:
        return whole_numbers(self["knights"].value() or ())


class RestoreForm(Form):
    hp = number_field(1, None, label="With hit points", initial=1)
