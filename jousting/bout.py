"""A bout as a conversation: it asks, somebody answers, and it goes on until there is a result."""

from collections.abc import Callable, Mapping, Sequence

from jousting.dice import Throw
from jousting.endings import Ending, Outcome, enter_verdict, walkover
from jousting.events import Charged, Event, PassBegan, Rolled, Scored
from jousting.fields import Rules
from jousting.questions import Afoot, Answer, Choice, Question, Roll, Script, Verdict
from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from jousting.tilt import Entry, Position, Tilt

# The last three were released from here.
__all__ = ["Bout", "count_passes", "scores", "Ending", "Outcome", "enter_verdict"]  # noqa: RUF022


class Bout:
    """The same entries and answers always give the same bout, so a stored one is replayed.

    Questions are numbered from 1 in the order of the rules. Both knights can have one open, and
    may answer in either order.
    """

    position: Position
    """As it was when the present pass began."""

    def __init__(
        self,
        ruleset: Ruleset,
        rules: Rules,
        entries: tuple[Entry, Entry],
        answers: Mapping[int, Answer] | None = None,
        ride_pass: Callable[[Tilt], Script[None]] | None = None,
    ) -> None:
        """`ride_pass` stands in for the ruleset's own."""
        self.ruleset = ruleset
        self.tilt = Tilt(rules, entries, ruleset.lowest_hp)
        self.pass_number = 0
        self._entries = entries
        self.judgement: Outcome | None = None
        """It becomes the outcome once the knights have been tended."""
        self.outcome: Outcome | None = None
        self.answers = dict(answers or {})
        self._asked: dict[int, Question] = {}
        self._script = self._ride(ride_pass or ruleset.ride_pass)
        if questions := next(self._script, ()):
            self._ask(questions)
            self._go_on()

    @property
    def events(self) -> list[Event]:
        return self.tilt.events

    @property
    def entries_from_now(self) -> tuple[Entry, Entry]:
        """The riders as they stand, with every modifier that the passes to come will have."""
        first, second = (
            Entry(r.stats, r.hp, r.luck, entry.modifier + sum(more for _, more in entry.later))
            for r, entry in zip(self.tilt.riders, self._entries, strict=True)
        )
        return first, second

    @property
    def questions(self) -> dict[int, Question]:
        return {
            number: asked for number, asked in self._asked.items() if number not in self.answers
        }

    @property
    def sealed(self) -> dict[int, Choice]:
        """Secret choices that have been made, and can still be changed."""
        return {
            number: asked
            for number, asked in self._asked.items()
            if number in self.answers and isinstance(asked, Choice) and asked.is_secret
        }

    @property
    def thrown(self) -> list[tuple[Roll, Throw]]:
        """Dice that wait for the foe's before they are read."""
        answered = ((asked, self.answers.get(number)) for number, asked in self._asked.items())
        return [(a, t) for a, t in answered if isinstance(a, Roll) and isinstance(t, Throw)]

    def answer(self, number: int, answer: Answer) -> None:
        question = self.questions.get(number) or self.sealed.get(number)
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
        self._asked = dict(enumerate(questions, start=next(reversed(self._asked), 0) + 1))

    def _ride(self, ride_pass: Callable[[Tilt], Script[None]]) -> Script[None]:
        ruleset, tilt = self.ruleset, self.tilt
        for rider in tilt.riders:
            rider.out = ruleset.is_spent(rider.stats, rider.hp)
        outcome = walkover(tilt)
        while outcome is None:
            self.pass_number += 1
            for rider in tilt.riders:
                for first_pass, more in self._entries[rider.side].later:
                    rider.modifier += more * (first_pass == self.pass_number)
            self.position = tilt.position
            tilt.begin_pass(self.pass_number)
            yield from ride_pass(tilt)
            outcome = yield from ruleset.judge(tilt)
        self.judgement = outcome
        yield from ruleset.tend(tilt)
        self.outcome = outcome


def count_passes(events: Sequence[Event]) -> int:
    """The last pass may have been begun and never ridden."""
    passes = current = 0
    for event in events:
        if type(event) is PassBegan:
            current = event.number
        elif type(event) is Charged or (type(event) is Rolled and event.is_charge):
            passes = current
    return passes


def scores(events: Sequence[Event]) -> tuple[int, int]:
    scored = [event for event in events if isinstance(event, Scored)]
    first, second = (sum(each.points for each in scored if each.side == side) for side in (0, 1))
    return first, second


def _check(question: Question, answer: Answer) -> None:
    match question, answer:
        case (Roll(), Throw()) | (Afoot(), Verdict()):
            return
        case Choice(options=options), str() if any(option.key == answer for option in options):
            return
        case Choice(is_secret=True), str():
            raise Refusal("That choice is not allowed in this pass.")
    raise Refusal("That is not an answer to this question.")
