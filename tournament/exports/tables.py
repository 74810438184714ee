"""The tournament as rows and columns, for spreadsheets."""

from collections.abc import Iterator
from dataclasses import dataclass

from jousting.log import LoggedPass
from tournament.exports.wounds import wounds_in
from tournament.progress import places
from tournament.reports import results, scenes
from tournament.reports.bouts import bout_report
from tournament.reports.chronicle import Scope
from tournament.reports.knights import LedgerEntry
from tournament.reports.purse import purse_report
from tournament.reports.standings import standings
from tournament.reports.vantage import Vantage

Cell = str | int | None
Row = list[Cell]
FigureColumns = dict[str, tuple[str, int]]
"""By heading: a key of a bout's results, and the side to take from it."""


@dataclass(frozen=True)
class Table:
    title: str
    header: list[str]
    rows: Iterator[Row]
    """Made as they are read, so that a preview costs only what it shows."""


def standings_table(vantage: Vantage, scope: Scope) -> Table:
    hp = vantage.hp_label
    header = ["Rank", "Knight", "Player", "Seed", "Won", "Lost", "Unhorsings", "Damage taken"]
    header += [hp, f"Full {hp}", "Condition", "Placed by", "Byes among the wins"]
    return Table("Standings", header, _standings(vantage, scope))


def bouts_table(vantage: Vantage, scope: Scope) -> Table:
    header = ["Bout", "Day", "Section", "Round", "First knight", "Second knight", "Winner"]
    header += ["Ending", "Passes"]
    figures = _figure_columns(vantage)
    return Table("Bouts", [*header, *figures, "Note"], _bouts(vantage, scope, figures))


def passes_table(vantage: Vantage, scope: Scope) -> Table:
    header = ["Bout", "Day", "Pass", "First knight", "Second knight", "First roll", "Second roll"]
    header += ["First damage taken", "Second damage taken", "Story", "All rolls"]
    header += ["First choice", "Second choice"] * vantage.ruleset.has_secret_choices
    return Table("Passes", header, _passes(vantage, scope))


def wounds_table(vantage: Vantage, scope: Scope) -> Table:
    rows: Iterator[Row] = (
        [entry.knight.name, entry.day, entry.bout, _change(entry), entry.cause]
        for entry in wounds_in(vantage, scope)
    )
    return Table("Wounds", ["Knight", "Day", "Bout", "Change", "Cause"], rows)


def scenes_table(vantage: Vantage, scope: Scope) -> Table | None:
    """Only if any has been played."""
    rows: list[Row] = [
        [scene.day, scene.title, scene.text, ", ".join(knight.name for knight in scene.knights)]
        for scene in scenes.told(vantage)
        if scope.bout is None and scope.day in (None, scene.day)
        if scope.concerns(knight.number for knight in scene.knights)
    ]
    return Table("Scenes", ["Day", "Title", "Text", "Knights"], iter(rows)) if rows else None


def purse_table(vantage: Vantage, scope: Scope) -> Table | None:
    """Only for a whole tournament that has a purse."""
    purse = purse_report(vantage) if scope.is_whole else None
    if purse is None:
        return None
    rows: Iterator[Row] = ([each.name, *each.amounts, each.total] for each in purse.all_accounts)
    return Table("Purse", ["Account", *purse.headings, "Won or owed"], rows)


def _bouts_in(vantage: Vantage, scope: Scope) -> Iterator[int]:
    state = vantage.state
    return (bout for bout in results.bouts_in_order(state) if scope.covers(state, bout))


def _standings(vantage: Vantage, scope: Scope) -> Iterator[Row]:
    rows = standings(vantage)
    ranked = {row.knight.number: row for row in rows}
    for card in [row.knight for row in rows] or vantage.knights():
        if not scope.concerns([card.number]):
            continue
        row, health = ranked.get(card.number), card.health
        record = [row.seed, row.wins, row.losses, row.unhorsings, row.damage] if row else [None] * 5
        yield [
            *(row.rank if row else None, card.name, card.player, *record),
            *(health.hp, health.max_hp, card.status or health.words, row.reason if row else None),
            row.byes if row else None,
        ]


def _figure_columns(vantage: Vantage) -> FigureColumns:
    measures = {"hp": vantage.hp_label} | (
        {"luck": "luck"} if vantage.state.ruleset.has_luck else {}
    )
    scores = {"First score": ("score", 0), "Second score": ("score", 1)}
    return (scores if vantage.ruleset.goal else {}) | {
        f"{whose} {label} {when}": (f"{measure}_{when}", side)
        for measure, label in measures.items()
        for side, whose in enumerate(("First", "Second"))
        for when in ("before", "after")
    }


def _bouts(vantage: Vantage, scope: Scope, columns: FigureColumns) -> Iterator[Row]:
    for number in _bouts_in(vantage, scope):
        bout = results.bout_result(vantage, number)
        figures = [bout[key][side] for key, side in columns.values()]
        yield [
            *(number, bout["day"], bout["section"], bout["title"], *bout["knights"]),
            *(bout["winner"], bout["ending"], bout["passes"], *figures, bout["note"]),
        ]


def _passes(vantage: Vantage, scope: Scope) -> Iterator[Row]:
    for bout in _bouts_in(vantage, scope):
        result = vantage.state.results.get(bout)
        if bout not in vantage.state.calls or (result and not result.events):
            continue
        report, knights = bout_report(vantage, bout), places.knights_in(vantage.state, bout)
        for logged in report.log:
            damage = zip(knights, logged.damage, strict=True)
            yield [
                *(bout, report.card.day, logged.number or logged.title),
                *map(vantage.name, knights),
                *(_charge(logged, side) for side in (0, 1)),
                *(taken if vantage.sees_numbers(knight) else None for knight, taken in damage),
                logged.account,
                "; ".join(logged.rolls_in_words),
                *(chose.label for chose in logged.choices if vantage.ruleset.has_secret_choices),
            ]


def _change(entry: LedgerEntry) -> Cell:
    """In a word, where the figure is hidden."""
    return entry.change or ("healed" if entry.is_gain else "hurt")


def _charge(logged: LoggedPass, side: int) -> int | None:
    return next((r.total for r in logged.rolls if r.is_charge and r.side == side), None)
