"""The chronicle's source: every bout that was called, as this reader may see it."""

from bisect import bisect_left
from collections import defaultdict
from functools import cached_property

from jousting.bout import count_passes
from jousting.endings import Ending
from jousting.events import Befell, Fate, Told
from tournament.reports.bouts import BoutReport, RiderReport, bout_report
from tournament.reports.vantage import Vantage

UPSET_GAP = 0.4
"""The share of the field that must lie between two knights, by skill, for a win to surprise."""


class Meeting:
    """A bout that has been called. Sides are 0 and 1, as in its events."""

    def __init__(self, vantage: Vantage, bout: int) -> None:
        result = vantage.state.results.get(bout)
        self.report: BoutReport = bout_report(vantage, bout)
        self.card = self.report.card
        self.ending = self.card.ending
        self.passes = count_passes(result.events) if result else self.report.pass_number
        self.riders: list[RiderReport] = [rider for rider in self.report.riders if rider]
        self.knights = [rider.knight.number for rider in self.riders]
        self.winner = result.winner if result else None

    @property
    def is_bye(self) -> bool:
        return self.ending is Ending.BYE

    @property
    def winning_side(self) -> int | None:
        return None if self.winner is None else self.knights.index(self.winner)

    def told(self, beat: str) -> list[int]:
        return [e.side for e in self.report.events if isinstance(e, Told) and e.beat == beat]

    def befell(self, fate: Fate) -> list[int]:
        return [e.side for e in self.report.events if isinstance(e, Befell) and e.fate == fate]


class Annals:
    def __init__(self, vantage: Vantage) -> None:
        self.vantage = vantage
        self.state = vantage.state
        self._meetings: dict[int, Meeting] = {}

    def meeting(self, bout: int) -> Meeting:
        if bout not in self._meetings:
            self._meetings[bout] = Meeting(self.vantage, bout)
        return self._meetings[bout]

    @cached_property
    def called(self) -> list[int]:
        return [call.bout for call in sorted(self.state.calls, key=lambda call: call.serial)]

    @cached_property
    def ridden(self) -> list[Meeting]:
        return [self.meeting(bout) for bout in self.called if self.was_ridden(bout)]

    def ending(self, bout: int) -> Ending | None:
        result = self.state.results.get(bout)
        return result.ending if result else None

    def was_ridden(self, bout: int) -> bool:
        ending = self.ending(bout)
        return ending is not None and ending.was_ridden

    def earlier_meeting(self, meeting: Meeting) -> Meeting | None:
        """The last time that these two rode against each other to a win."""
        series = self._series[frozenset(meeting.knights)]
        return next((m for m in reversed(series[: series.index(meeting)]) if m.winner), None)

    def surprise(self, meeting: Meeting) -> float:
        """How far the loser outranked the winner, or 0 if this was no upset."""
        side = meeting.winning_side
        if side is None or not meeting.passes or meeting.ending is Ending.RULING:
            return 0
        winner, loser = meeting.knights[side], meeting.knights[1 - side]
        if winner not in self._renown or loser not in self._renown:
            return 0
        gap = self._renown[loser] - self._renown[winner]
        evenly_billed = meeting.riders[0].skill == meeting.riders[1].skill
        return 0 if gap < UPSET_GAP or evenly_billed else gap

    @cached_property
    def favourite(self) -> int | None:
        """The most skilled of all, if there is just one and the reader can tell."""
        best = max(self._renown.values(), default=0)
        leaders = [knight for knight, renown in self._renown.items() if renown == best]
        return leaders[0] if len(leaders) == 1 and self.sees_all_numbers else None

    @cached_property
    def sees_all_numbers(self) -> bool:
        return all(map(self.vantage.sees_numbers, self.state.entrants))

    @cached_property
    def _renown(self) -> dict[int, float]:
        """The share of the field that each knight outranks. Hidden skill takes no part."""
        prowess = {
            knight: self.state.ruleset.prowess(self.state.sheets[knight].stats)
            for knight in self.state.entrants
            if self.vantage.sees_numbers(knight)
        }
        ranked = sorted(prowess.values())
        field = len(self.state.entrants)
        return {knight: bisect_left(ranked, own) / field for knight, own in prowess.items()}

    @cached_property
    def _series(self) -> dict[frozenset[int], list[Meeting]]:
        series = defaultdict(list)
        for meeting in self.ridden:
            series[frozenset(meeting.knights)].append(meeting)
        return series
