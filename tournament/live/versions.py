"""Checking spectators' links and reading their tournaments' versions, many to a query."""

import asyncio
import logging
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from django.db import Error, connection

from tournament.models import Tournament

TOKENS_A_QUERY = 900
"""Older SQLite takes at most 999 parameters."""

Found = dict[str, int] | None
"""The version behind each link that works, or None if the database did not answer."""

logger = logging.getLogger(__name__)


class Versions:
    def __init__(self) -> None:
        self._wanted: set[str] = set()
        self._next_read: asyncio.Task[Found] | None = None
        self._turn = asyncio.Lock()
        # One thread, and so one database connection, however many are asking.
        self._reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="versions")
        self._is_failing = False

    async def of(self, tokens: Iterable[str]) -> Found:
        """From a query that begins after this call, so a replaced link is never let through."""
        self._wanted.update(tokens)
        if self._next_read is None:
            self._next_read = asyncio.create_task(self._read_in_turn())
        return await asyncio.shield(self._next_read)

    async def _read_in_turn(self) -> Found:
        async with self._turn:
            tokens, self._wanted, self._next_read = list(self._wanted), set(), None
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._reader, self._read, tokens)

    def _read(self, tokens: list[str]) -> Found:
        found: dict[str, int] = {}
        try:
            for start in range(0, len(tokens), TOKENS_A_QUERY):
                found.update(_query(tokens[start : start + TOKENS_A_QUERY]))
        except Error as error:
            if not self._is_failing:
                logger.warning("The database did not answer: %s", error)
            self._is_failing = True
            connection.close()
            return None
        self._is_failing = False
        return found


def _query(tokens: list[str]) -> list[tuple[str, int]]:
    # Every spectator's request waits on this, and the ORM would take most of its time.
    places = ", ".join(["%s"] * len(tokens))
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT token, version FROM {Tournament._meta.db_table} "
            f"WHERE NOT binned AND token IN ({places})",
            tokens,
        )
        return list(cursor.fetchall())
