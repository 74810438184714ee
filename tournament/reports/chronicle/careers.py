"""One knight's course through the tournament, the champion's above all."""

from jousting.bout import Ending
from tournament.progress import places
from tournament.reports.cards import bout_card
from tournament.reports.chronicle.annals import Annals, Meeting
from tournament.reports.chronicle.parts import Chapter
from tournament.reports.chronicle.phrasing import condition, count, say, sentences, vary
from tournament.reports.vantage import KnightCard

LONGEST_ROAD = 12
"""Steps that are worth telling one by one."""
VICTORIES = ("beat {foe}", "overcame {foe}", "got the better of {foe}", "put down {foe}")


def conclusion(annals: Annals) -> list[Chapter]:
    vantage = annals.vantage
    if not vantage.is_over:
        return []
    champion = vantage.champion
    if champion is None:
        return [Chapter("No champion", ["The last bout left nobody to crown. The prize waits."])]
    how = "was named champion by the marshal" if annals.state.crowns.get() else "took the prize"
    ending = f"So {{knight}} {how}, bearing {{arms}}, and ended the tournament {{state}}."
    paragraphs = [
        _road(annals, champion),
        say(ending, knight=champion.name, arms=_arms(champion), state=_state(annals, champion)),
    ]
    return [Chapter("The champion’s road", [paragraph for paragraph in paragraphs if paragraph])]


def portrait(annals: Annals, knight: KnightCard) -> list[str]:
    player = f", played by {knight.player}," if knight.player else ""
    skill = f" ({knight.skill})" if knight.skill else ""
    is_champion = annals.vantage.champion == knight
    introduction = sentences(
        f"{knight.name}{skill}{player} bears {_arms(knight)}, and is {_state(annals, knight)}.",
        "The tournament has no greater name: this is its champion." if is_champion else "",
    )
    return [each for each in (introduction, _road(annals, knight), _next(annals, knight)) if each]


def _arms(knight: KnightCard) -> str:
    return f"the arms “{knight.arms.blazon}”"


def _state(annals: Annals, knight: KnightCard) -> str:
    words = knight.health.words.lower()
    if knight.health.hp is None or knight.health.out:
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
        *earlier, last = (_step(each, knight.number, turn) for turn, each in enumerate(meetings))
        joint = ", and last " if len(earlier) > 1 else ", then "
        told = f"{knight.name} {', '.join(earlier)}{joint if earlier else ''}{last}."
    passes = sum(meeting.passes for meeting in meetings)
    days = len({meeting.card.day for meeting in meetings if meeting.passes})
    total = f"That made {count(passes, 'pass', 'passes')} in {count(days, 'day')}."
    return sentences(told, total if len(meetings) > 1 and passes else "")


def _step(meeting: Meeting, knight: int, turn: int) -> str:
    foes = [rider.knight.name for rider in meeting.riders if rider.knight.number != knight]
    won = meeting.winner == knight
    if not foes:
        return "had a bye" if meeting.is_bye else "had a walkover" if won else "missed a bout"
    if meeting.ending is Ending.WALKOVER:
        wording = "had a walkover from {foe}" if won else "could not ride against {foe}"
    elif won:
        return vary(VICTORIES, turn, foe=foes[0])
    else:
        wording = "lost to {foe}" if meeting.winner else "met {foe} with no winner"
    return say(wording, foe=foes[0])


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
