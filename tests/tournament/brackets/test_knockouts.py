import json
from pathlib import Path

import pytest

from jousting.refusal import Refusal
from tests.tourneys import drawn, favourites_win, pairs, ranks
from tournament.brackets import FORMATS
from tournament.brackets.double import LOSERS
from tournament.brackets.pairing import MAIN, Origin, Vacancy
from tournament.brackets.spreading import spread

CASES = json.loads((Path(__file__).parents[2] / "cases" / "brackets.json").read_text("utf-8"))


def format_of(key, size):
    return FORMATS[key](size, FORMATS[key].read_options({}))


def real_bouts(plan, size):
    """Each bout that has two knights, with the results that can lead to each of its places."""
    leads, real = {}, {}

    def leading_to(source):
        if source.origin is Origin.SEED:
            return set() if source.number <= size else None
        return leads[source.origin, source.number]

    for number, bout in enumerate(plan, start=1):
        filled = [place for place in map(leading_to, bout.sources) if place is not None]
        if len(filled) == 2:
            real[bout] = filled
            for origin in Origin.WINNER, Origin.LOSER:
                leads[origin, number] = filled[0] | filled[1] | {(origin, number)}
        else:
            leads[Origin.WINNER, number] = filled[0] if filled else None
            leads[Origin.LOSER, number] = None
    return real


def can_be_a_rematch(first, second):
    other = {Origin.WINNER: Origin.LOSER, Origin.LOSER: Origin.WINNER}
    return any((other[origin], bout) in second for origin, bout in first)


@pytest.mark.parametrize(("size", "expected"), CASES["single_first_round"].items())
def test_byes_go_to_the_top_seeds(size, expected):
    first_round = pairs(drawn(int(size)), round=1)
    assert [[None if k is Vacancy.BYE else k for k in pair] for pair in first_round] == expected


@pytest.mark.parametrize(("size", "expected"), CASES["double"].items())
def test_double_elimination_matches_the_reference(size, expected):
    real = real_bouts(format_of("double", int(size)).plan(), int(size))
    losers_rounds = sorted({bout.round for bout in real if bout.section == LOSERS})
    rematches = [b.round for b in real if b.section == LOSERS and can_be_a_rematch(*real[b])]
    assert len(real) == expected["bouts"]
    assert len({bout.round for bout in real if bout.section == MAIN}) == expected["winners_rounds"]
    assert len(losers_rounds) == expected["losers_rounds"]
    assert losers_rounds.index(min(rematches)) + 1 >= expected["no_rematch_before_losers_round"]


@pytest.mark.parametrize(
    ("key", "options", "expected"),
    [
        ("single", {}, [1, 2, 3, 3, 5, 5, 5, 5]),
        ("single", {"third_place": "yes"}, [1, 2, 3, 4, 5, 5, 5, 5]),
        ("double", {}, [1, 2, 3, 4, 5, 5, 7, 7]),
        ("pools", {}, [1, 2, 3, 3, 5, 5, 7, 7]),
    ],
)
def test_knights_who_leave_together_share_a_rank(key, options, expected):
    state = drawn(8, key, options)
    favourites_win(state)
    assert ranks(state) == dict(enumerate(expected, start=1))


def test_nobody_still_in_has_a_rank():
    assert set(ranks(drawn(5)).values()) == {None}


@pytest.mark.parametrize(
    ("key", "size", "limit"),
    [
        ("single", 1, "at least 2"),
        ("single", 1025, "at most 1,024"),
        ("round-robin", 65, "at most 64"),
        ("pools", 3, "at least 4"),
    ],
)
def test_a_field_of_the_wrong_size_is_told_the_limit(key, size, limit):
    with pytest.raises(Refusal, match=limit):
        format_of(key, size)


@pytest.mark.parametrize(
    ("size", "days", "expected"),
    [(16, 1, [1, 1, 1, 1]), (16, 3, [1, 1, 2, 3]), (8, 5, [1, 3, 5]), (2, 3, [3])],
)
def test_rounds_are_spread_over_the_days(size, days, expected):
    assert spread(format_of("single", size).stages, days) == expected


@pytest.mark.parametrize("key", FORMATS)
def test_rounds_keep_their_order_and_end_on_the_last_day(key):
    for size in 4, 5, 13, 64:
        stages = format_of(key, size).stages
        for days in range(1, 61):
            planned = spread(stages, days)
            assert planned == sorted(planned)
            assert (planned[0], planned[-1]) == (1, days)
            assert len(set(planned)) == min(days, stages[-1].wave)
