"""Proclaiming a side contest, arranging one entrant, and entering a trial's places."""

import re
from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict

from jousting.dice import Dice
from jousting.knight_line import clean_name
from jousting.refusal import quoted
from tournament import limits
from tournament.forms import _placing
from tournament.forms.base import (
    Form,
    NameField,
    NoteField,
    number_field,
    offer,
    refusals_beside_the_field,
)
from tournament.forms.purse import MOST_COINS, read_prizes
from tournament.progress.facts import Contest
from tournament.reports.contests.cards import Person
from tournament.reports.vantage import Vantage

LARGEST_WOUND = 9999


class ContestForm(Form):
    name = NameField(label="Name")
    when = _placing.when_field()
    sides = NoteField(
        label="Sides",
        help_text="One name on each line. You place the knights next, or leave it to the herald.",
    )
    dice = forms.CharField(
        label="Dice",
        help_text="Leave it blank to play the trial at the table, and enter the places.",
        required=False,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    rounds = number_field(1, limits.MOST_CONTEST_ROUNDS, label="Rounds at most")
    takes_all = forms.BooleanField(
        label="Every knight without a player takes part",
        help_text="You can still excuse any of them. Players choose for themselves.",
        required=False,
    )
    prize = NameField(label="Prize", help_text="Such as a golden arrow.", required=False)
    coins = forms.CharField(label="Prize money", required=False, max_length=400)

    def __init__(self, data: QueryDict | None, vantage: Vantage, contest: Contest) -> None:
        self.state = vantage.state
        if not contest.contest:
            contest = replace(contest, day=vantage.today)
        self.contest = contest
        shown = {
            "when": _placing.key_of(self.state, contest),
            "sides": "\n".join(contest.sides),
            "coins": ", ".join(map(str, contest.coins)),
        }
        super().__init__(data, initial=vars(contest) | shown)
        offer(self, "when", _placing.places_for(vantage, contest))
        if contest.is_melee:
            self.fields["coins"].help_text = "The winning side shares it."
            self.fields["rounds"].help_text = "Then the side with most riders wins, unless level."
        else:
            self.fields["coins"].help_text = "First place first, such as 30, 10."
            self.fields["rounds"].label = "Rolls each"
            self.fields["name"].help_text = "Archery, running at the ring, verse, or anything else."
        unused = ["dice" if contest.is_melee else "sides"]
        unused += [] if vantage.tournament.has_purse else ["coins"]
        unused += ["when", "sides", "dice", "rounds", "takes_all"] if contest.began else []
        for name in set(unused):
            del self.fields[name]
        if contest.contest:
            self.keep_untouched()

    def clean_sides(self) -> tuple[str, ...]:
        typed = self.cleaned_data["sides"]
        lines = typed.splitlines() if "\n" in typed else re.split("[,;]", typed)
        with refusals_beside_the_field():
            sides = tuple(clean_name(line) for line in lines if line.strip())
        if not 2 <= len(sides) <= limits.MOST_SIDES:
            raise forms.ValidationError(f"Name from 2 to {limits.MOST_SIDES} sides.")
        if len({side.casefold() for side in sides}) < len(sides):
            raise forms.ValidationError("Two sides have the same name.")
        return sides

    def clean_dice(self) -> str:
        typed = self.cleaned_data["dice"]
        with refusals_beside_the_field():
            dice = Dice.parse(typed) if typed else None
        if dice and not dice.count:
            raise forms.ValidationError(f"{quoted(typed)} has no dice in it. Try 2d6 or 1d20.")
        return str(dice or "")

    def clean_coins(self) -> tuple[int, ...]:
        coins = read_prizes(self.cleaned_data["coins"])
        if self.contest.is_melee and len(coins) > 1:
            raise forms.ValidationError("Give one sum, which the winning side shares.")
        if max(coins, default=0) > MOST_COINS:
            raise forms.ValidationError(f"A prize is {MOST_COINS:,} at most.")
        return coins

    def proclaimed(self) -> Contest:
        data = dict(self.cleaned_data)
        when = data.pop("when", None)
        contest = replace(self.contest, **data)
        return _placing.placed_at(self.state, contest, when) if when else contest


class EntrantForm(Form):
    """One line of the game master's list. `entry` is blank, "in", "out" or a side's name."""

    entry = forms.CharField(required=False)
    bonus = number_field(-limits.LARGEST_BONUS, limits.LARGEST_BONUS, label="Bonus", required=False)

    def __init__(self, data: QueryDict | None, contest: Contest) -> None:
        super().__init__(data)
        self.sides = [f"side-{name}" for name in contest.sides]

    def clean_entry(self) -> str:
        entry: str = self.cleaned_data["entry"]
        if entry not in ("", "in", "out", *self.sides):
            raise forms.ValidationError("There is no such side now.")
        return entry

    def arranged(self) -> dict[str, Any]:
        entry = self.cleaned_data["entry"]
        return {
            "is_in": entry != "out" if entry else None,
            "side": self.sides.index(entry) if entry in self.sides else None,
            "bonus": self.cleaned_data["bonus"] or 0,
        }


class PlacesForm(Form):
    def __init__(self, data: QueryDict | None, entrants: list[Person]) -> None:
        super().__init__(data)
        self.entrants = entrants
        for who in entrants:
            boxes = [("place", len(entrants), 1), ("wound", LARGEST_WOUND, 0)]
            for what, most, least in boxes[: 2 if who.knight else 1]:
                label = f"{who.name}’s {what}"
                field = self.fields[f"{what}-{who.party}"] = number_field(
                    least, most, label=label, required=False
                )
                field.widget.attrs["aria-label"] = label

    def clean(self) -> None:
        if any(text for name, text in self.data.items() if self._is_for_a_stranger(name)):
            self.add_error(None, "The entrants have changed. Look over the places again.")

    def _is_for_a_stranger(self, name: str) -> bool:
        return name.startswith(("place-", "wound-")) and name not in self.fields

    @property
    def rows(self) -> list[tuple[Person, forms.BoundField, forms.BoundField | None]]:
        return [
            (who, self[f"place-{who.party}"], self[f"wound-{who.party}"] if who.knight else None)
            for who in self.entrants
        ]

    def places(self) -> dict[str, int]:
        typed = {who.party: self.cleaned_data[f"place-{who.party}"] for who in self.entrants}
        return {party: place for party, place in typed.items() if place}

    def wounds(self) -> dict[int, int]:
        knights = (who for who in self.entrants if self.cleaned_data.get(f"wound-{who.party}"))
        return {w.knight.number: self.cleaned_data[f"wound-{w.party}"] for w in knights if w.knight}
