"""A stored tournament into an archive."""

from datetime import datetime
from typing import Any

from tournament.archive import envelope
from tournament.archive.tables import columns, refers_to, tables
from tournament.models import Tournament
from tournament.models._snapshots import snapshot


def write_archive(tournament: Tournament, *, has_secrets: bool = False) -> bytes:
    stored = Tournament.objects.filter(pk=tournament.pk)
    with snapshot(tournament):
        own = stored.values(*(column.name for column in columns(Tournament))).get()
        rows = _read_tables(tournament)
    mark = {"secrets": True} if has_secrets else {}
    return envelope.seal({"tournament": mark | own, "tables": rows})


def _read_tables(tournament: Tournament) -> dict[str, list[dict[str, Any]]]:
    found = {}
    positions: dict[str | None, dict[int, int]] = {}
    for name, model in tables().items():
        kept = {column.name: positions.get(refers_to(column)) for column in columns(model)}
        query = model._default_manager.filter(tournament=tournament).order_by("pk")
        rows = list(query.values("pk", *kept))
        positions[name] = {row["pk"]: position for position, row in enumerate(rows)}
        found[name] = [{key: _plain(row[key], kept[key]) for key in kept} for row in rows]
    return found


def _plain(value: Any, positions: dict[int, int] | None) -> Any:
    if positions is not None:
        return positions.get(value)
    return value.isoformat() if isinstance(value, datetime) else value
