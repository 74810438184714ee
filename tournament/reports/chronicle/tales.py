"""The chronicle's paragraph on one bout."""

from collections.abc import Iterator, Sequence

from jousting.endings import Ending
from jousting.events import Fate
from jousting.narration import short_names
from tournament.progress import riding
from tournament.reports.cards import bout_card
from tournament.reports.chronicle import wordings
from tournament.reports.chronicle.annals import Annals, Meeting
from tournament.reports.chronicle.parts import Pass, Tale
from tournament.reports.chronicle.phrasing import (
    condition,
    count,
    how_often,
    nth,
    quotation,
    sentences,
    vary,
)
from tournament.wording import minus, signed

LONG_CONTEST = 6
"""Passes."""


def tale(annals: Annals, bout: int, *, full: bool) -> Tale:
    if bout not in annals.state.calls:
        card = bout_card(annals.vantage, bout)
        return Tale(bout, card.matchup, f"It is to be ridden on day {card.day}.")
    meeting = annals.meeting(bout)
    if len(meeting.riders) < 2:
        alone = (
            f"{meeting.riders[0].knight.name}, unopposed" if meeting.riders else "An empty field"
        )
        return Tale(bout, alone, _unopposed(meeting))
    log = meeting.report.log if full else []
    passes = [Pass(each.title, each.account, each.rolls_in_words) for each in log]
    teller = Teller(annals, meeting)
    return Tale(bout, meeting.card.matchup, teller.story(), teller.conditions(), passes)


def _unopposed(meeting: Meeting) -> str:
    if not meeting.card.winner:
        return vary(wordings.NOBODY_RODE, meeting.card.number)
    choices = wordings.BYE if meeting.is_bye else wordings.UNOPPOSED
    return vary(choices, meeting.card.number, winner=meeting.card.winner.name)


class Teller:
    """Tells a meeting of two knights."""

    def __init__(self, annals: Annals, meeting: Meeting) -> None:
        self.annals = annals
        self.meeting = meeting
        self.names = short_names(*(rider.knight.name for rider in meeting.riders))
        self.side = meeting.winning_side

    def story(self) -> str:
        lines = self.annals.state.remarks.of(self.meeting.card.number)
        return sentences(self._account(), *(line.text for line in lines))

    def _account(self) -> str:
        meeting = self.meeting
        if meeting.ending is Ending.WALKOVER:
            return self._say(wordings.NOBODY_RODE if self.side is None else wordings.WALKOVER)
        if meeting.ending is None:
            return sentences(*self._entrance(), f"The {nth(meeting.passes)} pass is under way.")
        return sentences(
            *self._entrance(),
            self._say(self._outcome()),
            self._score(),
            self._note(),
            *self._remarks(),
            *self._casualties(),
        )

    def _score(self) -> str:
        score, side = self.meeting.card.score, self.side or 0
        if self.meeting.ending is not Ending.POINTS or not score:
            return ""
        return self._say(wordings.SCORE, won=minus(score[side]), lost=minus(score[1 - side]))

    def _note(self) -> str:
        note = " ".join(self.meeting.report.note.split())
        is_story = self.annals.state.results[self.meeting.card.number].at_table
        return note if is_story or not note else f"The marshal’s word: {quotation(note)}"

    def conditions(self) -> list[str]:
        if self.meeting.ending is Ending.WALKOVER:
            return []
        label = self.annals.vantage.hp_label
        riders = zip(self.names, self.meeting.riders, strict=True)
        return [f"{name} {condition(rider.after, label)}" for name, rider in riders]

    def _say(self, choices: Sequence[str], **values: object) -> str:
        side, passes = self.side or 0, self.meeting.passes
        return vary(
            choices,
            self.meeting.card.number,
            winner=self.names[side],
            loser=self.names[1 - side],
            nth=nth(passes),
            passes=count(passes, "pass", "passes"),
            **values,
        )

    def _entrance(self) -> Iterator[str]:
        riders = list(zip(self.names, self.meeting.riders, strict=True))
        wounded = [(name, r) for name, r in riders if r.before.band != "sound" and not r.before.out]
        if len(wounded) == 2:
            yield self._say(wordings.BOTH_WOUNDED)
        elif wounded:
            name, rider = wounded[0]
            yield self._say(wordings.RODE_WOUNDED, knight=name, state=rider.before.words.lower())
        for name, rider in riders:
            for given in rider.modifiers:
                cause = f" for {quotation(given.cause)}" if given.cause.strip() else ""
                yield f"{name} rode at {signed(given.amount)}{cause}."
        if remounts := len(self.meeting.told("remount")):
            yield self._say(wordings.REMOUNTED, times=how_often(remounts))

    def _outcome(self) -> Sequence[str]:
        meeting, side = self.meeting, self.side
        if meeting.ending is Ending.RULING:
            return self._ruling()
        if not meeting.passes:
            return wordings.NEITHER_CHARGED if side is None else wordings.NEVER_CHARGED
        if side is None:
            return wordings.BOTH_LOST if meeting.told("both_lose") else wordings.BOTH_SPENT
        if meeting.ending is Ending.POINTS:
            return wordings.ON_POINTS
        if meeting.ending is Ending.COLLAPSED:
            return wordings.BATTERED if meeting.riders[1 - side].after.out else wordings.COLLAPSED
        if meeting.told("less_hurt"):
            return wordings.LESS_HURT
        if 1 - side in meeting.told("blunders") and not meeting.told("remount"):
            return wordings.BLUNDERED
        if meeting.passes >= LONG_CONTEST:
            return wordings.AFTER_LONG_CONTEST
        return wordings.AT_FIRST_PASS if meeting.passes == 1 else wordings.UNHORSED

    def _ruling(self) -> Sequence[str]:
        state = self.annals.state
        result = state.results[self.meeting.card.number]
        if result.at_table:
            return wordings.AT_TABLE if result.winner else wordings.BOTH_SPENT
        if riding.was_yielded(state, result):
            return wordings.YIELDED
        if riding.was_won_afoot(state, result):
            return wordings.AFOOT
        return wordings.RULED if result.winner else wordings.RULED_VOID

    def _remarks(self) -> Iterator[str]:
        meeting, side = self.meeting, self.side
        if side is None:
            return
        if self.annals.surprise(meeting):
            yield self._say(wordings.UPSET)
        if earlier := self.annals.earlier_meeting(meeting):
            same = earlier.winner == meeting.winner
            day = earlier.card.day
            when = "earlier that day" if day == meeting.card.day else f"on day {day}"
            yield self._say(wordings.REPEATED if same else wordings.AVENGED, when=when)
        if side in meeting.told("saved_by_luck"):
            yield self._say(wordings.LUCKY, knight=self.names[side])
        winner = meeting.riders[side]
        if winner.after.band == "grave" and winner.before.band == "sound":
            yield self._say(wordings.COSTLY)

    def _casualties(self) -> Iterator[str]:
        for side in sorted(set(self.meeting.befell(Fate.OUT))):
            choices = wordings.SLAIN if side in self.meeting.told("slain") else wordings.CARRIED_OFF
            yield vary(choices, self.meeting.card.number + side, knight=self.names[side])
