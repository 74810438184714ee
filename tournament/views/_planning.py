"""Picking something up on the Programme, and putting a scene or a contest in its new place."""

from dataclasses import dataclass

from django.http import HttpResponse

from tournament.actions import contests, scenes
from tournament.forms._placing import placed_if_open
from tournament.progress import scenes as story
from tournament.progress.contests import planning
from tournament.reports._planner import PlannedDay
from tournament.views.access import button
from tournament.views.visit import Visit


@dataclass(frozen=True)
class Carried:
    kind: str
    number: int
    day: int
    title: str

    @property
    def route(self) -> str:
        return f"move-{self.kind}"

    @property
    def goes_between(self) -> bool:
        """Otherwise it goes only to another day."""
        return self.kind in ("scene", "contest")


def carried(days: list[PlannedDay], wanted: str) -> Carried | None:
    """What the address names, if that can still be moved."""
    movable = []
    for planned in days:
        day = planned.day.number
        for block in planned.blocks:
            if block.can_move and block.billing and block.billing.stage:
                movable.append(Carried("round", block.billing.stage, day, block.billing.title))
            tiles = (entry.tile for entry in block.entries if entry.can_move)
            movable += [Carried(tile.kind, tile.number, day, tile.title) for tile in tiles]
    return next((c for c in movable if f"{c.kind}-{c.number}-{c.day}" == wanted), None)


@button
def move_scene(visit: Visit, scene: int) -> HttpResponse:
    state = visit.vantage.state
    moved = placed_if_open(state, story.find(state, scene), visit.request.POST.get("when", ""))
    scenes.write(visit.hand, moved)
    visit.say(f"“{moved.title}” is moved.")
    return visit.go("programme")


@button
def move_contest(visit: Visit, contest: int) -> HttpResponse:
    state, when = visit.vantage.state, visit.request.POST.get("when", "")
    moved = placed_if_open(state, planning.unbegun(state, contest), when)
    contests.proclaim(visit.hand, moved)
    visit.say(f"“{moved.name}” is moved.")
    return visit.go("programme")
