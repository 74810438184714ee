"""A database for a real server, and a way to look into it from outside."""

import os
import sqlite3
from contextlib import closing, contextmanager
from secrets import token_hex
from urllib.parse import urlsplit

import pytest

POSTGRES = os.environ.get("TILTYARD_TEST_POSTGRES")


def administer(statement):
    import psycopg

    with psycopg.connect(POSTGRES, autocommit=True) as connection:
        connection.execute(statement)


@contextmanager
def new_postgres_database():
    if not POSTGRES:
        pytest.skip("needs the PostgreSQL server that .ci/postgres starts")
    name = f"tiltyard_{token_hex(6)}"
    administer(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()
    finally:
        administer(f"DROP DATABASE {name} WITH (FORCE)")


def query(server, statement):
    if url := server.environment.get("DATABASE_URL"):
        import psycopg

        connection = psycopg.connect(url, autocommit=True)
    else:
        file = server.home / "tiltyard.sqlite3"
        connection = sqlite3.connect(file, timeout=20, isolation_level=None)
    with closing(connection):
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else []
