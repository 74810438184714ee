"""Finding a table's header, and what each of its columns holds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from tournament.rosters.draft import listed
from tournament.rosters.tables.grid import NUMBER, Row, column_letters
from tournament.rosters.vocabulary import NAME_WORDS, every_vocabulary, vocabulary_of

MOST_HEADINGS = 300


@dataclass(frozen=True)
class Header:
    headings: Sequence[str]
    columns: dict[str, list[int]]
    """For each cell of a draft, the columns that claim to hold it."""
    notes: list[str]


def known_keys(cells: Iterable[str], ruleset: Ruleset) -> set[str]:
    """The cells of a draft that these words name, in any ruleset."""
    vocabularies = every_vocabulary(ruleset)
    words = [cell for cell in cells if cell and not cell.isdigit()][:MOST_HEADINGS]
    keys = (next(filter(None, (each.key(word) for each in vocabularies)), "") for word in words)
    return set(keys) - {""}


def is_header(row: Row, ruleset: Ruleset) -> bool:
    """A knight called Lance, played by Rider, still has more numbers than that in the row."""
    numbers = sum(1 for cell in row.cells if NUMBER.fullmatch(cell))
    keys = known_keys(row.cells, ruleset)
    return len(keys) > 1 and (not numbers or len(keys) > 2)


def find_header(rows: Sequence[Row], ruleset: Ruleset) -> Row | None:
    """The first row of headings; failing that, one that at least heads the names."""
    for row in rows:
        if is_header(row, ruleset):
            return row
    wordy = [
        row
        for row in rows[:10]
        if len(row.filled) > 1 and not any(map(NUMBER.fullmatch, row.cells))
    ]
    candidates = [row for row in wordy if heads_names(row)] + wordy[:1]
    return next((row for row in candidates if known_keys(row.cells, ruleset)), None)


def heads_names(row: Row) -> bool:
    """Whether a cell is a heading for names that nobody would be called."""
    return any(cell.casefold() in NAME_WORDS for cell in row.cells)


def read_header(row: Row, above: Row | None, body: Sequence[Row], ruleset: Ruleset) -> Header:
    vocabulary = vocabulary_of(ruleset)
    headings = list(row.cells)
    if above and above.number == row.number - 1:
        # A heading merged over two rows is stored in the upper one.
        upper = [cell if vocabulary.key(cell) else "" for cell in above.cells]
        headings = [cell or Row(0, upper).cell(column) for column, cell in enumerate(headings)]
    vocabulary.refuse_other_ruleset(headings)
    columns: dict[str, list[int]] = {}
    for column, heading in enumerate(headings):
        if key := vocabulary.exact_key(heading):
            columns.setdefault(key, []).append(column)
    exact = set(columns)
    notes = []
    for column, heading in enumerate(headings):
        if (key := vocabulary.key(heading)) and key not in exact:
            columns.setdefault(key, []).append(column)
            notes.append(f"{listed([heading])} was read as {vocabulary.label(key)}.")
    if "name" not in columns:
        columns["name"] = [_unheaded_names(row, columns, body)]
        notes.append(f"The names were taken from column {column_letters(columns['name'][0])}.")
    return Header(headings, columns, notes + _ignored(headings, columns, body))


def _unheaded_names(header: Row, columns: dict[str, list[int]], body: Sequence[Row]) -> int:
    """The first column of words that stands before every column we know."""
    for column in range(min((min(claims) for claims in columns.values()), default=0)):
        values = [value for row in body if (value := row.cell(column))]
        if values and not any(map(NUMBER.fullmatch, values)):
            return column
    raise Refusal(f"No column is headed Name or Knight. Its headings are {listed(header.filled)}.")


def _ignored(headings: list[str], columns: dict[str, list[int]], body: Sequence[Row]) -> list[str]:
    used = {column for claims in columns.values() for column in claims}
    filled = {column for row in body for column, cell in enumerate(row.cells) if cell}
    ignored = [
        heading or f"column {column_letters(column)}"
        for column, heading in enumerate(headings)
        if column not in used and (heading or column in filled)
    ]
    return [f"Unknown columns were ignored: {listed(ignored)}."] if ignored else []
