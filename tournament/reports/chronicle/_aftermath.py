"""What a bout cost, and what it meant."""

from collections.abc import Iterator
from itertools import chain, islice, takewhile

from jousting.endings import Ending
from jousting.events import Befell, Chose, Fate, PassBegan
from tournament.reports.chronicle import wordings
from tournament.reports.chronicle._causes import revealed
from tournament.reports.chronicle._voice import Voice, Weight


def aftermath(voice: Voice, *, is_long: bool) -> list[str]:
    """A bout that `is_long` already needs no rounding off."""
    meeting, side = voice.meeting, voice.meeting.winning_side
    told = [*filter(None, _winners_fall(voice)), *_casualties(voice)]
    # Nobody jokes over a death.
    if side is not None and not meeting.told("slain"):
        manner = chain(_last_luck(voice, side), () if told else _manner(voice, side))
        told += islice(filter(None, manner), 1)
        told += filter(None, _meaning(voice, side))
        told += _closing(voice, side, is_told=is_long or bool(told))
    return [*told, *_ransom(voice), *revealed(voice)]


def _winners_fall(voice: Voice) -> Iterator[str]:
    """In the pass that the loser could not ride on from."""
    meeting, side = voice.meeting, voice.meeting.winning_side
    if side is None or meeting.ending is not Ending.COLLAPSED:
        return
    last_pass = takewhile(lambda e: type(e) is not PassBegan, reversed(meeting.report.events))
    if Befell(side, Fate.UNHORSED) in last_pass:
        yield voice.news(wordings.FELL_IN_WINNING)


def _casualties(voice: Voice) -> Iterator[str]:
    for side in sorted(set(voice.meeting.befell(Fate.OUT))):
        deck = wordings.SLAIN if side in voice.meeting.told("slain") else wordings.CARRIED_OFF
        yield voice.fill(voice.book.deal(deck), side)


def _last_luck(voice: Voice, side: int) -> Iterator[str]:
    for each in sorted((side, 1 - side), key=lambda each: each not in voice.followed):
        rider = voice.meeting.riders[each]
        if rider.before.luck and rider.after.luck == 0:
            deck = wordings.LAST_LUCK_WON if each == side else wordings.LAST_LUCK_LOST
            yield (voice.news if each in voice.followed else voice.colour)(deck, each)


def _manner(voice: Voice, side: int) -> Iterator[str]:
    meeting = voice.meeting
    if side in meeting.told("saved_by_luck"):
        yield voice.colour(wordings.LUCKY, side)
    winner = meeting.riders[side]
    if winner.after.band == "grave" and winner.before.band == "sound":
        yield voice.colour(wordings.COSTLY)
    if voice.weight and meeting.ending is not Ending.RULING:
        chosen = [e.label for e in meeting.report.events if type(e) is Chose and e.side == side]
        if chosen and (stance := wordings.STANCES.get(chosen[-1].casefold())):
            yield voice.colour(stance, side)


def _meaning(voice: Voice, side: int) -> Iterator[str]:
    annals, meeting = voice.annals, voice.meeting
    if annals.surprise(meeting):
        yield voice.news(wordings.UPSET)
    earlier = annals.earlier_meeting(meeting)
    # A final recalls it beforehand.
    if earlier is None or voice.weight is Weight.FINAL:
        return
    if earlier.winner != meeting.winner:
        yield voice.news(wordings.AVENGED, when=voice.when(earlier))
    elif not meeting.riders[1 - side].after.out:
        yield voice.news(wordings.REPEATED, when=voice.when(earlier))


def _ransom(voice: Voice) -> Iterator[str]:
    ransom = voice.state.ransoms.get(voice.bout)
    if ransom and not ransom.coins and ransom.victor and ransom.victor == voice.meeting.winner:
        yield voice.news(wordings.RANSOM_WAIVED)


def _closing(voice: Voice, side: int, *, is_told: bool) -> list[str]:
    """`is_told` if the bout has had a last word already."""
    stakes, loser = voice.annals.stakes, voice.meeting.riders[1 - side]
    is_standing = loser.after.band != "grave"
    if voice.weight is Weight.FINAL:
        if stakes.leads_on(voice.bout):
            return [voice.news(wordings.RIDE_AGAIN)]
        if voice.was_masked(side):
            hail = voice.news(wordings.MASKED_CHAMPION, winner=voice.mask(side))
        else:
            hail = voice.news(wordings.CHAMPION)
        return [hail, voice.news(wordings.RUNNER_UP) if is_standing else ""]
    if 1 - side in voice.followed and not loser.after.out and stakes.knocks_out(voice.bout):
        return [voice.news(wordings.KNOCKED_OUT)]
    if is_told:
        return []
    if side in voice.followed and voice.meeting.riders[side].after.band != "grave":
        return [voice.colour(wordings.HAILED)]
    return [voice.colour(wordings.CONSOLED)] if 1 - side in voice.followed and is_standing else []
