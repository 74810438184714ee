"""Modifiers in the story, which has their causes and not their figures.

The story is for reading aloud, so it keeps a secret cause even in the game master's copy.
"""

import re
from collections.abc import Iterator

from tournament.progress.facts import Modifier
from tournament.reports.chronicle import wordings
from tournament.reports.chronicle._voice import Voice
from tournament.reports.chronicle.phrasing import listed, quotation

FAVOUR = re.compile(r".+[’']s? favou?r", re.IGNORECASE)
ARTICLE = re.compile(r"^(?:A|An|The) ")


def carried(voice: Voice) -> Iterator[str]:
    """As the stands saw it at the time."""
    for side, rider in enumerate(voice.meeting.riders):
        if rider.modifiers:
            known = [given for given in rider.modifiers if _was_known(voice, given)]
            yield from _known(voice, side, known)
            unexplained = (given for given in rider.modifiers if given not in known)
            if amount := sum(given.amount for given in unexplained):
                deck = wordings.ODDLY_HELPED if amount > 0 else wordings.ODDLY_HINDERED
                yield voice.news(deck, side)


def revealed(voice: Voice) -> Iterator[str]:
    for side, rider in enumerate(voice.meeting.riders):
        since = [m for m in rider.modifiers if _is_public(m) and not _was_known(voice, m)]
        if since:
            yield voice.news(wordings.REVEALED, side, cause=_causes(since))


def _known(voice: Voice, side: int, known: list[Modifier]) -> Iterator[str]:
    favours = [m for m in known if m.amount > 0 and FAVOUR.fullmatch(m.cause.strip())]
    if favours:
        cause = " ".join(favours[0].cause.split())
        favour = ARTICLE.sub(lambda article: article[0].lower(), cause)
        yield voice.news(wordings.FAVOURED, side, favour=favour)
    if helps := [given for given in known if given.amount > 0 and given not in favours[:1]]:
        yield voice.news(wordings.HELPED, side, cause=_causes(helps))
    if hindrances := [given for given in known if given.amount < 0]:
        yield voice.news(wordings.HINDERED, side, cause=_causes(hindrances))


def _is_public(given: Modifier) -> bool:
    return bool(given.cause.strip()) and not given.is_secret


def _was_known(voice: Voice, given: Modifier) -> bool:
    """Revealing a cause records its modifier afresh, which is how one can postdate the result."""
    return _is_public(given) and given.serial < voice.state.results[voice.bout].serial


def _causes(given: list[Modifier]) -> str:
    return listed([quotation(each.cause.strip().rstrip(".")) for each in given])
