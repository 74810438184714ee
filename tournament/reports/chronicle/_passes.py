"""The passes that led up to the end, retold from the beats of the ruleset's own words."""

from collections.abc import Iterator

from jousting.endings import Ending
from jousting.events import Told
from jousting.narration import BEATS, tell
from tournament.reports.chronicle import wordings
from tournament.reports.chronicle._phrasebook import Deck
from tournament.reports.chronicle._voice import Voice, Weight
from tournament.reports.chronicle.phrasing import count, how_often, nth, quotation

COURSES = {
    "remount": wordings.BOTH_FELL,
    "helm_off": wordings.HELM_OFF,
    "blow: lance shattered": wordings.SHATTERED,
    "blow: strikes the barrier": wordings.FOUL,
    "blow: broken on the helm": wordings.ON_THE_HELM,
    "blow: strikes the saddle": wordings.LOW,
    "turns_the_blow": wordings.TURNED,
    "hits_hard": wordings.HARD_HIT,
    "blow: solid blow": wordings.HARD_HIT,
    "blow_lands": wordings.NAMED_BLOW,
    "blow_fails": wordings.NAMED_LAPSE,
    "blows_alike": wordings.NAMED_ALIKE,
    "blow: lance broken": wordings.BROKE,
    "blow: broken on the body": wordings.BROKE,
    "breaks": wordings.SNAPPED,
    "hits": wordings.TOUCHED,
    "both_hit": wordings.BOTH_HIT,
    "even": wordings.BOTH_BROKE,
    "both_break": wordings.BOTH_BROKE,
    "blow: both lance broken": wordings.BOTH_BROKE,
    "blow: both broken on the body": wordings.BOTH_BROKE,
    "outguessed": wordings.MISREAD,
    "both_outguessed": wordings.BOTH_MISREAD,
    "glances": wordings.GLANCED,
    "both_glance": wordings.BOTH_GLANCED,
    "blow: wide of the mark": wordings.WIDE,
    "both_miss": wordings.BOTH_MISSED,
    "blows_miss": wordings.BOTH_MISSED,
}
"""By beat, the most worth telling first."""
RANKS = {beat: rank for rank, beat in enumerate(COURSES)}
MOST_TOLD = {Weight.SLIGHT: 1, Weight.NOTABLE: 2, Weight.FINAL: 4}
SLIGHT_BOUTS_TO_A_COURSE = 3


def passes(voice: Voice) -> Iterator[str]:
    meeting = voice.meeting
    remounts = len(meeting.told("remount"))
    is_named = any(told.blow for _, told in meeting.beats)
    if voice.weight is Weight.FINAL:
        yield from _courses(voice)
        if meeting.passes and meeting.ending in (Ending.UNHORSED, Ending.COLLAPSED):
            yield voice.news(wordings.HUSH if meeting.passes > 1 else wordings.SALUTE)
    elif remounts > 1:
        yield voice.colour(wordings.REMOUNTED, times=how_often(remounts))
    elif voice.weight or remounts or is_named or voice.bout % SLIGHT_BOUTS_TO_A_COURSE == 0:
        yield from _courses(voice)


def last_pass(voice: Voice, end: str) -> str:
    """Keeps a fall from seeming to belong to the pass that was told before it."""
    meeting = voice.meeting
    is_placed = nth(meeting.passes) in end or count(meeting.passes, "pass", "passes") in end.lower()
    if is_placed or meeting.ending is not Ending.UNHORSED or voice.weight is Weight.FINAL:
        return ""
    return voice.news(wordings.LAST_PASS)


def deciding_blow(voice: Voice, outcome: str) -> str:
    """Where a game master has given it a name, and the outcome has not said it."""
    meeting = voice.meeting
    if meeting.ending not in (Ending.UNHORSED, Ending.COLLAPSED):
        return ""
    last = (told for n, told in meeting.beats if n == meeting.passes and told.beat == "blow_lands")
    blow = next((told.blow for told in last if told.side == meeting.winning_side), "")
    if not blow or quotation(blow) in outcome:
        return ""
    return voice.news(wordings.DECIDING_BLOW, blow=quotation(blow))


def _courses(voice: Voice) -> Iterator[str]:
    last = 0
    for number, told in sorted(_worth_telling(voice).items()):
        lead: Deck = wordings.NEXT_LEAD if number == last + 1 else wordings.LATER_LEAD
        lead = wordings.OPENING_LEAD if number == 1 else lead
        deck = COURSES.get(told.beat, wordings.QUOTED)
        if voice.can_spare(lead) and voice.can_spare(deck):
            line = _own_sentence(voice, told) if deck is wordings.QUOTED else ""
            wording = voice.book.deal(lead) + voice.book.deal(deck)
            yield voice.fill(
                wording, told.side, nth=nth(number), blow=quotation(told.blow), line=line
            )
            last = number


def _worth_telling(voice: Voice) -> dict[int, Told]:
    """One beat for each of a few passes. Only the final tells two of a kind."""
    meeting = voice.meeting
    decisive = meeting.passes + (meeting.ending is Ending.POINTS)
    beats = [(n, told) for n, told in meeting.beats if n < decisive and _is_a_course(voice, told)]
    # Among equals the winner's come first, so that the story leans the way that it ends.
    beats.sort(key=lambda each: (RANKS.get(each[1].beat, 0), each[1].side != meeting.winning_side))
    best = dict(reversed(beats))
    chosen: dict[int, Told] = {}
    decks: list[Deck | str] = []
    for number in dict.fromkeys(number for number, _ in beats):
        kind = COURSES.get(best[number].beat, best[number].beat)
        is_wanted = decks.count(kind) < (2 if voice.weight is Weight.FINAL else 1)
        if is_wanted and len(chosen) < MOST_TOLD[voice.weight]:
            chosen[number] = best[number]
            decks.append(kind)
    return chosen


def _is_a_course(voice: Voice, told: Told) -> bool:
    if told.beat in COURSES:
        return True
    own = voice.meeting.report.words.get(told.beat, ())
    return told.beat not in BEATS and voice.book.has_fresh(own)


def _own_sentence(voice: Voice, told: Told) -> str:
    """A beat that the chronicle has no words for is quoted from the ruleset's."""
    words = {told.beat: (voice.book.deal(voice.meeting.report.words[told.beat]),)}
    return quotation(tell(told, voice.names, bout_seed=0, pass_number=0, words=words))
