"""One knight's particulars, and generating many."""

from django import forms
from django.http import QueryDict

from jousting.fields import Stats
from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from jousting.rulesets.base import ARRIVAL_STATS
from tournament.actions.knights import Particulars
from tournament.forms.base import (
    DeclaredForm,
    Form,
    NameField,
    NoteField,
    PlayerField,
    number_field,
)
from tournament.limits import MOST_KNIGHTS
from tournament.progress import roster
from tournament.progress.state import State
from tournament.rosters.generator import STRENGTH, STYLE
from tournament.rosters.generator.opposition import OPPOSITIONS

USUAL_FLAVOUR = {field.key: str(field.default) for field in (STRENGTH, STYLE)}


def chosen_stats(ruleset: Ruleset, stats: Stats) -> Stats:
    """Without those that follow from the rest. Left blank in a form, they go on following."""

    def follows(key: str) -> bool:
        try:
            return ruleset.complete({k: v for k, v in stats.items() if k != key})[key] == stats[key]
        except Refusal:
            return False

    derived = {stat.key for stat in ruleset.stats if stat.default is None and follows(stat.key)}
    return {key: value for key, value in stats.items() if key not in derived}


class KnightForm(Form):
    name = NameField(label="Name")
    player = PlayerField(
        label="Player",
        help_text="Leave it blank for a non-player knight. Each player gets a link to roll from.",
        required=False,
    )
    alias = NameField(
        label="Rides as a mystery knight, called",
        help_text="Others see only this name and a shield to suit it, until you unmask the knight.",
        required=False,
    )
    character = NoteField(label="Temperament")
    notes = NoteField(label="Your notes")

    def __init__(self, data: QueryDict | None, state: State, knight: int | None = None) -> None:
        super().__init__(data, initial=vars(state.entrants[knight]) if knight else {})
        ruleset = state.ruleset
        self.sheet = state.sheets[knight].stats if knight else None
        has_history = knight and roster.has_history(state, knight)
        self.shown = [s for s in ruleset.stats if not (has_history and s.key in ARRIVAL_STATS)]
        values = chosen_stats(ruleset, self.sheet) if self.sheet else {}
        self.stats = DeclaredForm(data, self.shown, ruleset.read_stats, values=values)
        if self.initial.get("player"):
            self.fields["player"].help_text = (
                "Another name hands the knight to another player. "
                "To correct this one’s, use Rename under Players’ links."
            )
        if knight:
            self.keep_untouched()
            self.stats.keep_untouched()

    @property
    def has_secrets(self) -> bool:
        return any(
            self[name].value() or self[name].errors for name in ("alias", "character", "notes")
        )

    def is_valid(self) -> bool:
        return super().is_valid() & self.stats.is_valid()

    def particulars(self) -> Particulars:
        stats = self.stats.value
        if self.sheet and all(stats[stat.key] == self.sheet[stat.key] for stat in self.shown):
            stats = self.sheet
        named = ("name", "player", "alias", "character", "notes")
        return Particulars(stats=stats, **{key: self.cleaned_data[key] for key in named})


class RenameForm(Form):
    name = PlayerField(
        label="Name",
        help_text="The player keeps the same link, knights and bets.",
        error_messages={"required": "Give a player’s name. To free a knight, edit the knight."},
    )


class GenerateForm(Form):
    strength = forms.ChoiceField(label=STRENGTH.label, choices=list(STRENGTH.options.items()))
    style = forms.ChoiceField(label=STYLE.label, choices=list(STYLE.options.items()))
    count = number_field(1, MOST_KNIGHTS, label="Knights")
    how = forms.ChoiceField(label="How many", choices=[("fill", "Fill to"), ("add", "Add")])

    def __init__(
        self,
        data: QueryDict | None,
        entered: int,
        flavour: dict[str, str],
        has_party: bool = False,
    ) -> None:
        next_full_bracket = min(max(16, 1 << entered.bit_length()), MOST_KNIGHTS)
        super().__init__(data, initial={"count": next_full_bracket, **flavour})
        self.entered = entered
        # An old page may still ask for one, and is better answered by the action than by the field.
        if has_party or self["strength"].value() in OPPOSITIONS:
            fitted = [
                (key, f"{key.title()}: your players win {share:.0%} of bouts")
                for key, share in OPPOSITIONS.items()
            ]
            field = self.fields["strength"]
            assert isinstance(field, forms.ChoiceField)
            field.choices = [("To fit the party", fitted), ("By renown", field.choices)]
            field.help_text = "Easy, fair and hard are measured against your players’ knights."

    def size(self) -> int:
        count: int = self.cleaned_data["count"]
        return count if self.cleaned_data["how"] == "fill" else self.entered + count

    def flavour(self) -> dict[str, str]:
        return {key: self.cleaned_data[key] for key in USUAL_FLAVOUR}
