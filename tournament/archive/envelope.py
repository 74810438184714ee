"""The file round the tables: its mark, its version and its checksum."""

import json
from hashlib import sha256
from typing import Any

from jousting.refusal import Refusal
from tournament.archive._parsing import TooDense, canonical, parse

MARK = "tiltyard-archive"
FORMAT_VERSION = 1
LARGEST_ARCHIVE = 64 * 1024 * 1024
LIMIT = f"{LARGEST_ARCHIVE // 1024 // 1024} MB"


class Unsound(Refusal):
    """An archive that is whole, but says something that cannot be so."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"This archive is inconsistent: {reason.rstrip('.')}.")
        self.reason = reason


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Unsound(reason)


def reason_for(refusal: Refusal) -> str:
    """Any refusal, worded as the reason of an `Unsound`."""
    if isinstance(refusal, Unsound):
        return refusal.reason
    return str(refusal)[:1].lower() + str(refusal)[1:]


def seal(contents: dict[str, Any]) -> bytes:
    heading = {"format": MARK, "format_version": FORMAT_VERSION, "sha256": _checksum(contents)}
    content = json.dumps(heading | contents, ensure_ascii=False, separators=(",", ":")).encode()
    if len(content) > LARGEST_ARCHIVE:
        raise Refusal(
            f"This tournament’s archive would be over the {LIMIT} that can be imported. "
            "`tiltyard backup` keeps a copy of it with all the others."
        )
    return content


def unseal(content: bytes) -> dict[str, Any]:
    """All at once, which takes ten times the file's size in memory."""
    keys = unseal_lazily(content).keys()
    return {key: value for key, value in json.loads(content).items() if key in keys}


def unseal_lazily(content: bytes) -> dict[str, Any]:
    if len(content) > LARGEST_ARCHIVE:
        raise Refusal(f"An archive can be {LIMIT} at most.")
    try:
        return _verified(parse(content))
    except (ValueError, TypeError, RecursionError) as error:
        if MARK.encode() not in content[:200]:
            raise Refusal("This is not a Tiltyard archive.") from error
        if isinstance(error, TooDense):
            raise Refusal("This archive is damaged: it holds more than any could.") from error
        raise Refusal("This archive is damaged: it is cut short or garbled.") from error


def _verified(document: Any) -> dict[str, Any]:
    if not isinstance(document, dict) or document.pop("format", None) != MARK:
        is_results = isinstance(document, dict) and "champion" in document
        hint = " It holds results only: export the tournament as an archive." if is_results else ""
        raise Refusal(f"This is not a Tiltyard archive.{hint}")
    version = document.pop("format_version", None)
    if type(version) is not int or version < 1:
        raise Refusal("This archive is damaged: it has no format version.")
    if version > FORMAT_VERSION:
        raise Refusal(
            f"This archive is from a newer Tiltyard: its format is version {version}, "
            f"and this one reads up to {FORMAT_VERSION}. Update Tiltyard to import it."
        )
    if document.pop("sha256", None) != _checksum(document):
        raise Refusal("This archive is damaged: its contents do not match its checksum.")
    return document


def _checksum(contents: dict[str, Any]) -> str:
    """Of the values, so that an editor's change of spacing or line ends does no harm."""
    checksum = sha256()
    for piece in canonical(contents):
        checksum.update(piece.encode())
    return checksum.hexdigest()
