import pytest
from hypothesis import HealthCheck, settings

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


@pytest.fixture
def signed_in(client):
    """Gives the test client, signed in as a tournament's game master."""

    def as_owner_of(tournament):
        client.force_login(tournament.owner)
        return client

    return as_owner_of
