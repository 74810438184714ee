"""How a ruleset declares its stats and house rules. Forms, imports and pages are built on these."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from jousting.refusal import FieldRefusal, Refusal, quoted

Stats = Mapping[str, int | bool]
Rules = Mapping[str, Any]

# Spreadsheets write 14 as "14.0" or "14,0". Three zeros could be thousands, so they are refused.
WHOLE_NUMBER = re.compile(r"([+-]?\d{1,9})(?:[.,]0{1,2})?")
YES = frozenset({"yes", "y", "true", "1", "1.0", "1,0", "x", "✓", "✔", "✔\ufe0f", "☑", "✅"})
NO = frozenset({"no", "n", "false", "0", "0.0", "0,0", "-", "☐"})


@dataclass(frozen=True, kw_only=True)
class Field(ABC):
    key: str
    label: str
    help: str = ""
    synonyms: tuple[str, ...] = ()
    """Other names that people give it in their rosters."""
    default: int | str | None = None
    """None for a stat that the ruleset works out from the others."""
    essential: bool = False
    """A knight is not really known without it, so its default counts as a guess."""

    @abstractmethod
    def read(self, text: str) -> int | str:
        """The value that was typed, or a Refusal."""

    def write(self, value: int | str) -> str:
        """The value as `read` takes it."""
        return str(value)

    def show(self, value: int | str) -> str:
        """The value as a page shows it."""
        return self.write(value)


@dataclass(frozen=True, kw_only=True)
class Number(Field):
    low: int
    high: int

    def read(self, text: str) -> int:
        match = WHOLE_NUMBER.fullmatch(text.strip().replace("−", "-"))
        if not match or not self.low <= int(match[1]) <= self.high:
            raise Refusal(
                f"{self.label} must be a whole number from {self.low} to {self.high}, "
                f"not {quoted(text)}."
            )
        return int(match[1])


@dataclass(frozen=True, kw_only=True)
class YesNo(Field):
    def read(self, text: str) -> bool:
        word = text.strip().casefold()
        if word not in YES | NO:
            raise Refusal(f"{self.label} must be yes or no, not {quoted(text)}.")
        return word in YES

    def write(self, value: int | str) -> str:
        return "yes" if value else "no"


@dataclass(frozen=True, kw_only=True)
class OneOf(Field):
    options: Mapping[str, str]
    """Each option's key, and the option in plain words."""

    def read(self, text: str) -> str:
        word = text.strip().casefold()
        if word not in self.options:
            raise Refusal(
                f"{self.key} must be one of {', '.join(self.options)}, not {quoted(text)}."
            )
        return word

    def show(self, value: int | str) -> str:
        return self.options[str(value)]


def read_fields(fields: Iterable[Field], typed: Mapping[str, str], noun: str) -> dict[str, Any]:
    """Read every typed value, with defaults for blanks. All problems are reported at once."""
    by_key = {field.key: field for field in fields}
    values = {key: field.default for key, field in by_key.items() if field.default is not None}
    problems = {}
    for key, text in typed.items():
        if key not in by_key:
            problems[key] = f"There is no {noun} {quoted(key)}. Choose from {', '.join(by_key)}."
        elif text.strip():
            try:
                values[key] = by_key[key].read(text)
            except Refusal as refusal:
                problems[key] = str(refusal)
    if problems:
        raise FieldRefusal(problems)
    return values
