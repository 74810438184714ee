"""An archive into rows whose every value is fit for its column."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import models

from jousting.refusal import Refusal, quoted
from tournament.archive import envelope
from tournament.archive.envelope import Unsound, require
from tournament.archive.tables import Column, columns, refers_to, tables
from tournament.models import Tournament

Row = dict[str, Any]

NOT_STORABLE = re.compile("[\x00\ud800-\udfff]")
NOT_STORABLE_IN_JSON = re.compile(r"\\u0000|[\ud800-\udfff]|[\[ ]-?(?:\d{10}|NaN|Infinity)")
LARGEST_SMALL_NUMBER = 32_000
LARGEST_NUMBER = 1_000_000_000
"""Both are within what every database stores, with room to go on counting."""


@dataclass(frozen=True)
class Contents:
    tournament: Row
    tables: Mapping[str, list[Row]]


def read_archive(content: bytes) -> Contents:
    document = envelope.unseal(content)
    given = document.get("tables")
    if not isinstance(given, dict):
        raise Unsound("it has no tables")
    _refuse_unknown("table", given.keys() - tables().keys())
    found: dict[str, list[Row]] = {}
    for name, model in tables().items():
        # An archive that is older than a table has no rows in it.
        rows = given.get(name, [])
        require(isinstance(rows, list), f"its {name} table is not a list")
        found[name] = [_row(model, row, f"{name} {n}", found) for n, row in enumerate(rows)]
    return Contents(_row(Tournament, document.get("tournament"), "the tournament", found), found)


def _refuse_unknown(what: str, names: set[str]) -> None:
    if names:
        raise Refusal(
            f"This archive has a {what} {quoted(min(names))} that is not known here. "
            "It may be from a newer Tiltyard."
        )


def _row(model: type[models.Model], given: Any, where: str, found: Mapping[str, list[Row]]) -> Row:
    require(isinstance(given, dict), f"{where} is not a row")
    row = {}
    for column in columns(model):
        name = column.name
        if name not in given:
            # An archive that is older than a column takes its default.
            require(column.has_default() or column.null or column.blank, f"{where} has no {name}")
            row[name] = column.get_default()
        elif _suits(column, given[name], found):
            row[name] = given[name]
        else:
            raise Unsound(f"{where} has an impossible {name}")
    _refuse_unknown("column", given.keys() - row.keys())
    return row


def _suits(column: Column, value: Any, found: Mapping[str, list[Row]]) -> bool:
    if value is None:
        return column.null
    if table := refers_to(column):
        return type(value) is int and 0 <= value < len(found[table])
    if isinstance(column, models.JSONField):
        return not NOT_STORABLE_IN_JSON.search(json.dumps(value, ensure_ascii=False))
    if isinstance(column, models.BooleanField):
        return isinstance(value, bool)
    if isinstance(column, models.IntegerField):
        kind = column.get_internal_type()
        most = LARGEST_SMALL_NUMBER if "Small" in kind else LARGEST_NUMBER
        return type(value) is int and (0 if "Positive" in kind else -most) <= value <= most
    if not isinstance(value, str) or NOT_STORABLE.search(value):
        return False
    if isinstance(column, models.DateTimeField):
        return _is_moment(value)
    is_offered = not column.choices or value in dict(column.flatchoices)
    return is_offered and len(value) <= (column.max_length or len(value))


def _is_moment(text: str) -> bool:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return False
    return moment.tzinfo is not None and 1970 < moment.year < 9999
