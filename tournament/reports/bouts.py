"""A bout in full: its riders, its log and the questions that are open."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import NamedTuple
from zlib import crc32

from django.template.defaultfilters import pluralize

from jousting.bout import Bout, count_passes
from jousting.dice import Throw
from jousting.endings import Ending, Goal
from jousting.events import Befell, Event, Fate, HitPointsChanged, LuckSpent, Rolled, Told
from jousting.log import LoggedPass, read_log
from jousting.narration import short_names, with_names
from jousting.questions import Afoot, Choice, Option, Question, Roll
from jousting.recovery import Condition
from jousting.rulesets.base import Words
from jousting.tilt import Entry
from tournament.progress import calling, ledger, places, riding
from tournament.progress.facts import Call, Modifier, Remark
from tournament.reports import modifiers, payments
from tournament.reports.cards import BoutCard, bout_card
from tournament.reports.choices import SecretChoice, rolls_itself, secret_choices
from tournament.reports.vantage import Health, KnightCard, Vantage

NOT_ON_POINTS: Mapping[Ending | None, str] = {
    Ending.UNHORSED: "ended by a fall",
    Ending.COLLAPSED: "ended by wounds",
}


@dataclass(frozen=True)
class RiderReport:
    knight: KnightCard
    skill: str
    before: Health
    after: Health
    """As this bout has left the knight so far, whatever has happened since."""
    modifiers: list[Modifier]


class Thrown(NamedTuple):
    by: str
    roll: Roll
    throw: Throw


@dataclass(frozen=True)
class OpenQuestion:
    key: str
    kind: str
    """ "roll", "choice", "secret" or "afoot"."""
    title: str
    knight: KnightCard | None
    short_name: str
    can_answer: bool
    wording: str = ""
    """The dice and their aim, or the choice's prompt. Blank where that would give numbers away."""
    options: tuple[Option, ...] = ()
    throw: Throw | None = None
    sides: int = 6
    is_automatic: bool = False
    """Whether the reader can tell that it will roll itself once the player has rolled."""
    is_beside_own: bool = False
    """Whether the reader's knight is being asked too."""
    thrown: Thrown | None = None
    """The foe's dice, which wait for these, if they are the reader's to see."""

    @property
    def is_readers_own(self) -> bool:
        """False where the game master would be answering for a player."""
        return self.knight is None or self.knight.is_mine or not self.knight.player


@dataclass(frozen=True)
class BoutReport:
    card: BoutCard
    riders: tuple[RiderReport | None, RiderReport | None]
    events: list[Event]
    """Without those that are hidden from the reader."""
    story_seed: int
    questions: list[OpenQuestion]
    pass_number: int
    note: str
    notice: str
    cue: str
    is_walkover: bool
    """Whether calling it now would give one."""
    has_player: bool
    names_the_loser: bool
    """Whether the card's status is something that befell the loser."""
    words: Words = field(default_factory=dict)
    hidden: list[KnightCard] = field(default_factory=list)
    """Those whose dice the reader is not shown."""
    remarks: Sequence[Remark] = ()
    choices: list[SecretChoice] = field(default_factory=list)
    goal: str = ""
    """What wins on points, in a few words."""
    is_read_aloud: bool = False
    """If so, its story keeps a mystery knight's alias, though the reader knows better."""

    @cached_property
    def log(self) -> list[LoggedPass]:
        first, second = (self._name_of(rider.knight if rider else None) for rider in self.riders)
        return read_log(self.events, (first, second), self.story_seed, self.words)

    @property
    def winners_name(self) -> str:
        return self._name_of(self.card.winner)

    @property
    def losers_name(self) -> str:
        return self._name_of(self.card.loser)

    def _name_of(self, knight: KnightCard | None) -> str:
        if knight is None:
            return ""
        return knight.public_name if self.is_read_aloud else knight.name

    @property
    def answered_at(self) -> tuple[str, int]:
        return "answer", self.card.number

    @property
    def last_ridden(self) -> LoggedPass | None:
        return next((logged for logged in reversed(self.log) if logged.story), None)

    @property
    def is_mid_pass(self) -> bool:
        return count_passes(self.events) == self.pass_number

    @property
    def names(self) -> tuple[str, str]:
        return short_names(*(knight.name for knight in self.card.knights))

    @property
    def open_questions(self) -> list[OpenQuestion]:
        """But for those that are among the `choices`. The reader's own come first."""
        asked = (question for question in self.questions if question.kind != "secret")
        return sorted(asked, key=lambda question: not question.can_answer)

    @property
    def is_afoot(self) -> bool:
        return any(question.kind == "afoot" for question in self.questions)

    @property
    def has_choice(self) -> bool:
        return any(question.kind == "choice" for question in self.questions)

    @property
    def is_between_readers_own(self) -> bool:
        return all(knight.is_mine for knight in self.card.knights)

    @property
    def are_both_struck_down(self) -> bool:
        fates = {e.side for e in self.events if isinstance(e, Befell) and e.fate == Fate.OUT}
        return len(fates) == 2

    @property
    def awaited_players(self) -> list[str]:
        knights = (question.knight for question in self.questions if question.knight)
        return list(dict.fromkeys(knight.player for knight in knights if knight.player))

    @property
    def sides(self) -> list[tuple[RiderReport | None, str]]:
        return [(r, place.vacancy) for r, place in zip(self.riders, self.card.places, strict=True)]


