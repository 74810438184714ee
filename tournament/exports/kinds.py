"""The kinds of export. A new one is a function and an entry here."""

import json
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, replace

from jousting.refusal import Refusal, quoted
from tournament.archive.writing import write_archive
from tournament.exports import discord, markdown, page, pdf, spreadsheets
from tournament.exports.filenames import file_stem
from tournament.exports.pictures import poster
from tournament.reports._secrets import SECRETS_MARK, shows_secrets
from tournament.reports.chronicle import Scope
from tournament.reports.chronicle.scope import PARTS
from tournament.reports.results import results
from tournament.reports.vantage import Vantage

Writer = Callable[[Vantage, Scope], bytes]


@dataclass(frozen=True)
class File:
    name: str
    media_type: str
    content: bytes

    @property
    def is_text(self) -> bool:
        return self.media_type.startswith("text/") or self.media_type.endswith(("json", "+xml"))


@dataclass(frozen=True)
class Kind:
    key: str
    title: str
    summary: str
    extension: str
    media_type: str
    write: Writer
    scopes: tuple[str, ...] = ()
    """The fields of a `Scope` that it honours. It ignores the others."""
    game_master_only: bool = False
    preview_label: str = "Preview"


def _titled(write: Writer) -> Writer:
    """For a kind that is headed by the tournament's name, which then warns of any secrets."""

    def write_marked(vantage: Vantage, scope: Scope) -> bytes:
        if shows_secrets(vantage):
            marked = copy(vantage.tournament)
            marked.name = f"{SECRETS_MARK}: {marked.name}"
            vantage = Vantage(marked, vantage.audience, vantage.state)
        return write(vantage, scope)

    return write_marked


def _write_json(vantage: Vantage, _: Scope) -> bytes:
    return f"{json.dumps(results(vantage), ensure_ascii=False, indent=2)}\n".encode()


def _write_archive(vantage: Vantage, _: Scope) -> bytes:
    return write_archive(vantage.tournament, has_secrets=_holds_secrets(vantage, "archive"))


KINDS: Mapping[str, Kind] = {
    kind.key: kind
    for kind in (
        Kind(
            "discord",
            "Discord",
            "The chronicle in messages that fit, ready to paste.",
            "txt",
            "text/plain; charset=utf-8",
            _titled(discord.write),
            (*PARTS, "full"),
            preview_label="View and copy",
        ),
        Kind(
            "png",
            "PNG picture",
            "The bracket with its arms, for a chat.",
            "png",
            "image/png",
            _titled(poster.write_png),
        ),
        Kind(
            "pdf",
            "PDF",
            "Bracket, standings, chronicle and wounds, typeset for print.",
            "pdf",
            "application/pdf",
            _titled(pdf.write),
            (*PARTS, "full"),
        ),
        Kind(
            "html",
            "Web page",
            "The whole tournament in one file that opens offline.",
            "html",
            "text/html; charset=utf-8",
            _titled(page.write),
        ),
        Kind(
            "markdown",
            "Markdown",
            "The chronicle, for a wiki or your campaign notes.",
            "md",
            "text/markdown; charset=utf-8",
            _titled(markdown.write),
            (*PARTS, "full"),
        ),
        Kind(
            "svg",
            "SVG picture",
            "The bracket with its arms, sharp at any size.",
            "svg",
            "image/svg+xml",
            _titled(poster.write_svg),
        ),
        Kind(
            "xlsx",
            "Excel workbook",
            "Sheets of standings, bouts, passes and wounds.",
            "xlsx",
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            spreadsheets.write_xlsx,
            PARTS,
        ),
        Kind(
            "csv",
            "CSV",
            "A row for each bout, for any spreadsheet.",
            "csv",
            "text/csv; charset=utf-8",
            spreadsheets.write_csv,
            PARTS,
        ),
        Kind(
            "json",
            "Results JSON",
            "Knights, bouts, dice and wounds, for other programs.",
            "json",
            "application/json",
            _write_json,
        ),
        Kind(
            "archive",
            "Archive",
            "Everything, secrets and undo included, to restore here or elsewhere.",
            "tiltyard.json",
            "application/json",
            _write_archive,
            game_master_only=True,
        ),
    )
}


def export(vantage: Vantage, kind_key: str, scope: Scope) -> File:
    kind = KINDS.get(kind_key)
    if kind is None:
        raise Refusal(f"There is no export {quoted(kind_key)}. Choose from {', '.join(KINDS)}.")
    if kind.game_master_only and not vantage.audience.is_game_master:
        raise Refusal(f"Only the game master can export the {kind.title.lower()}.")
    scope = replace(Scope(), **{name: getattr(scope, name) for name in kind.scopes})
    scope.check(vantage.state)
    mark = "-with-secrets" if _holds_secrets(vantage, kind.key) else ""
    name = f"{file_stem(vantage, scope)}{mark}.{kind.extension}"
    return File(name, kind.media_type, kind.write(vantage, scope))


def _holds_secrets(vantage: Vantage, kind_key: str) -> bool:
    """Only the archive has the game master's notes, stars and unplayed scenes."""
    state = vantage.state
    has_plot = state.scenes or any(k.notes or k.is_featured for k in state.entrants.values())
    return (kind_key == "archive" and bool(has_plot)) or shows_secrets(vantage)
