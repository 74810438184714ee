"""A recipe that is uploaded or pasted."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict

from jousting.refusal import Refusal
from jousting.rulesets import recipes
from jousting.rulesets.recipes._files import decode
from tournament.forms.base import Form


class RecipeFileForm(Form):
    file = forms.FileField(
        label="A recipe’s file",
        help_text="It ends in .toml, and is plain text.",
        required=False,
        error_messages={"empty": "That file is empty."},
    )
    text = forms.CharField(
        label="Or its text",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 10, "spellcheck": "false", "class": "recipe-text"}),
    )

    def __init__(self, data: QueryDict | None, files: MultiValueDict[str, Any] | None) -> None:
        super().__init__(data, files if data is not None else None)

    def clean(self) -> None:
        if self.errors:
            return
        upload, text = self.cleaned_data["file"], self.cleaned_data["text"]
        try:
            source = decode(upload.read(recipes.LARGEST + 1) if upload else text.encode())
            # A browser forgets the file, so its text comes back in the box, to be mended there.
            self.data = {"text": source}
            if not source.strip():
                raise Refusal("Choose a file, or paste its text.")
            self.ruleset = recipes.custom(source)
        except Refusal as refusal:
            for mistake in str(refusal).splitlines():
                self.add_error(None, mistake)