def bout_report(vantage: Vantage, bout: int) -> BoutReport:
    state = vantage.state
    card = bout_card(vantage, bout)
    call, result = state.calls.get(bout), state.results.get(bout)
    ridden = riding.so_far(state, bout) if call and not result else None
    events = result.events if result else ridden.events if ridden else ()
    first, second = (_rider(vantage, card, side, events) for side in (0, 1))
    shown = as_shown(vantage, card.knights, events)
    has_dice = any(isinstance(event, Rolled) for event in events)
    return BoutReport(
        card=card,
        riders=(first, second),
        events=shown,
        story_seed=_story_seed(vantage, bout),
        questions=asked_of(vantage, card.knights, call, ridden) if call and ridden else [],
        pass_number=ridden.pass_number if ridden else 1,
        note=result.note if result else "",
        notice=_notice(vantage, card),
        remarks=state.remarks.of(bout),
        cue=riding.cue(state, bout) if vantage.audience.is_game_master else "",
        is_walkover=not call and len(calling.fit_to_ride(state, bout)) < 2,
        names_the_loser=card.befell is not None,
        has_player=any(knight.player for knight in card.knights),
        words=state.ruleset.words,
        hidden=[k for k in card.knights if has_dice and not vantage.sees_numbers(k.number)],
        choices=secret_choices(vantage, ridden, card.knights, partial(riding.question_key, call))
        if call and ridden
        else [],
        goal=_in_words(
            state.ruleset_of(bout).goal,
            card,
            ridden.pass_number if ridden else count_passes(events),
        ),
    )


def _in_words(goal: Goal | None, card: BoutCard, pass_number: int) -> str:
    if goal is None:
        return ""
    if card.score and not card.is_on_points:
        return NOT_ON_POINTS.get(card.ending, "")
    if goal.points and card.score and min(card.score) >= goal.points:
        return f"both reached {goal.points}" if card.ending else "level, so first to lead"
    if goal.passes and pass_number > goal.passes:
        return f"level after pass {goal.passes}, so first to lead"
    by_points = goal.points and f"first to {goal.points}"
    by_passes = goal.passes and f"most in {goal.passes} pass{pluralize(goal.passes, 'es')}"
    return ", or ".join(words for words in (by_points, by_passes) if words)


def _notice(vantage: Vantage, card: BoutCard) -> str:
    if card.is_challenge and card.ending is None and vantage.tournament.has_purse:
        return payments.at_stake(vantage, card.number)
    return vantage.state.fixtures[card.number].pairing.notice


def _story_seed(vantage: Vantage, bout: int) -> int:
    """Made of what everyone can see, so that all readers get the same story."""
    return crc32(f"{bout} {places.knights_in(vantage.state, bout)}".encode())


def as_shown(
    vantage: Vantage, knights: Sequence[KnightCard], events: Sequence[Event]
) -> list[Event]:
    shown = [event for event in events if is_shown(vantage, knights, event)]
    if all(vantage.sees_numbers(knight.number) for knight in knights):
        return shown
    return [
        replace(e, telling_bonus=0, telling_aim="") if isinstance(e, Rolled) else e for e in shown
    ]


