"""Parsing an archive's tables a few rows at a time.

Parsed whole, a true archive takes ten times its size in memory, and `[{},{},…]` nearly thirty.
"""

import json
import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Any

BATCH = 64 * 1024
LARGEST_PIECE = 4 * 1024 * 1024
"""Bytes that are parsed at once. The longest row is a bout's result, at about 500 a pass."""
MOST_MARKS = 6_000_000
"""Of commas, or of one kind of bracket. A true archive of 64 MB has under five million."""
MOST_LARGE_NUMBERS = 1_000_000
"""In arrays, where each takes ten times its length in memory. True ones are knights' numbers."""
TABLE_DEPTH = 2

LARGE_NUMBER_IN_ARRAY = re.compile(rb",\s*(?:-|\d{3})")
# The repeat is bounded because `re` keeps a record of every turn.
UP_TO_A_BRACKET = re.compile(rb'(?:"[^"]*"?|[^"\[\]{}]+){0,100}(?:([\[{])|([\]}]))?')


class TooDense(ValueError):
    """It cannot be read within the memory that an archive is allowed."""


class Rows:
    """A JSON array, which is parsed afresh each time that it is read."""

    def __init__(self, content: bytes, cuts: list[int]) -> None:
        """`cuts` are where it begins, where some of its rows end, and its closing bracket."""
        self._content = content
        self._cuts = cuts
        self._count: int | None = None

    def batches(self) -> Iterator[list[Any]]:
        for start, end in pairwise(self._cuts):
            text = self._content[start:end].decode(errors="surrogatepass")
            # A later batch begins with a comma, which needs something before it.
            yield json.loads(f"{text}]") if start == self._cuts[0] else json.loads(f"[0{text}]")[1:]

    def __len__(self) -> int:
        if self._count is None:
            self._count = sum(map(len, self.batches()))
        return self._count


def parse(content: bytes) -> Any:
    """As `json.loads`, but with `Rows` for the arrays at the depth of an archive's tables."""
    if not (encoding := json.detect_encoding(content)).startswith("utf-8"):
        content = content.decode(encoding).encode()
    excess = islice(LARGE_NUMBER_IN_ARRAY.finditer(content), MOST_LARGE_NUMBERS, None)
    if max(map(content.count, b",[{")) > MOST_MARKS or any(excess):
        raise TooDense
    tables, between, end = [], bytearray(), 0
    for cuts in _find_tables(content):
        tables.append(Rows(content, cuts))
        between += content[end : cuts[0]] + b"NaN"
        end = cuts[-1] + 1
        if len(between) > BATCH:
            raise TooDense
    in_order = iter(tables)
    return json.loads(between + content[end:], parse_constant=lambda _: next(in_order, None))


def canonical(value: object) -> Iterator[str]:
    """The value as JSON with sorted keys and no spaces, in pieces."""
    if isinstance(value, dict):
        yield "{"
        for position, key in enumerate(sorted(value)):
            yield f"{',' if position else ''}{json.dumps(key)}:"
            yield from canonical(value[key])
        yield "}"
    elif isinstance(value, Rows):
        yield "["
        for position, batch in enumerate(filter(None, value.batches())):
            yield ("," if position else "") + "".join(canonical(batch))[1:-1]
        yield "]"
    else:
        yield json.dumps(value, sort_keys=True, separators=(",", ":"))


def _find_tables(content: bytes) -> Iterator[list[int]]:
    # With its escapes blanked, a string runs from one quotation mark to the next.
    plain = content.replace(b"\\\\", b"  ").replace(b'\\"', b"  ")
    depth = last_cut = 0
    cuts: list[int] = []
    for match in UP_TO_A_BRACKET.finditer(plain):
        (opening, closing), end = match.groups(), match.end()
        if end - last_cut > LARGEST_PIECE:
            raise TooDense
        depth += bool(opening) - bool(closing)
        if opening == b"[" and depth == TABLE_DEPTH + 1:
            cuts = [last_cut := end - 1]
        elif cuts and closing and depth == TABLE_DEPTH + 1 and end - last_cut > BATCH:
            cuts.append(last_cut := end)
        elif cuts and closing == b"]" and depth == TABLE_DEPTH:
            yield [*cuts, last_cut := end - 1]
            cuts = []
    if cuts:
        raise ValueError("A table is cut short.")
