"""Turning a file's bytes into text."""

from dataclasses import dataclass

from jousting.refusal import Refusal, quoted
from tournament.rosters.draft import Reading

DETECTED = [
    *("utf_8", "cp1252"),
    *("utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
]
ADVICE = "choose its encoding from the list beside the preview, or with --encoding"
NOT_TEXT = (
    "It is cut short, or is not text in Unicode or Windows-1252, a workbook or a character file. "
    f"If it is text of another kind, {ADVICE}."
)


@dataclass(frozen=True)
class Decoded:
    text: str
    note: str = ""
    """What the user should know if the file did not show its encoding for certain."""
    doubt: str = ""
    """Always empty, and kept for programs that read it."""

    def qualify(self, reading: Reading) -> Reading:
        """The reading of this text, with the note."""
        return Reading(reading.drafts, [self.note, *reading.notes]) if self.note else reading


def decode(content: bytes, encoding: str = "") -> Decoded:
    """In the encoding that the user chose or, with none, as Unicode or Windows-1252."""
    if encoding:
        return Decoded(_decode_as(content, encoding))
    from charset_normalizer import from_bytes

    # A list of odd names looks like noise to the library, which at its usual threshold gives up.
    matches = from_bytes(content, cp_isolation=DETECTED, threshold=10, preemptive_behaviour=False)
    # Its own ranking goes by prose, and garbles a few names. Garbled text is the longer in UTF-8.
    readings = (each for match in matches for each in (match, *match.submatch))
    match = min(readings, key=lambda each: len(str(each).encode()), default=None)
    if match is None:
        raise Refusal(NOT_TEXT)
    if match.encoding == "utf_8" or match.bom:
        return Decoded(str(match))
    name = "Windows-1252" if match.encoding == "cp1252" else f"UTF-{match.encoding[4:6]}"
    return Decoded(str(match), f"It was read as {name}. If names look wrong, {ADVICE}.")


def _decode_as(content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding)
    except LookupError:
        raise Refusal(f"There is no encoding {quoted(encoding)}. Try one such as cp1251.") from None
    except ValueError:
        raise Refusal(f"It is not text in {encoding}. Choose another encoding.") from None
