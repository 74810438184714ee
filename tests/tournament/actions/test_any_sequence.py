"""Whatever the game master does, in whatever order, the journal keeps its promises."""

from contextlib import suppress
from dataclasses import replace
from itertools import cycle
from random import Random

import pytest
from django.db import transaction
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from jousting.dice import Dice
from jousting.questions import Habit, Verdict
from jousting.refusal import Refusal
from jousting.rulesets import RULESETS
from tests import factories
from tests.factories import TournamentFactory, state_of, stored
from tests.tournament.views.addresses import pages
from tests.tournament.views.visitors import game_master, player, spectator
from tournament.actions import care, corrections, days, journal, knights, lineup, riding, setup
from tournament.actions.knights import Particulars
from tournament.brackets import FORMATS
from tournament.models import states
from tournament.progress import honours, ledger, nights, places, roster, settling
from tournament.progress import lineup as seating
from tournament.progress.draw import DrawOrder, Seeding
from tournament.progress.facts import Leaving
from tournament.progress.riding import Ride, cue, ride_day
from tournament.reports.bouts import bout_report
from tournament.reports.vantage import GAME_MASTER, Vantage

pytestmark = pytest.mark.django_db

seeds = st.integers(0, 2**16)
BOTH_DOWN = ("on_foot", "both_lose", "less_damage")


class GameMaster:
    """Each public method is one action, with its details chosen by lot. Many are refused."""

    def __init__(self, tournament, seed):
        self.tournament, self.state = tournament, state_of(tournament)
        self.hand, self.rng = factories.hand(tournament, seed), Random(seed)

    def _one(self, choices):
        return self.rng.choice(sorted(choices) or [1])

    def _knight(self):
        return self._one(self.state.entrants)

    def _bout(self, *phases):
        bouts = [fixture.bout for fixture in self.state.fixtures]
        return self._one([b for b in bouts if places.phase(self.state, b) in phases] or bouts)

    def _day(self):
        return self.rng.randint(self.state.today, self.state.days)

    def _flip(self):
        return self.rng.random() < 0.5

    def _verdict(self):
        damage = self._one([0, 3, 30]), self._one([0, 3])
        return Verdict(self.rng.choice([0, 1, None]), damage, (False, self.rng.random() < 0.2))

    def _particulars(self):
        stats = self.state.ruleset.muster(self.rng.random(), self.rng)
        name, alias = self.rng.sample(["Odo", "Una", "Hal", "Eve", "Kay", "Bors"], 2)
        return Particulars(name, stats, self._one(["", "Ann", "bob"]), alias=alias * self._flip())

    def step(self):
        bout = self._bout("ready", "called")
        move = riding.stepping(bout, cue(self.state, bout), self._one(riding.Step))
        riding.make_move(self.hand, move)

    def answer(self):
        bout = self._bout("called")
        self.state.fixture(bout)
        for asked in bout_report(Vantage(self.tournament, GAME_MASTER), bout).questions[-1:]:
            option = self.rng.choice(asked.options).key if asked.options else ""
            verdict = self._verdict() if asked.kind == "afoot" else None
            response = riding.Response(asked.key, self._one(["", "3", "12"]), option, verdict)
            riding.make_move(self.hand, riding.answering(bout, response))

    def ride_day(self):
        riding.ride_day(self.hand, self.state.today, with_players=self._flip())

    def end_day(self):
        days.end_day(self.hand, self.state.today)

    def move_bout(self):
        days.move_bout(self.hand, self._bout("ready", "waiting"), self._day())

    def move_stage(self):
        days.move_stage(self.hand, self.rng.randint(1, 4), self._day())

    def add_day(self):
        days.add_day(self.hand, self.state.days + 1)

    def remove_day(self):
        days.remove_day(self.hand, self.state.days)

    def name_day(self):
        days.name_day(self.hand, self._day(), "Midsummer")

    def treat(self):
        treatment, amount = self._one(care.Treatment), Dice.parse(self._one(["1", "2d", "99"]))
        care.treat(self.hand, [self._knight(), self._knight()], treatment, amount, "A feast")

    def restore(self):
        out = [k for k in self.state.entrants if ledger.condition(self.state, k).out]
        care.restore(self.hand, self._one(out), self._one([1, 9, 99]))

    def excuse(self):
        reason = self._one([Leaving.WITHDRAWN, Leaving.DISQUALIFIED])
        care.excuse(self.hand, self._knight(), reason)

    def reinstate(self):
        care.reinstate(self.hand, self._one(absence.knight for absence in self.state.absences))

    def declare(self):
        bout = self._bout("ready", "called", "decided")
        corrections.declare(self.hand, bout, cue(self.state, bout), self._verdict(), "")

    def yield_bout(self):
        bout = self._bout("called")
        knight = self._one(places.knights_in(self.state, bout))
        corrections.yield_bout(self.hand, bout, knight, withdraws=self._flip())

    def give_modifier(self):
        bout = self._bout("ready")
        knight = self._one(places.knights_in(self.state, bout))
        corrections.give_modifier(self.hand, bout, knight, self._one([-2, 1]), "A favour")

    def take_back_modifier(self):
        for given in list(self.state.modifiers)[:1]:
            corrections.take_back_modifier(self.hand, given.bout, given.serial)

    def reopen(self):
        kept = [call.bout for call in self.state.calls if self._flip()]
        bout, seen = self._bout("called", "decided"), self.state.last_serial
        corrections.reopen(self.hand, bout, seen, kept=kept, pair_afresh=self._flip())

    def name_champion(self):
        corrections.name_champion(self.hand, self._knight())

    def draw(self):
        order = DrawOrder(self._one(Seeding), self._one(FORMATS), players_apart=self._flip())
        lineup.make_draw(self.hand, order)

    def return_to_roster(self):
        lineup.return_to_roster(self.hand)

    def swap(self):
        lineup.swap(self.hand, self._knight(), self._knight())

    def substitute(self):
        lineup.substitute(self.hand, self._knight(), self._particulars())

    def admit_latecomer(self):
        seed = self._one(seating.open_seeds(self.state))
        lineup.admit_latecomer(self.hand, seed, self._particulars())

    def challenge(self):
        lineup.challenge(self.hand, self._knight(), self._knight(), self._day())

    def call_off(self):
        lineup.call_off(self.hand, max((f.bout for f in self.state.fixtures), default=1))

    def enter(self):
        knights.enter_one(self.hand, self._particulars())

    def fill(self):
        knights.fill(self.hand, 7, strength="seasoned", style="courtly")

    def reroll(self):
        knights.reroll(self.hand, self._knight(), strength="seasoned", style="courtly")

    def remove(self):
        knights.remove(self.hand, self._knight())

    def edit(self):
        knight, new = self._knight(), self._particulars()
        old_stats = knight in self.state.sheets and self._flip() and self.state.sheets[knight].stats
        knights.edit(self.hand, knight, replace(new, stats=old_stats or new.stats))

    def set_habit(self):
        knights.set_habit(self.hand, self._knight(), self._one(Habit))

    def set_arms(self):
        knights.set_arms(self.hand, self._knight(), None)

    def unmask(self):
        knights.unmask(self.hand, self._knight())

    def show_on_screen(self):
        setup.show_on_screen(self.hand, self._bout("decided"))

    def change_settings(self):
        rules = self.state.ruleset.read_rules({"both_down": self._one(BOTH_DOWN)})
        flags = self._flip(), self._flip(), self._flip()
        setup.change_settings(self.hand, setup.Settings("Lists", rules, *flags, self._day()))


