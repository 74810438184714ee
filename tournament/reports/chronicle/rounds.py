"""A day's bouts under the headings of their rounds."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from jousting.endings import Ending
from tournament.brackets.pairing import CHALLENGE, Pairing, Vacancy
from tournament.progress import _unmasking as unmasking
from tournament.progress import places, scenes
from tournament.progress.contests import field
from tournament.reports.cards import round_title
from tournament.reports.chronicle import wordings
from tournament.reports.chronicle.annals import Annals
from tournament.reports.chronicle.contests import contest_told
from tournament.reports.chronicle.parts import Round
from tournament.reports.chronicle.phrasing import count, listed, say, sentences
from tournament.reports.chronicle.scope import Scope
from tournament.reports.chronicle.tales import tale
from tournament.reports.scenes import scene_card, unmasking_card

MOST_WALKOVERS_TOLD = 2
"""Any more in one round share a sentence."""
MOST_WALKOVERS_NAMED = 32
MOST_BYES_NAMED = 5


class Rounds:
    """The bouts within the scope that have been called."""

    def __init__(self, annals: Annals, scope: Scope) -> None:
        self.annals, self.scope, self.state = annals, scope, annals.state
        self.bouts: dict[int, list[int]] = defaultdict(list)
        """By day."""
        self._byes: dict[int, list[str]] = defaultdict(list)
        """By stage: a bye is settled early, but belongs with its round."""
        for bout in annals.called:
            call, knights = self.state.calls[bout], places.knights_in(self.state, bout)
            if knights and scope.knight is None and Vacancy.BYE in call.knights:
                self._byes[self._pairing(bout).stage].append(self._name(knights[0], bout))
            elif knights and scope.covers(self.state, bout):
                self.bouts[call.day].append(bout)

    def on(self, day: int) -> list[Round]:
        """Round by round, with each scene and side contest told where it was played."""
        told, bouts = [], self.bouts[day]
        for serial, interlude in sorted(self._interludes(day), key=itemgetter(0)):
            before = bisect_left(bouts, serial, key=lambda bout: self.state.calls[bout].serial)
            told += [*self._rounds(bouts[:before]), interlude]
            bouts = bouts[before:]
        return told + self._rounds(bouts)

    def _interludes(self, day: int) -> Iterator[tuple[int, Round]]:
        """What came between the day's bouts, each with its serial."""
        for played, scene in scenes.told(self.state):
            if played.day == day and self.scope.concerns(scene.knights):
                card = scene_card(self.annals.vantage, scene)
                yield played.serial, Round(card.title, card.paragraphs, [], is_scene=True)
        for edit in unmasking.lifted(self.state):
            if self.state.day_at(edit.serial) == day and self.scope.concerns([edit.knight]):
                card = unmasking_card(self.annals.vantage, edit)
                yield edit.serial, Round(card.title, card.paragraphs, [], is_scene=True)
        for contest in field.begun(self.state):
            if contest.day == day and self.scope.concerns(field.knights_in(self.state, contest)):
                then = self.annals.as_of(contest.began)
                yield contest.began, contest_told(then.vantage, contest, self.scope)

    def _rounds(self, called: list[int]) -> list[Round]:
        """Each challenge is told where it was ridden."""
        spells = groupby(called, key=lambda bout: self._pairing(bout).section == CHALLENGE)
        return [self._round(bouts) for _, spell in spells for bouts in self._by_stage(spell)]

    def _name(self, knight: int, bout: int) -> str:
        return self.annals.at_bout(bout).vantage.name(knight)

    def _pairing(self, bout: int) -> Pairing:
        return self.state.fixtures[bout].pairing

    def _by_stage(self, bouts: Iterable[int]) -> list[list[int]]:
        stages = defaultdict(list)
        for bout in bouts:
            stages[self._pairing(bout).stage].append(bout)
        return [stages[stage] for stage in sorted(stages)]

    def _round(self, bouts: list[int]) -> Round:
        pairing = self._pairing(bouts[0])
        walkovers = {bout for bout in bouts if self.annals.ending(bout) is Ending.WALKOVER}
        summed_up = walkovers if len(walkovers) > MOST_WALKOVERS_TOLD else set()
        stage = pairing.stage
        unridden = sentences(self._byes_in(stage), self._walkovers(sorted(summed_up), stage))
        return Round(
            heading=round_title(self.state, pairing),
            paragraphs=[unridden] if unridden else [],
            bouts=[tale(self.annals, b, full=self.scope.full) for b in bouts if b not in summed_up],
        )

    def _byes_in(self, stage: int) -> str:
        """Told once, though the round may run over several days."""
        names = self._byes.pop(stage, [])
        return _gone_to(wordings.BYES, wordings.ONE_BYE, stage, names, MOST_BYES_NAMED)

    def _walkovers(self, bouts: list[int], stage: int) -> str:
        winners = ((self.state.results[bout].winner, bout) for bout in bouts)
        names = [self._name(winner, bout) for winner, bout in winners if winner]
        void = len(bouts) - len(names)
        return sentences(
            _gone_to(wordings.WALKOVERS, wordings.ONE_WALKOVER, stage, names, MOST_WALKOVERS_NAMED),
            say(_in_turn(wordings.VOID_BOUTS, stage), bouts=count(void, "bout")) if void else "",
        )


def _in_turn(deck: tuple[str, ...], stage: int) -> str:
    return deck[(stage - 1) % len(deck)]


def _gone_to(deck: tuple[str, ...], singular: str, stage: int, names: list[str], most: int) -> str:
    """Only a deck's first wording needs a singular."""
    wording = _in_turn(deck, stage)
    if len(names) == 1 and wording == deck[0]:
        wording = singular
    return say(wording, knights=listed(names, most)) if names else ""
