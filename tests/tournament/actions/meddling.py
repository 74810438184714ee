"""A game master who does anything at all to a stored tournament."""

from dataclasses import replace
from random import Random

from jousting.dice import Dice
from jousting.questions import Habit, Verdict
from tests import factories
from tests.factories import state_of
from tournament.actions import (
    attendants,
    care,
    contests,
    corrections,
    days,
    knights,
    lineup,
    payments,
    players,
    riding,
    scenes,
    setup,
)
from tournament.actions.knights import Particulars
from tournament.brackets import FORMATS
from tournament.progress import ledger, places
from tournament.progress import lineup as seating
from tournament.progress.contests import melee, steps
from tournament.progress.contests.planning import USUAL_MELEE, USUAL_TRIAL
from tournament.progress.draw import DrawOrder, Seeding
from tournament.progress.facts import Leaving, Modifier, Span, Transfer
from tournament.progress.riding import cue
from tournament.progress.story import Attendant, Scene
from tournament.reports.bouts import bout_report
from tournament.reports.vantage import GAME_MASTER, Vantage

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

    def _contest(self):
        return self._one(each.contest for each in self.state.contests if not each.ended)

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
            submission = riding.Submission(asked.key, self._one(["", "3", "12"]), option, verdict)
            riding.make_move(self.hand, riding.answering(bout, submission))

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

    def bestow(self):
        bout = self._bout("ready", "called")
        knight, span = self._one(places.knights_in(self.state, bout)), self._one(Span)
        bout = bout if span is Span.BOUT else None
        corrections.bestow(self.hand, Modifier(bout, knight, -2, "A cut girth", span, self._flip()))

    def end_modifier(self):
        end = self.rng.choice([corrections.take_off_modifier, corrections.reveal_modifier])
        end(self.hand, self._one(given.origin for given in self.state.modifiers))

    def ride_so_that(self):
        bout = self._bout("ready", "called")
        winner = self._one(places.knights_in(self.state, bout))
        corrections.ride_so_that(self.hand, bout, cue(self.state, bout), winner)

    def write_scene(self):
        before = self.state.fixtures.get(self._bout("ready", "waiting")) if self._flip() else None
        place = {"bout": before.bout, "fixture": before.serial} if before else {}
        scene = Scene(0, "The feast", self._day(), "Wine.", "Poison.", (self._knight(),), **place)
        scenes.write(self.hand, scene, plays_now=self._flip())

    def play_scene(self):
        scenes.play(self.hand, self._one(self.state.scenes), is_skipped=self._flip())

    def proclaim(self):
        terms = self.rng.choice([USUAL_MELEE, USUAL_TRIAL, replace(USUAL_TRIAL, dice="")])
        day = self._one([self.state.today, self._day()])
        contests.proclaim(self.hand, replace(terms, day=day, rounds=2, coins=(7,)))

    def arrange(self):
        side, party = self.rng.choice([None, 0, 1]), f"knight-{self._knight()}"
        contests.arrange(self.hand, self._contest(), party, is_in=self._flip(), side=side, bonus=1)

    def call_off_contest(self):
        contests.call_off(self.hand, self._contest())

    def step_contest(self):
        if all(contest.ended for contest in self.state.contests):
            return self.proclaim()
        contest = self.state.contests[self._contest()]
        if not contest.began and self._flip():
            party = f"knight-{self._one([1, 2])}"
            return contests.enter(self.hand, contest.contest, party, is_in=True)
        step = self.rng.choice([*[steps.coming(self.state, contest)[0]] * 3, steps.Step.END])
        return contests.step(self.hand, contest.contest, steps.cue(self.state, contest), step, {})

    def answer_in_contest(self):
        for key in list(melee.open_keys(self.state))[:1]:
            option = self._one(["keep", "spend", ""])
            contests.answer(self.hand, self._contest(), riding.Submission(key, option=option))

    def place(self):
        knight = self._knight()
        contests.place(self.hand, self._contest(), {f"knight-{knight}": 1}, {knight: 30})

    def add_line(self):
        scenes.add_line(self.hand, self._bout("ready", "decided"), "The queen rose.")

    def attend(self):
        if not self.state.attendants:
            squire = Attendant(0, "Pip", "Squire", self._knight(), "1d", 2, 1)
            return attendants.appoint(self.hand, squire)
        pip = replace(self.hand, name="Pip")
        return self.rng.choice([attendants.cure, attendants.favour])(pip, self._knight())

    def pay(self):
        payments.pay(self.hand, Transfer("treasury", f"knight-{self._knight()}", 5, "A gift"))

    def change_ransom(self):
        payments.change_ransom(self.hand, self._bout("decided"), 0)

    def reopen(self):
        kept = [call.bout for call in self.state.calls if self._flip()]
        bout, seen = self._bout("called", "decided"), self.state.last_serial
        corrections.reopen(self.hand, bout, seen, kept=kept, pair_afresh=self._flip())

    def name_champion(self):
        corrections.name_champion(self.hand, self._knight())

    def draw(self):
        order = DrawOrder(self._one(Seeding), self._one(FORMATS), players_apart=self._flip())
        if self._flip():
            order = replace(order, rival=self._knight())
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

    def rename_player(self):
        player = self._one(self.tournament.players.values_list("pk", flat=True))
        players.rename(self.hand, player, self._one(["Ann", "BOB", "Cy"]))

    def show_on_screen(self):
        setup.show_on_screen(self.hand, self._bout("decided"))

    def change_settings(self):
        rules = self.state.ruleset.read_rules({"both_down": self._one(BOTH_DOWN)})
        flags = self._flip(), self._flip(), self._flip()
        setup.change_settings(self.hand, setup.Settings("Lists", rules, *flags, self._day()))


ACTIONS = [name for name in vars(GameMaster) if not name.startswith("_")]
# Play must go on between the interruptions, or few runs would get past the first round.
WEIGHTED = ACTIONS + ["step", "answer", "ride_day", "end_day", "declare", "reopen"] * 3
WEIGHTED += ["step_contest"] * 5
