from collections import defaultdict
from itertools import combinations

import pytest

from jousting.refusal import FieldRefusal
from tests import tourneys
from tournament.brackets.pairing import MAIN, Origin
from tournament.brackets.pools import Pools
from tournament.brackets.round_robin import all_play_all
from tournament.progress import honours


def check_pool_mates_kept_apart(count, advance):
    pools = Pools(count * max(advance, 4), {"pools": count, "advance": advance})
    first_round = [bout for bout in pools.plan() if (bout.section, bout.round) == (MAIN, 1)]
    positions = defaultdict(dict)
    for position, source in enumerate(s for bout in first_round for s in bout.sources):
        if source.origin is Origin.RANK:
            positions[source.pool][source.number] = position
    assert set(positions) == set(pools.sections)
    latest_possible = pools.rounds - (advance - 1).bit_length() + 1
    for mates in positions.values():
        assert sorted(mates) == list(range(1, advance + 1))
        for first, second in combinations(mates.values(), 2):
            assert (first ^ second).bit_length() >= latest_possible


@pytest.mark.parametrize("size", [2, 3, 4, 7, 64])
def test_all_meet_once_and_nobody_rides_twice_in_a_round(size):
    plan = all_play_all(MAIN, range(1, size + 1))
    met = sorted(tuple(sorted(source.number for source in bout.sources)) for bout in plan)
    assert met == list(combinations(range(1, size + 1), 2))
    assert len({(bout.round, source) for bout in plan for source in bout.sources}) == 2 * len(plan)


def test_seeds_snake_through_the_pools():
    members = defaultdict(set)
    for bout in Pools(10, {"pools": 3}).plan():
        if bout.section != MAIN:
            members[bout.section].update(source.number for source in bout.sources)
    assert members == {"pool A": {1, 6, 7}, "pool B": {2, 5, 8}, "pool C": {3, 4, 9, 10}}


def test_byes_go_to_pool_winners():
    pairs = [bout.sources for bout in Pools(12, {"pools": 3}).plan()]
    with_byes = [(first.pool, first.number) for first, bye in pairs if bye.origin is Origin.BYE]
    assert with_byes == [("pool A", 1), ("pool B", 1)]


def test_the_knock_outs_rounds_are_not_taken_for_the_pools():
    titles = [stage.title for stage in Pools(24, {}).stages]
    assert titles[2:5] == ["Pools, round 3", "Knock-out, round 1", "Quarter-finals"]


@pytest.mark.parametrize("count", range(2, 10))
def test_pool_mates_meet_as_late_as_can_be(count):
    for advance in range(1, 9):
        check_pool_mates_kept_apart(count, advance)


@pytest.mark.slow
@pytest.mark.parametrize("count", [*range(2, 34), 100, 255, 256])
def test_pool_mates_meet_as_late_as_can_be_in_any_field(count):
    for advance in range(1, min(1024 // count, 33) + 1):
        check_pool_mates_kept_apart(count, advance)


@pytest.mark.parametrize(
    ("size", "options", "field"),
    [
        (7, {"pools": 4}, "pools"),
        (130, {"pools": 2}, "pools"),
        (7, {"pools": 2, "advance": 4}, "advance"),
        (7, {"pools": 1, "advance": 1}, "advance"),
    ],
)
def test_options_that_cannot_work_are_refused_by_field(size, options, field):
    with pytest.raises(FieldRefusal) as refused:
        Pools(size, options)
    assert list(refused.value.problems) == [field]


def test_while_the_pools_are_ridden_the_standings_follow_their_tables():
    state = tourneys.drawn(8, "pools")
    tourneys.beat(state, 8, 1)
    standings = honours.standings(state)
    assert (standings[0].knight, standings[0].reason) == (8, "Place 1 in pool A so far")
    assert [row.rank for row in standings] == [None] * 8
