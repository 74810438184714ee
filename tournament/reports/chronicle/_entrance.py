"""How the two came to a bout: what was at stake, what they wore, and what they remembered."""

from collections.abc import Iterator
from itertools import chain, islice

from tournament.heraldry.tinctures import TINCTURES
from tournament.progress.attending import TENDED, note_on
from tournament.progress.facts import LedgerLine
from tournament.reports.chronicle import wordings
from tournament.reports.chronicle._causes import carried
from tournament.reports.chronicle._voice import Voice, Weight
from tournament.reports.chronicle.phrasing import listed

LAST_FOES = 3
"""Named on a finalist's road."""


def entrance(voice: Voice) -> list[str]:
    """A few lines at most. They are dealt only as they are needed."""
    occasion = list(_occasion(voice))
    news = [*_forgiven(voice), *_cures(voice), *carried(voice)]
    room = max(0, (2 if len(voice.followed) == 2 else 1) - len(news))
    colour = chain(_first_sight_of_a_mask(voice), _wounds(voice), _followed(voice))
    return list(filter(None, [*occasion, *islice(filter(None, colour), room), *news]))


def _occasion(voice: Voice) -> Iterator[str]:
    stakes, meeting = voice.annals.stakes, voice.meeting
    if meeting.card.is_challenge:
        yield voice.news(wordings.CHALLENGE)
    elif stakes.is_decider(voice.bout):
        yield voice.news(wordings.DECIDER)
    elif voice.weight is Weight.FINAL:
        yield voice.news(wordings.FINAL)
        yield from (_road(voice, side) for side in (0, 1))
        yield _last_meeting(voice)
    elif leaders := stakes.leaders_in(voice.bout):
        yield voice.news(wordings.LAST_ROUND, meeting.knights.index(leaders[0]))


def _road(voice: Voice, side: int) -> str:
    annals, knights = voice.annals, voice.meeting.knights
    knight, results = knights[side], voice.state.results
    won = (bout for bout in annals.past(knight, voice.bout) if results[bout].winner == knight)
    foes = dict.fromkeys(annals.foe_in(bout, knight) for bout in won)
    names = [annals.vantage.name(foe) for foe in foes if foe not in knights][-LAST_FOES:]
    return voice.news(wordings.ROAD, side, foes=listed(names)) if names else ""


def _last_meeting(voice: Voice) -> str:
    earlier = voice.annals.earlier_meeting(voice.meeting)
    if earlier is None or earlier.winner is None:
        return ""
    side = voice.meeting.knights.index(earlier.winner)
    return voice.news(wordings.MET_BEFORE, side, when=voice.when(earlier))


def _forgiven(voice: Voice) -> Iterator[str]:
    state, earlier = voice.state, voice.annals.earlier_meeting(voice.meeting)
    ransom = state.ransoms.get(earlier.card.number) if earlier else None
    if not earlier or not ransom or ransom.coins or ransom.serial > state.calls[voice.bout].serial:
        return
    if ransom.victor and ransom.victor == earlier.winner:
        yield voice.news(wordings.RANSOM_RECALLED, voice.meeting.knights.index(ransom.victor))


def _lines_before(voice: Voice, side: int) -> Iterator[LedgerLine]:
    """The knight's wounds and cures, latest first."""
    called = voice.state.calls[voice.bout].serial
    lines = reversed(voice.state.wounds.of(voice.meeting.knights[side]))
    return (line for line in lines if line.serial < called)


def _cures(voice: Voice) -> Iterator[str]:
    """Those since the knight last rode, unless a night has healed everyone since."""
    call = voice.state.calls[voice.bout]
    first_day = call.day if call.rules["recovery"] == "full" else 1
    for side, knight in enumerate(voice.meeting.knights if voice.state.services else ()):
        past = voice.annals.past(knight, voice.bout)
        since = voice.state.calls[past[-1]].serial if past else 0
        lines = (line for line in _lines_before(voice, side) if line.serial > since)
        notes = (note_on(voice.state, line) for line in lines if line.day >= first_day)
        if note := next((note for note in notes if note.startswith(TENDED)), ""):
            yield voice.news(wordings.CURED, side, healer=note.removeprefix(TENDED))


def _first_sight_of_a_mask(voice: Voice) -> Iterator[str]:
    for side in voice.followed:
        if voice.was_masked(side) and not voice.annals.past(
            voice.meeting.knights[side], voice.bout
        ):
            yield voice.colour(wordings.MASKED, side, knight=voice.mask(side))


def _wounds(voice: Voice) -> Iterator[str]:
    healths = [rider.before for rider in voice.meeting.riders]
    wounded = [side for side in (0, 1) if healths[side].band != "sound" and not healths[side].out]
    if len(wounded) == 2:
        yield voice.colour(wordings.BOTH_WOUNDED)
    elif wounded:
        (side,) = wounded
        yield _old_wound(voice, side) or voice.colour(
            wordings.RODE_WOUNDED, side, state=healths[side].words.lower()
        )


def _old_wound(voice: Voice, side: int) -> str:
    """The latest, since to name the worst would tell of hidden numbers."""
    if not voice.can_spare(wordings.OLD_WOUND):
        return ""
    bout = next((line.bout for line in _lines_before(voice, side) if line.change < 0), None)
    foe = voice.annals.foe_in(bout, voice.meeting.knights[side]) if bout else None
    if foe is None or foe in voice.meeting.knights:
        return ""
    return voice.colour(wordings.OLD_WOUND, side, foe=voice.annals.vantage.name(foe))


def _followed(voice: Voice) -> Iterator[str]:
    for side in voice.followed:
        before = voice.meeting.riders[side].before
        is_luckless = before.max_luck and before.luck == 0
        luckless = voice.colour(wordings.LUCKLESS, side) if is_luckless else ""
        # A wound, or a finalist's road, has already recalled the last bout.
        is_recalled = before.band != "sound" or voice.weight is Weight.FINAL
        yield luckless or ("" if is_recalled else _form(voice, side))


def _form(voice: Voice, side: int) -> str:
    annals, knight = voice.annals, voice.meeting.riders[side].knight
    past = annals.past(knight.number, voice.bout)
    if voice.was_masked(side) and len(past) % 2 == 0:
        return voice.colour(wordings.MASKED, side, knight=voice.mask(side)) if past else ""
    if not past:
        return voice.colour(wordings.DEBUT, side, colour=TINCTURES[knight.arms.field].plain_name)
    foe, winner = annals.foe_in(past[-1], knight.number), voice.state.results[past[-1]].winner
    if winner is None or foe in voice.meeting.knights:
        return ""
    deck = wordings.AFTER_A_LOSS if winner == foe else wordings.AFTER_A_WIN
    return voice.colour(deck, side, foe=annals.vantage.name(foe))
