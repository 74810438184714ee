"""An archive into rows whose every value is fit for its column."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, count
from typing import Any

from django.db import models

from jousting.refusal import Refusal, quoted
from tournament.archive import envelope
from tournament.archive._parsing import Rows
from tournament.archive.envelope import Unsound, require
from tournament.archive.tables import Column, columns, refers_to, table_name, tables
from tournament.models import Tournament

Row = dict[str, Any]

NOT_STORABLE = re.compile("[\x00\ud800-\udfff]")
NOT_STORABLE_IN_JSON = re.compile(r"\\u0000|[\ud800-\udfff]|[\[ ]-?(?:\d{10}|NaN|Infinity)")
MOST_ROWS = 1_000_000
LARGEST_SMALL_NUMBER = 32_000
LARGEST_NUMBER = 1_000_000_000
"""Both are within what every database stores, with room to go on counting."""


@dataclass(frozen=True)
class Contents:
    tournament: Row
    tables: Mapping[str, Iterable[Row]]


@dataclass(frozen=True)
class Table:
    """Its rows are checked as they are read, and are not kept."""

    model: type[models.Model]
    given: Mapping[str, Rows]
    """Every table in the file. One that is older than a table has no rows in it."""

    def batches(self) -> Iterator[list[Row]]:
        name, positions = table_name(self.model), count()
        for batch in self.given[name].batches() if name in self.given else ():
            yield [_row(self.model, row, f"{name} {next(positions)}", self.given) for row in batch]

    def __iter__(self) -> Iterator[Row]:
        return chain.from_iterable(self.batches())


def read_archive(content: bytes) -> Contents:
    """All at once, which takes ten times the file's size in memory."""
    own, found = open_archive(content)
    return Contents(own, {name: list(table) for name, table in found.items()})


def open_archive(content: bytes) -> tuple[Row, dict[str, Table]]:
    """The tournament's own row, and its tables."""
    document = envelope.unseal_lazily(content)
    given = document.get("tables")
    if not isinstance(given, dict):
        raise Unsound("it has no tables")
    _refuse_unknown("table", given.keys() - tables().keys())
    for name, rows in given.items():
        require(isinstance(rows, Rows), f"its {name} table is not a list")
        require(len(rows) <= MOST_ROWS, f"its {name} table has over {MOST_ROWS:,} rows")
    if isinstance(own := document.get("tournament"), dict):
        # A warning to whoever opens the file, and no column.
        own.pop("secrets", None)
    found = {name: Table(model, given) for name, model in tables().items()}
    return _row(Tournament, own, "the tournament", given), found


def _refuse_unknown(what: str, names: set[str]) -> None:
    if names:
        raise Refusal(
            f"This archive has a {what} {quoted(min(names))} that is not known here. "
            "It may be from a newer Tiltyard."
        )


def _row(model: type[models.Model], given: Any, where: str, found: Mapping[str, Rows]) -> Row:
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


def _suits(column: Column, value: Any, found: Mapping[str, Rows]) -> bool:
    if value is None:
        return column.null
    if table := refers_to(column):
        return type(value) is int and 0 <= value < len(found.get(table, ()))
    if isinstance(column, models.JSONField):
        # A list in the tournament's own row is taken for a table. No column there holds one.
        text = None if isinstance(value, Rows) else json.dumps(value, ensure_ascii=False)
        return text is not None and not NOT_STORABLE_IN_JSON.search(text)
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
