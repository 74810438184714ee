"""Connecting a Discord channel, choosing what it gets, and a player's user id."""

import re

from django import forms
from django.http import QueryDict

from tournament._discord.address import Address, read_address
from tournament.forms.base import Form, refusals_beside_the_field
from tournament.models import Channel

USER_ID = re.compile(r"(?:<@!?)?([1-9][0-9]{16,19})>?")


class WebhookForm(Form):
    # A password's box, so that it is neither shown on a shared screen nor sent back in a page.
    address = forms.CharField(
        label="Webhook address",
        widget=forms.PasswordInput({"autocomplete": "off"}),
        error_messages={"required": "Paste the webhook’s address here."},
    )

    def clean_address(self) -> Address:
        with refusals_beside_the_field():
            return read_address(self.cleaned_data["address"])


class PostingForm(Form):
    bouts = forms.ChoiceField(
        label="What is posted", choices=Channel.Bouts.choices, widget=forms.RadioSelect
    )
    posts_scenes = forms.BooleanField(label="Scenes, as they are played", required=False)
    posts_days = forms.BooleanField(
        label="The draw, changes of the rules, and each day’s chronicle with the bracket",
        required=False,
    )

    @classmethod
    def of(cls, channel: Channel, data: QueryDict | None = None) -> "PostingForm":
        form = cls(data, initial={name: getattr(channel, name) for name in cls.base_fields})
        form.keep_untouched()
        return form


class DiscordIdForm(Form):
    discord_id = forms.CharField(
        label="Your Discord user id",
        required=False,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
        help_text="In Discord, turn on Developer Mode under Settings, Advanced. Then open your "
        "own profile and choose Copy User ID. Empty this box to be left in peace.",
    )

    def clean_discord_id(self) -> str:
        typed = "".join(self.cleaned_data["discord_id"].split())
        found = USER_ID.fullmatch(typed)
        if typed and not (found and int(found[1]) < 2**64):
            raise forms.ValidationError("A user id is a number of 17 to 20 digits, not your name.")
        return found[1] if found else ""
