"""Looks after the SQLite database while the site runs: its health, its backups, its folder."""

import atexit
import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from os.path import samestat
from pathlib import Path
from threading import Event, Thread
from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

from jousting.refusal import Refusal
from tournament.management import _backups as backups
from tournament.management.database import embedded_file, is_embedded
from tournament.outages import Outage

A_DAY = 24 * 60 * 60
SECONDS_BETWEEN_LOOKS = 2
GONE = (
    "Tiltyard’s data was deleted or moved while it was running, so nothing more can be saved. "
    "The window that it runs in says what to do."
)

logger = logging.getLogger(__name__)


def refuse_damaged_database() -> None:
    if is_embedded():
        Keeper(embedded_file()).refuse_if_damaged()


def look_after_database() -> None:
    """Call it once nothing can refuse the start. PostgreSQL has keepers of its own."""
    if is_embedded():
        keeper = Keeper(embedded_file())
        connection_created.connect(keeper.guard, weak=False)
        keeper.start()


class Keeper:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._identity = file.stat()
        self._backed_up_at = 0.0
        self._is_rescued = False

    def refuse_if_damaged(self) -> None:
        """With no backup to go back to, what is left is better than nothing."""
        try:
            with closing(backups.open_existing(self._file)) as database:
                backups.check(database, quickly=True)
        except sqlite3.Error as error:
            if backups.is_damage(error) and backups.newest_good():
                raise Refusal(backups.report(self._file, error)) from error
            self._complain(error)

    def guard(self, connection: BaseDatabaseWrapper, **_: object) -> None:
        if self._execute not in connection.execute_wrappers:
            connection.execute_wrappers.append(self._execute)

    def start(self) -> None:
        stopping = Event()
        thread = Thread(target=self._run, args=[stopping], daemon=True, name="keeper")
        thread.start()
        # In reverse order. SQLite folds its log into the file when the last connection closes.
        atexit.register(thread.join)
        atexit.register(stopping.set)

    def look(self, held: sqlite3.Connection) -> None:
        """`held` has been open since the start, so it still reaches a file that is deleted."""
        try:
            if not self._is_in_place():
                self._rescue(held)
            # By the calendar, because a laptop's own timers stop while it sleeps.
            elif time.time() - self._backed_up_at >= A_DAY and _has_tournaments(held):
                self._backed_up_at = time.time()
                backups.keep_a_copy(self._file, self._file.parent / "backups", "tiltyard")
        except (OSError, sqlite3.Error) as error:
            self._backed_up_at = time.time()
            self._complain(error)

    def _run(self, stopping: Event) -> None:
        with closing(backups.open_existing(self._file)) as held:
            self.look(held)
            while not stopping.wait(SECONDS_BETWEEN_LOOKS):
                self.look(held)
            if not self._is_in_place():
                self.look(held)

    def _execute(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        """An open file can still be written once it is deleted, and would then be lost."""
        if not sql.startswith(("SELECT", "BEGIN DEFERRED")) and not self._is_in_place():
            raise Outage(GONE)
        return execute(sql, *rest)

    def _is_in_place(self) -> bool:
        with suppress(OSError):
            return samestat(self._file.stat(), self._identity)
        return False

    def _rescue(self, held: sqlite3.Connection) -> None:
        if not self._is_rescued:
            self._is_rescued = True
            logger.error("%s has been deleted or moved. Nothing more can be saved.", self._file)
            # Beside the folder, which may yet be put back.
            rescued = self._file.parent.parent / backups.dated("tiltyard-rescued")
            backups.copy(held, rescued)
            logger.error(
                "All that was saved is in %s. Stop Tiltyard, and copy that into an empty %s as %s.",
                *(rescued, self._file.parent, self._file.name),
            )

    def _complain(self, error: Exception) -> None:
        if backups.is_damage(error):
            logger.error("%s", backups.report(self._file, error))
        else:
            logger.warning("No backup could be made: %s", error)


def _has_tournaments(database: sqlite3.Connection) -> bool:
    """Copies of an empty database would only push out better ones."""
    return bool(database.execute("SELECT 1 FROM tournament_tournament LIMIT 1").fetchall())
