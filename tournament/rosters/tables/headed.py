"""Reading the rows under a table's header as knights."""

import re
from collections.abc import Sequence
from decimal import Decimal

from jousting.fields import NO, YesNo
from jousting.refusal import quoted
from jousting.rulesets import Ruleset
from tournament.rosters.draft import WHOLE_ROW, Draft, Reading, listed, make_draft
from tournament.rosters.export import unguard_formula
from tournament.rosters.tables.grid import NUMBER, Row
from tournament.rosters.tables.header import Header
from tournament.rosters.vocabulary import heads_a_group, squeezed

SUMMARIES = {"total", "totals", "grandtotal", "subtotal", "sum", "average", "avg", "mean"}
TICKS = {"x", "✓", "✔"}
REMARK = re.compile(r"[:\d]|\.$|(?: \S+){6}|\b(?:players|npcs|knights|notes?)\b", re.IGNORECASE)
SCIENTIFIC = re.compile(r"-?\d(?:[.,]\d{1,15})?[eE][-+]?0{0,2}\d")
TEXT_FORMULA = re.compile(r'^="([^"]*)"$')


class HeadedTable:
    def __init__(self, header: Header, body: Sequence[Row], ruleset: Ruleset, unit: str) -> None:
        self.header = header
        self.body = body
        self.ruleset = ruleset
        self.unit = unit
        self.stats = [stat for stat in ruleset.stats if stat.key in header.columns]
        self.essentials = [header.columns[stat.key][0] for stat in self.stats if stat.essential]
        self.notes = list(header.notes)
        self.blanks = self._meaning_of_blanks()
        self.widths = {len(row.cells) for row in body}
        self.has_stats = any(map(self._stat_values, body))

    def read(self, above: Sequence[Row]) -> Reading:
        """`above` holds titles, and also knights if the header was sorted in among them."""
        drafts = [self._draft(row, after_gap=False) for row in above if self._has_good_stats(row)]
        passed = [row.filled[0] for row in above if not self._has_good_stats(row)]
        if passed:
            self.notes.append(f"Passed over above the header: {listed(passed)}.")
        passed = []
        for index, row in enumerate(self.body):
            if self._is_knight(row):
                after_gap = index > 0 and self.body[index - 1].number < row.number - 1
                drafts.append(self._draft(row, after_gap=after_gap))
            elif any(cell.casefold() not in NO for cell in row.filled):
                passed.append(f"{self.unit} {row.number}: {row.filled[0]}")
        if passed:
            self.notes.append(f"Passed over as not knights: {listed(passed)}.")
        return Reading(drafts, self.notes)

    def _values(self, row: Row, key: str) -> list[str]:
        cells = (row.cell(column) for column in self.header.columns.get(key, ()))
        return list(dict.fromkeys(filter(None, cells)))

    def _stat_values(self, row: Row) -> list[str]:
        return [value for stat in self.stats for value in self._values(row, stat.key)]

    def _has_good_stats(self, row: Row) -> bool:
        numbers = sum(1 for value in self._stat_values(row) if NUMBER.fullmatch(value))
        # Where there is room for two numbers, one alone may be part of a title.
        needed = 2 if len(self.stats) > 1 else 1
        return bool(self._values(row, "name")) and numbers >= needed

    def _is_knight(self, row: Row) -> bool:
        if len(row.filled) == 1 and heads_a_group(row.filled[0]):
            return False
        if names := self._values(row, "name"):
            return squeezed(names[0]) not in SUMMARIES or bool(self._values(row, "player"))
        if squeezed(row.filled[0]) in SUMMARIES:
            return False
        # Spare rows of a sheet hold unticked boxes and formulas that come to 0.
        values = self._stat_values(row) + self._values(row, "player")
        return any(value.casefold() not in NO for value in values)

    def _meaning_of_blanks(self) -> dict[str, str]:
        """In a column of ticks, a blank is a no, whatever the stat's default."""
        blanks = {}
        knights = [row for row in self.body if self._is_knight(row)]
        for stat in self.stats:
            if not (isinstance(stat, YesNo) and stat.default):
                continue
            words = {"".join(self._values(row, stat.key)).casefold() for row in knights}
            if "" in words and len(words) > 1 and not words & NO:
                blanks[stat.key] = stat.write(not words <= TICKS | {""})
                self.notes.append(f"A blank under {stat.label} was read as {blanks[stat.key]}.")
        return blanks

    def _draft(self, row: Row, *, after_gap: bool) -> Draft:
        found = dict(self.blanks)
        doubts = {}
        for key, columns in self.header.columns.items():
            values = self._values(row, key)
            if not values:
                continue
            is_name = key in {"name", "player"}
            text = TEXT_FORMULA.sub(r"\1", values[0])
            found[key] = unguard_formula(text) if is_name else _plain_number(text)
            if len(values) > 1:
                headings = listed([self.header.headings[column] for column in columns])
                doubts[key] = f"The columns {headings} disagree: {listed(values)}."
        if self._has_stat_for_player(row):
            doubts["player"] = (
                f"{quoted(found['player'])} is a number, so the stats may be a column too far left."
            )
        elif doubt := self._doubt_about_shape(row, after_gap):
            doubts[WHOLE_ROW] = doubt
        return make_draft(found, self.ruleset, f"{self.unit} {row.number}", doubts)

    def _doubt_about_shape(self, row: Row, after_gap: bool) -> str:
        width = len(self.header.headings)
        count = f"It has {len(row.cells)} cells where the header has {width}"
        if len(row.cells) > width and (any(row.cells[width:]) or self._name_may_be_split(row)):
            return f"{count}. A name with a comma needs quotation marks round it."
        if len(row.cells) < width and self._stat_values(row) and self._may_have_shifted(row):
            return f"{count}, so some may be in the wrong column."
        stands_alone = after_gap and self.has_stats and len(row.filled) == 1
        if stands_alone and (len(row.cells) < width or REMARK.search(row.filled[0])):
            return "This may be a heading or a remark. If so, remove it."
        return ""

    def _name_may_be_split(self, row: Row) -> bool:
        after_name = row.cell(self.header.columns["name"][0] + 1)
        usual = len(self.header.headings) in self.widths
        return usual and bool(after_name) and not NUMBER.fullmatch(after_name)

    def _has_stat_for_player(self, row: Row) -> bool:
        """Whether the player's cell was left out, and not left empty."""
        is_number = any(map(NUMBER.fullmatch, self._values(row, "player")))
        is_short = len(row.cells) < len(self.header.headings)
        return is_number and (is_short or not all(map(row.cell, self.essentials)))

    def _may_have_shifted(self, row: Row) -> bool:
        """People leave off empty cells at the end, but not the stats that make a knight."""
        return any(column >= len(row.cells) for column in self.essentials)


def _plain_number(text: str) -> str:
    """A column formatted as scientific is saved as 1.50E+01."""
    if SCIENTIFIC.fullmatch(text):
        return f"{Decimal(text.replace(',', '.')).normalize():f}"
    return text
