"""The exceptions for a user's mistake, whose messages are shown to the user."""

from collections.abc import Mapping


class Refusal(Exception):
    """Something that cannot be done as asked. The message names the cause, for the user to read."""


class FieldRefusal(Refusal):
    """One or more bad values, each under its field's key so that a form can show it in place."""

    def __init__(self, problems: Mapping[str, str]) -> None:
        super().__init__(" ".join(problems.values()))
        self.problems = dict(problems)


def quoted(text: str) -> str:
    """What the user typed, fit to repeat in a message."""
    shown = "".join(
        char if char.isprintable() else "\N{REPLACEMENT CHARACTER}" for char in text[:41]
    )
    return f"“{shown[:40]}…”" if len(text) > 40 else f"“{shown}”"
