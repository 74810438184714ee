"""Stored tournaments for the tests, made through the same actions as the site's."""

from dataclasses import fields
from random import Random

import factory
from django.contrib.auth.models import User
from django.db import connection

from jousting.questions import Verdict
from jousting.rulesets import RULESETS
from tournament.actions import corrections, days, journal, knights, lineup, riding, setup
from tournament.actions.journal import Hand
from tournament.actions.knights import Particulars
from tournament.models import FACT_TABLES, Action, Attendant, Day, Knight, Player, Scene, Tournament
from tournament.models.states import current_state
from tournament.progress import honours, ledger
from tournament.progress.draw import DrawOrder, Seeding
from tournament.progress.riding import cue, next_wave
from tournament.reports.bouts import bout_report
from tournament.reports.vantage import GAME_MASTER, Vantage
from tournament.rosters.recruit import Recruit


class GameMasterFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda n: f"game-master-{n}")


class RecruitFactory(factory.Factory):
    class Meta:
        model = Recruit

    class Params:
        ruleset = "gurps"
        typed = factory.Dict({})

    name = factory.Sequence(lambda n: f"Sir Stranger {n}")
    stats = factory.LazyAttribute(
        lambda o: RULESETS[o.ruleset].read_stats({key: str(v) for key, v in o.typed.items()})
    )


class TournamentFactory(factory.django.DjangoModelFactory):
    """`knights` is recruits, or a number of ordinary ones whose first belong to `players`."""

    class Meta:
        model = Tournament

    class Params:
        drawn = factory.Trait(draw=DrawOrder(Seeding.ROSTER))

    owner = factory.SubFactory(GameMasterFactory)
    name = "The Grand Tournament of Caithness"
    ruleset = "gurps"
    days = 3
    rules = factory.Dict({})
    knights = 4
    players = ()
    draw = None

    @classmethod
    def _create(cls, _model, *, owner, name, ruleset, days, rules, players, draw, **rest):
        field = rest.pop("knights")
        chosen = RULESETS[ruleset]
        tournament = setup.create(owner, name, chosen, days, chosen.read_rules(rules))
        if isinstance(field, int):
            names = [*players, *[""] * field]
            field = [
                RecruitFactory(name=f"Sir Knight {n + 1}", ruleset=ruleset, player=names[n])
                for n in range(field)
            ]
        if field:
            knights.enter(hand(tournament), field)
        if draw:
            lineup.make_draw(hand(tournament), draw)
        Tournament.objects.filter(pk=tournament.pk).update(**rest)
        tournament.refresh_from_db()
        return tournament


def hand(tournament, seed=1):
    return Hand(tournament, rng=Random(seed))


def state_of(tournament):
    tournament.refresh_from_db()
    return current_state(tournament)


def ride_day(tournament, seed=1):
    """Ride whatever is due today, which on a rest day is nothing."""
    state = state_of(tournament)
    if next_wave(state, with_players=True):
        riding.ride_day(hand(tournament, seed), state.today, with_players=True)


def finish(tournament, seed=1):
    ride_day(tournament, seed)
    while not honours.is_over(state := state_of(tournament)):
        days.end_day(hand(tournament, seed), state.today)
        ride_day(tournament, seed + state.today)
    return tournament


def call(tournament, bout, step=riding.Step.CALL, seed=1):
    point = cue(state_of(tournament), bout)
    riding.make_move(hand(tournament, seed), riding.stepping(bout, point, step))


def questions(tournament, bout):
    """The keys of those that are open, the first knight's first."""
    report = bout_report(Vantage(tournament, GAME_MASTER, state_of(tournament)), bout)
    return [question.key for question in report.questions]


def throw(tournament, bout, *totals):
    """Type table dice for one open question after another."""
    for total in totals:
        submission = riding.Submission(questions(tournament, bout)[0], dice=str(total))
        riding.make_move(hand(tournament), riding.answering(bout, submission))


def rule(tournament, bout, side=0, damage=(0, 0), out=(False, False)):
    point = cue(state_of(tournament), bout)
    corrections.declare(hand(tournament), bout, point, Verdict(side, damage, out), "")


def amend(tournament, knight, **changes):
    """Edit some of a knight's particulars, and leave the rest."""
    state = state_of(tournament)
    known = vars(state.entrants[knight]) | {"stats": state.sheets[knight].stats} | changes
    particulars = Particulars(**{field.name: known[field.name] for field in fields(Particulars)})
    knights.edit(hand(tournament), knight, particulars)


def condition(tournament, knight):
    return ledger.condition(state_of(tournament), knight)


def stored(tournament):
    """All that the database holds of a tournament, for telling whether anything was written."""
    tables = Action, Attendant, Day, Knight, Player, Scene, *FACT_TABLES.values()
    return [
        _rows(Tournament, "id", tournament.pk),
        *(_rows(table, "tournament_id", tournament.pk) for table in tables),
    ]


def _rows(model, column, value):
    """In SQL, since some tests ask thousands of times and a query set takes longer to build."""
    with connection.cursor() as cursor:
        table = model._meta.db_table
        cursor.execute(f"SELECT * FROM {table} WHERE {column} = %s ORDER BY 1", [value])
        return cursor.fetchall()


def undo(tournament):
    journal.undo(hand(tournament), tournament.actions.next_to_undo().number)


def redo(tournament):
    journal.redo(hand(tournament), tournament.actions.next_to_redo().number)


def decided(tournament):
    return sorted(result.bout for result in state_of(tournament).results)
