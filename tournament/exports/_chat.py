"""Text as Discord takes it: escaped, and packed into messages of 2,000 characters."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from tournament.reports.chronicle import Tale

LONGEST_MESSAGE = 2000
LONGEST_PIECE = 800
"""Characters of text that fit a message however many of them need escaping."""
SPECIAL = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+]|:(?=\S)|(?<=[^\W\d])/")
LIST_NUMBER = re.compile(r"^(\d+)\.(?= )")
SENTENCE_END = re.compile(r"(?<=[.!?]) +")

Block = list[str]
"""Lines that stay in one message if they can."""


def escape(text: str) -> str:
    escaped = LIST_NUMBER.sub(r"\1\\.", SPECIAL.sub(r"\\\g<0>", text))
    # A backslash does not stop a ping. A space of no width does.
    return escaped.replace("@", "@\N{ZERO WIDTH SPACE}")


def packed(blocks: Iterable[Block]) -> list[str]:
    messages = [""]
    for block in _under_headings(blocks):
        whole = "\n".join(block)
        for number, piece in enumerate([whole] if fits(whole) else block):
            joint = "\n" if number or piece.startswith("#") else "\n\n"
            longer = f"{messages[-1]}{joint}{piece}".lstrip()
            if fits(longer):
                messages[-1] = longer
            else:
                messages.append(piece)
    return messages


def fits(message: str) -> bool:
    # Discord's editor counts in UTF-16, where an emoji is two.
    return len(message.encode("utf-16-le")) // 2 <= LONGEST_MESSAGE


def _under_headings(blocks: Iterable[Block]) -> Iterator[Block]:
    """A heading never ends a message."""
    headings: Block = []
    for block in blocks:
        if block[-1].startswith("#"):
            headings += block
        else:
            yield headings + block
            headings = []


def bout(tale: Tale) -> Block:
    told = [f"**Bout {tale.number}: {escape(tale.heading)}**", *lines(tale.story)]
    for each in tale.passes:
        told += lines(f"{each.title}. {each.story}", "> ")
        told += lines(" · ".join(each.rolls), "> -# ")
    return told + lines(tale.tally, "-# ")


def lines(text: str, prefix: str = "") -> Block:
    return [prefix + escape(piece) for piece in _pieces(text) if piece]


def _pieces(text: str) -> list[str]:
    """Broken between sentences where that is enough, so that no name is cut in two."""
    if len(text) <= LONGEST_PIECE:
        return [text]
    pieces = [""]
    for sentence in SENTENCE_END.split(text):
        if len(longer := f"{pieces[-1]} {sentence}".lstrip()) <= LONGEST_PIECE:
            pieces[-1] = longer
        else:
            pieces += textwrap.wrap(sentence, LONGEST_PIECE)
    return pieces
