"""Reading fifth-edition stat blocks, in the layouts of 2014 and 2024."""

import re
from collections.abc import Sequence
from itertools import pairwise

from jousting.rulesets import Ruleset
from tournament.rosters._systems import FIFTH_EDITION, require_system
from tournament.rosters.characters._fifth_edition.creature import (
    ABILITIES,
    Creature,
    creature_draft,
    modifier,
    proficiency_at,
    read_level,
)
from tournament.rosters.draft import Reading, gather
from tournament.rosters.lists import among_own_lines, read_list
from tournament.rosters.markup import plain_line

# A second number would make it a row of a table that has a column for each knight.
ARMOUR_CLASS = re.compile(r"(?:armou?r class|ac)[: ]+(\d{1,2})\b(?![ ,;]*\d+(?:$|[ ,;]+\d))", re.I)
HIT_POINTS = re.compile(r"\b(?:hit points|hp)[:\s]+(\d{1,4})\b(?: ?/ ?(\d{1,4})\b)?", re.I)
SIZE = re.compile(
    r"(?:(?:tiny|small|medium|large|huge|gargantuan)(?: or)? ){1,3}(?:aberration|beast|celestial"
    r"|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|swarm|undead)\b"
    r"(?:$|,| \(| (?:of|any|lawful|neutral|chaotic|unaligned)\b)",
    re.I,
)
SCORES_UNDER_HEADINGS = re.compile(
    r"\s+".join(ABILITIES) + r"(?:\s+score)?" + r"\s+(\d\d?)(?:\s*\(?[-+−–]\d\d?\)?| \(0\))?" * 6,
    re.I,
)
LABELLED_SCORE = re.compile(r"\b(str|con|wis)(?:ength|stitution|dom)?:?\s+(\d\d?)\b", re.I)
CHALLENGE = re.compile(
    r"(?:\bchallenge(?: rating)?|\bcr|^level)[:\s]+(\d\d?(?:/\d)?)\b", re.I | re.M
)
PROFICIENCY = re.compile(r"\b(?:pb|proficiency bonus)[:\s]+\+(\d\d?)\b", re.I)
ANIMAL_HANDLING = re.compile(r"\banimal\s+handling:?\s+([-+−–]\d\d?)\b", re.I)
PLAYER = re.compile(r"^player: (.+)", re.I | re.M)
OWN_LINE = re.compile(r"[^:=]{1,80}: \w+=")
LINES_SAMPLED = 200
LINES_TO_HIT_POINTS = 6
LONGEST_TITLE = 6
"""In words, for a line that ends in a full stop."""


def has_stat_blocks(raw_lines: Sequence[str]) -> bool:
    """A list may give armour class and hit points too, but has no use for Wisdom."""
    lines = _plain(raw_lines[:LINES_SAMPLED])
    return bool(_starts(lines)) and "wis" in _scores("\n".join(lines))


def read_stat_blocks(raw_lines: Sequence[str], ruleset: Ruleset) -> Reading:
    require_system(ruleset, FIFTH_EDITION, "stat block")
    lines = _plain(raw_lines)
    # Knights who take one line, as "Odo: attack=5", may stand between the blocks.
    own_lines = {number: line for number, line in enumerate(lines, 1) if OWN_LINE.match(line)}
    others = read_list(own_lines.items(), ruleset, unit="line", headed=False)
    lines = ["" if number in own_lines else line for number, line in enumerate(lines, 1)]
    starts = _starts(lines)
    titles = [_title(lines, *span) for span in pairwise([-1, *starts])]
    drafts = [
        creature_draft(_creature(lines[title:end], start - title), ruleset, f"line {title + 1}")
        for start, (title, end) in zip(starts, pairwise([*titles, len(lines)]), strict=True)
    ]
    passed = [line for line in lines[: min(titles, default=None)] if line]
    return among_own_lines(drafts, passed, others)


def _plain(raw_lines: Sequence[str]) -> list[str]:
    """Without the quotation, heading and table marks of Markdown."""
    return [plain_line(line.lstrip("> ").replace("|", " ")).lstrip("# ") for line in raw_lines]


def _starts(lines: Sequence[str]) -> list[int]:
    """The lines that give armour class, with hit points close below."""
    return gather(
        index
        for index, line in enumerate(lines)
        if ARMOUR_CLASS.match(line)
        and HIT_POINTS.search("\n".join(lines[index : index + LINES_TO_HIT_POINTS]))
    )


def _title(lines: Sequence[str], previous: int, start: int) -> int:
    """The line above the creature's size, or `start` if that is only the last block's prose."""
    above = (index for index in range(start - 1, previous, -1) if lines[index])
    title = next((i for i in above if not (SIZE.match(lines[i]) or PLAYER.match(lines[i]))), start)
    is_prose = lines[title].endswith(".") and len(lines[title].split()) > LONGEST_TITLE
    return start if is_prose or CHALLENGE.match(lines[title]) else title


def _scores(text: str) -> dict[str, int]:
    if headed := SCORES_UNDER_HEADINGS.search(text):
        return dict(zip(ABILITIES, map(int, headed.groups()), strict=True))
    # The first counts: a trait further down may speak of "Strength 13".
    return {name.casefold(): int(score) for name, score in LABELLED_SCORE.findall(text)[::-1]}


def _creature(block: Sequence[str], start: int) -> Creature:
    text = "\n".join(block[start:])
    armour, hp, scores = ARMOUR_CLASS.match(block[start]), HIT_POINTS.search(text), _scores(text)
    skill, player = ANIMAL_HANDLING.search(text), PLAYER.search("\n".join(block))
    bonus = int(re.sub("[−–]", "-", skill[1])) if skill else None
    return Creature(
        name=block[0].removeprefix("Name: ") if start else "",
        player=player[1] if player else "",
        strength=scores.get("str"),
        proficiency=_proficiency(text),
        riding=0 if bonus is None else bonus - modifier(scores.get("wis", 10)),
        ac=int(armour[1]) if armour else None,
        hp=int(hp[2] or hp[1]) if hp else None,
        wounds=int(hp[2]) - int(hp[1]) if hp and hp[2] else 0,
    )


def _proficiency(text: str) -> int | None:
    if printed := PROFICIENCY.search(text):
        return int(printed[1])
    challenge = CHALLENGE.search(text)
    return proficiency_at(read_level(challenge[1]) or 0) if challenge else None
