"""Whatever the game master does, in whatever order, the journal keeps its promises."""

from contextlib import suppress
from itertools import cycle
from random import Random

import pytest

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


class Tourney:
    def __init__(self, ruleset, format_key, seed):
        self.rng = Random(f"{ruleset} {format_key} {seed}")
        self.tournament = TournamentFactory(
            ruleset=ruleset,
            rules={"both_down": self.rng.choice(BOTH_DOWN)},
            knights=self.rng.randint(4, 7),
            players=("Ann", "Bob"),
            draw=DrawOrder(Seeding.ROSTER, format_key),
        )
        self.earlier, self.later = {}, {}

    def facts(self):
        state = state_of(self.tournament)
        return state.standing(), sorted(state.entrants)

    def go_on(self, steps):
        actions = self.tournament.actions
        for _ in range(steps):
            moves = [self.act, self.act_and_stay] * 2
            moves += [self.undo] if actions.next_to_undo() else []
            moves += [self.redo] if actions.next_to_redo() else []
            self.rng.choice(moves)()
            self.remembered_state_is_the_stored_one()
            self.condition_follows_from_the_ledger()
            self.knights_can_be_told_apart()
            self.can_be_finished()

    def act(self):
        for action in self.rng.choices(WEIGHTED, k=4):
            self.attempt(action, self.rng.random())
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

    def undo(self):
        number = self.tournament.actions.next_to_undo().number
        self.later.setdefault(number, self.facts())
        journal.undo(factories.hand(self.tournament), number)
        assert self.facts() == self.earlier.setdefault(number, self.facts())

    def redo(self):
        number = self.tournament.actions.next_to_redo().number
        journal.redo(factories.hand(self.tournament), number)
        assert self.facts() == self.later[number]

    def act_and_stay(self):
        """With no undo to reload it, the remembered state builds on itself."""
        facts = self.facts()
        with suppress(Refusal):
            getattr(GameMaster(self.tournament, self.rng.random()), self.rng.choice(WEIGHTED))()
        if (last := self.tournament.actions.next_to_undo()) and self.facts() != facts:
            self.earlier[last.number], self.later[last.number] = facts, self.facts()

    def remembered_state_is_the_stored_one(self):
        remembered, loaded = state_of(self.tournament), states.load_state(self.tournament)
        assert remembered.standing() == loaded.standing()
        assert remembered.entrants == loaded.entrants
        assert remembered.last_serial == loaded.last_serial

    def condition_follows_from_the_ledger(self):
        state = state_of(self.tournament)
        for card in Vantage(self.tournament, GAME_MASTER).knights():
            health = card.health
            assert health.hp == health.max_hp + sum(n for _, n in ledger.wounds(state, card.number))
            spent = sum(n for _, n in ledger.luck(state, card.number))
            assert health.luck == health.max_luck + spent
            assert health.hp <= health.max_hp
            assert 0 <= health.luck <= health.max_luck

    def knights_can_be_told_apart(self):
        entrants = state_of(self.tournament).entrants.values()
        roster.check_names([], [name for e in entrants for name in (e.name, e.alias) if name])
        assert len({entrant.arms for entrant in entrants}) == len(entrants)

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


@pytest.mark.parametrize(("format_key", "ruleset"), list(zip(cycle(FORMATS), RULESETS)))
def test_short_sequences_keep_every_promise(ruleset, format_key):
    Tourney(ruleset, format_key, "short").go_on(8)


@pytest.mark.slow
@pytest.mark.parametrize("format_key", FORMATS)
@pytest.mark.parametrize("ruleset", RULESETS)
def test_long_sequences_keep_every_promise(ruleset, format_key):
    tourney = Tourney(ruleset, format_key, "long")
    tourney.go_on(24)
    tourney.pages_show()
