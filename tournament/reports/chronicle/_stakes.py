"""What hangs on a bout, by its place in the format."""

from collections import Counter
from functools import cached_property

from jousting.endings import Ending
from tournament.brackets.base import Shape
from tournament.brackets.double import FINAL
from tournament.brackets.pairing import CHALLENGE, Source, loser_of, winner_of
from tournament.progress.state import State

MOST_LEADERS = 3


class Stakes:
    def __init__(self, state: State) -> None:
        self.state = state

    def is_final(self, bout: int) -> bool:
        is_grand = self.state.fixtures[bout].pairing.section == FINAL
        return is_grand or (self._ends_in_a_tree and self._is_in_last_round(bout))

    def is_decider(self, bout: int) -> bool:
        pairing = self.state.fixtures[bout].pairing
        return pairing.section == FINAL and pairing.round > 1

    def leads_on(self, bout: int) -> bool:
        return winner_of(bout) in self._sources

    def knocks_out(self, bout: int) -> bool:
        return self.leads_on(bout) and loser_of(bout) not in self._sources

    def leaders_in(self, bout: int) -> list[int]:
        """Where a table decides: those of its knights who led as the last round began."""
        if self._ends_in_a_tree or not self._is_in_last_round(bout):
            return []
        return [knight for knight in self._leaders if knight in self.state.calls[bout].knights]

    def _is_in_last_round(self, bout: int) -> bool:
        pairing = self.state.fixtures[bout].pairing
        return pairing.section != CHALLENGE and pairing.stage == len(self.state.format.stages)

    @cached_property
    def _ends_in_a_tree(self) -> bool:
        return self.state.format.panels()[-1].shape is Shape.TREE

    @cached_property
    def _sources(self) -> set[Source]:
        sources = (source for each in self.state.fixtures for source in each.pairing.sources)
        return {source for source in sources if source.bout}

    @cached_property
    def _leaders(self) -> list[int]:
        state = self.state
        last_round = (call for call in state.calls if self._is_in_last_round(call.bout))
        # A bye is settled long before its round.
        began = min(call.serial for call in last_round if None not in call.entries)
        wins = Counter(
            result.winner
            for result in state.results
            if result.winner and result.serial < began and result.ending is not Ending.BYE
            if state.fixtures[result.bout].pairing.section != CHALLENGE
        )
        most = max(wins.values(), default=0)
        leaders = [knight for knight, won in wins.items() if won == most]
        return leaders if len(leaders) <= MOST_LEADERS else []
