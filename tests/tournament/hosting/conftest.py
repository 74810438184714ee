import pytest

from tests.servers import Server
from tests.tournament.hosting.databases import new_postgres_database
from tests.tournament.hosting.visitors import sign_in


@pytest.fixture(scope="session")
def laptop(tmp_path_factory):
    """One running server for the tests that leave it as good as they found it."""
    server = Server(tmp_path_factory.mktemp("laptop") / "home").start()
    server.game_master = sign_in(server)
    yield server
    server.stop()


@pytest.fixture
def postgres():
    with new_postgres_database() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def server_on_each_database(request, tmp_path):
    url = request.getfixturevalue("postgres") if request.param == "postgres" else ""
    server = Server(tmp_path / "home", DATABASE_URL=url)
    yield server
    server.stop()


@pytest.fixture
def hosted(settings, db):
    """For Django's test client."""
    settings.HOSTED = True
    settings.PUBLIC_URL = "http://testserver"
