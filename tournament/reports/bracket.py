"""The bracket, ready to draw."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from tournament.brackets.base import Shape
from tournament.brackets.board import Listed
from tournament.brackets.pairing import CHALLENGE
from tournament.limits import MOST_KNIGHTS
from tournament.progress import honours, places, timetable
from tournament.reports import agenda, layout, standings
from tournament.reports.cards import BoutCard, bout_card, what_cards_show
from tournament.reports.layout import Column, Figure
from tournament.reports.standings import StandingRow
from tournament.reports.vantage import Vantage

WIDEST_CROSS_TABLE, MOST_CROSS_TABLES = 8, 4
"""Past this many knights in one, or this many of them, a brief report's tables have no cells."""
BOUTS_BESIDE_A_TABLE = 32


@dataclass(frozen=True)
class RoundReport:
    stage: int
    title: str
    days: str
    cards: list[BoutCard]
    joint: str
    """How it leads to the next column: "pairs", "straight", or blank for not at all."""


@dataclass(frozen=True)
class Cell:
    """One knight's bout against another in a cross-table."""

    bout: int
    foe: str
    mark: str
    outcome: str


@dataclass(frozen=True)
class TableRow:
    standing: StandingRow
    cells: list[Cell | None]
    goes_through: bool = False
    is_passed_over: bool = False
    """Placed high enough to go through, but not fit to."""


@dataclass(frozen=True)
class FigureReport:
    title: str
    shape: Shape
    stages: list[int]
    rounds: list[RoundReport]
    """Empty for a cross-table."""
    aside: list[BoutCard]
    table: list[TableRow]


@dataclass(frozen=True)
class BracketReport:
    figures: list[FigureReport]
    part: int
    part_titles: list[str]
    tabs: dict[int, str]
    """The rounds on this part, for a phone to show one at a time."""
    stage: int
    table_round: RoundReport | None
    """That round's bouts, if it is one that the figures show only as cross-tables."""
    challenges: list[BoutCard]
    to_be_paired: str
    table_rounds: Sequence[RoundReport] = ()
    """That round, and as many of its day's next ones as there is room for."""

    @property
    def part_title(self) -> str:
        return self.part_titles[self.part - 1]

    @property
    def neighbours(self) -> list[tuple[int, str]]:
        """The rounds before and after."""
        tabs, here = list(self.tabs.items()), list(self.tabs).index(self.stage)
        return tabs[max(here - 1, 0) : here] + tabs[here + 1 : here + 2]

    @property
    def has_brief_table(self) -> bool:
        return any(figure.table and not figure.table[0].cells for figure in self.figures)


def bracket_report(
    vantage: Vantage,
    *,
    near: int | None,
    part: int | None = None,
    stage: int | None = None,
    is_brief: bool = False,
) -> BracketReport:
    """The part and the round that were asked for, or else those of the bout `near`."""
    state = vantage.state
    parts = layout.parts(state)
    near = near and agenda.nearest(state, near)
    if part is None or not 1 <= part <= len(parts):
        holds = (n for n, each in enumerate(parts, 1) if any(near in f.bouts for f in each))
        part = next(holds, 1)
    nearest = state.fixtures[near].pairing.stage if near else 1
    reports = partial(figure_reports, vantage, parts[part - 1], is_brief=is_brief)
    figures = reports(current=stage or nearest)
    tabs = _tabs(vantage, figures)
    usual = max((tab for tab in tabs if tab <= nearest), default=min(tabs))
    wanted = stage if stage and stage in tabs else usual
    if wanted != (stage or nearest):
        figures = reports(current=wanted)
    table_rounds = _table_rounds(vantage, parts[part - 1], wanted)
    return BracketReport(
        figures=figures,
        part=part,
        part_titles=[_part_title(each) for each in parts] if len(parts) > 1 else [],
        tabs=tabs,
        stage=wanted,
        table_round=next(iter(table_rounds), None),
        challenges=[
            bout_card(vantage, f.bout) for f in places.by_section(state).get(CHALLENGE, ())
        ],
        to_be_paired=_to_be_paired(vantage),
        table_rounds=table_rounds,
    )


def figure_reports(
    vantage: Vantage, figures: Iterable[Figure], *, is_brief: bool = False, current: int = 0
) -> list[FigureReport]:
    """A brief one shows no health in a finished round, unless it is the `current` one."""
    figures, reports = list(figures), []
    are_many = sum(figure.shape is Shape.CROSS_TABLE for figure in figures) > MOST_CROSS_TABLES
    widest = MOST_KNIGHTS if not is_brief else 0 if are_many else WIDEST_CROSS_TABLE
    for figure in figures:
        stages = [column.stage for column in figure.columns]
        rounds: list[RoundReport] = []
        table: list[TableRow] = []
        if figure.shape is Shape.CROSS_TABLE:
            table = _cross_table(vantage, figure.section, widest)
        else:
            onward = [*figure.columns[1:], None]
            for column, after in zip(figure.columns, onward, strict=True):
                is_narrow = is_brief and column.stage != current
                rounds.append(_round(vantage, figure, column, after, is_narrow))
        aside = [bout_card(vantage, bout) for bout in figure.aside]
        reports.append(FigureReport(figure.title, figure.shape, stages, rounds, aside, table))
    return reports


