"""Stored tournaments for the tests, made through the same actions as the site's."""

from random import Random

import factory
from django.contrib.auth.models import User

from jousting.rulesets import RULESETS
from tournament.actions import days, knights, lineup, riding, setup
from tournament.actions.journal import Hand
from tournament.models import Tournament
from tournament.models.states import current_state
from tournament.progress import honours
from tournament.progress.draw import DrawOrder, Seeding
from tournament.progress.riding import next_wave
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
    """`knights` is a number of ordinary ones, or recruits. The first take the names in `players`."""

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
