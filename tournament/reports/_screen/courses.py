"""A bout's events sorted into passes, each with the knights' figures before and after it."""

from collections.abc import Callable, Iterator, Sequence

from jousting.bout import count_passes
from jousting.events import (
    Befell,
    Cause,
    Event,
    Fate,
    HitPointsChanged,
    LuckSpent,
    PassBegan,
    Scored,
)
from jousting.log import LoggedPass
from jousting.recovery import Condition
from tournament.reports._screen.shots import Course, Part
from tournament.reports.vantage import Health


def courses(
    events: Sequence[Event],
    shown: Sequence[Event],
    log: Sequence[LoggedPass],
    conditions: Sequence[Condition],
    health: Callable[[int, Condition], Health],
    *,
    is_over: bool,
    keeps_score: bool = False,
) -> Iterator[Course]:
    """All the `events` say only how hurt a knight looks. The rest is from those `shown`."""
    whole, seen = _by_pass(events), _by_pass(shown)
    logged = {each.number: each for each in log}
    score = 0 if keeps_score else None
    parts = [Part(health(side, condition), score) for side, condition in enumerate(conditions)]
    for number, own in whole.items():
        conditions = [_after(own, side, condition) for side, condition in enumerate(conditions)]
        after = [
            Part(health(side, condition), _score(own, side, parts[side].score))
            for side, condition in enumerate(conditions)
        ]
        has_ended = is_over or number + 1 in whole
        was_ridden = has_ended and count_passes(own) > 0
        title, told = f"Pass {number}", logged.get(number)
        yield Course(number, title, seen[number], told, was_ridden, has_ended, parts, after)
        parts = after


def _by_pass(events: Sequence[Event]) -> dict[int, list[Event]]:
    passes: dict[int, list[Event]] = {}
    current: list[Event] = []
    for event in events:
        if isinstance(event, PassBegan):
            current = passes[event.number] = []
        current.append(event)
    return passes


def _after(events: Sequence[Event], side: int, before: Condition) -> Condition:
    hp, luck = before.hp, before.luck
    for event in events:
        if isinstance(event, HitPointsChanged) and event.cause != Cause.RULING:
            hp += event.change * (event.side == side)
        elif isinstance(event, LuckSpent):
            luck -= event.points * (event.side == side)
    return Condition(before.stats, hp, luck, before.out or Befell(side, Fate.OUT) in events)


def _score(events: Sequence[Event], side: int, before: int | None) -> int | None:
    """None until somebody has scored, since most jousts keep no score."""
    scored = [event for event in events if isinstance(event, Scored)]
    if before is None and not scored:
        return None
    return (before or 0) + sum(event.points for event in scored if event.side == side)
