"""The chronicle's paragraph on one bout."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from jousting.endings import Ending
from jousting.log import read_log
from tournament.progress import places
from tournament.reports.cards import bout_card
from tournament.reports.chronicle import wordings
from tournament.reports.chronicle._aftermath import aftermath
from tournament.reports.chronicle._entrance import entrance
from tournament.reports.chronicle._outcome import outcome
from tournament.reports.chronicle._passes import deciding_blow, last_pass, passes
from tournament.reports.chronicle._phrasebook import Phrasebook
from tournament.reports.chronicle._sittings import Sitting
from tournament.reports.chronicle._voice import Voice
from tournament.reports.chronicle.annals import Annals, Meeting
from tournament.reports.chronicle.parts import Pass, Tale
from tournament.reports.chronicle.phrasing import nth, quotation, say, sentences, state_of, vary
from tournament.reports.vantage import Vantage
from tournament.wording import minus, signed

LONG_TALE = 4
"""Sentences."""


def tale(annals: Annals, bout: int, *, full: bool) -> Tale:
    annals = annals.at_bout(bout)
    if bout not in annals.state.calls:
        card = bout_card(annals.vantage, bout)
        return Tale(bout, card.matchup, f"It is to be ridden on day {card.day}.")
    meeting = annals.meeting(bout)
    if not meeting.riders:
        return Tale(bout, "An empty field", vary(wordings.NOBODY_RODE, bout))
    if len(meeting.riders) == 1:
        name = meeting.riders[0].knight.name
        story = say(wordings.BYE[0], winner=name) if meeting.is_bye else _story(annals, bout)
        return Tale(bout, f"{name}, unopposed", story)
    teller, (first, second) = Teller(annals, meeting), meeting.card.knights
    heading = say("{first} against {second}", first=first.name, second=second.name)
    told = Tale(bout, heading, teller.story(), teller.conditions(full=full))
    return replace(told, passes=[*_modifiers(meeting), *_log(annals, meeting)]) if full else told


class Teller:
    """Tells a meeting of two knights."""

    def __init__(self, annals: Annals, meeting: Meeting) -> None:
        self.annals = annals
        self.meeting = meeting
        self.names = meeting.names

    def story(self) -> str:
        meeting = self.meeting
        if meeting.ending is None:
            account = f"The {nth(meeting.passes)} pass is under way."
        else:
            account = _story(self.annals, meeting.card.number)
        return sentences(account, *(line.text for line in meeting.report.remarks))

    def conditions(self, *, full: bool = True) -> list[str]:
        if self.meeting.ending is Ending.WALKOVER:
            return []
        label = self.annals.vantage.hp_label
        # A story may tell who won only by a figure of speech.
        winner = self.meeting.winning_side
        names = (name + " (winner)" * (side == winner) for side, name in enumerate(self.names))
        riders = zip(names, self.meeting.riders, strict=True)
        told = [f"{name} {state_of(rider.after, label, full=full)}" for name, rider in riders]
        score = self.meeting.card.score if full else None
        if not score:
            return told
        first, second = self.names
        return [*told, f"Score: {first} {minus(score[0])}, {second} {minus(score[1])}"]


def _story(annals: Annals, bout: int) -> str:
    """Of a decided bout. Those before it in its sitting are told first, to use up their words."""
    sitting = annals.sittings[bout]
    while bout not in sitting.stories:
        following = sitting.bouts[len(sitting.stories)]
        then = annals.at_bout(following)
        if not sitting.stories:
            first = then.meeting(following)
            sitting.book.seed = first.report.story_seed + first.passes
        sitting.book.begin_bout(annals.state.calls[following].day)
        sitting.stories[following] = _account(then, following, sitting.book)
    return sitting.stories[bout]


def _account(annals: Annals, bout: int, book: Phrasebook) -> str:
    # Most of a long round robin is walkovers, which are not worth a whole report.
    knights = places.knights_in(annals.state, bout)
    if len(knights) == 1 or annals.ending(bout) is Ending.WALKOVER:
        return _unridden(annals.vantage, knights, annals.state.results[bout].winner, book)
    meeting = annals.meeting(bout)
    voice = Voice(annals, meeting, book)
    opening, earlier, end = entrance(voice), list(passes(voice)), outcome(voice)
    bridge = last_pass(voice, end) if any(earlier) else ""
    told = list(
        filter(None, [*opening, *earlier, bridge, end, deciding_blow(voice, end), _note(voice)])
    )
    return sentences(*told, *aftermath(voice, is_long=len(told) >= LONG_TALE))


def _unridden(vantage: Vantage, knights: list[int], winner: int | None, book: Phrasebook) -> str:
    if winner is None:
        return book.best(wordings.NOBODY_RODE, spare=wordings.NO_WINNER)
    if len(knights) == 1:
        return say(book.deal(wordings.UNOPPOSED), winner=vantage.name(winner))
    names, side = [vantage.knight(each).short_name for each in knights], knights.index(winner)
    return say(book.deal(wordings.WALKOVER), winner=names[side], loser=names[1 - side])


def _note(voice: Voice) -> str:
    note = " ".join(voice.meeting.report.note.split())
    if not note or voice.state.results[voice.bout].at_table:
        return note
    return voice.news(wordings.REASON, reason=quotation(note)) or quotation(note)


def _modifiers(meeting: Meeting) -> Iterator[Pass]:
    lines = [
        f"{name} rode at {signed(given.amount)}"
        + (f" for {quotation(given.cause)}." if given.cause.strip() else ".")
        for name, rider in zip(meeting.names, meeting.riders, strict=True)
        for given in rider.modifiers
    ]
    if lines:
        yield Pass("Modifiers", sentences(*lines), [])


def _log(annals: Annals, meeting: Meeting) -> Iterator[Pass]:
    """No sentence returns in a sitting until all the others of its beat have been heard."""
    report, bout = meeting.report, meeting.card.number
    sitting = annals.sittings.get(bout)
    if sitting is None:
        log = report.log
    else:
        first, second = (rider.knight.name for rider in meeting.riders)
        heard = _beats_before(annals, sitting, bout)
        log = read_log(report.events, (first, second), sitting.bouts[0], report.words, heard)
    return (Pass(each.title, each.account, each.rolls_in_words) for each in log)


def _beats_before(annals: Annals, sitting: Sitting, bout: int) -> Counter[str]:
    while bout not in sitting.beats_before:
        following = sitting.bouts[len(sitting.beats_before)]
        sitting.beats_before[following] = sitting.beats.copy()
        sitting.beats.update(
            told.beat for _, told in annals.at_bout(following).meeting(following).beats
        )
    return sitting.beats_before[bout].copy()
