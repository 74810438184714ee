"""Rules that are slow to ride never keep anyone waiting for long."""

import pytest

from tests.factories import state_of
from tests.recipes import changed, tournament_under
from tests.tournament.views.visitors import game_master, text
from tournament.actions import riding

pytestmark = pytest.mark.django_db


def test_a_day_that_would_take_too_long_is_ridden_over_several_presses(monkeypatch):
    monkeypatch.setattr(riding, "MOST_SECONDS_BY_OWN_RULES", -1)
    cup = tournament_under(changed("points"))
    gm = game_master(cup)
    first, second = (text(gm.post("ride-day", day=1, with_players="")) for _ in range(2))
    assert "1 bout decided. These rules take long" in first
    assert "press again" not in second
    assert len(state_of(cup).results) == 2
