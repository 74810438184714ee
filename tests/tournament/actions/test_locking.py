"""Writers take the process's lock before the database's, or two could wait for each other."""

from contextlib import contextmanager

import pytest
from django.db import connection

from jousting.rulesets import RULESETS
from tests.factories import GameMasterFactory, TournamentFactory
from tournament.actions import journal, samples

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "write",
    [
        lambda owner: TournamentFactory(owner=owner),
        lambda owner: samples.sample_for(owner, RULESETS["gurps"]),
    ],
    ids=["creating", "a sample"],
)
def test_no_transaction_is_open_while_waiting_for_the_turn_to_write(write, monkeypatch):
    depths = []

    @contextmanager
    def turn():
        depths.append(len(connection.atomic_blocks))
        yield

    monkeypatch.setattr(journal, "_turn_to_write", turn)
    write(GameMasterFactory())
    assert depths[0] == len(connection.atomic_blocks)
