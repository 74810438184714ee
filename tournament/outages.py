"""Failures that are no bug of ours, and so get a plain explanation and no traceback."""

import errno

from django.db import InterfaceError, OperationalError


class Outage(RuntimeError):
    """Its message is for whoever was asking, so it names no path."""


def is_outage(error: BaseException | None) -> bool:
    """The database is away, the disk is full or a helping process was killed."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return isinstance(error, Outage | OperationalError | InterfaceError)
