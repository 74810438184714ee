"""Riding: answering a called bout's questions, one at a time or a whole day's at once."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from itertools import filterfalse
from random import Random

from jousting.bout import Bout
from jousting.events import Rolled, Told
from jousting.questions import Afoot, Answer, Choice, Question, Roll, answer_unasked
from tournament.progress import calling, ledger, places, settling, timetable
from tournament.progress._opening import key_after
from tournament.progress.facts import Call, Reply, Result
from tournament.progress.places import Phase
from tournament.progress.state import Entrant, Stale, State, draft


def replay(state: State, call: Call) -> Bout:
    return replay_of(state, call, state.replies.of(call.bout))


def replay_of(state: State, call: Call, replies: Iterable[Reply]) -> Bout:
    answers = {reply.question: reply.answer for reply in replies}
    return Bout(state.ruleset_of(call.bout), call.rules, calling.entries_now(state, call), answers)


def so_far(state: State, bout: int) -> Bout:
    """For all who only look. Whoever means to answer needs a replay of their own."""
    shelf = state.from_everything
    ridden: Bout = shelf.get((Bout, bout)) or replay(state, state.calls[bout])
    shelf[Bout, bout] = ridden
    return ridden


def next_pass(state: State, call: Call) -> int:
    """The first in which nobody has rolled or chosen."""
    replies = state.replies.of(call.bout)
    return replay_of(state, call, replies[:-1]).pass_number + bool(replies)


def is_afoot(state: State, call: Call) -> bool:
    return any(isinstance(asked, Afoot) for asked in so_far(state, call.bout).questions.values())


def was_won_afoot(state: State, result: Result) -> bool:
    return _is_told(state, result, "wins_afoot", of_winner=True)


def was_yielded(state: State, result: Result) -> bool:
    return _is_told(state, result, "yields", of_winner=False)


def _is_told(state: State, result: Result, beat: str, *, of_winner: bool) -> bool:
    """Both are stored as rulings. A later one for the other knight keeps their events."""
    sides = enumerate(state.calls[result.bout].knights if result.winner else ())
    return any(
        Told(n, beat) in result.events for n, k in sides if (k == result.winner) == of_winner
    )


def record_result(state: State, call: Call, bout: Bout) -> None:
    """If the bout has one yet."""
    if outcome := bout.outcome:
        winner = None if outcome.winner is None else call.knights[outcome.winner]
        assert winner is None or isinstance(winner, int)
        ending, events = outcome.ending, tuple(bout.events)
        state.record(draft(Result, bout=call.bout, winner=winner, ending=ending, events=events))


def last_touched(state: State, bout: int) -> int:
    """The serial of a bout's latest call, reply or result. 0 if it has not been called."""
    latest = state.results.get(bout) or state.replies.get(bout) or state.calls.get(bout)
    return latest.serial if latest else 0


def cue(state: State, bout: int) -> str:
    """Names the point that a bout has reached, so that a request can say which it meant."""
    if serial := last_touched(state, bout):
        return str(serial)
    return "-".join(map(str, [state.fixture(bout).serial, *places.occupants(state, bout)]))


def question_key(call: Call, number: int, question: Question) -> str:
    """After an undo the same number can be another question, so the key says which it is."""
    return key_after(str(call.serial), number, question)


def open_keys(state: State) -> Iterator[str]:
    for call in places.in_progress(state):
        for number, question in so_far(state, call.bout).questions.items():
            yield question_key(call, number, question)


def waits_for_table_dice(call: Call, bout: Bout, number: int, held: str) -> bool:
    """Whether dice are being typed for this roll, whose key is `held`, or were for the last."""
    question = bout.questions[number]
    rolled = [e for e in bout.events if isinstance(e, Rolled) and e.side == question.side]
    was_typed = bool(rolled) and rolled[-1].at_table
    return isinstance(question, Roll) and (
        was_typed or question_key(call, number, question) == held
    )


