"""One knight's course through the tournament, the champion's above all."""

from collections import Counter
from itertools import groupby
from operator import itemgetter

from jousting.endings import Ending
from tournament.progress import places
from tournament.reports.cards import bout_card
from tournament.reports.chronicle.annals import Annals, Meeting
from tournament.reports.chronicle.parts import Chapter
from tournament.reports.chronicle.phrasing import (
    condition,
    count,
    how_often,
    listed,
    say,
    sentences,
)
from tournament.reports.vantage import KnightCard

LONGEST_ROAD = 12
"""Steps that are worth telling one by one."""


def conclusion(annals: Annals, *, full: bool = True) -> list[Chapter]:
    vantage = annals.vantage
    if not vantage.is_over:
        return []
    champion = vantage.champion
    if champion is None:
        return [Chapter("No champion", ["The last bout left nobody to crown. The prize waits."])]
    how = "was named champion by the marshal" if annals.state.crowns.get() else "took the prize"
    ending = f"So {{knight}} {how}, and ended the tournament {{state}}. In the hall hang {{arms}}."
    paragraphs = [
        _road(annals, champion),
        say(
            ending, knight=champion.name, arms=_arms(champion), state=_state(annals, champion, full)
        ),
    ]
    return [Chapter("The champion’s road", [paragraph for paragraph in paragraphs if paragraph])]


def portrait(annals: Annals, knight: KnightCard, *, full: bool = True) -> list[str]:
    player = f", played by {knight.player}," if knight.player else ""
    skill = f" ({knight.skill})" if knight.skill and full else ""
    state = _state(annals, knight, full)
    is_champion = annals.vantage.champion == knight
    introduction = sentences(
        f"{knight.name}{skill}{player} bears {_arms(knight)}, and is {state}.",
        f"The stands knew this knight as {knight.former_alias}." if knight.former_alias else "",
        "Here is the champion of the tournament." if is_champion else "",
    )
    return [each for each in (introduction, _road(annals, knight), _next(annals, knight)) if each]


def _arms(knight: KnightCard) -> str:
    return f"the arms “{knight.arms.blazon}”"


def _state(annals: Annals, knight: KnightCard, full: bool) -> str:
    words = knight.health.plainly.lower()
    if not full or knight.health.hp is None or knight.health.out:
        return words
    return f"{words}, at {condition(knight.health, annals.vantage.hp_label)}"


def _road(annals: Annals, knight: KnightCard) -> str:
    state = annals.state
    own = [bout for bout in annals.called if knight.number in places.knights_in(state, bout)]
    meetings = [m for m in map(annals.meeting, own) if m.ending and not m.card.is_challenge]
    if not meetings:
        return ""
    if len(meetings) > LONGEST_ROAD:
        wins = sum(meeting.winner == knight.number for meeting in meetings)
        told = f"{knight.name} won {wins} of {len(meetings)} bouts."
    else:
        runs = groupby((_step(each, knight.number) for each in meetings), key=itemgetter(0))
        *earlier, last = (_stretch(kind, [foe for _, foe in run]) for kind, run in runs)
        told = f"{knight.name} {'; '.join(earlier)}{'; then ' if earlier else ''}{last}."
    passes = sum(meeting.passes for meeting in meetings)
    days = len({meeting.card.day for meeting in meetings if meeting.passes})
    total = f"That made {count(passes, 'pass', 'passes')} in {count(days, 'day')}."
    return sentences(told, total if len(meetings) > 1 and passes else "")


def _step(meeting: Meeting, knight: int) -> tuple[str, str]:
    """The wording for how it went, and the foe."""
    foes = [rider.knight.name for rider in meeting.riders if rider.knight.number != knight]
    won = meeting.winner == knight
    if meeting.is_bye:
        return "had {byes}", ""
    if meeting.ending is Ending.WALKOVER:
        return "had {walkovers}" if won else "missed {bouts}", ""
    if meeting.winner is None:
        return "met {foes} with no winner", foes[0]
    return "beat {foes}" if won else "lost to {foes}", foes[0]


def _stretch(wording: str, foes: list[str]) -> str:
    """Bouts in a row that went the same way."""
    counts = {
        f"{noun}s": f"a {noun}" if len(foes) == 1 else count(len(foes), noun)
        for noun in ("bye", "walkover", "bout")
    }
    times = Counter(foes)
    names = [foe if times[foe] == 1 else f"{foe} ({how_often(times[foe])})" for foe in times]
    return say(wording, foes=listed(names, most=LONGEST_ROAD), **counts)


def _next(annals: Annals, knight: KnightCard) -> str:
    state = annals.state
    for fixture in places.running_order(state):
        bout = fixture.bout
        if bout not in state.calls and knight.number in places.knights_in(state, bout):
            card = bout_card(annals.vantage, bout)
            foes = [each.name for each in card.knights if each != knight]
            foe = foes[0] if foes else "an opponent not yet known"
            wording = "Next comes bout {bout}, on day {day}, against {foe}."
            return say(wording, bout=bout, day=card.day, foe=foe)
    return ""
