"""The herald's prizes. One that rests on hidden numbers, or that many would share, is not given."""

from collections import Counter
from collections.abc import Iterator, Mapping

from jousting.events import Cause, Fate, HitPointsChanged, LuckSpent
from tournament.reports.chronicle.annals import Annals, Meeting
from tournament.reports.chronicle.parts import Honour
from tournament.reports.chronicle.phrasing import condition, count, listed, say

MOST_SHARING = 3


def honours(annals: Annals) -> list[Honour]:
    ridden = annals.ridden
    if len(ridden) < 2:
        return []
    found = [*_unhorsings(annals, ridden), *_upset(annals, ridden), *_longest(ridden)]
    if annals.sees_all_numbers:
        found += [*_hardest_blow(ridden), *_stoutest(annals, ridden), *_tolls(annals, ridden)]
    return found


def _leaders(
    annals: Annals, title: str, scores: Mapping[int, int], wording: str, unit: str
) -> Iterator[Honour]:
    best = max(scores.values(), default=0)
    knights = [knight for knight, score in scores.items() if score == best]
    if best > 1 and len(knights) <= MOST_SHARING:
        names = listed([annals.vantage.name(knight) for knight in knights])
        each = " each" if len(knights) > 1 else ""
        yield Honour(
            title, say(wording, knights=names, each=each, score=count(best, unit)), knights
        )


def _unhorsings(annals: Annals, ridden: list[Meeting]) -> Iterator[Honour]:
    scores = Counter(m.knights[1 - side] for m in ridden for side in m.befell(Fate.UNHORSED))
    return _leaders(
        annals, "Most unhorsings", scores, "{knights}, with {score}{each}.", "emptied saddle"
    )


def _upset(annals: Annals, ridden: list[Meeting]) -> Iterator[Honour]:
    meeting = max(ridden, key=annals.surprise)
    if annals.surprise(meeting) and (side := meeting.winning_side) is not None:
        winner, loser = meeting.riders[side], meeting.riders[1 - side]
        text = say(
            "{winner} ({low}), for beating {loser} ({high}) in bout {bout}.",
            winner=winner.knight.name,
            low=winner.skill,
            loser=loser.knight.name,
            high=loser.skill,
            bout=meeting.card.number,
        )
        yield Honour("Greatest upset", text, [winner.knight.number])


def _longest(ridden: list[Meeting]) -> Iterator[Honour]:
    meeting = max(ridden, key=lambda meeting: meeting.passes)
    as_long = sum(each.passes == meeting.passes for each in ridden)
    if meeting.passes > 2 and as_long <= MOST_SHARING:
        names = listed([rider.knight.name for rider in meeting.riders])
        passes = count(meeting.passes, "pass", "passes")
        text = f"{names}, who ran {passes} in bout {meeting.card.number}."
        yield Honour("Longest bout", text, meeting.knights)


def _hardest_blow(ridden: list[Meeting]) -> Iterator[Honour]:
    blows = [
        (-event.change, event.side, meeting)
        for meeting in ridden
        for event in meeting.report.events
        if isinstance(event, HitPointsChanged) and event.cause == Cause.LANCE
    ]
    most = max((damage for damage, *_ in blows), default=0)
    hardest = [blow for blow in blows if blow[0] == most]
    if 0 < len(hardest) <= MOST_SHARING:
        damage, side, meeting = hardest[0]
        striker = meeting.riders[1 - side].knight
        text = say(
            "{striker}, who dealt {struck} {damage} of damage with one lance in bout {bout}.",
            striker=striker.name,
            struck=meeting.riders[side].knight.name,
            damage=count(damage, "point"),
            bout=meeting.card.number,
        )
        yield Honour("Hardest blow", text, [striker.number])


def _stoutest(annals: Annals, ridden: list[Meeting]) -> Iterator[Honour]:
    winners = [(m.riders[m.winning_side], m) for m in ridden if m.winning_side is not None]
    if hurt := [(rider, m) for rider, m in winners if m.passes and rider.before.band != "sound"]:
        rider, meeting = min(hurt, key=lambda won: won[0].before.hp or 0)
        start = condition(rider.before, annals.vantage.hp_label)
        text = f"{rider.knight.name}, who began bout {meeting.card.number} at {start} and won it."
        yield Honour("Stoutest heart", text, [rider.knight.number])


def _tolls(annals: Annals, ridden: list[Meeting]) -> Iterator[Honour]:
    damage: Counter[int] = Counter()
    luck: Counter[int] = Counter()
    for meeting in ridden:
        for event in meeting.report.events:
            if isinstance(event, HitPointsChanged) and event.change < 0:
                damage[meeting.knights[event.side]] -= event.change
            elif isinstance(event, LuckSpent):
                luck[meeting.knights[event.side]] += event.points
    bouts = Counter(knight for meeting in ridden if meeting.passes for knight in meeting.knights)
    unhurt = {knight: rode for knight, rode in bouts.items() if not damage[knight]}
    for title, scores, wording, unit in (
        (
            "The surgeons’ favourite",
            damage,
            "{knights}, who{each} took {score} of damage.",
            "point",
        ),
        ("Not a scratch", unhurt, "{knights}, unhurt through {score}{each}.", "bout"),
        ("Fortune’s debtor", luck, "{knights}, who{each} spent {score} of luck.", "point"),
    ):
        yield from _leaders(annals, title, scores, wording, unit)