class Course(ABC):
    """Two knights' open questions, in a bout or a melee, and who need be asked them."""

    def __init__(self, state: State, call: Call, bout: Bout, rng: Random) -> None:
        self.state, self.call, self.bout, self.rng = state, call, bout, rng

    def find(self, key: str) -> tuple[int, Question]:
        for number, question in (self.bout.questions | self.bout.sealed).items():
            if question_key(self.call, number, question) == key:
                return number, question
        raise Stale("That has already been answered.")

    def asked(self, question: Roll | Choice) -> Entrant:
        knight = self.call.knights[question.side]
        assert isinstance(knight, int)
        return self.state.entrants[knight]

    @abstractmethod
    def answer(self, number: int, answer: Answer) -> None:
        """Give the answer, and record what follows from it."""

    def carry_on(self, *, rolls_for_others: bool, held: str = "") -> None:
        """Answer what needs nobody: habits, standing orders and, against a player, the foe's dice.

        Those dice wait until nothing else is open, and longer if the table is throwing them.
        """
        knights = (self.state.entrants[k] for k in self.call.knights if isinstance(k, int))
        rolls_for_others = rolls_for_others and any(knight.player for knight in knights)
        while open_now := self._open():
            unasked = {
                n: q for n, q in open_now.items() if self._has_habit(q) or self._is_ordered(q)
            }
            if rolls_for_others and all(
                self._is_others(q) and not waits_for_table_dice(self.call, self.bout, n, held)
                for n, q in open_now.items()
            ):
                unasked = open_now
            if not unasked:
                return
            self._answer_unasked(unasked)

    def ride_pass(self) -> None:
        """Roll every die of this pass, and leave its secret choices to chance.

        It stops at any other choice that is somebody's to make.
        """
        current = self.bout.pass_number
        while self.bout.pass_number == current:
            unasked = {
                number: question
                for number, question in self._open().items()
                if isinstance(question, Roll)
                or question.is_secret
                or self._has_habit(question)
                or self._is_others(question)
            }
            if not unasked:
                return
            self._answer_unasked(unasked)

    def ride_to_end(self) -> None:
        """Or as far as a fight on foot, which only the game master can settle."""
        while open_now := self._open():
            self._answer_unasked(open_now)

    def _open(self) -> dict[int, Roll | Choice]:
        return {n: q for n, q in self.bout.questions.items() if not isinstance(q, Afoot)}

    def _has_habit(self, question: Roll | Choice) -> bool:
        return isinstance(question, Choice) and self.asked(question).habit in question.by_habit

    def _is_ordered(self, question: Roll | Choice) -> bool:
        if isinstance(question, Roll):
            return self.asked(question).rolls_unasked
        return bool(self._standing_stance(question))

    def _standing_stance(self, question: Roll | Choice) -> str:
        """Blank if a new recipe has done away with it."""
        stance = self.asked(question).stance
        options = question.options if stance and isinstance(question, Choice) else ()
        return stance if any(option.key == stance for option in options) else ""

    def _is_others(self, question: Roll | Choice) -> bool:
        """A non-player knight's question, unless that knight's habit is to ask about it."""
        has_habits = isinstance(question, Choice) and question.by_habit
        return not self.asked(question).player and not has_habits

    def _answer_unasked(self, questions: dict[int, Roll | Choice]) -> None:
        for number, question in questions.items():
            stance, habit = self._standing_stance(question), self.asked(question).habit
            self.answer(number, stance or answer_unasked(question, habit, self.rng))


class Ride(Course):
    """A called bout, whose answers, wounds and result are recorded as they come."""

    def __init__(self, state: State, bout: int, rng: Random) -> None:
        if places.phase(state, bout) is not Phase.CALLED:
            raise Stale(f"Bout {bout} is not being ridden now.")
        super().__init__(state, state.calls[bout], replay(state, state.calls[bout]), rng)

    def answer(self, number: int, answer: Answer) -> None:
        told = len(self.bout.events)
        self.bout.answer(number, answer)
        self.state.record(Reply(self.call.bout, number, answer))
        ledger.post(self.state, self.call, self.bout.events[told:])
        record_result(self.state, self.call, self.bout)
        # The pages that follow need not replay it.
        self.state.from_everything[Bout, self.call.bout] = self.bout


def begin(state: State, bout: int, rng: Random) -> Ride | None:
    """Call the bout if it has not been. None if that decides it."""
    if bout not in state.calls:
        calling.check_callable(state, bout)
        calling.call(state, bout)
        if bout in state.results:
            settling.settle(state)
            return None
    return Ride(state, bout, rng)


def ride_day(
    state: State, rng: Random, *, with_players: bool, holds: Callable[[int], bool] = lambda _: False
) -> int:
    """Ride today's bouts but those that `holds` names, and return how many were decided."""
    decided = 0
    while wave := [b for b in next_wave(state, with_players=with_players) if not holds(b)]:
        for bout in filterfalse(holds, wave):
            if bout not in state.calls:
                calling.call(state, bout)
            if bout not in state.results:
                Ride(state, bout, rng).ride_to_end()
            decided += bout in state.results
        settling.settle(state)
    return decided


def next_wave(state: State, *, with_players: bool) -> list[int]:
    return [bout for bout in ridable(state) if with_players or not is_watched(state, bout)]


def is_watched(state: State, bout: int) -> bool:
    """Whether a player's knight or a featured one is in it."""
    entrants = (state.entrants[knight] for knight in places.knights_in(state, bout))
    return any(entrant.player or entrant.is_featured for entrant in entrants)


def ridable(state: State) -> Iterator[int]:
    """Today's bouts that can be ridden now. No knight passes over an earlier bout of their own."""
    engaged = calling.engaged(state)
    for call in places.in_progress(state):
        if not is_afoot(state, call):
            yield call.bout
    for bout in timetable.to_be_called(state, state.today):
        knights = places.knights_in(state, bout)
        if engaged.isdisjoint(knights) and places.phase(state, bout) is Phase.READY:
            yield bout
        engaged.update(knights)
