"""Making a workbook safe to open.

The library that reads workbooks lays each sheet out in full, and ends the whole process when
memory runs out: two cells in opposite corners of a 2 kB file are enough. So it is given only
parts that have been measured.
"""

import io
import re
import zipfile
import zlib

from jousting.refusal import Refusal
from tournament.rosters.safe_xml import scan_xml
from tournament.rosters.tables.measure import DAMAGED, LARGEST_UNPACKED, UNPACKS_TOO_FAR, Measure

MOST_PARTS = 2000
ZIP_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
    OverflowError,
)
ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"
ERROR_CELL = re.compile(rb'(<(?:\w+:)?c [^<>]{0,200}?\bt=")e"')
UNCALCULATED_CELL = re.compile(
    rb'<c (r="\w+")[^<>]{0,200}(?<!t="str")><f>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>'
)


def checked_package(content: bytes) -> bytes:
    """The workbook packed afresh from its measured parts."""
    parts = _unpack(content)
    if not {"xl/workbook.xml", "content.xml"} & parts.keys():
        raise Refusal("It is a zip archive or a document, not an xlsx or ods workbook.")
    if b"spreadsheet" not in parts.pop("mimetype", ODS_TYPE.encode()):
        raise Refusal("It is a document, not a workbook. Copy the text from it and paste that.")
    measure = Measure()
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as package:
        if "content.xml" in parts:
            package.writestr(zipfile.ZipInfo("mimetype"), ODS_TYPE)
        for name, part in parts.items():
            mended = _with_bad_cells_as_text(part)
            scan_xml(mended, measure)
            package.writestr(zipfile.ZipInfo(name), mended)
    return output.getvalue()


def _unpack(content: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as package:
            entries = package.infolist()
            if len(entries) > MOST_PARTS or sum(e.file_size for e in entries) > LARGEST_UNPACKED:
                raise Refusal(UNPACKS_TOO_FAR)
            return {
                entry.filename: _read_part(package, entry)
                for entry in entries
                if entry.file_size and entry.filename.endswith((".xml", ".rels", "mimetype"))
            }
    except ZIP_ERRORS as error:
        raise Refusal(DAMAGED) from error


def _read_part(package: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """Only these two methods unpack no further than they are asked to."""
    if entry.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise Refusal(DAMAGED)
    with package.open(entry) as part:
        return part.read(entry.file_size)


def _with_bad_cells_as_text(part: bytes) -> bytes:
    """The library gives errors and uncalculated formulas as blanks, which would hide them."""
    part = ERROR_CELL.sub(rb'\1str"', part).replace(b' office:string-value=""', b"")
    return UNCALCULATED_CELL.sub(rb'<c \1 t="str"><v>=\2</v></c>', part)
