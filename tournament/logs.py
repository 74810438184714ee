"""What goes into the logs. Links are credentials, so they are kept out."""

import errno
import logging
import re

from django.db import InterfaceError, OperationalError

SECRET_PATH = re.compile(r"(/(?:t|p|sign-in|join|reset/[\w-]+)/)[\w-]+")


def is_outage(error: BaseException | None) -> bool:
    """The database is away or the disk is full, which is no bug of ours and will pass."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return isinstance(error, OperationalError | InterfaceError)


class WithoutSecrets(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        # In an outage every request fails alike, and tracebacks would bury the cause.
        text = f"{record.getMessage()}: {error}" if is_outage(error) else super().format(record)
        return SECRET_PATH.sub(r"\1…", text)
