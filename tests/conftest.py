import gc
import os
from functools import partial
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from tournament._stack import with_room

pytest_plugins = ["tests.servers"]

# The same examples every time, and no deadline: speed is for the benchmarks to judge.
settings.register_profile(
    "steady",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("steady")


def pytest_collection_modifyitems(config, items):
    """A run against PostgreSQL leaves out the tests that would never reach it."""
    if os.environ.get("TILTYARD_TEST_POSTGRES"):
        idle = {item for item in items if not _reaches_the_database(item)}
        config.hook.pytest_deselected(items=list(idle))
        items[:] = [item for item in items if item not in idle]


def _reaches_the_database(item):
    uses = {"db", "transactional_db", "django_db_setup", "postgres"}.intersection(item.fixturenames)
    return bool(uses or item.get_closest_marker("django_db") or "postgres" in item.name)


def pytest_collection_finish(session):
    """The tests get what the server has: fewer searches for garbage, and room on the stack."""
    for item in session.items:
        item.runtest = partial(with_room, item.runtest)
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def seeded_dice(request, monkeypatch):
    """Where the site would seed its dice from the system, the test's name seeds them."""
    seeds, seed = Random(request.node.nodeid), Random.seed

    def seed_by_the_test(rng, given=None, version=2):
        seed(rng, seeds.getrandbits(64) if given is None else given, version)

    monkeypatch.setattr(Random, "seed", seed_by_the_test)


@pytest.fixture
def signed_in(client):
    """Gives the test client, signed in as a tournament's game master."""

    def as_owner_of(tournament):
        client.force_login(tournament.owner)
        return client

    return as_owner_of
