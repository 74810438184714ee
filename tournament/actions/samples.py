"""A tournament to look around in, half ridden by the real engine."""

from dataclasses import replace
from random import Random

from django.contrib.auth.models import User

from jousting.rulesets import Ruleset
from tournament.actions import days, knights, lineup, riding, setup
from tournament.actions.journal import Hand, all_or_nothing
from tournament.models import Tournament
from tournament.progress.draw import DrawOrder, Seeding
from tournament.rosters.generator import generate


@all_or_nothing()
def sample_for(owner: User, ruleset: Ruleset) -> Tournament:
    """The owner's sample for this ruleset, made if there is none."""
    name = f"Sample: {ruleset.title}"
    if existing := setup.locked_tournaments(owner).filter(name=name).first():
        return existing
    hand = Hand(setup.create(owner, name, ruleset, 3, ruleset.read_rules({})), rng=Random(1))
    heroes = generate(ruleset, 2, strength="champions", rng=hand.rng)
    knights.enter(hand, [replace(k, player=f"Player {n}") for n, k in enumerate(heroes, start=1)])
    knights.fill(hand, 8, strength="seasoned", style="courtly")
    lineup.make_draw(hand, DrawOrder(Seeding.ROSTER))
    riding.ride_day(hand, 1, with_players=True)
    days.end_day(hand, 1)
    return hand.tournament
