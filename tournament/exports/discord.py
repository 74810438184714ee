"""The chronicle as messages for Discord, which shows tables raw and takes 2,000 characters."""

from collections.abc import Iterator

from tournament.exports._chat import (
    LIST_NUMBER,
    LONGEST_MESSAGE,
    LONGEST_PIECE,
    SPECIAL,
    Block,
    bout,
    escape,
    lines,
    packed,
)
from tournament.reports.chronicle import Chronicle, Placing, Scope, chronicle
from tournament.reports.vantage import Vantage

# The constants were released from here.
__all__ = [
    "LIST_NUMBER",
    "LONGEST_MESSAGE",
    "LONGEST_PIECE",
    "SPECIAL",
    "discord_messages",
    "escape",
    "write",
]


def discord_messages(vantage: Vantage, scope: Scope) -> list[str]:
    return packed(_blocks(chronicle(vantage, scope)))


def write(vantage: Vantage, scope: Scope) -> bytes:
    first, *rest = messages = discord_messages(vantage, scope)
    cuts = (f"✂ ——— message {n} of {len(messages)} ———\n\n{m}" for n, m in enumerate(rest, start=2))
    return ("\n\n".join([first, *cuts]) + "\n").encode()


def _blocks(told: Chronicle) -> Iterator[Block]:
    yield [f"# {escape(told.title)}", f"*{escape(told.subtitle)}*"]
    yield from map(lines, told.opening)
    for chapter in told.chapters:
        yield [f"## {escape(chapter.heading)}"]
        yield from map(lines, chapter.paragraphs)
        for round_ in chapter.rounds:
            yield [f"### {escape(round_.heading)}"]
            yield from map(lines, round_.paragraphs)
            yield from map(bout, round_.bouts)
        yield from map(lines, chapter.closing)
    if told.honours:
        yield ["## Honours", *(f"- **{h.title}:** {escape(h.text)}" for h in told.honours)]
    if told.standings:
        yield [f"## {told.standings_heading}"]
        yield [_placing(row) for row in told.standings]


def _placing(row: Placing) -> str:
    # Discord would renumber a list, and knights can share a rank.
    rank = f"**{row.rank}** · " if row.rank else ""
    return f"{rank}{escape(row.name)} · won {row.won}, lost {row.losses} · {row.condition}"
