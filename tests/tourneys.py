"""Small tournaments in memory. Knights are numbered, and seeded, in roster order."""

from random import Random

from jousting.questions import Verdict
from jousting.rulesets import RULESETS
from tournament.brackets.pairing import MAIN
from tournament.progress import draw, honours, ledger, nights, places, riding, roster, rulings
from tournament.progress.state import State
from tournament.rosters.recruit import Recruit

GURPS = "gurps"
PITS = "pits-and-perils"


def recruit(state, name, player="", **stats):
    typed = {key: str(value) for key, value in stats.items()}
    return Recruit(name=name, stats=state.ruleset.read_stats(typed), player=player)


def entered(size, *, ruleset=GURPS, days=1, players=(), **rules):
    state = State(RULESETS[ruleset])
    state.set_terms(days, state.ruleset.read_rules(rules))
    recruits = [
        recruit(state, f"Knight {number}", f"Player {number}" if number in players else "")
        for number in range(1, size + 1)
    ]
    roster.enter(state, recruits, Random(0))
    return state


def drawn(size, format_key="single", options=None, **terms):
    state = entered(size, **terms)
    draw.make_draw(state, draw.DrawOrder(draw.Seeding.ROSTER, format_key, options or {}), Random(0))
    return state


def bouts(state, section=MAIN, round=None):
    return [
        fixture.bout
        for fixture in places.running_order(state)
        if fixture.pairing.section == section and round in (None, fixture.pairing.round)
    ]


def pairs(state, section=MAIN, round=None):
    return [places.occupants(state, bout) for bout in bouts(state, section, round)]


def rule(state, bout, winner, damage=(0, 0), out=(False, False)):
    """Decide a bout with no dice. `winner` is a knight, or None."""
    side = None if winner is None else places.occupants(state, bout).index(winner)
    rulings.declare(state, bout, Verdict(side, damage, out), "")


def beat(state, winner, loser, damage=0):
    """Decide the next bout between these two, and return its number."""
    bout = next(
        fixture.bout
        for fixture in places.running_order(state)
        if fixture.bout not in state.results
        and set(places.occupants(state, fixture.bout)) == {winner, loser}
    )
    harm = tuple(damage * (knight == loser) for knight in places.occupants(state, bout))
    rule(state, bout, winner, harm)
    return bout


def favourites_win(state, section=None):
    """Give today's bouts, or a section's, to the better seed."""
    while wave := [
        bout
        for bout in riding.next_wave(state, with_players=True)
        if section in (None, state.fixtures[bout].pairing.section)
    ]:
        for bout in wave:
            rule(state, bout, min(places.knights_in(state, bout)))


def call(state, bout):
    return riding.begin(state, bout, Random(0))


def sleep(state):
    nights.end_day(state, Random(0))


def hp(state, knight):
    return ledger.condition(state, knight).hp


def ranks(state):
    return {row.knight: row.rank for row in honours.standings(state)}
