"""The chronicle's source: every bout that was called, as this reader may see it."""

from bisect import bisect_left
from collections import defaultdict
from functools import cached_property
from math import inf

from jousting.bout import count_passes
from jousting.endings import Ending
from jousting.events import Befell, Fate, PassBegan, Told
from tournament.brackets.pairing import Occupant
from tournament.progress import _unmasking as unmasking
from tournament.progress import places
from tournament.progress.facts import Edit
from tournament.reports.bouts import BoutReport, RiderReport, bout_report
from tournament.reports.chronicle._sittings import Sitting, sittings
from tournament.reports.chronicle._stakes import Stakes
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

    @cached_property
    def names(self) -> tuple[str, str]:
        first, second = (rider.knight.short_name for rider in self.riders)
        return first, second

    @cached_property
    def beats(self) -> list[tuple[int, Told]]:
        """Each with the number of its pass."""
        found, number = [], 0
        for event in self.report.events:
            if type(event) is PassBegan:
                number = event.number
            elif type(event) is Told:
                found.append((number, event))
        return found

    def told(self, beat: str) -> list[int]:
        return [told.side for _, told in self.beats if told.beat == beat]

    def befell(self, fate: Fate) -> list[int]:
        return [e.side for e in self.report.events if isinstance(e, Befell) and e.fate == fate]


class Annals:
    def __init__(self, vantage: Vantage, present: "Annals | None" = None) -> None:
        self.vantage = vantage
        self.state = vantage.state
        self.stakes = Stakes(vantage.state)
        self._meetings: dict[int, Meeting] = {}
        self._present = present
        self._earlier: dict[tuple[int, ...], Annals] = {}

    def as_of(self, serial: float) -> "Annals":
        """The same, but with every mask that was lifted after this fact still on."""
        if self._present:
            return self._present.as_of(serial)
        masked = tuple(edit.knight for edit in self._unmaskings if edit.serial > serial)
        if masked and masked not in self._earlier:
            state = unmasking.with_masks_on(self.state, masked)
            vantage = Vantage(self.vantage.tournament, self.vantage.audience, state)
            self._earlier[masked] = Annals(vantage, self)
        return self._earlier[masked] if masked else self

    def at_bout(self, bout: int) -> "Annals":
        call = self.state.calls.get(bout)
        return self.as_of(call.serial if call else inf)

    @cached_property
    def _unmaskings(self) -> list[Edit]:
        return unmasking.lifted(self.state)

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

    @cached_property
    def sittings(self) -> dict[int, Sitting]:
        """Of every decided bout that had a knight in it, byes aside."""
        if self._present:
            return self._present.sittings
        state = self.state
        decided = (result.bout for result in state.results if result.ending is not Ending.BYE)
        return sittings(state, [bout for bout in decided if places.knights_in(state, bout)])

    def is_followed(self, knight: int) -> bool:
        """A player's, or any that rode masked, so that no mask shows a player. Never by a star."""
        entrant = self.state.entrants[knight]
        return bool(entrant.player or entrant.alias or entrant.former_alias)

    def past(self, knight: int, bout: int) -> list[int]:
        """The bouts that the knight rode before this one, in order."""
        career, calls = self._careers[knight], self.state.calls
        return career[: bisect_left(career, calls[bout].serial, key=lambda b: calls[b].serial)]

    def foe_in(self, bout: int, knight: int) -> int:
        first, second = places.knights_in(self.state, bout)
        return second if first == knight else first

    def earlier_meeting(self, meeting: Meeting) -> Meeting | None:
        """The last time that these two rode against each other to a win."""
        series, results = self._series[frozenset(meeting.knights)], self.state.results
        earlier = series[: series.index(meeting.card.number)]
        return next((self.meeting(bout) for bout in earlier[::-1] if results[bout].winner), None)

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
        was_half_beaten = meeting.riders[1 - side].before.band == "grave"
        return 0 if gap < UPSET_GAP or evenly_billed or was_half_beaten else gap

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
    def _series(self) -> dict[frozenset[Occupant], list[int]]:
        series = defaultdict(list)
        for bout in filter(self.was_ridden, self.called):
            series[frozenset(self.state.calls[bout].knights)].append(bout)
        return series

    @cached_property
    def _careers(self) -> dict[Occupant, list[int]]:
        careers = defaultdict(list)
        for bout in filter(self.was_ridden, self.called):
            for knight in self.state.calls[bout].knights:
                careers[knight].append(bout)
        return careers
