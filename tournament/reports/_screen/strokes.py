"""What each lance did in a pass, and what became of each rider, read from its events."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from jousting.events import Befell, Cause, Event, Fate, HitPointsChanged, Rolled, Scored, Told


class Stroke(StrEnum):
    """From the least to the most worth crying out."""

    MISS = "miss"
    LOW = "low"
    GLANCE = "glance"
    HIT = "hit"
    BREAK = "break"
    HIGH = "high"
    """Broken on the helm."""
    UNHELM = "unhelm"

    @property
    def lands(self) -> bool:
        return self not in (Stroke.MISS, Stroke.LOW, Stroke.GLANCE)


class Seat(StrEnum):
    FIRM = "firm"
    REELS = "reels"
    SAVED = "saved"
    FALLS = "falls"
    SLUMPS = "slumps"


_OWN: Mapping[Stroke, Sequence[str]] = {
    Stroke.MISS: ("outguessed", "blow: wide of the mark", "blow_fails"),
    Stroke.LOW: (
        "blunders",
        "blow: fumble",
        "blow: strikes the barrier",
        "blow: strikes the saddle",
    ),
    Stroke.GLANCE: ("glances",),
    Stroke.HIT: ("blow_lands", "blow: solid blow", "blow: borne from the saddle"),
    Stroke.BREAK: (
        "hits",
        "hits_hard",
        "leaves_no_save",
        "breaks",
        "breaks_and_unhorses",
        "blow: lance broken",
        "blow: lance shattered",
        "blow: perfect blow",
        "blow: broken on the body",
    ),
    Stroke.HIGH: ("blow: broken on the helm",),
    Stroke.UNHELM: ("helm_off",),
}
_SHARED: Mapping[Stroke, Sequence[str]] = {
    Stroke.MISS: ("both_miss", "blows_miss", "both_outguessed"),
    Stroke.GLANCE: ("both_glance",),
    Stroke.BREAK: (
        "even",
        "both_hit",
        "outlasts",
        "both_break",
        "blow: both lance broken",
        "blow: both broken on the body",
    ),
}
OF_BEAT: Mapping[str, tuple[Stroke | None, Stroke | None]] = {
    **{beat: (stroke, None) for stroke, beats in _OWN.items() for beat in beats},
    **{beat: (stroke, stroke) for stroke, beats in _SHARED.items() for beat in beats},
    "turns_the_blow": (None, Stroke.GLANCE),
}
"""What a beat says of its own knight's lance, and of the foe's. Any other is judged by results."""


def stroke_of(events: Sequence[Event], side: int) -> Stroke:
    return _told(events, side) or _by_results(events, side)


def _told(events: Sequence[Event], side: int) -> Stroke | None:
    for event in events:
        match event:
            case Told(teller, beat):
                pass
            # A recipe names its blow on the roll, long before it tells the story.
            case Rolled(side=teller, is_charge=True):
                beat = f"blow: {event.reading.casefold()}"
            case _:
                continue
        if stroke := OF_BEAT.get(beat, (None, None))[teller != side]:
            return stroke
    return None


def _by_results(events: Sequence[Event], side: int) -> Stroke:
    foe = 1 - side
    # A blow that scores has a name, and its rules may keep “broken” for another.
    if any(isinstance(e, Scored) and e.side == side and e.points > 0 for e in events):
        return Stroke.HIT
    if harm_to(events, foe, Cause.LANCE):
        return Stroke.BREAK
    is_thrown = Befell(foe, Fate.UNHORSED) in events and _told(events, foe) is not Stroke.LOW
    return Stroke.HIT if is_thrown else Stroke.MISS


def harm_to(events: Sequence[Event], side: int, *causes: Cause) -> int:
    changes = (e for e in events if isinstance(e, HitPointsChanged) and e.cause in causes)
    return -sum(event.change for event in changes if event.side == side)


def seat_at_the_blow(events: Sequence[Event], side: int) -> Seat:
    return Seat.REELS if stroke_of(events, 1 - side).lands else Seat.FIRM


def seat_of(events: Sequence[Event], side: int) -> Seat:
    if Befell(side, Fate.UNHORSED) in events:
        return Seat.FALLS
    if Befell(side, Fate.OUT) in events or Befell(side, Fate.COLLAPSED) in events:
        return Seat.SLUMPS
    return Seat.SAVED if Told(side, "saved_by_luck") in events else seat_at_the_blow(events, side)
