from random import Random

import pytest

from jousting.bout import Ending
from tournament.brackets.board import Board, Listed
from tournament.brackets.pairing import MAIN, Origin, Pairing, Vacancy, seed
from tournament.brackets.swiss import BAND, MOST_ROUNDS, REMATCH, SECOND_BYE, Swiss
from tournament.brackets.tables import order_table

BYE = Vacancy.BYE


def won(winner, loser, **figures):
    pairing = Pairing(MAIN, 1, 1, (seed(1), seed(2)))
    ending = Ending.BYE if loser is BYE else Ending.UNHORSED
    return Listed(0, pairing, (winner, loser), True, ending, winner, **figures)


def board_of(size, bouts, unfit=(), disqualified=()):
    """The last knight has the best lot, so that it never agrees with the seeding by chance."""
    seeds = {knight: knight for knight in range(1, size + 1)}
    lots = {knight: size + 1 - knight for knight in seeds}
    return Board(bouts, seeds, lots, set(unfit), set(), set(disqualified))


def table(size, *bouts, by_opponents=False, disqualified=()):
    board = board_of(size, bouts, disqualified=disqualified)
    rows = order_table(board, bouts, board.seeds, by_opponents=by_opponents)
    assert [row.rank for row in rows] == list(range(1, size + 1))
    return [(row.knight, row.reason) for row in rows]


class TestTieBreaks:
    def test_wins_come_first(self):
        assert table(2, won(1, 2, damage=(9, 0))) == [(1, "Wins"), (2, "Wins")]

    def test_then_results_among_those_tied(self):
        why = "Results among those tied"
        assert table(3, won(1, 2), won(2, 3, falls=(0, 1))) == [(1, why), (2, why), (3, "Wins")]

    def test_then_strength_of_opponents_in_swiss(self):
        bouts = won(1, 3), won(3, BYE), won(3, BYE), won(2, 4, falls=(0, 1))
        assert table(4, *bouts, by_opponents=True)[1] == (1, "Strength of opponents")
        assert table(4, *bouts)[1] == (2, "Unhorsings")

    def test_then_unhorsings_then_damage(self):
        bouts = won(1, 2, falls=(0, 1), damage=(9, 0)), won(2, 3, damage=(0, 1)), won(3, 1)
        why = "Least damage taken"
        assert table(3, *bouts) == [(1, "Unhorsings"), (2, why), (3, why)]

    def test_at_last_the_lot(self):
        assert table(2) == [(2, "The lot"), (1, "The lot")]

    def test_the_disqualified_come_last(self):
        assert table(3, won(1, 2), disqualified=[1])[-1] == (1, "Disqualification")


def paired(size, bouts, unfit=()):
    plan = Swiss(size, {}).pair(2, board_of(size, bouts, unfit))
    return {
        tuple(BYE if s.origin is Origin.BYE else s.number for s in bout.sources): bout.notice
        for bout in plan
    }


def fewest_repeats(knights, met):
    if not knights:
        return 0
    first, *rest = knights
    return min(
        ({first, foe} in met) + fewest_repeats([k for k in rest if k != foe], met) for foe in rest
    )


def swiss_rounds(size, rounds, rng, dropping=0.0):
    """Each round's fit knights and pairs, with the bouts before it."""
    bouts, unfit = [], set()
    for _ in range(rounds):
        unfit |= {knight for knight in range(1, size + 1) if rng.random() < dropping}
        pairs = paired(size, bouts, unfit)
        fit = [knight for knight in range(1, size + 1) if knight not in unfit]
        fit += [BYE] * (len(fit) % 2)
        assert sorted(str(knight) for pair in pairs for knight in pair) == sorted(map(str, fit))
        yield fit, pairs, bouts
        bouts = bouts + [won(*(pair if BYE in pair else rng.sample(pair, 2))) for pair in pairs]


class TestSwiss:
    @pytest.mark.parametrize(("size", "rounds"), [(2, 1), (3, 2), (8, 3), (9, 4), (1024, 10)])
    def test_has_enough_rounds_to_leave_one_unbeaten(self, size, rounds):
        assert len(Swiss(size, {}).stages) == rounds

    def test_pairs_like_records(self):
        assert paired(4, [won(1, 3), won(4, 2)]) == {(1, 4): "", (2, 3): ""}

    def test_the_bye_goes_to_the_lowest_who_has_had_none(self):
        assert (4, BYE) in paired(5, [won(1, 3), won(2, 4), won(5, BYE)])

    @pytest.mark.parametrize("size", range(2, 9))
    def test_repeats_no_more_than_brute_force_must_and_says_so(self, size):
        rng = Random(size)
        for _ in range(8):
            for fit, pairs, before in swiss_rounds(size, size + 1, rng, dropping=0.03):
                met = [set(bout.knights) for bout in before]
                assert sum(set(pair) in met for pair in pairs) == fewest_repeats(fit, met)
                for pair, notice in pairs.items():
                    repeat = SECOND_BYE if BYE in pair else REMATCH
                    assert notice == (repeat if set(pair) in met else "")

    def test_a_field_paired_in_bands_never_repeats(self):
        rounds = swiss_rounds(2 * BAND + 3, MOST_ROUNDS, Random(0))
        met = [frozenset(pair) for _, pairs, _ in rounds for pair in pairs]
        assert len(met) == len(set(met))
