import errno

from django.db import InterfaceError, OperationalError


def is_outage(error: BaseException | None) -> bool:
    """The database is away or the disk is full, which is no bug of ours and will pass."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return isinstance(error, OperationalError | InterfaceError)
