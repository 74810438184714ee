"""Large brackets are cut into parts."""

import pytest

from tests import tourneys
from tournament.reports import layout

LARGE = [
    ("single", 130, {"third_place": "yes"}),
    ("double", 130, {}),
    ("swiss", 300, {}),
    ("pools", 130, {}),
    ("pools", 130, {"pools": "3", "advance": "30"}),
    pytest.param("single", 1024, {}, marks=pytest.mark.slow),
    pytest.param("double", 1024, {}, marks=pytest.mark.slow),
]


@pytest.mark.parametrize(("format_key", "size", "options"), LARGE)
def test_every_bout_of_a_large_field_is_on_some_part(format_key, size, options):
    state = tourneys.drawn(size, format_key, options)
    parts = layout.parts(state)
    assert len(parts) > 1
    shown = {bout for part in parts for figure in part for bout in figure.bouts}
    assert shown == {fixture.bout for fixture in state.fixtures}


def test_a_double_elimination_of_64_is_one_part():
    assert len(layout.parts(tourneys.drawn(64, "double"))) == 1
