"""What the import table was read from, which travels with its page so that nothing is stored."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from django.core import signing

from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from tournament.rosters import Draft, Reading, read_file

ENCODINGS = {
    "": "Automatic",
    "cp1252": "Western European (Windows-1252)",
    "mac-roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European (Windows-1250)",
    "iso8859-2": "Central European (ISO 8859-2)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1251": "Cyrillic (Windows-1251)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp874": "Thai (Windows-874)",
    "cp1258": "Vietnamese (Windows-1258)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (EUC-KR)",
    "gb18030": "Chinese, simplified (GB 18030)",
    "cp950": "Chinese, traditional (Big5)",
    "utf-8": "Unicode (UTF-8)",
    "utf-16-le": "Unicode (UTF-16 LE)",
    "utf-16-be": "Unicode (UTF-16 BE)",
}
NOT_WHOLE = "The table did not arrive whole. Please bring the knights in again."


@dataclass(frozen=True)
class Source:
    """The pasted text, one file or an earlier tournament."""

    rows: int = 0
    """How many of the table's rows are from it. They follow those of the source before."""
    notes: list[str] = field(default_factory=list)
    refusal: str = ""
    name: str = ""
    content: str = ""
    """The file in Base64, if it may need reading in another encoding."""
    encoding: str = ""
    tournament: int | None = None
    text: str = ""
    """As it was pasted, for going back to."""

    def holding(self, content: bytes) -> "Source":
        return replace(self, content=b64encode(content).decode())

    def read_as(self, encoding: str, ruleset: Ruleset) -> tuple["Source", Reading]:
        if encoding not in ENCODINGS:
            raise Refusal(NOT_WHOLE)
        source, reading = read_upload(self.name, b64decode(self.content), ruleset, encoding)
        return replace(source, content=self.content), reading


def read_upload(
    name: str, content: bytes, ruleset: Ruleset, encoding: str = ""
) -> tuple[Source, Reading]:
    try:
        reading, refusal = read_file(name, content, ruleset, encoding), ""
    except Refusal as error:
        reading, refusal = Reading([]), str(error)
    return Source(len(reading.drafts), reading.notes, refusal, name, encoding=encoding), reading


def pack(sources: Sequence[Source], drafts: Sequence[Draft]) -> str:
    """For a hidden field. It is signed, so what comes back needs no checking."""
    fields = [[vars(each) for each in sources], [vars(each) for each in drafts]]
    return signing.dumps(fields, salt=__name__, compress=True)


def unpack(packed: str) -> tuple[list[Source], list[Draft]]:
    try:
        sources, drafts = signing.loads(packed, salt=__name__)
    except signing.BadSignature:
        raise Refusal(NOT_WHOLE) from None
    return [Source(**each) for each in sources], [Draft(**each) for each in drafts]
