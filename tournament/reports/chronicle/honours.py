"""Awards such as the longest bout. None rests on hidden numbers, or is shared by many."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial, reduce
from itertools import chain
from typing import NamedTuple

from jousting.events import OVERKILL, Cause, Fate, HitPointsChanged, LuckSpent, Rolled
from tournament.reports.chronicle.annals import Annals, Meeting
from tournament.reports.chronicle.parts import Honour
from tournament.reports.chronicle.phrasing import count, listed, say
from tournament.wording import minus

MOST_SHARING = 3


class Feat(NamedTuple):
    """A claim to an honour, from one bout."""

    size: float
    text: Callable[[], str]
    """Few claims succeed, so it is worded only when needed."""
    knights: list[int]
    measure: str = ""
    """Told once, however many share it."""


def honours(annals: Annals, *, full: bool = True) -> list[Honour]:
    """Only in full do they give the rules' figures."""
    ridden = annals.ridden
    if len(ridden) < 2:
        return []
    finders = {"Greatest upset": _upsets, "Longest bout": _long_bouts}
    if annals.sees_all_numbers:
        finders |= {"Hardest blow": _blows, "Stoutest heart": _wins_while_hurt}
    found = list(_unhorsings(annals, ridden))
    for title, find in finders.items():
        feats = [feat for meeting in ridden for feat in find(annals, meeting, full)]
        found += _greatest(title, feats)
    return [*found, *(_tolls(annals, ridden, full) if annals.sees_all_numbers else ())]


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


def _greatest(title: str, feats: list[Feat]) -> Iterator[Honour]:
    best = max((feat.size for feat in feats), default=0)
    tied = {feat.text(): feat.knights for feat in feats if feat.size == best}
    if 0 < len(tied) <= MOST_SHARING:
        text = reduce(lambda told, more: say("{told}; {more}", told=told, more=more), tied)
        measure = next(feat.measure for feat in feats if feat.size == best)
        yield Honour(title, f"{text}{measure}.", list(dict.fromkeys(chain(*tied.values()))))


def _upsets(annals: Annals, meeting: Meeting, full: bool) -> Iterator[Feat]:
    if (gap := annals.surprise(meeting)) and (side := meeting.winning_side) is not None:
        winner, loser = meeting.riders[side], meeting.riders[1 - side]
        text = partial(
            say,
            "{winner} ({low}), over {loser} ({high}) in bout {bout}"
            if full
            else "{winner}, over {loser} in bout {bout}",
            winner=winner.knight.name,
            low=winner.skill,
            loser=loser.knight.name,
            high=loser.skill,
            bout=meeting.card.number,
        )
        # Equal gaps can differ in the last digit of a float.
        yield Feat(round(gap, 9), text, [winner.knight.number])


def _long_bouts(annals: Annals, meeting: Meeting, full: bool) -> Iterator[Feat]:
    goal = annals.state.ruleset.goal
    if meeting.passes > max(2, (goal and goal.passes) or 0):
        text = partial(
            say,
            "{first} and {second} in bout {bout}",
            first=meeting.riders[0].knight.name,
            second=meeting.riders[1].knight.name,
            bout=meeting.card.number,
        )
        yield Feat(
            meeting.passes, text, meeting.knights, f" ({count(meeting.passes, 'pass', 'passes')})"
        )


def _lance_blows(meeting: Meeting) -> Iterator[tuple[int, int]]:
    """Who was struck, and how hard. A blow counts in full, however little was left to lose."""
    for event in meeting.report.events:
        if isinstance(event, HitPointsChanged) and event.cause == Cause.LANCE:
            yield event.side, -event.change
        elif isinstance(event, Rolled) and (event.title, event.reading) == ("Damage", OVERKILL):
            yield 1 - event.side, event.total + (event.bonus or event.telling_bonus)


def _blows(annals: Annals, meeting: Meeting, full: bool) -> Iterator[Feat]:
    blows = list(_lance_blows(meeting))
    most = max((force for _, force in blows), default=0)
    for side in sorted({side for side, force in blows if force == most > 1}):
        striker = meeting.riders[1 - side].knight
        text = partial(
            say,
            "{striker}’s lance, on {struck} in bout {bout}",
            striker=striker.name,
            struck=meeting.riders[side].knight.name,
            bout=meeting.card.number,
        )
        yield Feat(most, text, [striker.number], f" ({most} damage)" if full else "")


def _wins_while_hurt(annals: Annals, meeting: Meeting, full: bool) -> Iterator[Feat]:
    for rider in meeting.riders:
        knight, before = rider.knight, rider.before
        if knight.number == meeting.winner and meeting.passes and before.band != "sound":
            text = partial(
                say, "{knight} in bout {bout}", knight=knight.name, bout=meeting.card.number
            )
            start = f"at {minus(before.hp or 0)} {annals.vantage.hp_label}" if full else "wounded"
            yield Feat(
                -(before.hp or 0), text, [knight.number], f", for starting {start} and winning"
            )


def _tolls(annals: Annals, ridden: list[Meeting], full: bool) -> Iterator[Honour]:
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
            "{knights}, who{each} took {score} of damage in bouts."
            if full
            else "{knights}, for taking the most punishment in bouts.",
            "point",
        ),
        ("Not a scratch", unhurt, "{knights}, unhurt through {score}{each}.", "bout"),
        (
            "Fortune’s debtor",
            luck,
            "{knights}, who{each} spent {score} of luck."
            if full
            else "{knights}, who borrowed the most luck.",
            "point",
        ),
    ):
        yield from _leaders(annals, title, scores, wording, unit)
