"""Telling whether text is a table, and splitting it into cells."""

import csv
import re
from collections.abc import Iterator, Sequence

from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from tournament.rosters.markup import DECORATION, plain_line, without_emphasis
from tournament.rosters.tables.grid import NUMBER, Grid, make_grid
from tournament.rosters.tables.header import find_header, heads_names, known_keys
from tournament.rosters.tables.table import lies_sideways

SEPARATORS = "\t|;,"
SEP_LINE = re.compile(r'"?sep=([^\w"])"?[,;\t ]*', re.IGNORECASE)
PIPE = re.compile(r"(?<!\\)\|")
MARKDOWN_ESCAPE = re.compile(r"\\([|*_\\])")
SAMPLE_LINES = 60
SAMPLE_WIDTH = 2000


def find_headed_table(lines: Sequence[str], ruleset: Ruleset) -> Grid | None:
    """The text as a table, split by the separator that brings out the most headings."""
    if declared := SEP_LINE.fullmatch(lines[0]):
        return _split(["", *lines[1:]], declared[1])
    scores = {each: _headings_found(lines, each, ruleset) for each in SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return _split(lines, best) if scores[best] else None


def find_unheaded_table(lines: Sequence[str]) -> Grid | None:
    """Commas alone make no table, since names have them: it takes numbers, tabs or bars."""
    if any("=" in line for line in lines):
        return None
    for separator in SEPARATORS:
        rows = _sample(lines, separator).rows
        if separator in "\t|":
            split = [row for row in rows if len(row.filled) > 1 and plain_line(row.filled[0])]
            split += [row for row in rows if separator == "|" and lines[row.number - 1][0] == "|"]
        else:
            split = [row for row in rows if any(map(NUMBER.fullmatch, row.cells))]
            split = [row for row in split if len(row.cells) > 1]
            # A spreadsheet pads a column of names with the separators of its empty columns.
            split += [row for row in rows if len(row.filled) == 1 < len(row.cells)]
        if rows and 2 * len(split) >= len(rows):
            return _split(lines, separator)
    return None


def refuse_cut_short(grid: Grid, lines: Sequence[str]) -> None:
    """A saved table has rows of one length, so a short last one with no line end was cut."""
    widths = {len(row.cells) for row in grid.rows[-20:-1]}
    if len(widths) == 1 and lines[-1].strip() and len(grid.rows[-1].cells) < min(widths):
        last = grid.rows[-1]
        raise Refusal(f"It is cut short: row {last.number} stops before its last column.")


def _sample(lines: Sequence[str], separator: str) -> Grid:
    """The start of the text, split roughly, since it may well not be a table."""
    start = next((index for index, line in enumerate(lines) if line.strip(SEPARATORS + " ")), 0)
    sample = [line[:SAMPLE_WIDTH] for line in lines[start : start + SAMPLE_LINES]]
    return make_grid([*[[]] * start, *(_split_line(line, separator) for line in sample)])


def _headings_found(lines: Sequence[str], separator: str, ruleset: Ruleset) -> int:
    sample = _sample(lines, separator)
    if lies_sideways(sample, ruleset):
        return len(known_keys((row.filled[0] for row in sample.rows), ruleset))
    header = find_header(sample.rows, ruleset)
    if not header:
        return 0
    keys = known_keys(header.cells, ruleset)
    if len(keys) > 2 or heads_names(header):
        return len(keys)
    # "Lance, Knight of the Rose" heads a list of names, and so does "Knight, the Black".
    body = [row for row in sample.rows if row.number > header.number]
    alike = sum(len(row.cells) == len(header.cells) for row in body)
    has_numbers = any(NUMBER.fullmatch(cell) for row in body for cell in row.cells)
    is_prose = separator == "," and ", " in lines[header.number - 1] and "player" not in keys
    return len(keys) if (has_numbers or not is_prose) and 2 * alike > len(body) else 0


def _split(lines: Sequence[str], separator: str) -> Grid:
    if separator == "|":
        return make_grid(map(_markdown_cells, lines))
    try:
        return make_grid(_records([line + "\n" for line in lines], separator))
    except csv.Error:
        return make_grid(_records_with_stray_quotes(lines, separator))


def _records(lines: list[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=True)


def _records_with_stray_quotes(lines: Sequence[str], separator: str) -> Iterator[list[str]]:
    """Typed text has names like "Mad" Jack. An unclosed quote would swallow the rows after it."""
    for number, line in enumerate(lines, 1):
        cells = _split_line(line, separator)
        if line.count('"') % 2 and any(cell.lstrip().startswith('"') for cell in cells):
            raise Refusal(
                f"Line {number} opens a quotation mark and does not close it. "
                "The table may be cut short."
            )
        yield cells


def _split_line(line: str, separator: str) -> list[str]:
    if separator == "|":
        return _markdown_cells(line)
    try:
        tidied = line.replace(f'" {separator}', f'"{separator}').rstrip(" ")
        return next(_records([tidied], separator), [])
    except csv.Error:
        return line.split(separator)


def _markdown_cells(line: str) -> list[str]:
    line = line.strip()
    if DECORATION.fullmatch(line):
        return []
    cells = PIPE.split(line.removeprefix("|"))
    if line.startswith("|") and not cells[-1]:
        cells.pop()
    return [MARKDOWN_ESCAPE.sub(r"\1", without_emphasis(cell)) for cell in cells]
