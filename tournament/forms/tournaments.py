"""A new tournament, its settings and its draw."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict

from jousting.fields import Rules
from jousting.refusal import FieldRefusal, Refusal
from jousting.rulesets import RULESETS, Ruleset
from tournament.actions.setup import Settings
from tournament.brackets import DEFAULT_FORMAT, FORMATS, Format
from tournament.forms.base import DeclaredForm, Form, NameField, offer
from tournament.limits import MOST_DAYS
from tournament.progress.draw import DrawOrder, Seeding
from tournament.progress.state import State
from tournament.reports.vantage import Vantage
from tournament.wording import counted


@dataclass(frozen=True)
class Alternative:
    """One of several radio buttons, each with a form of its own folded under it."""

    key: str
    title: str
    summary: str
    is_chosen: bool
    form: DeclaredForm
    detail: str = ""


def rules_form(
    data: QueryDict | None, ruleset: Ruleset, rules: Rules | None = None
) -> DeclaredForm:
    return DeclaredForm(
        data, ruleset.house_rules, ruleset.read_rules, values=rules, prefix=ruleset.key
    )


def days_field() -> forms.IntegerField:
    return forms.IntegerField(
        label="Days",
        help_text="Wounds carry from day to day. Spare days are rest days.",
        min_value=1,
        max_value=MOST_DAYS,
        initial=3,
        widget=forms.NumberInput({"class": "number"}),
    )


class NewTournamentForm(Form):
    name = NameField(label="Name")
    ruleset = forms.ChoiceField(label="Rules")
    days = days_field()

    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data, initial={"ruleset": next(iter(RULESETS))})
        self.fields["name"].widget.attrs |= {
            "autofocus": True,
            "placeholder": "The Midsummer Lists",
        }
        offer(self, "ruleset", ((key, ruleset.title) for key, ruleset in RULESETS.items()))
        chosen = self["ruleset"].value()
        self.rules = {key: rules_form(data, ruleset) for key, ruleset in RULESETS.items()}
        self.rulesets = [
            Alternative(key, ruleset.title, ruleset.summary, key == chosen, self.rules[key])
            for key, ruleset in RULESETS.items()
        ]

    def is_valid(self) -> bool:
        return super().is_valid() and self.rules[self.cleaned_data["ruleset"]].is_valid()


class SettingsForm(Form):
    name = NameField(label="Name")
    days = days_field()
    hides_numbers = forms.BooleanField(
        label="Hide the numbers of non-player knights",
        help_text="Players and spectators see their condition in words, and none of their dice.",
        required=False,
    )
    players_type_dice = forms.BooleanField(
        label="Players may type in real dice",
        help_text="Otherwise they can only tap to roll.",
        required=False,
    )
    rolls_for_others = forms.BooleanField(
        label="Non-player knights’ dice roll by themselves",
        help_text="When they ride against a player. Switch this off to type them from the table.",
        required=False,
    )

    def __init__(self, data: QueryDict | None, vantage: Vantage) -> None:
        state = vantage.state
        super().__init__(data, initial={**vars(vantage.tournament), "days": state.days})
        self.rules = rules_form(data, state.ruleset, state.rules)
        if state.is_drawn:
            del self.fields["days"]

    def is_valid(self) -> bool:
        return super().is_valid() and self.rules.is_valid()

    def settings(self) -> Settings:
        return Settings(rules=self.rules.value, **self.cleaned_data)


class DrawForm(Form):
    seeding = forms.ChoiceField(
        label="Seeding",
        help_text="The top seeds get any byes.",
        initial=Seeding.LOT,
        choices=[
            (Seeding.LOT, "By lot"),
            (Seeding.SKILL, "By skill"),
            (Seeding.ROSTER, "In roster order"),
        ],
    )
    players_apart = forms.BooleanField(
        label="Keep the players’ knights apart for as long as possible", required=False
    )
    format = forms.ChoiceField(label="Format", initial=DEFAULT_FORMAT)

    def __init__(self, data: QueryDict | None, state: State) -> None:
        draw = state.draws.get()
        super().__init__(data, initial={"format": draw.format_key} if draw else {})
        offer(self, "format", ((key, kind.title) for key, kind in FORMATS.items()))
        if sum(bool(entrant.player) for entrant in state.entrants.values()) < 2:
            del self.fields["players_apart"]
        self.size = len(state.entrants)
        values: dict[str, Any] = {draw.format_key: draw.options} if draw else {}
        self.formats = {
            key: self._alternative(data, kind, values.get(key)) for key, kind in FORMATS.items()
        }

    def _alternative(self, data: QueryDict | None, kind: type[Format], values: Any) -> Alternative:
        options = DeclaredForm(data, kind.fields, kind.read_options, values=values, prefix=kind.key)
        is_chosen = kind.key == self["format"].value()
        return Alternative(kind.key, kind.title, kind.summary, is_chosen, options, self._toll(kind))

    def _toll(self, kind: type[Format]) -> str:
        try:
            fewest, most = kind(self.size, kind.read_options({})).bouts_each()
        except Refusal as refusal:
            return str(refusal)
        bouts = counted(most, "bout") if fewest == most else f"{fewest} to {most} bouts"
        if fewest > 2:
            return f"{bouts} each. Many will be too hurt to finish: allow more days or healing."
        if fewest > 1:
            return f"{bouts} each. The beaten ride on too, with their wounds."
        return f"{bouts} each. Only winners carry wounds onward."

    @property
    def options(self) -> DeclaredForm:
        return self.formats[self.cleaned_data["format"]].form

    def is_valid(self) -> bool:
        return super().is_valid() and self.options.is_valid()

    def refuse(self, refusal: Refusal) -> None:
        if isinstance(refusal, FieldRefusal):
            self.options.refuse(refusal)
        else:
            super().refuse(refusal)

    def order(self) -> DrawOrder:
        return DrawOrder(
            Seeding(self.cleaned_data["seeding"]),
            self.cleaned_data["format"],
            self.options.typed,
            self.cleaned_data.get("players_apart", False),
        )
