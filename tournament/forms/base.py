"""What the forms share, and forms made from a ruleset's or a format's declared fields."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting
from django.utils.datastructures import MultiValueDict

from jousting.fields import Field, Number, OneOf, YesNo
from jousting.knight_line import LONGEST_NAME, clean_name
from jousting.refusal import FieldRefusal, Refusal
from tournament.limits import LONGEST_NOTE
from tournament.reports.vantage import KnightCard
from tournament.rosters import read_player


class Renderer(TemplatesSetting):
    form_template_name = "forms/_form.html"
    field_template_name = "forms/_field.html"


class BaseForm(forms.BaseForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    def refuse(self, refusal: Refusal) -> None:
        """Show each problem beside its field, or above the form if it has none here."""
        problems = refusal.problems if isinstance(refusal, FieldRefusal) else {"": str(refusal)}
        for key, problem in problems.items():
            self.add_error(key if key in self.fields else None, problem)

    def keep_untouched(self) -> None:
        """A field left as the page showed it takes today's value, so an old tab reverts nothing."""
        for field in self.fields.values():
            field.show_hidden_initial = True
        if self.is_bound:
            posted, data = self.data, MultiValueDict[str, Any]()
            data.update(posted)
            self.data = data
            for bound in self:
                if bound.html_initial_name in data and bound.name not in self.changed_data:
                    now = (
                        list(bound.initial) if isinstance(bound.initial, tuple) else [bound.initial]
                    )
                    data.setlist(bound.html_name, now)
                    data.setlist(bound.html_initial_name, now)


class Form(BaseForm, forms.Form):
    pass


class ModelForm(BaseForm, forms.ModelForm):  # type: ignore[type-arg]
    """It is never saved: an action stores what it has cleaned, under the tournament's lock."""


@contextmanager
def refusals_beside_the_field() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise forms.ValidationError(str(refusal)) from refusal


def number_field(least: int, most: int | None, **kwargs: Any) -> forms.IntegerField:
    widget = forms.NumberInput({"class": "number"})
    return forms.IntegerField(min_value=least, max_value=most, widget=widget, **kwargs)


class NameField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(widget=forms.TextInput({"autocomplete": "off"}), **kwargs)

    def to_python(self, value: Any) -> str:
        text = super().to_python(value)
        with refusals_beside_the_field():
            return clean_name(text) if text else ""


class PlayerField(NameField):
    def to_python(self, value: Any) -> str:
        return read_player(super().to_python(value))


class NoteField(forms.CharField):
    def __init__(self, *, longest: int = LONGEST_NOTE, rows: int = 2, **kwargs: Any) -> None:
        widget = forms.Textarea({"rows": rows})
        super().__init__(max_length=longest, required=False, widget=widget, **kwargs)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # A browser enforces maxlength by silently cutting what is pasted.
        return {}


class CauseField(forms.CharField):
    def __init__(self, example: str, **kwargs: Any) -> None:
        widget = forms.TextInput({"placeholder": example})
        super().__init__(label="Cause", max_length=LONGEST_NAME, widget=widget, **kwargs)


class NumberChoiceField(forms.TypedChoiceField):
    """One of a list of knights, days or seeds."""

    def __init__(self, **kwargs: Any) -> None:
        stale = {"invalid_choice": "That is no longer one of the choices."}
        super().__init__(coerce=int, empty_value=None, error_messages=stale, **kwargs)


def whole_number(text: str) -> int | None:
    """None for anything else, and for a number too long for the database."""
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 10 else None


def whole_numbers(texts: Iterable[str]) -> set[int]:
    return {number for text in texts if (number := whole_number(text)) is not None}


def knight_choices(knights: Iterable[KnightCard]) -> list[tuple[int, str]]:
    return [(knight.number, knight.name) for knight in knights]


def offer(form: forms.BaseForm, name: str, choices: Iterable[tuple[Any, Any]]) -> None:
    field = form.fields[name]
    assert isinstance(field, forms.ChoiceField)
    field.choices = list(choices)


class DeclaredForm(Form):
    """Stats, house rules or options. `read` turns what was typed into `value`, or refuses it."""

    def __init__(
        self,
        data: Mapping[str, Any] | None,
        declared: Iterable[Field],
        read: Callable[[dict[str, str]], Any],
        *,
        values: Mapping[str, Any] | None = None,
        prefix: str | None = None,
    ) -> None:
        super().__init__(data, prefix=prefix)
        self.declared = tuple(declared)
        self.read = read
        for field in self.declared:
            self.fields[field.key] = _form_field(
                field, (values or {}).get(field.key, field.default)
            )

    @property
    def typed(self) -> dict[str, str]:
        cleaned = self.cleaned_data
        return {f.key: f.write(cleaned[f.key]) for f in self.declared if f.key in cleaned}

    def clean(self) -> None:
        try:
            self.value = self.read(self.typed)
        except Refusal as refusal:
            self.refuse(refusal)


def _form_field(field: Field, initial: Any) -> forms.Field:
    common = {"label": field.label, "help_text": field.help, "initial": initial, "required": False}
    if isinstance(field, YesNo):
        return forms.BooleanField(**common)
    if isinstance(field, OneOf):
        return forms.ChoiceField(choices=list(field.options.items()), **common)
    # A text box, because a number box silently drops what it cannot read.
    keypad = "numeric" if isinstance(field, Number) and field.low >= 0 else "text"
    attrs = {"inputmode": keypad, "class": "number", "autocomplete": "off"}
    return forms.CharField(widget=forms.TextInput(attrs), **common)
