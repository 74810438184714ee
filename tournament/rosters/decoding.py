"""From a file's bytes to its text."""

import codecs
import re
from dataclasses import dataclass, replace

from jousting.refusal import Refusal
from tournament.rosters.draft import Draft, Reading

# UTF-32 comes first because its mark begins with that of UTF-16.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
OTHER_KINDS = {
    b"%PDF": "a PDF. Copy the text from it and paste that",
    b"{\\rtf": "a rich text document. Copy the text from it and paste that",
    b"\x89PNG": "a picture, not a roster",
    b"\xff\xd8\xff": "a picture, not a roster",
    b"GIF8": "a picture, not a roster",
    b"\x1f\x8b": "a compressed file. Unpack it first",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file. Save it as plain xlsx or CSV",
}
CODE_PAGES = [
    *("cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp932", "cp949", "gb18030", "big5", "mac_roman", "cp850"),
]
SAMPLE = 20_000
MOST_MIXED_LINES = 5000
ADVICE = "If names look wrong, save it as UTF-8."
CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
# Other code pages, read as Windows-1252, give runs of accents or symbols inside words.
NOT_WESTERN = re.compile(
    r"\ufffd|[À-ÿ]{4}|[^\x00-\x7f]{5}|[a-z][ŽŠŸŒ]|[ƒˆ˜‡‰¤¦¨¬¯¸]"
    r"|[^\W\d][¡-¬®-³µ¶¹»-¿‚„†•™‹›][^\W\d]|[³¹¥£][a-z]"
)
WORD_WITH_HIGH_BYTE = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][\x40-\xff]*")


@dataclass(frozen=True)
class Decoded:
    text: str
    note: str = ""
    doubt: str = ""
    """What to say of each name that a wrong guess at the encoding would have garbled."""

    def qualify(self, reading: Reading) -> Reading:
        """The reading of this text, with what the user should know about its encoding."""
        notes = [self.note, *reading.notes] if self.note else reading.notes
        return Reading([self._doubted(draft) for draft in reading.drafts], notes)

    def _doubted(self, draft: Draft) -> Draft:
        keys = [key for key in ("name", "player") if self.doubt and not draft.cells[key].isascii()]
        return replace(draft, doubts={**dict.fromkeys(keys, self.doubt), **draft.doubts})


def decode(content: bytes) -> Decoded:
    for signature, kind in OTHER_KINDS.items():
        if content.startswith(signature):
            raise Refusal(f"It is {kind}.")
    if encoding := _wide_encoding(content):
        try:
            return Decoded(_only_text(content.decode(encoding)))
        except UnicodeDecodeError:
            raise Refusal(f"It is cut short or damaged: it is not whole {encoding}.") from None
    _only_text(content[:SAMPLE].decode("latin-1"))
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        return Decoded(content.decode())
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data" and not content[: error.start].isascii():
            raise Refusal("It is cut short in the middle of a letter.") from None
    return _decode_code_page(content)


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in MARKS.items():
        if content.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero in each of its commas, digits and line ends.
    sample = content[:SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > max(len(sample) / 16, 8 * min(even, odd), 1):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _only_text(text: str) -> str:
    sample = text[:SAMPLE]
    if len(CONTROLS.findall(sample)) > max(2, len(sample) / 50):
        raise Refusal("It is not text, a workbook or a character file.")
    return text


def _decode_code_page(content: bytes) -> Decoded:
    # A detector is often wrong about a few Western names, so it is asked only about the rest.
    pieces = content.split(b"\n", MOST_MIXED_LINES)
    western = "\n".join(map(_western_line, pieces))
    if not NOT_WESTERN.search(western):
        return Decoded(western, note=f"It was read as Windows-1252. {ADVICE}")
    from charset_normalizer import from_bytes

    words = b" ".join(WORD_WITH_HIGH_BYTE.findall(content[:SAMPLE]))
    match = from_bytes(words, cp_isolation=CODE_PAGES).best()
    if not match:
        raise Refusal("Its encoding is not UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    doubt = f"The file’s encoding could only be guessed, as {match.encoding}. {ADVICE}"
    return Decoded(content.decode(match.encoding, "replace"), doubt=doubt)


def _western_line(line: bytes) -> str:
    """Each line is tried by itself, since a file that two programs edited can be part UTF-8."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
