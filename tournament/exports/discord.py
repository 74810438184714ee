"""The chronicle as messages for Discord, which shows tables raw and takes 2,000 characters."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from tournament.reports.chronicle import Chronicle, Placing, Scope, Tale, chronicle
from tournament.reports.vantage import Vantage

LONGEST_MESSAGE = 2000
LONGEST_PIECE = 800
"""Characters of text that fit a message however many of them need escaping."""
SPECIAL = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+]|:(?=\S)|(?<=[^\W\d])/")
LIST_NUMBER = re.compile(r"^(\d+)\.(?= )")

Block = list[str]
"""Lines that stay in one message if they can."""


def escape(text: str) -> str:
    escaped = LIST_NUMBER.sub(r"\1\\.", SPECIAL.sub(r"\\\g<0>", text))
    # A backslash does not stop a ping. A space of no width does.
    return escaped.replace("@", "@\N{ZERO WIDTH SPACE}")


def discord_messages(vantage: Vantage, scope: Scope) -> list[str]:
    messages = [""]
    for block in _under_headings(_blocks(chronicle(vantage, scope))):
        whole = "\n".join(block)
        for number, piece in enumerate([whole] if _fits(whole) else block):
            joint = "\n" if number or piece.startswith("#") else "\n\n"
            longer = f"{messages[-1]}{joint}{piece}".lstrip()
            if _fits(longer):
                messages[-1] = longer
            else:
                messages.append(piece)
    return messages


def write(vantage: Vantage, scope: Scope) -> bytes:
    first, *rest = messages = discord_messages(vantage, scope)
    cuts = (f"✂ ——— message {n} of {len(messages)} ———\n\n{m}" for n, m in enumerate(rest, start=2))
    return ("\n\n".join([first, *cuts]) + "\n").encode()


def _fits(message: str) -> bool:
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


def _blocks(told: Chronicle) -> Iterator[Block]:
    yield [f"# {escape(told.title)}", f"*{escape(told.subtitle)}*"]
    yield from map(_lines, told.opening)
    for chapter in told.chapters:
        yield [f"## {escape(chapter.heading)}"]
        yield from map(_lines, chapter.paragraphs)
        for round_ in chapter.rounds:
            yield [f"### {escape(round_.heading)}"]
            yield from map(_lines, round_.paragraphs)
            yield from map(_bout, round_.bouts)
        yield from map(_lines, chapter.closing)
    if told.honours:
        yield ["## Honours", *(f"- **{h.title}:** {escape(h.text)}" for h in told.honours)]
    if told.standings:
        yield [f"## {told.standings_heading}"]
        yield [_placing(row) for row in told.standings]


def _placing(row: Placing) -> str:
    # Discord would renumber a list, and knights can share a rank.
    rank = f"**{row.rank}** · " if row.rank else ""
    return f"{rank}{escape(row.name)} · won {row.won}, lost {row.losses} · {row.condition}"


def _bout(tale: Tale) -> Block:
    lines = [f"**Bout {tale.number}: {escape(tale.heading)}**", *_lines(tale.story)]
    for each in tale.passes:
        lines += _lines(f"{each.title}. {each.story}", "> ")
        lines += _lines(" · ".join(each.rolls), "> -# ")
    return lines + _lines(tale.tally, "-# ")


def _lines(text: str, prefix: str = "") -> Block:
    pieces = textwrap.wrap(text, LONGEST_PIECE) if len(text) > LONGEST_PIECE else [text]
    return [prefix + escape(piece) for piece in pieces if piece]
