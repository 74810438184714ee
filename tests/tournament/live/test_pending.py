"""A page that awaits the odds is not kept for its whole version."""

import pytest

from tests.factories import TournamentFactory
from tests.tournament.views.visitors import spectator
from tournament.folders import ASSETS
from tournament.live.sharing import A_MOMENT, SHARED, THIS_VERSION


@pytest.mark.django_db
def test_a_page_is_shared_for_a_moment_only_while_it_awaits_the_odds(monkeypatch):
    monkeypatch.setattr("tournament.herald.worker.Worker.offer", lambda *_: None)
    visitor = spectator(TournamentFactory(name="A data-pending day", shows_odds=True, drawn=True))
    kept = {route: visitor.get(route).headers[SHARED] for route in ("forecast", "standings")}
    assert kept == {"forecast": A_MOMENT, "standings": THIS_VERSION}


def test_no_template_writes_the_mark_without_telling_its_view():
    templates = (ASSETS / "templates").rglob("*.html")
    assert not [each.name for each in templates if "data-pending" in each.read_text("utf-8")]
