"""What the big screen has up: something on its stage, and what is behind that."""

from dataclasses import dataclass, replace
from functools import partial

from tournament.progress import _news as news
from tournament.progress import places, riding
from tournament.reports import agenda, scenes
from tournament.reports._screen import melees, reels
from tournament.reports._screen.board import Board, board
from tournament.reports._screen.night import Night, night
from tournament.reports._screen.reels import Reel
from tournament.reports.bouts import BoutReport, bout_report
from tournament.reports.contests import live
from tournament.reports.contests.live import ContestReport
from tournament.reports.contests.melees import MeleeReport
from tournament.reports.scenes import SceneCard
from tournament.reports.vantage import KnightCard, Vantage


@dataclass(frozen=True)
class Showing:
    report: BoutReport | None = None
    reel: Reel | None = None
    is_held: bool = False
    """Whether the stage stays up, so that nothing need be behind it."""
    scene: SceneCard | None = None
    contest: ContestReport | None = None
    awaited: list[str] | None = None
    """By a melee."""
    tableau: Reel | None = None
    """A picture behind the stage: the champion, or a melee's sides."""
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
    if contest := live.present(vantage):
        return _contest(vantage, contest)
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
        return Showing(last, reel, tableau=reels.champions_reel(vantage.champion))
    return Showing(last, reel, board=board(vantage), night=night(vantage))


def _contest(vantage: Vantage, report: ContestReport) -> Showing:
    if not isinstance(report, MeleeReport):
        return Showing(contest=report)
    waits = (wait for wait in news.turns(vantage.state) if not wait.is_in_bout)
    return Showing(
        reel=melees.clash_reel(vantage, report),
        contest=report,
        awaited=sorted({wait.player for wait in waits if wait.number == report.card.number}),
        tableau=melees.array_reel(report),
    )


def riders_reel(vantage: Vantage, latest: BoutReport | None) -> Reel | None:
    """For a stage in small: the melee that a player is in, or else the `latest` bout."""
    for report in live.mine(vantage) if vantage.audience.player else ():
        if isinstance(report, MeleeReport):
            return melees.clash_reel(vantage, report)
    return reels.live_reel(vantage, latest) if latest else None


def passing_reel(vantage: Vantage) -> Reel | None:
    """A player's own latest ride today, for a page that is about something else."""
    state = vantage.state
    own = [
        call.bout
        for call in state.calls
        if call.day == state.today and any(map(vantage.knows, places.knights_in(state, call.bout)))
    ]
    bout = max(own, key=partial(riding.last_touched, state), default=None)
    reel = riders_reel(vantage, bout_report(vantage, bout) if bout else None)
    return replace(reel, is_held=False) if reel else None
