from tests.tourneys import bouts, drawn
from tournament.brackets.double import LOSERS
from tournament.brackets.pairing import Origin, Source, loser_of, winner_of
from tournament.progress import places


def awaited_in(state, bout):
    return [places.awaited(state, source) for source in state.fixtures[bout].pairing.sources]


def test_a_place_reached_by_a_bye_waits_for_the_pool():
    state = drawn(12, "pools")
    semi_final = bouts(state, round=2)[0]
    ridden = bouts(state, round=1)[1]
    assert awaited_in(state, semi_final) == [Source(Origin.RANK, 1, "pool A"), winner_of(ridden)]


def test_a_place_reached_by_a_bye_among_the_losers_waits_for_the_defeat():
    state = drawn(3, "double")
    (losers_final,) = bouts(state, LOSERS, round=2)
    assert awaited_in(state, losers_final)[1] == loser_of(bouts(state, round=1)[1])
