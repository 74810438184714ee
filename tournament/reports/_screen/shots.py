"""A pass cut into shots: the charge, the blow and the outcome.

A pass can stop to ask for a save or for luck, so each shot shows only what is settled by then.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from zlib import crc32

from jousting.events import Befell, Cause, Charged, Chose, Event, Fate, Rolled, Scored, Told
from jousting.log import LoggedPass
from tournament.reports._screen import strokes
from tournament.reports._screen.strokes import Seat, Stroke
from tournament.reports.vantage import Health

CRIES = {
    Stroke.MISS: "A miss",
    Stroke.LOW: "Too low",
    Stroke.GLANCE: "A glancing blow",
    Stroke.HIT: "A hit!",
    Stroke.BREAK: "A lance breaks!",
    Stroke.HIGH: "On the helm!",
    Stroke.UNHELM: "Unhelmed!",
}


@dataclass(frozen=True)
class Cast:
    """One throw of the dice."""

    faces: list[int]
    sides: int
    total: str
    words: str


@dataclass(frozen=True)
class Part:
    """One knight's, in one shot."""

    health: Health
    score: int | None = None
    stroke: Stroke | None = None
    seat: Seat = Seat.FIRM
    choice: str = ""
    strike: Cast | None = None
    others: list[Cast] = field(default_factory=list)
    harm: int = 0
    flank: int = 0
    """In a melee's array: 0 on the left, and 1 on the right."""


@dataclass(frozen=True)
class Shot:
    key: str
    """Stays the same as the bout goes on, so that a page plays only what is new."""
    kind: str
    title: str
    parts: Sequence[Part]
    cry: str = ""
    story: str = ""
    winner: int | None = None


@dataclass(frozen=True)
class Course:
    """A pass, as one reader may see it."""

    number: int
    title: str
    events: Sequence[Event]
    logged: LoggedPass | None
    was_ridden: bool
    """Known for a pass that is over, even where both knights' dice are hidden."""
    is_over: bool
    before: Sequence[Part]
    after: Sequence[Part]


def shots_of(course: Course) -> Iterator[Shot]:
    events = course.events
    is_told = any(isinstance(event, Told) for event in events)
    fallen = [side for side in (0, 1) if Befell(side, Fate.UNHORSED) in events]
    has_ended = course.is_over or is_told or bool(fallen)
    if course.was_ridden or any(map(_is_charge, events)):
        yield _charge(course)
        if has_ended or _has_landed(events):
            yield _blow(course, is_held=not has_ended)
        if has_ended:
            yield _outcome(course, "outcome", fallen)
    elif is_told:
        yield _outcome(course, "halt", fallen)


def _is_charge(event: Event) -> bool:
    return isinstance(event, Charged) or (isinstance(event, Rolled) and event.is_charge)


def _has_landed(events: Sequence[Event]) -> bool:
    touches = any(strokes.stroke_of(events, side) is not Stroke.MISS for side in (0, 1))
    return touches or any(isinstance(event, Scored) for event in events)


def _key(course: Course, kind: str) -> str:
    """A pass that is undone and ridden again has other dice, and so is new."""
    throws = [e.total for e in course.events if isinstance(e, Rolled) and e.is_charge]
    choices = [event.label for event in course.events if isinstance(event, Chose)]
    return f"{course.number}-{kind}-{crc32(repr((throws, choices)).encode()):x}"


def _charge(course: Course) -> Shot:
    """What the dice mean is kept for the blow."""
    parts = [_part(course, side, is_read=False) for side in (0, 1)]
    return Shot(_key(course, "charge"), "charge", course.title, parts, story=course.title)


def _blow(course: Course, *, is_held: bool) -> Shot:
    """The wounds wait for the outcome, unless that is waiting for somebody who must know them."""
    figures = course.after if is_held else course.before
    parts = [
        replace(
            _part(course, side, is_read=True),
            health=figures[side].health,
            score=figures[side].score,
            stroke=strokes.stroke_of(course.events, side),
            seat=strokes.seat_at_the_blow(course.events, side),
        )
        for side in (0, 1)
    ]
    return Shot(_key(course, "blow"), "blow", course.title, parts, story=_cry(parts))


def _outcome(course: Course, kind: str, fallen: list[int]) -> Shot:
    events = course.events
    rolls = [event for event in events if isinstance(event, Rolled) and not event.is_charge]
    parts = [
        replace(
            _part(course, side, is_read=True),
            health=after.health,
            score=after.score,
            stroke=strokes.stroke_of(events, side) if kind == "outcome" else None,
            seat=strokes.seat_of(events, side),
            others=[_cast(r, f"{r.title}: {r.reading}") for r in rolls if r.side == side][-2:],
            harm=strokes.harm_to(events, side, Cause.LANCE, Cause.FALL),
        )
        for side, after in enumerate(course.after)
    ]
    story = course.logged.story if course.logged else ""
    key = _key(course, f"{kind}{fallen}")
    return Shot(key, kind, course.title, parts, _cry(parts), story)


def _part(course: Course, side: int, *, is_read: bool) -> Part:
    rolls = (e for e in course.events if isinstance(e, Rolled) and e.is_charge and e.side == side)
    strike = next((_cast(roll, roll.reading if is_read else roll.aim) for roll in rolls), None)
    choices = course.logged.choices if course.logged else []
    choice = " · ".join(chose.label for chose in choices if chose.side == side)
    return replace(course.before[side], strike=strike, choice=choice)


def _cast(rolled: Rolled, words: str) -> Cast:
    return Cast(rolled.faces, rolled.sides, rolled.working, words)


def _cry(parts: Sequence[Part]) -> str:
    seats = [part.seat for part in parts]
    if Seat.FALLS in seats:
        return "Both down!" if seats[0] == seats[1] else "Unhorsed!"
    if Seat.SLUMPS in seats:
        return "Cannot go on"
    if Seat.SAVED in seats:
        return "Saved by luck!"
    landed = [part.stroke for part in parts if part.stroke]
    if landed == [Stroke.BREAK] * 2:
        return "Both lances break!"
    return CRIES[max(landed, key=list(Stroke).index)] if landed else ""