def is_shown(vantage: Vantage, knights: Sequence[KnightCard], event: Event) -> bool:
    match event:
        case Rolled() | HitPointsChanged() | LuckSpent() | Told(beat="saved_by_luck"):
            return vantage.sees_numbers(knights[event.side].number)
    return True


def _rider(
    vantage: Vantage, card: BoutCard, side: int, events: Sequence[Event]
) -> RiderReport | None:
    state, knight = vantage.state, card.places[side].knight
    if knight is None:
        return None
    call = state.calls.get(card.number)
    entry = call.entries[side] if call else calling.entry(state, card.number, knight.number)
    assert entry is not None
    seen = vantage.sees_numbers(knight.number)
    ruleset, rules = state.ruleset_of(card.number), state.rules_of(card.number)
    before = after = knight.health
    if call:
        start, end = ledger.around(state, call, side)
        before = _health(vantage, knight.number, start, was_put_out=False)
        after = _health(vantage, knight.number, end, was_put_out=Befell(side, Fate.OUT) in events)
    return RiderReport(
        knight=knight,
        skill=ruleset.describe(entry.stats, rules) if seen else "",
        before=before,
        after=after,
        modifiers=modifiers.in_bout(vantage, card.number, knight.number),
    )


def _health(vantage: Vantage, knight: int, figures: Entry, *, was_put_out: bool) -> Health:
    out = was_put_out or vantage.state.ruleset.is_spent(figures.stats, figures.hp)
    return vantage.health(knight, Condition(figures.stats, figures.hp, figures.luck, out))


def asked_of(
    vantage: Vantage, knights: Sequence[KnightCard], call: Call, ridden: Bout
) -> list[OpenQuestion]:
    asked = (each for each in ridden.questions.values() if not isinstance(each, Afoot))
    is_readers_turn = any(knights[each.side].is_mine for each in asked)
    thrown = next(_thrown(vantage, knights, ridden), None)
    return [
        replace(
            _question(vantage, knights, riding.question_key(call, number, question), question),
            is_automatic=_is_automatic(vantage, knights, call, ridden, number),
            is_beside_own=is_readers_turn,
            thrown=thrown,
        )
        for number, question in ridden.questions.items()
    ]


def _thrown(vantage: Vantage, knights: Sequence[KnightCard], ridden: Bout) -> Iterator[Thrown]:
    for roll, throw in ridden.thrown:
        if knights[roll.side].is_mine:
            yield Thrown("You", roll, throw)
        elif vantage.audience.is_game_master:
            yield Thrown(short_names(knights[0].name, knights[1].name)[roll.side], roll, throw)


def _is_automatic(
    vantage: Vantage, knights: Sequence[KnightCard], call: Call, ridden: Bout, number: int
) -> bool:
    question = ridden.questions[number]
    return (
        isinstance(question, Roll)
        and rolls_itself(vantage, knights[question.side], knights[1 - question.side])
        and not riding.waits_for_table_dice(call, ridden, number, vantage.tournament.held_roll)
    )


def _question(
    vantage: Vantage, knights: Sequence[KnightCard], key: str, question: Question
) -> OpenQuestion:
    if isinstance(question, Afoot):
        return OpenQuestion(key, "afoot", question.title, None, "", vantage.audience.is_game_master)
    knight = knights[question.side]
    names = short_names(knights[0].name, knights[1].name)
    kind = "roll" if isinstance(question, Roll) else "choice"
    name, can_answer = names[question.side], vantage.knows(knight.number)
    if isinstance(question, Choice) and question.is_secret:
        return OpenQuestion(key, "secret", question.title, knight, name, can_answer)
    if not vantage.sees_numbers(knight.number):
        # Even what is being rolled for, or that there is luck to spend, would tell.
        return OpenQuestion("", "roll", "", knight, name, can_answer=False)
    if isinstance(question, Roll):
        return OpenQuestion(key, kind, question.title, knight, name, can_answer, str(question))
    return _choice(
        question, OpenQuestion(key, kind, question.title, knight, name, can_answer), names
    )


def _choice(choice: Choice, bare: OpenQuestion, names: tuple[str, str]) -> OpenQuestion:
    if not bare.can_answer:
        return bare
    return replace(
        bare,
        wording=with_names(choice.prompt, names, choice.side),
        options=tuple(
            Option(o.key, with_names(o.label, names, choice.side)) for o in choice.options
        ),
        throw=choice.throw,
        sides=choice.sides,
    )
