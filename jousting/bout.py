"""A bout as a conversation: it asks, somebody answers, and it goes on until there is a result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from jousting.dice import Throw
from jousting.events import Cause, Event, PassBegan, Rolled
from jousting.fields import Rules
from jousting.questions import Afoot, Answer, Choice, Question, Roll, Script, Verdict
from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from jousting.tilt import Entry, Rider, Tilt


class Ending(StrEnum):
    UNHORSED = "unhorsed"
    COLLAPSED = "collapsed"
    NEITHER = "neither"
    RULING = "ruling"
    BYE = "bye"
    WALKOVER = "walkover"


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None
    ending: Ending


class Bout:
    """The same entries and answers always give the same bout, so a stored one is replayed.

    Questions are numbered from 1 in the order of the rules. Both knights can have one open, and
    may answer in either order.
    """

    def __init__(
        self,
        ruleset: Ruleset,
        rules: Rules,
        entries: tuple[Entry, Entry],
        answers: Mapping[int, Answer] | None = None,
    ) -> None:
        self.ruleset = ruleset
        self.tilt = Tilt(rules, entries, ruleset.lowest_hp)
        self.pass_number = 0
        self.outcome: Outcome | None = None
        self.answers = dict(answers or {})
        self._asked: dict[int, Question] = {}
        self._script = self._ride()
        self._ask(next(self._script, ()))
        self._go_on()

    @property
    def events(self) -> list[Event]:
        return self.tilt.events

    @property
    def questions(self) -> dict[int, Question]:
        return {
            number: asked for number, asked in self._asked.items() if number not in self.answers
        }

    def answer(self, number: int, answer: Answer) -> None:
        question = self.questions.get(number)
        if question is None:
            raise Refusal("That question is not open.")
        _check(question, answer)
        self.answers[number] = answer
        self._go_on()

    def _go_on(self) -> None:
        while self._asked and not self.questions:
            try:
                self._ask(self._script.send([self.answers[number] for number in self._asked]))
            except StopIteration:
                self._ask(())

    def _ask(self, questions: Sequence[Question]) -> None:
        self._asked = dict(enumerate(questions, start=max(self._asked, default=0) + 1))

    def _ride(self) -> Script[None]:
        for rider in self.tilt.riders:
            rider.out = self.ruleset.is_spent(rider.stats, rider.hp)
        fit = [rider for rider in self.tilt.riders if not rider.out]
        outcome = None
        if len(fit) < 2:
            outcome = Outcome(fit[0].side if fit else None, Ending.WALKOVER)
        while outcome is None:
            self.pass_number += 1
            self.events.append(PassBegan(self.pass_number))
            yield from self.ruleset.ride_pass(self.tilt)
            outcome = yield from self._judge()
        yield from self.ruleset.tend(self.tilt)
        self.outcome = outcome

    def _judge(self) -> Script[Outcome | None]:
        riders = self.tilt.riders
        if any(rider.out or rider.collapsed for rider in riders):
            return _last_of([r for r in riders if not (r.out or r.collapsed)], Ending.COLLAPSED)
        mounted = [rider for rider in riders if not rider.down]
        if len(mounted) == 2:
            return None
        if mounted:
            return _last_of(mounted, Ending.UNHORSED)
        return (yield from self._judge_both_down())

    def _judge_both_down(self) -> Script[Outcome | None]:
        first, second = self.tilt.riders
        match self.tilt.rules["both_down"]:
            case "both_lose":
                self.tilt.tell("both_lose")
                return Outcome(None, Ending.NEITHER)
            case "less_damage" if first.damage != second.damage:
                winner = first if first.damage < second.damage else second
                self.tilt.tell("less_hurt", winner)
                return Outcome(winner.side, Ending.UNHORSED)
            case "on_foot":
                self.tilt.tell("draw_swords")
                (verdict,) = yield [Afoot()]
                assert isinstance(verdict, Verdict)
                enter_verdict(self.ruleset, self.tilt, verdict, Cause.AFOOT)
                if verdict.winner is None:
                    return Outcome(None, Ending.NEITHER)
                self.tilt.tell("wins_afoot", self.tilt.riders[verdict.winner])
                return Outcome(verdict.winner, Ending.RULING)
        first.down = second.down = False
        self.tilt.tell("remount")
        return None


def enter_verdict(ruleset: Ruleset, tilt: Tilt, verdict: Verdict, cause: Cause) -> None:
    """Apply the harm in a result that the game master entered."""
    for rider, damage, out in zip(tilt.riders, verdict.damage, verdict.out, strict=True):
        if out and ruleset.lowest_hp is not None:
            # Where hit points have a floor, being out means being on it.
            damage = rider.hp - ruleset.lowest_hp
        tilt.hurt(rider, damage, cause)
        if out or (damage and ruleset.is_spent(rider.stats, rider.hp)):
            tilt.put_out(rider)


def count_passes(events: Sequence[Event]) -> int:
    passes = current = 0
    for event in events:
        if isinstance(event, PassBegan):
            current = event.number
        elif isinstance(event, Rolled) and event.is_charge:
            passes = current
    return passes


def _last_of(remaining: Sequence[Rider], ending: Ending) -> Outcome:
    return Outcome(remaining[0].side, ending) if remaining else Outcome(None, Ending.NEITHER)


def _check(question: Question, answer: Answer) -> None:
    match question, answer:
        case (Roll(), Throw()) | (Afoot(), Verdict()):
            return
        case Choice(options=options), str() if any(option.key == answer for option in options):
            return
    raise Refusal("That is not an answer to this question.")
