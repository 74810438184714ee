"""Reading and writing the files that a command is given."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from jousting.refusal import Refusal


def read_up_to(limit: int, path: Path) -> bytes:
    """And one byte more, which is enough for a reader to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Refusal(f"{path}: It cannot be opened. {error.strerror}.") from error


@contextmanager
def replacing(target: Path, *, is_private: bool = False) -> Iterator[Path]:
    """Gives the file to write, so that `target` ends whole or untouched, even on a full disk."""
    if target.exists() and not target.is_file():
        # A pipe or a device is written to, never replaced.
        yield target
        return
    target = target.resolve()
    unfinished = target.with_name(f"{target.name}.unfinished")
    usual_mode = target.stat().st_mode if target.exists() else 0o666
    try:
        # A process that was killed may have left one.
        unfinished.unlink(missing_ok=True)
        unfinished.touch(mode=0o600 if is_private else usual_mode)
        yield unfinished
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)
