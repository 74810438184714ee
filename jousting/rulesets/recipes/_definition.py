"""What a recipe's TOML may hold, key by key. Its formulas are still text here."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
)

from jousting.knight_line import INVISIBLE
from jousting.refusal import quoted
from jousting.rulesets.recipes._formulas import did_you_mean
from jousting.rulesets.recipes._recipe import (
    MOST_BLOWS,
    MOST_STANCES,
    MOST_STATS,
    RESERVED,
    Mistakes,
)

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

CAUSES = {
    "missing": "This is needed.",
    "string_too_short": "This is needed.",
    "string_too_long": "This can have at most {max_length} characters.",
    "too_short": "At least {min_length} must be given.",
    "too_long": "At most {max_length} can be given, not {actual_length}.",
    "greater_than_equal": "This must be at least {ge}.",
    "less_than_equal": "This can be at most {le}.",
    "int_type": "This must be a whole number.",
    "bool_type": "This must be true or false, with no quotation marks.",
    "string_type": "This must be text, in quotation marks.",
    "list_type": "This must be a list. Each blow is headed [[blows]], with two brackets.",
    "dict_type": "This must be a table of keys and values.",
    "model_type": "This must be a table of keys and values.",
    "value_error": "{error}",
}


def _one_line(text: object) -> object:
    if not isinstance(text, str):
        return text
    line = " ".join(INVISIBLE.sub("", text).split())
    if re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", line):
        raise ValueError("This has a control character in it.")
    return line


def _key(key: str) -> str:
    if not re.fullmatch("[a-z][a-z0-9_]{0,29}", key):
        raise ValueError(
            f"A key is one word of at most 30 small letters, digits or _, not {quoted(key)}."
        )
    return key


def _stance_key(key: str) -> str:
    _key(key.replace("-", "_"))
    return key


def _stat_key(key: str) -> str:
    if key in RESERVED or re.fullmatch(r"d\d+", key):
        raise ValueError(f"{quoted(key)} already means something. Choose another word.")
    return _key(key)


Label = Annotated[str, Field(min_length=1, max_length=80), BeforeValidator(_one_line)]
Prose = Annotated[str, Field(max_length=500), BeforeValidator(_one_line)]
Figure = Annotated[int, Field(ge=-1000, le=1000)]
Goal = Annotated[int, Field(ge=1, le=100)]
# People write `damage = 2` as readily as `damage = "2"`.
Arithmetic = Annotated[
    str, BeforeValidator(lambda given: f"{given:d}" if isinstance(given, int) else _one_line(given))
]


class Table(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class HouseRules(Table):
    both_down: str | None = None
    recovery: str | None = None
    deadly: bool | None = None


class Stat(Table):
    label: Label
    default: Figure
    low: Figure
    high: Figure
    usual: Annotated[list[Figure], Field(min_length=2, max_length=2)] | None = None
    also: list[Label] = []


class Stance(Table):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[Annotated[str, AfterValidator(_key)], Figure]

    label: Label


class Strike(Table):
    dice: str
    total: Arithmetic = "roll + modifier"


class Blow(Table):
    name: Label
    when: Arithmetic
    points: Annotated[int, Field(ge=-100, le=100)] = 0
    damage: Arithmetic | None = None
    seat: Literal["kept", "roll", "lost"] = "kept"
    falls: bool = False


class Seat(Table):
    dice: str
    keeps: Arithmetic


class Fall(Table):
    damage: Arithmetic


class End(Table):
    points: Goal | None = None
    passes: Goal | None = None


class Heading(Table):
    """All that a list of recipes shows."""

    model_config = ConfigDict(extra="ignore")

    title: Label
    summary: Prose = ""
    rules: HouseRules = HouseRules()


class Definition(Heading):
    model_config = ConfigDict(extra="forbid")

    format_version: Literal[1]
    credit: Prose = ""
    skill: Arithmetic = "0"
    heal: Arithmetic = "1"
    stats: Annotated[
        dict[Annotated[str, AfterValidator(_stat_key)], Stat], Field(max_length=MOST_STATS)
    ]
    stances: Annotated[
        dict[Annotated[str, AfterValidator(_stance_key)], Stance], Field(max_length=MOST_STANCES)
    ] = {}
    strike: Strike
    blows: Annotated[list[Blow], Field(min_length=1, max_length=MOST_BLOWS)]
    seat: Seat | None = None
    fall: Fall | None = None
    end: End = End()


TABLES: Mapping[object, type[Table]] = {
    "rules": HouseRules,
    "stats": Stat,
    "strike": Strike,
    "blows": Blow,
    "seat": Seat,
    "fall": Fall,
    "end": End,
}


def define(document: Mapping[str, Any]) -> Definition:
    try:
        return Definition.model_validate(document)
    except ValidationError as invalid:
        errors = invalid.errors()[: Mistakes.MOST]
        raise Mistakes({_place(error): _cause(error) for error in errors}) from invalid


def _place(error: "ErrorDetails") -> str:
    """Such as `blows.2.when`. People count from 1."""
    steps = (step for step in error["loc"] if step != "[key]")
    return ".".join(str(s + 1) if isinstance(s, int) else quoted(s)[1:-1] for s in steps)


def _cause(error: "ErrorDetails") -> str:
    match error["type"], error["loc"]:
        case "extra_forbidden", (*path, str(key)):
            table = TABLES[path[0]] if path else Definition
            return f"There is no such key here.{did_you_mean(key, table.model_fields)}"
        case "literal_error", ("format_version",):
            return "This Tiltyard reads only version 1."
        case "literal_error", _:
            return 'This must be "kept", "roll" or "lost".'
    return CAUSES.get(error["type"], "This cannot be read.").format_map(error.get("ctx", {}))
