"""The chronicle as Markdown."""

import re
from collections.abc import Iterator

from tournament.reports.chronicle import Chronicle, Scope, Tale, chronicle
from tournament.reports.vantage import Vantage

# Markup anywhere, what would start a list or a rule, and what would become a link or an emoji.
SPECIAL = re.compile(r"[\\`*_\[\]<>#|~&$@^{}]|^[-+=]|[:.](?=[^\s\d”])|(?<==)=|(?<=%)%")
LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def escape(text: str) -> str:
    return LIST_NUMBER.sub(r"\1\\\2", SPECIAL.sub(r"\\\g<0>", text))


def write(vantage: Vantage, scope: Scope) -> bytes:
    return ("\n\n".join(_blocks(chronicle(vantage, scope))) + "\n").encode()


def _blocks(told: Chronicle) -> Iterator[str]:
    yield f"# {escape(told.title)}"
    yield f"*{escape(told.subtitle)}*"
    yield from map(escape, told.opening)
    for chapter in told.chapters:
        yield f"## {escape(chapter.heading)}"
        yield from map(escape, chapter.paragraphs)
        for round_ in chapter.rounds:
            yield f"### {escape(round_.heading)}"
            yield from map(escape, round_.paragraphs)
            for tale in round_.bouts:
                yield from _bout(tale)
        yield from map(escape, chapter.closing)
    if told.honours:
        yield "## Honours"
        yield "\n".join(f"- **{each.title}:** {escape(each.text)}" for each in told.honours)
    if told.standings:
        yield f"## {told.standings_heading}"
        yield "\n".join(_standings(told))


def _bout(tale: Tale) -> Iterator[str]:
    tally = f" *({escape(tale.tally)})*" if tale.tally else ""
    yield f"**Bout {tale.number}: {escape(tale.heading)}.** {escape(tale.story)}{tally}"
    lines = []
    for each in tale.passes:
        lines.append(f"- **{each.title}.** {escape(each.story)}".rstrip())
        lines += [f"  - {escape(roll)}" for roll in each.rolls]
    if lines:
        yield "\n".join(lines)


def _standings(told: Chronicle) -> Iterator[str]:
    yield "| Rank | Knight | Won | Lost | Condition | Placed by |"
    yield "|---:|---|---:|---:|---|---|"
    for row in told.standings:
        cells = row.rank or "–", row.name, row.won, row.losses, row.condition, row.reason
        yield f"| {' | '.join(escape(str(cell)) for cell in cells)} |"
