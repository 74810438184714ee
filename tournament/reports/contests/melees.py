"""A melee's field at a glance, a round at a time."""

from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from zlib import crc32

from jousting.events import Befell, Fate, Scored
from jousting.log import LoggedPass, read_log
from tournament.progress import attending, riding
from tournament.progress.contests import field as the_field
from tournament.progress.contests import melee
from tournament.progress.facts import Clash, Contest
from tournament.reports import bouts
from tournament.reports.bouts import OpenQuestion
from tournament.reports.choices import SecretChoice, secret_choices
from tournament.reports.contests.cards import ContestCard, contest_card
from tournament.reports.vantage import KnightCard, Vantage
from tournament.wording import within_sentence

FALLS = {Fate.UNHORSED: "unhorsed", Fate.COLLAPSED: "collapsed", Fate.OUT: "carried off"}


@dataclass(frozen=True)
class Rider:
    knight: KnightCard
    side: int
    """Of the melee, counted from 0."""
    side_name: str
    """As it is written within a sentence."""
    fall: str = ""
    """How they left the field, if they have."""
    fell_in: int = 0
    captor: KnightCard | None = None


@dataclass(frozen=True)
class Side:
    number: int
    name: str
    riders: list[Rider]
    has_won: bool

    @property
    def mounted(self) -> list[Rider]:
        return [rider for rider in self.riders if not rider.fall]


@dataclass(frozen=True)
class Pair:
    """It has what the templates for a bout's questions and passes read."""

    contest: int
    round: int
    riders: tuple[Rider, Rider]
    """As this pass left them."""
    is_ridden: bool
    log: list[LoggedPass]
    open_questions: list[OpenQuestion] = field(default_factory=list)
    choices: list[SecretChoice] = field(default_factory=list)

    @property
    def answered_at(self) -> tuple[str, int]:
        return "contest-answer", self.contest

    @property
    def is_between_readers_own(self) -> bool:
        return all(rider.knight.is_mine for rider in self.riders)

    @property
    def is_asking(self) -> bool:
        return bool(self.open_questions or self.choices)

    @property
    def is_asking_the_reader(self) -> bool:
        unmade = (choice for choice in self.choices if not choice.is_made)
        return any(each.can_answer for each in self.open_questions) or any(
            each.can_answer for each in unmade
        )


class MeleeReport:
    """As the field stood after one round, or stands now in the latest."""

    def __init__(self, vantage: Vantage, contest: Contest, shown: int | None = None) -> None:
        self._vantage, self._contest = vantage, contest
        self.card: ContestCard = contest_card(vantage, contest)
        self.rounds = range(1, the_field.last_round(vantage.state, contest.contest) + 1)
        self.round = shown if shown and shown in self.rounds else self.rounds[-1]
        self.is_latest = self.round == self.rounds[-1]
        every = the_field.clashes(vantage.state, contest.contest)
        self._clashes = [clash for clash in every if clash.round <= self.round]

    @cached_property
    def _riders(self) -> dict[int, Rider]:
        vantage, names = self._vantage, list(map(within_sentence, self._contest.sides))
        riders = {
            who.knight: Rider(vantage.knight(who.knight), who.side, names[who.side])
            for who in the_field.contestants(vantage.state, self.card.number)
            if who.knight and who.side is not None
        }
        for clash in self._clashes:
            captor = vantage.knight(clash.capture[1]) if clash.capture else None
            for event in clash.events:
                if isinstance(event, Befell):
                    knight, fall = clash.knights[event.side], FALLS[Fate(event.fate)]
                    riders[knight] = replace(
                        riders[knight], fall=fall, fell_in=clash.round, captor=captor
                    )
        return riders

    @cached_property
    def sides(self) -> list[Side]:
        """But for any that nobody joined."""
        winners = {each.knight for each in self.card.winners} if self.is_latest else set()
        riders = self._riders.values()
        return [
            Side(number, name, own, own[0].knight in winners)
            for number, name in enumerate(self._contest.sides)
            if (own := [rider for rider in riders if rider.side == number])
        ]

    @cached_property
    def pairs(self) -> list[Pair]:
        """Players' own first."""
        pairs = self.pairs_in(self.round)
        return sorted(pairs, key=lambda pair: not any(r.knight.player for r in pair.riders))

    def pairs_in(self, number: int) -> list[Pair]:
        return [self._pair(clash) for clash in self._clashes if clash.round == number]

    @cached_property
    def asking(self) -> list[Pair]:
        return [pair for pair in self.pairs if pair.is_asking]

    @cached_property
    def waiting(self) -> list[Rider]:
        """Those who found no foe in this round."""
        paired = {k for clash in self._clashes if clash.round == self.round for k in clash.knights}
        return [r for knight, r in self._riders.items() if not r.fall and knight not in paired]

    @cached_property
    def fallen(self) -> list[Rider]:
        """The latest first."""
        return sorted((r for r in self._riders.values() if r.fall), key=lambda r: -r.fell_in)

    @cached_property
    def own_pairs(self) -> list[Pair]:
        """The latest of each of a player's knights, and of the one that they follow."""
        followed = attending.followed_by(self._vantage.state, self._vantage.audience.player)
        mine = [k for k, rider in self._riders.items() if rider.knight.is_mine or k == followed]
        latest = {k: clash for clash in self._clashes for k in clash.knights if k in mine}
        pairs = map(self._pair, {clash.origin: clash for clash in latest.values()}.values())
        return sorted(pairs, key=lambda pair: pair.is_ridden)

    @property
    def own_riders(self) -> list[Rider]:
        return [rider for rider in self._riders.values() if rider.knight.is_mine]

    @cached_property
    def own_waiting(self) -> list[Rider]:
        return [
            rider for rider in self.waiting if rider.knight.is_mine and self.card.phase != "over"
        ]

    def _pair(self, clash: Clash) -> Pair:
        vantage, state = self._vantage, self._vantage.state
        first, second = (
            rider if rider.fell_in == clash.round else replace(rider, fall="", captor=None)
            for rider in map(self._riders.__getitem__, clash.knights)
        )
        knights = [first.knight, second.knight]
        is_asking = not clash.events and melee.is_waited_for(state, clash)
        ridden = melee.replay(state, clash) if is_asking else None
        events = bouts.as_shown(vantage, knights, ridden.events if ridden else clash.events)
        shown = [event for event in events if not isinstance(event, Scored)]
        seed = crc32(f"{clash.contest} {clash.round} {clash.knights}".encode())
        log = read_log(shown, (first.knight.name, second.knight.name), seed, state.ruleset.words)
        for logged in log:
            logged.title = f"Round {clash.round}"
        pair = Pair(clash.contest, clash.round, (first, second), bool(clash.events), log)
        if not ridden:
            return pair
        asked = bouts.asked_of(vantage, knights, clash.call, ridden)
        key_of = partial(riding.question_key, clash.call)
        return replace(
            pair,
            open_questions=[question for question in asked if question.kind != "secret"],
            choices=secret_choices(vantage, ridden, knights, key_of),
        )
