"""Copies of the SQLite database: making them, checking them and keeping a few."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from tournament import folders
from tournament.management.files import replacing

NEWEST_KEPT = 3
DAYS_KEPT = 7
"""The last backup of each day stays too, so that restarts cannot push out last week's."""
DATED = "????????-??????.sqlite3"


class Damaged(sqlite3.DatabaseError):
    """SQLite can read the file, but finds it unsound."""


def is_damage(error: BaseException) -> bool:
    """As against a file that is merely locked or out of reach. Django wraps SQLite's errors."""
    code = getattr(error.__cause__ or error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, Damaged) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def open_existing(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.absolute().as_uri()}?mode=rw", uri=True, timeout=20)


def check(database: sqlite3.Connection, *, quickly: bool = False) -> None:
    pragma = "quick_check" if quickly else "integrity_check"
    (finding,) = database.execute(f"PRAGMA {pragma}(1)").fetchone()
    if finding != "ok":
        raise Damaged(finding.splitlines()[-1])
    # SQLite takes a file that has been cut to nothing for a sound, empty database.
    if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Damaged("it is empty")


def copy(source: sqlite3.Connection, target: Path) -> None:
    """As it stood at one moment. `target` is replaced only by a whole and sound copy."""
    with (
        replacing(target, is_private=True) as unfinished,
        closing(sqlite3.connect(unfinished)) as made,
    ):
        source.backup(made)
        # So that the copy is one file, wherever it is opened.
        made.execute("PRAGMA journal_mode=DELETE")
        check(made)


def dated(prefix: str) -> str:
    return f"{prefix}-{datetime.now():%Y%m%d-%H%M%S}.sqlite3"


def keep_a_copy(file: Path, folder: Path, prefix: str) -> None:
    """Older copies of the same prefix go only once this one is made."""
    with closing(open_existing(file)) as source:
        folder.mkdir(mode=0o700, exist_ok=True)
        copy(source, newest := folder / dated(prefix))
    copies = sorted(folder.glob(f"{prefix}-{DATED}"))
    last_of_its_day = {each.stem.rpartition("-")[0]: each for each in copies}
    kept = {newest, *copies[-NEWEST_KEPT:], *list(last_of_its_day.values())[-DAYS_KEPT:]}
    for spare in {*copies, *folder.glob(f"{prefix}-{DATED}.unfinished*")} - kept:
        spare.unlink(missing_ok=True)


def newest_good() -> Path | None:
    folder = folders.data_folder()
    copies = [*folder.glob(f"before-upgrade-{DATED}"), *folder.glob(f"backups/*-{DATED}")]
    return next(filter(_is_sound, sorted(copies, key=_date_in, reverse=True)), None)


def report(file: Path, finding: object) -> str:
    """What to tell the game master about a damaged database."""
    backup = newest_good()
    advice = how_to_restore(backup, file) if backup else "Its folder has no good backup."
    return f"The database {file} is damaged: {finding}. {advice}"


def how_to_restore(backup: Path, file: Path) -> str:
    return (
        f"The newest good backup is {backup}. To go back to it, stop Tiltyard, move every "
        f"{file.name}* out of {file.parent}, and copy the backup there as {file.name}."
    )


def _date_in(backup: Path) -> str:
    return backup.name[-len(DATED) :]


def _is_sound(backup: Path) -> bool:
    try:
        with closing(open_existing(backup)) as database:
            check(database)
    except sqlite3.Error:
        return False
    return True
