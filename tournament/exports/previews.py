"""What a page shows of an export before it is downloaded."""

from dataclasses import dataclass, field
from itertools import islice

from jousting.refusal import Refusal
from tournament.exports.discord import discord_messages
from tournament.exports.kinds import KINDS, export
from tournament.exports.tables import bouts_table
from tournament.reports.chronicle import Chronicle, Scope, chronicle
from tournament.reports.vantage import Vantage

LONGEST_EXCERPT = 6000
MOST_ROWS = 8


@dataclass(frozen=True)
class Preview:
    messages: list[str] = field(default_factory=list)
    text: str = ""
    rows: list[list[str]] = field(default_factory=list)
    has_picture: bool = False
    chronicle: Chronicle | None = None


def preview_of(vantage: Vantage, kind: str, scope: Scope) -> Preview:
    match kind:
        case "discord":
            return Preview(messages=discord_messages(vantage, scope))
        case "csv" | "xlsx":
            return Preview(rows=_first_rows(vantage, scope))
        case "svg" | "png":
            return Preview(has_picture=True)
        case "pdf" | "html":
            told = scope if KINDS[kind].scopes else Scope()
            return Preview(has_picture=told.is_whole, chronicle=chronicle(vantage, told))
        case "markdown" | "json":
            text = export(vantage, kind, scope).content.decode()
            return Preview(text=text[:LONGEST_EXCERPT] + "\n…" * (len(text) > LONGEST_EXCERPT))
    raise Refusal("That export has no preview.")


def _first_rows(vantage: Vantage, scope: Scope) -> list[list[str]]:
    """The header of the CSV and its first rows, as a spreadsheet shows them."""
    scope.check(vantage.state)
    table = bouts_table(vantage, scope)
    rows = islice(table.rows, MOST_ROWS)
    return [table.header, *(["" if cell is None else str(cell) for cell in row] for row in rows)]