ACTIONS = [name for name in vars(GameMaster) if not name.startswith("_")]
# Play must go on between the interruptions, or few runs would get past the first round.
WEIGHTED = ACTIONS + ["step", "answer", "ride_day", "end_day", "declare", "reopen"] * 3


class Tourney(RuleBasedStateMachine):
    def __init__(self, ruleset, format_key, *, shows_pages):
        super().__init__()
        self.ruleset, self.format_key, self.shows_pages = ruleset, format_key, shows_pages
        self.savepoint = transaction.savepoint()
        self.tournament = None

    @initialize(size=st.integers(4, 7), both_down=st.sampled_from(BOTH_DOWN))
    def draw(self, size, both_down):
        self.tournament = TournamentFactory(
            ruleset=self.ruleset,
            rules={"both_down": both_down},
            knights=size,
            players=("Ann", "Bob"),
            draw=DrawOrder(Seeding.ROSTER, self.format_key),
        )
        self.earlier, self.later = {}, {}

    def facts(self):
        state = state_of(self.tournament)
        return state.standing(), sorted(state.entrants)

    @rule(seed=seeds)
    def act(self, seed):
        seed += self.tournament.version
        for action in Random(seed).choices(WEIGHTED, k=4):
            self.attempt(action, seed)
            self.remembered_state_is_the_stored_one()

    def attempt(self, action, seed):
        facts, rows = self.facts(), stored(self.tournament)
        try:
            getattr(GameMaster(self.tournament, seed), action)()
        except Refusal:
            assert stored(self.tournament) == rows
            assert self.facts() == facts
            return
        last = self.tournament.actions.next_to_undo()
        if last and self.facts() != facts:
            self.earlier[last.number], self.later[last.number] = facts, self.facts()
            self.undo()
            self.redo()

    @precondition(lambda self: self.tournament.actions.next_to_undo())
    @rule()
    def undo(self):
        number = self.tournament.actions.next_to_undo().number
        self.later.setdefault(number, self.facts())
        journal.undo(factories.hand(self.tournament), number)
        assert self.facts() == self.earlier.setdefault(number, self.facts())

    @precondition(lambda self: self.tournament.actions.next_to_redo())
    @rule()
    def redo(self):
        number = self.tournament.actions.next_to_redo().number
        journal.redo(factories.hand(self.tournament), number)
        assert self.facts() == self.later[number]

    @rule(seed=seeds)
    def act_and_stay(self, seed):
        """With no undo to reload it, the remembered state builds on itself."""
        facts = self.facts()
        with suppress(Refusal):
            getattr(GameMaster(self.tournament, seed), Random(seed).choice(WEIGHTED))()
        if (last := self.tournament.actions.next_to_undo()) and self.facts() != facts:
            self.earlier[last.number], self.later[last.number] = facts, self.facts()

    @invariant()
    def remembered_state_is_the_stored_one(self):
        remembered, loaded = state_of(self.tournament), states.load_state(self.tournament)
        assert remembered.standing() == loaded.standing()
        assert remembered.entrants == loaded.entrants
        assert remembered.last_serial == loaded.last_serial

    @invariant()
    def condition_follows_from_the_ledger(self):
        state = state_of(self.tournament)
        for card in Vantage(self.tournament, GAME_MASTER).knights():
            health = card.health
            assert health.hp == health.max_hp + sum(n for _, n in ledger.wounds(state, card.number))
            spent = sum(n for _, n in ledger.luck(state, card.number))
            assert health.luck == health.max_luck + spent
            assert health.hp <= health.max_hp
            assert 0 <= health.luck <= health.max_luck

    @invariant()
    def knights_can_be_told_apart(self):
        entrants = state_of(self.tournament).entrants.values()
        roster.check_names([], [name for e in entrants for name in (e.name, e.alias) if name])
        assert len({entrant.arms for entrant in entrants}) == len(entrants)

    @invariant()
    def can_be_finished(self):
        state, rng = state_of(self.tournament).copy(), Random(0)
        while state.is_drawn and not honours.is_over(state):
            ride_day(state, rng, with_players=True)
            if afoot := places.in_progress(state):
                ride = Ride(state, afoot[0].bout, rng)
                ride.answer(min(ride.bout.questions), Verdict(0))
                settling.settle(state)
            elif not honours.is_over(state):
                nights.end_day(state, rng)

    def pages_show(self):
        tournament, state = self.tournament, state_of(self.tournament)
        rng = Random(state.last_serial)
        bout = rng.choice([call.bout for call in state.calls] or [1])
        knight = rng.choice([*state.entrants, 1])
        for visitor in game_master(tournament), player(tournament, "Ann"), spectator(tournament):
            for url in pages(visitor, bouts=[bout], knights=[knight]):
                assert visitor.client.get(url).status_code in (200, 303, 403), url

    def teardown(self):
        try:
            if self.tournament and self.shows_pages:
                self.pages_show()
        finally:
            transaction.savepoint_rollback(self.savepoint)


def run(ruleset, format_key, *, examples, steps, shows_pages):
    chosen = settings(max_examples=examples, stateful_step_count=steps)
    run_state_machine_as_test(
        lambda: Tourney(ruleset, format_key, shows_pages=shows_pages), settings=chosen
    )


@pytest.mark.parametrize(("format_key", "ruleset"), list(zip(FORMATS, cycle(RULESETS))))
def test_short_sequences_keep_every_promise(ruleset, format_key):
    run(ruleset, format_key, examples=2, steps=6, shows_pages=False)


@pytest.mark.slow
@pytest.mark.parametrize("format_key", FORMATS)
@pytest.mark.parametrize("ruleset", RULESETS)
def test_long_sequences_keep_every_promise(ruleset, format_key):
    run(ruleset, format_key, examples=2, steps=20, shows_pages=True)
