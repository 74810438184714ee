"""The side contests as rows and columns, for spreadsheets."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from tournament.exports.tables import Row, Table
from tournament.progress.contests import field, order
from tournament.progress.facts import Contest
from tournament.reports.chronicle import Scope
from tournament.reports.contests.cards import contest_card, in_order
from tournament.reports.contests.melees import MeleeReport
from tournament.reports.contests.trials import trial_report
from tournament.reports.vantage import Vantage

HEADER = ["Contest", "Day", "Kind", "Entrant", "Side", "Place", "Score"]
HEADER += ["Captives taken", "Left in round", "Captured by"]


def contests_table(vantage: Vantage, scope: Scope) -> Table | None:
    """A row for each entrant, if there are any contests."""
    within = _within(vantage, scope)
    rows = (row for contest in within for row in _rows(vantage, contest, scope))
    return Table("Side contests", HEADER, rows) if within else None


def with_contests(bouts: Table, vantage: Vantage, scope: Scope) -> Table:
    """For a file of one table: a row for each contest, under the headings that suit it."""

    def row(contest: Contest) -> Row:
        card = contest_card(vantage, contest)
        cells: dict[str, str | int] = {"Day": card.day, "Section": card.kind, "Round": card.name}
        cells |= {"Winner": "; ".join(who.name for who in card.winners), "Note": card.status}
        return list(map(cells.get, bouts.header))

    return replace(bouts, rows=chain(bouts.rows, map(row, _within(vantage, scope))))


def _within(vantage: Vantage, scope: Scope) -> list[Contest]:
    state = vantage.state
    return [
        contest
        for contest in in_order(vantage)
        if scope.bout is None and scope.day in (None, order.day_of(state, contest))
        if scope.concerns(field.knights_in(state, contest))
    ]


def _rows(vantage: Vantage, contest: Contest, scope: Scope) -> Iterator[Row]:
    card = contest_card(vantage, contest)
    heading: Row = [card.name, card.day, card.kind]
    if not contest.began:
        yield [*heading, *[None] * (len(HEADER) - len(heading))]
    elif contest.is_melee:
        report = MeleeReport(vantage, contest)
        captors = [rider.captor.number for rider in report.fallen if rider.captor]
        for side, rider in [(each, rider) for each in report.sides for rider in each.riders]:
            if scope.concerns([rider.knight.number]):
                placed = rider.knight.name, side.name, 1 if side.has_won else None, None
                fall = rider.fell_in or None, rider.captor.name if rider.captor else None
                yield [*heading, *placed, captors.count(rider.knight.number), *fall]
    else:
        for line in trial_report(vantage, contest).lines:
            if scope.concerns([line.who.knight.number if line.who.knight else None]):
                yield [*heading, line.who.name, None, line.rank, line.total, None, None, None]
