"""What the game master enters about a bout."""

from dataclasses import replace
from typing import Any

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
    number_field,
    offer,
)
from tournament.limits import LARGEST_MODIFIER
from tournament.progress.facts import Modifier, Span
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
                label=f"{'Damage' if card.phase == 'ready' else 'Further damage'} to {name}",
                min_value=0,
                max_value=MOST_DAMAGE,
                required=False,
                widget=forms.NumberInput({"class": "number", "placeholder": "0"}),
            )
            self.fields[f"out_{side}"] = forms.BooleanField(
                label=f"{name} is left unfit to ride", required=False
            )

    def clean(self) -> None:
        winner = self.cleaned_data.get("winner")
        if self.cleaned_data.get(f"out_{winner}"):
            self.add_error("winner", "A knight who is left unfit to ride cannot be the winner.")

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


class ResultForm(RulingForm):
    """For a bout that is played at the table."""

    def __init__(self, data: QueryDict | None, card: BoutCard) -> None:
        super().__init__(data, card)
        self.fields["note"].label, self.fields["note"].help_text = "A line of story", ""


class LineForm(Form):
    line = NoteField(label="Your line", help_text="Everyone reads it in the log and the chronicle.")

    def clean_line(self) -> str:
        if not (line := " ".join(self.cleaned_data["line"].split())):
            raise forms.ValidationError("Write the line first.")
        return line


def modifier_field(**kwargs: Any) -> forms.IntegerField:
    return number_field(-LARGEST_MODIFIER, LARGEST_MODIFIER, **kwargs)


class LastingModifierForm(Form):
    amount = modifier_field(label="Modifier", initial=1)
    cause = CauseField("A lady’s favour")
    span = forms.ChoiceField(
        label="Lasts",
        required=False,
        choices=[(span, span.words.capitalize()) for span in Span if span is not Span.BOUT],
    )
    is_secret = forms.BooleanField(label="Keep its cause secret until I reveal it", required=False)

    def modifier(self, knight: int) -> Modifier:
        data = self.cleaned_data
        span = data["span"] or Span.NEXT_BOUT
        return Modifier(None, knight, data["amount"], data["cause"], span, data["is_secret"])


class ModifierForm(LastingModifierForm):
    """Given from one of the knight's bouts."""

    knight = NumberChoiceField(label="Knight")

    field_order = ("knight",)

    def __init__(self, data: QueryDict | None, card: BoutCard) -> None:
        super().__init__(data)
        self.bout = card.number
        offer(self, "knight", knight_choices(card.knights))
        spans = Span.BOUT, Span.TODAY, Span.UNTIL_REMOVED
        offer(self, "span", ((span, span.words.capitalize()) for span in spans))

    def given(self) -> Modifier:
        given = self.modifier(self.cleaned_data["knight"])
        is_lasting = given.span in (Span.TODAY, Span.UNTIL_REMOVED)
        return given if is_lasting else replace(given, bout=self.bout, span=Span.BOUT)
