"""A player's part as an attendant."""

from django.http import QueryDict

from tournament.forms.base import (
    Form,
    NameField,
    NumberChoiceField,
    PlayerField,
    knight_choices,
    number_field,
    offer,
)
from tournament.forms.care import read_amount
from tournament.forms.rulings import modifier_field
from tournament.progress.story import Attendant
from tournament.reports.vantage import Vantage

MOST_CURES = 20


class AttendantForm(Form):
    player = PlayerField(label="Player", error_messages={"required": "Give the player’s name."})
    role = NameField(label="Part", help_text="Squire, physician, patron…", required=False)
    follows = NumberChoiceField(
        label="Follows",
        help_text="Their phone shows this knight’s bouts, as a spectator sees them.",
        required=False,
    )
    cure = NameField(
        label="Cure",
        help_text="The dice with which they tend a wounded knight, such as 1d6. Blank for none.",
        required=False,
    )
    cures_a_day = number_field(1, MOST_CURES, label="Cures a day")
    favour = modifier_field(
        label="Favour",
        help_text="A bonus to one knight’s lance rolls in their next bout, once a day. 0 for none.",
        required=False,
    )

    def __init__(self, data: QueryDict | None, vantage: Vantage, known: Attendant | None) -> None:
        self.attendant = known or Attendant(0, "")
        super().__init__(data, initial=vars(self.attendant))
        offer(self, "follows", [("", "Nobody"), *knight_choices(vantage.knights())])
        if not vantage.ruleset.takes_modifiers:
            del self.fields["favour"]
        if known:
            del self.fields["player"]
            self.keep_untouched()

    def clean_cure(self) -> str:
        typed: str = self.cleaned_data["cure"]
        if typed:
            read_amount(typed)
        return typed

    def clean_favour(self) -> int:
        return self.cleaned_data["favour"] or 0

    def appointed(self) -> Attendant:
        return Attendant(**{**vars(self.attendant), **self.cleaned_data})