def _table_rounds(vantage: Vantage, figures: list[Figure], stage: int) -> list[RoundReport]:
    tables = [figure for figure in figures if figure.shape is Shape.CROSS_TABLE]
    by_stage: dict[int, tuple[int, ...]] = {}
    for column in (column for table in tables for column in table.columns):
        by_stage[column.stage] = by_stage.get(column.stage, ()) + column.bouts
    rounds: list[RoundReport] = []
    # Pools fill the page without them.
    room = BOUTS_BESIDE_A_TABLE if len(tables) == 1 else 0
    while bouts := by_stage.get(stage + len(rounds)):
        room -= len(bouts)
        day = timetable.day_of(vantage.state, bouts[0])
        if rounds and (room < 0 or day != rounds[0].cards[0].day):
            break
        rounds.append(_round(vantage, tables[0], Column(stage + len(rounds), bouts), None))
    return rounds


def _round(
    vantage: Vantage, figure: Figure, column: Column, onward: Column | None, is_narrow: bool = False
) -> RoundReport:
    joint = ""
    if onward and figure.shape is Shape.TREE:
        joint = "straight" if len(onward.bouts) == len(column.bouts) else "pairs"
    state = vantage.state
    if is_narrow and state.results.has_all(column.bouts):
        # Its cards keep the health that they were made with, so that a wound leaves them alone.
        made_from = [places.edition(state), vantage.audience, state.entrants]
    else:
        made_from = what_cards_show(vantage, column.bouts)
    return vantage.reused((column, joint), made_from, partial(_new_round, vantage, column, joint))


def _new_round(vantage: Vantage, column: Column, joint: str) -> RoundReport:
    cards = [bout_card(vantage, bout) for bout in column.bouts]
    days = sorted({card.day for card in cards if not card.is_bye} or {cards[0].day})
    span = f"Day {days[0]}" if len(days) == 1 else f"Days {days[0]}–{days[-1]}"
    return RoundReport(column.stage, cards[0].title, span, cards, joint)


def _cross_table(vantage: Vantage, section: str, widest: int) -> list[TableRow]:
    knights = map(vantage.knight, standings.knights_in_table(vantage.state, section))
    made_from = places.edition(vantage.state), *knights
    make = partial(_table_rows, vantage, section, widest)
    return vantage.reused((TableRow, section, widest), made_from, make)


def _table_rows(vantage: Vantage, section: str, widest: int) -> list[TableRow]:
    rows = standings.table_of(vantage, section)
    foes = [] if len(rows) > widest else rows
    board, named = places.board(vantage.state, section), vantage.state.qualifiers.get(section)
    passed_over = honours.passed_over(vantage.state, board, section)
    through = {places.stand_in(vantage.state, k) for k in named.knights if k} if named else set()
    met = {frozenset(bout.knights): bout for bout in board.bouts} if foes else {}
    return [
        TableRow(
            row,
            [
                _cell(vantage, met.get(frozenset((row.knight.number, foe.knight.number))), row, foe)
                for foe in foes
            ],
            goes_through=places.stand_in(vantage.state, row.knight.number) in through,
            is_passed_over=row.knight.number in passed_over,
        )
        for row in rows
    ]


def _cell(vantage: Vantage, bout: Listed | None, row: StandingRow, foe: StandingRow) -> Cell | None:
    if bout is None:
        return None
    if bout.ending:
        mark, outcome = ("W", "won") if bout.winner == row.knight.number else ("L", "lost")
    elif bout.begun:
        mark, outcome = "Now", "riding"
    else:
        mark, outcome = f"Day {timetable.day_of(vantage.state, bout.number)}", "coming"
    return Cell(bout.number, foe.knight.name, mark, outcome)


def _tabs(vantage: Vantage, figures: list[FigureReport]) -> dict[int, str]:
    """A round of nothing but byes has none."""
    stages = vantage.state.format.stages
    tabs: dict[int, str] = {}
    for figure in figures:
        if figure.table:
            tabs |= {stage: stages[stage - 1].title for stage in figure.stages}
        tabs |= {r.stage: r.title for r in figure.rounds if not all(c.is_bye for c in r.cards)}
    return dict(sorted(tabs.items())) or {figures[0].stages[0]: "Byes"}


def _part_title(part: list[Figure]) -> str:
    first, last = part[0].title, part[-1].title
    return first if first == last else f"{first} to {last}"


def _to_be_paired(vantage: Vantage) -> str:
    state = vantage.state
    for number, day in timetable.unpaired_stages(state).items():
        stage = state.format.stages[number - 1]
        if not stage.if_needed and not vantage.is_over:
            return f"{stage.title} is paired on day {day}, once the round before it is decided."
    return ""
