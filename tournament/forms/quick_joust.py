"""The two knights of a quick joust."""

from django import forms
from django.http import QueryDict

from jousting.questions import Habit
from jousting.rulesets import Ruleset
from tournament.actions.quick_joust import QuickJoust
from tournament.forms.base import DeclaredForm, Form, NameField
from tournament.forms.knights import chosen_stats
from tournament.forms.tournaments import rules_form

USUAL_NAMES = ("The Challenger", "The Defender")


class RiderForm(Form):
    name = NameField(label="Name")
    habit = forms.ChoiceField(
        label="Luck habit", choices=[(h, h.label) for h in Habit], initial=Habit.ASK_ON_SAVES
    )

    def __init__(
        self, data: QueryDict | None, ruleset: Ruleset, side: int, last: QuickJoust | None
    ) -> None:
        prefix = ("first", "second")[side]
        initial = {"name": last.names[side], "habit": last.habits[side]} if last else {}
        super().__init__(data, prefix=prefix, initial={"name": USUAL_NAMES[side], **initial})
        if not ruleset.has_luck:
            del self.fields["habit"]
        values = chosen_stats(ruleset, last.stats[side]) if last else None
        self.stats = DeclaredForm(
            data, ruleset.stats, ruleset.read_stats, values=values, prefix=prefix
        )


class QuickJoustForm(Form):
    def __init__(self, data: QueryDict | None, ruleset: Ruleset, last: QuickJoust | None) -> None:
        super().__init__(data)
        self.ruleset = ruleset
        last = last if last and last.ruleset == ruleset else None
        self.riders = [RiderForm(data, ruleset, side, last) for side in (0, 1)]
        self.rules = rules_form(data, ruleset, last.rules if last else None)

    def is_valid(self) -> bool:
        parts = [self.rules, *self.riders, *(rider.stats for rider in self.riders)]
        return super().is_valid() and all(part.is_valid() for part in parts)

    def joust(self) -> QuickJoust:
        return QuickJoust(
            ruleset_key=self.ruleset.key,
            ruleset_content=self.ruleset.content,
            rules=self.rules.value,
            names=[rider.cleaned_data["name"] for rider in self.riders],
            stats=[rider.stats.value for rider in self.riders],
            habits=[rider.cleaned_data.get("habit", Habit.NEVER) for rider in self.riders],
        )
