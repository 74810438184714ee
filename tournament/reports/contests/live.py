"""A contest that has begun, for whichever page follows the play."""

from dataclasses import dataclass

from tournament.progress import attending, scenes
from tournament.progress._awaiting import waits
from tournament.progress.contests import field, order, steps
from tournament.progress.contests.steps import Step
from tournament.progress.facts import Contest
from tournament.reports.contests.cards import ContestCard, contest_card
from tournament.reports.contests.melees import MeleeReport
from tournament.reports.contests.trials import TrialReport, trial_report
from tournament.reports.vantage import Vantage

ContestReport = MeleeReport | TrialReport


@dataclass(frozen=True)
class NextStep:
    """The game master's buttons."""

    step: Step
    round: int
    is_roll_off: bool
    cue: str
    has_players: bool
    awaits_players: bool
    """Whether the step is on a player's behalf, and not only for the game master's masks."""
    has_masks: bool

    @property
    def left_out(self) -> str:
        """Of a round that the game master plays for everyone else."""
        kinds = ["player"] * self.has_players + ["mystery knight"] * self.has_masks
        return " or ".join(kinds)


def contest_report(vantage: Vantage, contest: Contest, shown: int | None = None) -> ContestReport:
    """`shown` is a melee's round, if not its latest."""
    if contest.is_melee:
        return MeleeReport(vantage, contest, shown)
    return trial_report(vantage, contest)


def present(vantage: Vantage) -> ContestReport | None:
    """The one that everyone is looking at."""
    contest = order.present(vantage.state)
    return contest_report(vantage, contest) if contest else None


def due(vantage: Vantage, bout: int | None) -> ContestCard | None:
    """For the desk: the one to hold before this bout or, with none, before the night."""
    state = vantage.state
    if not state.contests or bout in state.calls:
        return None
    contest = order.due(state, bout, scenes.due(state, bout))
    return contest_card(vantage, contest) if contest else None


def mine(vantage: Vantage) -> list[ContestReport]:
    """Those that a player, or the knight that they follow, is in now or has just been in."""
    state = vantage.state
    return [
        contest_report(vantage, contest)
        for contest in field.running(state) or filter(None, [order.present(state)])
        if _is_in(vantage, contest)
    ]


def is_awaited(vantage: Vantage) -> bool:
    """Whether a contest is waiting for this player to roll or decide."""
    return any(
        any(pair.is_asking_the_reader for pair in report.own_pairs)
        if isinstance(report, MeleeReport)
        else any(line.question for line in report.own)
        for report in (mine(vantage) if vantage.audience.player else ())
    )


def next_step(vantage: Vantage, contest: Contest) -> NextStep:
    state = vantage.state
    step, round_ = steps.coming(state, contest)
    still_in = [who for who in state.contestants.of(contest.contest) if contest.began or who.is_in]
    if contest.began and contest.is_melee:
        mounted = field.engaged(state)
        still_in = [who for who in still_in if who.knight in mounted]
    return NextStep(
        step=step,
        round=round_,
        is_roll_off=round_ > contest.rounds,
        cue=steps.cue(state, contest),
        has_players=any(field.player_of(state, who) for who in still_in),
        awaits_players=step is Step.PLAYERS
        and any(wait.number == contest.contest for wait in waits(state) if not wait.is_in_bout),
        has_masks=any(who.knight and state.entrants[who.knight].alias for who in still_in),
    )


def _is_in(vantage: Vantage, contest: Contest) -> bool:
    state, player = vantage.state, vantage.audience.player
    everyone = state.contestants.of(contest.contest)
    followed = attending.followed_by(state, player)
    return any(
        field.player_of(state, who) == player or (followed and who.knight == followed)
        for who in everyone
    )
