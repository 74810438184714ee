"""What the big screen has up: something on its stage, and what is behind that."""

from dataclasses import dataclass
from functools import partial

from tournament.progress import places, riding
from tournament.reports import agenda, scenes
from tournament.reports._screen import reels
from tournament.reports._screen.board import Board, board
from tournament.reports._screen.night import Night, night
from tournament.reports._screen.reels import Reel
from tournament.reports.bouts import BoutReport, bout_report
from tournament.reports.scenes import SceneCard
from tournament.reports.vantage import KnightCard, Vantage


@dataclass(frozen=True)
class Showing:
    report: BoutReport | None = None
    reel: Reel | None = None
    is_held: bool = False
    """Whether the stage stays up, so that nothing need be behind it."""
    scene: SceneCard | None = None
    triumph: Reel | None = None
    board: Board | None = None
    night: Night | None = None
    knights: list[KnightCard] | None = None
    """Before the draw."""


def showing(vantage: Vantage) -> Showing:
    state = vantage.state
    if spotlight := vantage.tournament.spotlight:
        report = bout_report(vantage, spotlight)
        if reels.can_be_shown(report):
            return Showing(report, reels.replay_reel(vantage, report), is_held=True)
    if scene := scenes.present(vantage):
        return Showing(scene=scene)
    if not state.is_drawn:
        return Showing(knights=vantage.knights())
    # Of bouts that are ridden side by side, one that has just ended is seen to its end.
    latest = agenda.latest_result(state)
    called = [call.bout for call in places.in_progress(state)]
    bout = max(filter(None, [*called, latest]), key=partial(riding.last_touched, state), default=0)
    last = bout_report(vantage, bout) if bout else None
    reel = reels.live_reel(vantage, last) if last else None
    if bout in called:
        return Showing(last, reel, is_held=True)
    if vantage.champion:
        return Showing(last, reel, triumph=reels.champions_reel(vantage.champion))
    return Showing(last, reel, board=board(vantage), night=night(vantage))
