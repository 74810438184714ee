"""Whatever the game master does, in whatever order, the journal keeps its promises."""

from contextlib import suppress
from itertools import cycle
from random import Random

import pytest
from django.db import transaction
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from jousting.questions import Verdict
from jousting.refusal import Refusal
from jousting.rulesets import RULESETS
from tests import factories
from tests.factories import TournamentFactory, state_of, stored
from tests.tournament.actions.meddling import BOTH_DOWN, WEIGHTED, GameMaster
from tests.tournament.views.addresses import pages
from tests.tournament.views.visitors import game_master, player, spectator
from tournament.actions import journal
from tournament.brackets import FORMATS
from tournament.models import states
from tournament.progress import honours, ledger, nights, places, roster, settling
from tournament.progress.contests import field
from tournament.progress.contests.steps import play_to_end
from tournament.progress.draw import DrawOrder, Seeding
from tournament.progress.riding import Ride, ride_day
from tournament.reports.vantage import GAME_MASTER, Vantage

pytestmark = pytest.mark.django_db

seeds = st.integers(0, 2**16)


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
        for contest in field.running(state):
            play_to_end(state, contest, rng)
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
        someone = player(tournament, tournament.players.earliest("pk").name)
        for visitor in game_master(tournament), someone, spectator(tournament):
            for url in pages(visitor, bouts=[bout], knights=[knight]):
                assert visitor.client.get(url).status_code in (200, 303, 403), url

    def teardown(self):
        try:
            if self.tournament and self.shows_pages:
                self.pages_show()
        finally:
            transaction.savepoint_rollback(self.savepoint)


def run(ruleset, format_key, *, examples, steps, shows_pages):
    # Shrinking a failure takes five minutes, and a seed is no simpler for being smaller.
    chosen = settings(max_examples=examples, stateful_step_count=steps, phases=[Phase.generate])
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
