"""Whether what an archive says could have come about."""

from tournament.archive.checking.journal import check_contents

__all__ = ["check_contents"]
