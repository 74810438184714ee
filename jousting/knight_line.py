"""The `Name: key=value` form of a knight, and what makes a name."""

import re
import unicodedata

from jousting.refusal import Refusal, quoted

LONGEST_NAME = 80
# Phones and word processors curl the quotation marks round a value.
PAIR = re.compile(
    r"""[\s,;]*(\w+)\s*=\s*"""
    r"""(?:["“„]([^"“”]*)["“”]|['‘]([^'‘’]*)['’](?!\w)|([^\s,;="“„]+(?:,0+\b)?))[\s,;]*"""
)
# Marks that reorder or hide the text around them. Joiners stay: some scripts need them.
INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


def clean_name(text: str) -> str:
    """The name on one line with single spaces, or a Refusal."""
    name = " ".join(INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split())
    if not name:
        raise Refusal("A name is needed.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"A name can have at most {LONGEST_NAME} characters, not {len(name)}.")
    if any(unicodedata.category(char) in {"Cc", "Cs"} for char in name):
        raise Refusal(f"The name {quoted(name)} has a control character in it.")
    return name


def split_line(line: str) -> tuple[str, dict[str, str]]:
    """The name and the values as typed. A line with no `=` is a bare name."""
    if "=" not in line:
        return line.strip().removesuffix(":"), {}
    colon = re.search(r":(?=\s*\w+\s*=)", line)
    if not colon:
        raise Refusal(f"Write the name, a colon, then key=value for each stat, not {quoted(line)}.")
    typed: dict[str, str] = {}
    position = colon.end()
    while position < len(line):
        pair = PAIR.match(line, position)
        if not pair:
            raise Refusal(f"Write each stat as key=value, not {quoted(line[position:].strip())}.")
        key = pair[1].casefold()
        if key in typed:
            raise Refusal(f"{quoted(key)} is given twice.")
        typed[key] = pair[2] or pair[3] or pair[4] or ""
        position = pair.end()
    return line[: colon.start()].strip(), typed
