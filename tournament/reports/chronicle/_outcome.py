"""The sentence that says who won, and how. It does not depend on the bout's weight."""

from jousting.endings import Ending
from jousting.events import Fate, PassBegan, Scored
from tournament.progress import riding
from tournament.reports.chronicle import wordings
from tournament.reports.chronicle._phrasebook import Deck
from tournament.reports.chronicle._voice import Voice
from tournament.reports.chronicle.phrasing import NUMBERS, count, quotation, sentences

LONG_CONTEST = 6
"""Passes."""
FALLS = {
    "leaves_no_save": wordings.FLAWLESS,
    "blow: perfect blow": wordings.FLAWLESS,
    "outlasts": wordings.OUTLASTED,
    "breaks_and_unhorses": wordings.SPLINTERED,
    "blow: lance broken": wordings.SPLINTERED,
    "blow: both lance broken": wordings.OUTLASTED,
    "blow: lance shattered": wordings.SPLINTERED,
    "blow: broken on the helm": wordings.CROWNED,
    "injures": wordings.SECOND_GUESSED,
    "blow_lands": wordings.NAMED_FALL,
}
"""By the winner's beat in the last pass."""
LANCE_BEATS = {"blow: lance broken", "blow: both lance broken", "blow: lance shattered"}


def outcome(voice: Voice) -> str:
    meeting, side = voice.meeting, voice.meeting.winning_side
    if side is None:
        return voice.fill(voice.book.best(_no_winner(voice), spare=wordings.NO_WINNER))
    if meeting.ending is Ending.POINTS:
        both_fell = len(meeting.befell(Fate.UNHORSED)) > 2 * len(meeting.told("remount"))
        falls = voice.news(wordings.BOTH_FELL_LAST) if both_fell else ""
        return sentences(falls, _on_points(voice, side))
    if meeting.ending is Ending.UNHORSED and meeting.passes and not meeting.told("less_hurt"):
        return _by_a_fall(voice, side)
    return voice.fill(voice.book.best(_otherwise(voice, side), spare=wordings.AT_TABLE))


def _no_winner(voice: Voice) -> Deck:
    meeting = voice.meeting
    if meeting.ending is Ending.RULING:
        is_ruled = not voice.state.results[voice.bout].at_table
        return wordings.RULED_VOID if is_ruled else wordings.NO_WINNER
    if not meeting.passes:
        return wordings.NEITHER_CHARGED
    if meeting.told("both_lose"):
        return wordings.BOTH_LOST
    is_spent = all(rider.after.band == "grave" for rider in meeting.riders)
    return wordings.BOTH_SPENT if is_spent else wordings.NO_WINNER


def _otherwise(voice: Voice, side: int) -> Deck:
    meeting = voice.meeting
    if meeting.ending is Ending.RULING:
        return _ruling(voice)
    if not meeting.passes:
        return wordings.NEVER_CHARGED
    if meeting.ending is Ending.COLLAPSED:
        return wordings.BATTERED if meeting.riders[1 - side].after.out else wordings.COLLAPSED
    return wordings.LESS_HURT if meeting.told("less_hurt") else wordings.AT_TABLE


def _ruling(voice: Voice) -> Deck:
    result = voice.state.results[voice.bout]
    if result.at_table:
        return wordings.AT_TABLE
    if riding.was_yielded(voice.state, result):
        return wordings.YIELDED
    return wordings.AFOOT if riding.was_won_afoot(voice.state, result) else wordings.RULED


def _by_a_fall(voice: Voice, side: int) -> str:
    passes = voice.meeting.passes
    last = [told for number, told in voice.meeting.beats if number == passes]
    if any(told.beat == "blunders" and told.side != side for told in last):
        return voice.fill(voice.book.best(wordings.BLUNDERED, spare=wordings.AT_TABLE))
    # A beat of both riders is told as the first one's.
    own = (told for told in last if told.side == side or "both" in told.beat)
    blow = next((told for told in own if told.beat in FALLS), None)
    decks = [
        *([wordings.AFTER_LONG_CONTEST] if passes >= LONG_CONTEST else []),
        *([FALLS[blow.beat]] if blow else []),
        wordings.AT_FIRST_PASS if passes == 1 else wordings.UNHORSED,
        wordings.FELLED,
    ]
    return voice.fill(voice.book.best(*decks), blow=quotation(blow.blow) if blow else "")


def _on_points(voice: Voice, side: int) -> str:
    meeting, goal = voice.meeting, voice.state.ruleset_of(voice.bout).goal
    won, lost, trailed = _scores(voice, side)
    lances = sum(1 + ("both" in t.beat) for _, t in meeting.beats if t.beat in LANCE_BEATS)
    ran_over = goal and goal.passes and meeting.passes - len(meeting.told("remount")) > goal.passes
    shapes = (
        (ran_over, wordings.AFTER_A_TIE),
        (trailed, wordings.FROM_BEHIND),
        (lances == won + lost and 0 < lost < len(NUMBERS), wordings.BY_LANCES),
        (won > 1 and not _ever_scored(voice, 1 - side), wordings.ONE_SIDED),
        (won - lost == 1, wordings.NARROWLY),
    )
    wording = voice.book.best(*(deck for fits, deck in shapes if fits), wordings.ON_POINTS)
    if wording in wordings.BY_LANCES:
        return voice.fill(wording, won=count(won, "lance"), lost=NUMBERS[lost])
    return voice.fill(wording)


def _ever_scored(voice: Voice, side: int) -> bool:
    events = voice.meeting.report.events
    return any(type(each) is Scored and each.side == side and each.points > 0 for each in events)


def _scores(voice: Voice, side: int) -> tuple[int, int, bool]:
    """The winner's, the loser's, and whether the winner ever began a pass behind."""
    scores, trailed = [0, 0], False
    for event in voice.meeting.report.events:
        if type(event) is Scored:
            scores[event.side] += event.points
        elif type(event) is PassBegan:
            trailed = trailed or scores[side] < scores[1 - side]
    return scores[side], scores[1 - side], trailed
