"""How a bout can end, and the usual ways to judge that it has, for rulesets to call."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import TYPE_CHECKING

from jousting.events import Cause, Told
from jousting.questions import Afoot, Script, Verdict
from jousting.tilt import Rider, Tilt

if TYPE_CHECKING:
    from jousting.rulesets import Ruleset

MOST_SCORED_PASSES = 100
REMOUNT = Told(0, "remount")


class Ending(StrEnum):
    UNHORSED = "unhorsed"
    COLLAPSED = "collapsed"
    """The loser could not go on, or was put out."""
    POINTS = "points"
    NEITHER = "neither"
    RULING = "ruling"
    BYE = "bye"
    WALKOVER = "walkover"

    @property
    def was_ridden(self) -> bool:
        """Whether two knights met, here or at the table."""
        return self not in (Ending.BYE, Ending.WALKOVER)

    @property
    def settles_bets(self) -> bool:
        """Whether the rules themselves found a winner."""
        return self.was_ridden and self not in (Ending.NEITHER, Ending.RULING)


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None
    ending: Ending


_outcome = lru_cache(typed=True)(Outcome)
"""There are few, and a forecast needs one for every bout."""


@dataclass(frozen=True, slots=True)
class Goal:
    """The leader wins on reaching so many points, or after so many passes. Either may be unset."""

    points: int | None = None
    passes: int | None = None

    def decides(self, first: int, second: int, ridden: int) -> bool:
        """From the two scores, and the number of passes."""
        is_reached = self.points is not None and max(first, second) >= self.points
        return first != second and (
            is_reached or (self.passes is not None and ridden >= self.passes)
        )


def walkover(tilt: Tilt) -> Outcome | None:
    """Before the first pass: a knight who is out cannot ride it."""
    first, second = tilt.riders
    if first.out != second.out:
        return _outcome(int(first.out), Ending.WALKOVER)
    return _outcome(None, Ending.WALKOVER) if first.out else None


def by_falls(ruleset: "Ruleset", tilt: Tilt) -> Script[Outcome | None]:
    """Whoever alone can go on wins, or else whoever alone is mounted."""
    first, second = tilt.riders
    first_is_done, second_is_done = first.out or first.collapsed, second.out or second.collapsed
    if first_is_done and second_is_done:
        return _outcome(None, Ending.NEITHER)
    if first_is_done or second_is_done:
        return _outcome(int(first_is_done), Ending.COLLAPSED)
    if first.down != second.down:
        return _outcome(int(first.down), Ending.UNHORSED)
    return (yield from _both_down(ruleset, tilt, first, second)) if first.down else None


def on_points(
    tilt: Tilt, *, passes: int | None = MOST_SCORED_PASSES, points: int | None = None
) -> Outcome | None:
    """The leader wins after so many passes, or on reaching so many points. If level, ride on."""
    for rider in tilt.riders:
        rider.scored_passes += 1
    first, second = tilt.riders
    behind, ahead = (second, first) if first.score > second.score else (first, second)
    is_won = Goal(points, passes).decides(ahead.score, behind.score, ahead.scored_passes)
    if not is_won and ahead.scored_passes != MOST_SCORED_PASSES:
        return None
    if tilt.events and tilt.events[-1] == REMOUNT:
        # Both fell, but there is no further pass to remount for.
        tilt.events.pop()
    return _outcome(ahead.side, Ending.POINTS) if is_won else _outcome(None, Ending.NEITHER)


def _both_down(
    ruleset: "Ruleset", tilt: Tilt, first: Rider, second: Rider
) -> Script[Outcome | None]:
    match tilt.rules["both_down"]:
        case "both_lose":
            tilt.tell("both_lose")
            return _outcome(None, Ending.NEITHER)
        case "less_damage" if first.damage != second.damage:
            winner = first if first.damage < second.damage else second
            tilt.tell("less_hurt", winner)
            return _outcome(winner.side, Ending.UNHORSED)
        case "on_foot":
            tilt.tell("draw_swords")
            (verdict,) = yield [Afoot()]
            assert isinstance(verdict, Verdict)
            enter_verdict(ruleset, tilt, verdict, Cause.AFOOT)
            if verdict.winner is None:
                return _outcome(None, Ending.NEITHER)
            tilt.tell("wins_afoot", tilt.riders[verdict.winner])
            return _outcome(verdict.winner, Ending.RULING)
    first.down = second.down = False
    tilt.tell(REMOUNT.beat)
    return None


def enter_verdict(ruleset: "Ruleset", tilt: Tilt, verdict: Verdict, cause: Cause) -> None:
    """Apply the harm in a result that the game master entered."""
    for rider, damage, out in zip(tilt.riders, verdict.damage, verdict.out, strict=True):
        if out and ruleset.lowest_hp is not None:
            # Where hit points have a floor, being out means being on it.
            damage = rider.hp - ruleset.lowest_hp
        tilt.hurt(rider, damage, cause)
        if out or (damage and ruleset.is_spent(rider.stats, rider.hp)):
            tilt.put_out(rider)
