"""A trial's table of scores, and the rolls that it waits for."""

from dataclasses import dataclass

from jousting.dice import Dice, MixedDice
from tournament.progress.contests import field, trial
from tournament.progress.facts import Contest, Contestant
from tournament.reports.bouts import OpenQuestion
from tournament.reports.contests.cards import ContestCard, Person, contest_card, person
from tournament.reports.vantage import Vantage

LEADERS = 8


@dataclass(frozen=True)
class Attempt:
    score: int
    faces: tuple[int, ...]
    """Empty where the dice are hidden from the reader."""


@dataclass(frozen=True)
class ScoreLine:
    who: Person
    rank: int | None
    bonus: int | None
    """None where it is hidden from the reader."""
    attempts: list[Attempt | None]
    roll_off: list[Attempt]
    total: int | None
    question: OpenQuestion | None
    """If the trial waits for this entrant in particular."""

    @property
    def latest(self) -> Attempt | None:
        return next(filter(None, reversed([*self.attempts, *self.roll_off])), None)


@dataclass(frozen=True)
class TrialReport:
    card: ContestCard
    lines: list[ScoreLine]
    """The best first."""
    rolls: range
    """Numbered from 1. Empty if nobody has rolled or will."""
    die: int
    """The sides of each die, or 0 if they are of several kinds."""

    @property
    def answered_at(self) -> tuple[str, int]:
        return "contest-answer", self.card.number

    @property
    def has_roll_off(self) -> bool:
        return any(line.roll_off for line in self.lines)

    @property
    def leaders(self) -> list[ScoreLine]:
        """For a small space: the first few, and every player's."""
        return [line for n, line in enumerate(self.lines) if n < LEADERS or line.who.player]

    @property
    def awaited(self) -> list[ScoreLine]:
        """In an order that holds still as the scores come in."""
        return sorted((line for line in self.lines if line.question), key=lambda x: x.who.party)

    @property
    def own(self) -> list[ScoreLine]:
        return sorted((line for line in self.lines if line.who.is_known), key=lambda x: x.who.party)


def trial_report(vantage: Vantage, contest: Contest) -> TrialReport:
    state = vantage.state
    everyone = field.contestants(state, contest.contest)
    awaited = {w.party for w in trial.to_roll(state, contest) if field.is_waited_for(state, w)}
    is_rolled = any(who.throws for who in everyone) or (contest.dice and not contest.ended)
    rolls = range(1, contest.rounds + 1 if is_rolled else 1)
    lines = [_line(vantage, contest, who, rolls, who.party in awaited) for who in everyone]
    lines.sort(key=lambda line: (line.rank or len(lines), line.total is None, -(line.total or 0)))
    dice = Dice.parse(contest.dice) if contest.dice else None
    die = dice.sides if dice and not isinstance(dice, MixedDice) else 0
    return TrialReport(contest_card(vantage, contest), lines, rolls, die)


def _line(
    vantage: Vantage, contest: Contest, who: Contestant, rolls: range, is_awaited: bool
) -> ScoreLine:
    seen = person(vantage, who)
    made = [
        Attempt(score, throw.faces if seen.shows_numbers else ())
        for score, throw in zip(trial.scores(who), who.throws, strict=True)
    ]
    question = None
    if is_awaited:
        roll, key = trial.question(contest, who), trial.question_key(who) if seen.is_known else ""
        wording = str(roll) if seen.shows_numbers else ""
        question = OpenQuestion(
            key, "roll", roll.title, seen.knight, seen.name, seen.is_known, wording
        )
    return ScoreLine(
        who=seen,
        rank=who.rank,
        bonus=who.bonus if seen.shows_numbers else None,
        attempts=[made[n - 1] if n <= len(made) else None for n in rolls],
        roll_off=made[contest.rounds :],
        total=trial.total(contest, who) if made else None,
        question=question,
    )
