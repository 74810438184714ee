"""A new tournament, its settings and its draw."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.http import QueryDict

from jousting.fields import Rules
from jousting.refusal import FieldRefusal, Refusal
from jousting.rulesets import RULESETS, Ruleset
from tournament.actions.setup import Settings
from tournament.brackets import DEFAULT_FORMAT, FORMATS, Format
from tournament.brackets.swiss import MOST_ROUNDS, Swiss
from tournament.forms.base import (
    DeclaredForm,
    Form,
    ModelForm,
    NameField,
    NumberChoiceField,
    number_field,
    offer,
)
from tournament.limits import MOST_DAYS
from tournament.models import Tournament
from tournament.progress import places
from tournament.progress._sparing import days_to_spare
from tournament.progress.draw import DrawOrder, Seeding, to_be_drawn
from tournament.progress.state import State
from tournament.reports.vantage import Vantage
from tournament.wording import counted

UNNAMED = "The Grand Tournament"
WISHES = ("rival", "challenger", "defender")


@dataclass(frozen=True)
class Alternative:
    """One of several radio buttons, each with a form of its own folded under it."""

    key: str
    title: str
    summary: str
    is_chosen: bool
    form: DeclaredForm
    detail: str = ""
    remedy: str = ""
    """The words of a button that chooses it and mends what the detail warns of."""


def rules_form(
    data: QueryDict | None, ruleset: Ruleset, rules: Rules | None = None, *, prefix: str = ""
) -> DeclaredForm:
    return DeclaredForm(
        data, ruleset.house_rules, ruleset.read_rules, values=rules, prefix=prefix or ruleset.key
    )


def days_field() -> forms.IntegerField:
    return number_field(
        1,
        MOST_DAYS,
        label="Days",
        initial=1,
        help_text="With more, the rounds are spread over them, and any to spare are rest days.",
    )


def _of_nights(ruleset: Ruleset) -> str:
    heals_all = any(r.key == "recovery" and r.default == "full" for r in ruleset.house_rules)
    return "A night heals every wound, unless you change that." if heals_all else ""


class NewTournamentForm(Form):
    name = NameField(label="Name", required=False)
    ruleset = forms.ChoiceField(label="What do you play?")
    days = days_field()

    def __init__(
        self, data: QueryDict | None, rulesets: Mapping[str, Ruleset] = RULESETS, wish: str = ""
    ) -> None:
        super().__init__(
            data, initial={"ruleset": wish if wish in rulesets else next(iter(rulesets))}
        )
        self.fields["name"].widget.attrs |= {"autofocus": True, "placeholder": UNNAMED}
        offer(self, "ruleset", ((key, ruleset.title) for key, ruleset in rulesets.items()))
        chosen = self["ruleset"].value()
        self.rules = {key: rules_form(data, each, prefix=key) for key, each in rulesets.items()}
        self.rulesets = [
            Alternative(
                key,
                ruleset.title,
                ruleset.summary,
                key == chosen,
                self.rules[key],
                _of_nights(ruleset),
            )
            for key, ruleset in rulesets.items()
        ]

    def clean_name(self) -> str:
        return self.cleaned_data["name"] or UNNAMED

    def is_valid(self) -> bool:
        return super().is_valid() and self.rules[self.cleaned_data["ruleset"]].is_valid()


class SettingsForm(ModelForm):
    name = NameField(label="Name")
    days = days_field()

    field_order = ("name", "days")

    class Meta:
        model = Tournament
        fields = (
            "name",
            "hides_numbers",
            "players_type_dice",
            "rolls_for_others",
            "plays_at_table",
        )
        labels = {
            "hides_numbers": "Hide the numbers of non-player knights",
            "players_type_dice": "Players may type in real dice",
            "rolls_for_others": "Non-player knights’ dice roll by themselves",
            "plays_at_table": "Players’ bouts are played at the table",
        }
        help_texts = {
            "hides_numbers": (
                "Players and spectators see their condition in words, and none of their dice."
            ),
            "plays_at_table": "With your game’s full rules. You enter each result.",
            "players_type_dice": "Otherwise they can only tap to roll.",
            "rolls_for_others": (
                "When they ride against a player. Switch this off to type them from the table."
            ),
        }

    def __init__(self, data: QueryDict | None, vantage: Vantage) -> None:
        state = vantage.state
        # A copy, so that the page round a refused form keeps the name that is stored.
        super().__init__(data, instance=copy(vantage.tournament), initial={"days": state.days})
        self.rules = rules_form(data, state.ruleset, state.rules)
        if state.is_drawn:
            del self.fields["days"]
        self.keep_untouched()
        self.rules.keep_untouched()

    def is_valid(self) -> bool:
        return super().is_valid() and self.rules.is_valid()

    def settings(self) -> Settings:
        return Settings(rules=self.rules.value, **self.cleaned_data)


class DrawForm(Form):
    seeding = forms.ChoiceField(
        label="Seeding",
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
    rival = NumberChoiceField(
        label="Keep from the players’ knights",
        help_text="In a knock-out the players’ knights all go in the other half of the draw, "
        "so they meet one another sooner.",
        required=False,
    )
    challenger = NumberChoiceField(label="In the first round", required=False)
    defender = NumberChoiceField(label="Meets", required=False)

    def __init__(self, data: QueryDict | None, state: State, hides_numbers: bool = False) -> None:
        draw = state.draws.get()
        super().__init__(data, initial={**vars(draw), "format": draw.format_key} if draw else {})
        self.state, self.size = state, len(to_be_drawn(state))
        if self.size.bit_count() > 1:
            self.fields["seeding"].help_text = "The top seeds get any byes."
        if hides_numbers:
            self.fields["seeding"].help_text += (
                " Numbers are hidden, but everyone sees the seeds: "
                "seeding by skill gives away who is better than whom."
            )
        offer(self, "format", ((key, kind.title) for key, kind in FORMATS.items()))
        party = sum(bool(entrant.player) for entrant in state.entrants.values())
        self.has_players = party > 0
        if party < 2:
            del self.fields["players_apart"]
        self._offer_wishes(state)
        values: dict[str, Any] = {draw.format_key: draw.options} if draw else {}
        self.formats = {
            key: self._alternative(data, kind, values.get(key)) for key, kind in FORMATS.items()
        }
        # With an odd number, each knight also has a bye to take.
        self.fresh_rounds = self.size - 1 + self.size % 2
        if self.fresh_rounds < MOST_ROUNDS:
            rounds = self.formats[Swiss.key].form.fields["rounds"]
            rounds.help_text = f"{rounds.help_text} More than {self.fresh_rounds} means rematches."

    def _offer_wishes(self, state: State) -> None:
        """A first draw with no player and no star is kept free of them."""
        entrants = state.entrants.values()
        has_story = self.has_players or state.is_drawn or any(e.is_featured for e in entrants)
        riders = [each for each in entrants if places.stand_in(state, each.number) == each.number]
        riders.sort(key=lambda each: not each.is_featured)
        for name in WISHES:
            if self.has_players if name == "rival" else has_story:
                offer(self, name, [("", "Nobody"), *((each.number, each.name) for each in riders)])
            else:
                del self.fields[name]

    @property
    def wishes(self) -> list[forms.BoundField]:
        return [self[name] for name in WISHES if name in self.fields]

    @property
    def has_wishes(self) -> bool:
        return any(wish.value() for wish in self.wishes)

    def clean(self) -> None:
        pair = {self.cleaned_data.get(name) for name in ("challenger", "defender")}
        if pair != {None} and len(pair - {None}) < 2:
            self.add_error("defender", "Choose two different knights to meet, or nobody in both.")

    def _alternative(self, data: QueryDict | None, kind: type[Format], values: Any) -> Alternative:
        options = DeclaredForm(data, kind.fields, kind.read_options, values=values, prefix=kind.key)
        is_chosen = kind.key == self["format"].value()
        offered = Alternative(kind.key, kind.title, kind.summary, is_chosen, options)
        try:
            format_ = kind(self.size, kind.read_options({}))
        except Refusal as refusal:
            return replace(offered, detail=str(refusal))
        days = days_to_spare(self.state, format_)
        return replace(offered, detail=self._toll(format_, days), remedy=self._remedy(days))

    def _remedy(self, days: int | None) -> str:
        if days is None:
            return ""
        over = f" over {days} days" if days > self.state.days else ""
        is_healed = self.state.rules["recovery"] == "full"
        return f"Draw it{over}" if is_healed else f"Draw it{over}, with everyone healed each night"

    def _toll(self, format_: Format, days_needed: int | None) -> str:
        fewest, most = format_.bouts_each()
        bouts = counted(most, "bout") if fewest == most else f"{fewest} to {most} bouts"
        if days_needed:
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

    @property
    def warning(self) -> str:
        chosen, rounds, causes = self.cleaned_data, self.options.value.get("rounds", 0), []
        if chosen.get("players_apart") and chosen.get("rival"):
            causes.append(
                f"Keeping {self.state.name(chosen['rival'])} from the players comes first, "
                "so they may meet one another early."
            )
        if rounds > self.fresh_rounds:
            causes.append(
                f"{self.size} knights have only {counted(self.fresh_rounds, 'round')} in them "
                f"without rematches, and this draw has {rounds}."
            )
        return " ".join([*causes, "Redraw if that is not what you meant."]) if causes else ""

    def order(self) -> DrawOrder:
        return DrawOrder(
            Seeding(self.cleaned_data["seeding"]),
            self.cleaned_data["format"],
            self.options.typed,
            self.cleaned_data.get("players_apart", False),
            *map(self.cleaned_data.get, WISHES),
        )
