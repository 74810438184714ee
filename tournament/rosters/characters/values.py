"""Reading values safely from JSON or XML whose shape cannot be trusted."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from jousting.refusal import Refusal
from tournament.rosters.safe_xml import DEEPEST, TOO_DEEP

Record = dict[str, Any]
DECIMAL = re.compile(r"[-+]?\d{1,9}(?:\.\d{1,20})?")


def at(value: object, *path: str) -> object:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def text(value: object) -> str:
    return value.strip() if isinstance(value, str) else ""


def decimal(value: object) -> float | None:
    """Programs write numbers as numbers or as text, and change their minds between versions."""
    written = str(value).strip() if isinstance(value, str | int | float) else ""
    return float(written) if DECIMAL.fullmatch(written) else None


def whole(value: object) -> int | None:
    number = decimal(value)
    return None if number is None else int(number)


def records(value: object) -> list[Record]:
    """The records of a list, or of an object that is keyed by position."""
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [item for item in items if isinstance(item, dict)]


def walk(
    value: object, branches: Iterable[str], keep: Callable[[Record], bool] = bool, depth: int = 0
) -> Iterator[Record]:
    """Each record and those nested in it, leaving out all under one that is not kept."""
    if depth > DEEPEST:
        raise Refusal(TOO_DEEP)
    for record in filter(keep, records(value)):
        yield record
        for branch in branches:
            yield from walk(record.get(branch), branches, keep, depth + 1)
