"""GURPS stat blocks, as the books print them and people type them."""

import re
from collections.abc import Sequence
from itertools import pairwise

from jousting.knight_line import LONGEST_NAME
from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from tournament.limits import MOST_KNIGHTS
from tournament.rosters.characters.gurps import (
    RELEVANT_SKILLS,
    Character,
    Skill,
    character_draft,
    make_skill,
    require_gurps,
)
from tournament.rosters.draft import TOO_MANY_KNIGHTS, Draft, Reading, listed
from tournament.rosters.lists import FIRST_PAIR, read_list
from tournament.rosters.markup import HEADING_MARK, plain_line

NOT_A_TRAIT = r"(?<!Lifting )(?<!Striking )(?<!Arm )(?<!Extra )(?<![Mm]in )(?<!Current )"
ATTRIBUTE = re.compile(
    rf"\b(?=[SDIH]){NOT_A_TRAIT}(ST|DX|IQ|HT|HP|Hit Points) ?:? ?(\d{{1,4}})(?:/(\d{{1,4}}))?\b"
)
PRIMARY = {"ST", "DX", "IQ", "HT"}
ANY_SKILL = re.compile(r"[a-z)\]][-–‑−]\d\d?\b")
SKILL_NAMES = "|".join(sorted(RELEVANT_SKILLS, key=len, reverse=True)).replace(" ", r"\s")
# The name must begin an item, or Mind Shield would count. The hyphen is not a minus.
SKILL = re.compile(
    rf"(?:^|(?<=[;,:.|\]\d]))\s?(?P<name>{SKILL_NAMES})(?P<brackets>(?:\s?\([^()]{{1,40}}\)){{0,3}})"
    r"(?:\s(?:DX|IQ)/[EAH])?(?:\s?-?\s?(?:DX|IQ)(?:[-+–−]\d\d?(?!\s?[;,.]))?)?(?:\s?\[[\d/½.]+\])?"
    r"(?:\s?[-–—‑−:]\s?|\s)(?P<level>\d\d?)\b(?!\s?(?:lb|kg|d\b))",
    re.IGNORECASE | re.MULTILINE,
)
NOT_A_SPECIALTY = re.compile(r"(?:[MP]/)?V?[EAH]|(?:DX|IQ).*")
SECTIONS = (
    r"(?:primary |secondary |background )?(?:attributes|characteristics|skills)|stats|traits"
    r"|(?:dis)?advantages|perks|quirks|features|techniques|spells|languages|equipment|gear"
    r"|weapons|armou?r|notes"
)
SECTION = re.compile(rf"(?:^|(?<=[.;] ))({SECTIONS})(?: ?\[-?\d+\])?(?::|$)", re.I | re.M)
FIELD = re.compile(r"(name|player) ?: ?([^;]*)", re.IGNORECASE)
POINT_TOTAL = re.compile(r"[ ,(\[–—-]*\b\d[\d,]{0,5}[ -](?:points?|pts?|cp)\b.*| \[\d+\]$", re.I)
LONGEST_LINE = 5000


def has_stat_blocks(lines: Sequence[str]) -> bool:
    sample = "\n".join(plain_line(line[:LONGEST_LINE]) for line in lines[:2000])
    attributes = {match[1] for match in ATTRIBUTE.finditer(sample)} & PRIMARY
    return len(attributes) > 1 or ("HT" in attributes and bool(ANY_SKILL.search(sample)))


def read_stat_blocks(raw_lines: Sequence[str], ruleset: Ruleset) -> Reading:
    require_gurps(ruleset, "stat block")
    lines = [HEADING_MARK.sub("", plain_line(line)) for line in raw_lines]
    # Knights in the `Name: key=value` form may stand between the blocks.
    in_line_form = {
        number: line
        for number, line in enumerate(lines, 1)
        if ": " in line and FIRST_PAIR.match(line.rpartition(": ")[2])
    }
    others = read_list(in_line_form.items(), ruleset, unit="line", headed=False)
    lines = ["" if number in in_line_form else line for number, line in enumerate(lines, 1)]
    starts = _starts(lines)
    titles = [_title(lines, *span) for span in pairwise([-1, *starts])]
    drafts = [
        _draft(lines[title:end], title, ruleset) for title, end in pairwise([*titles, len(lines)])
    ]
    named = set(titles)
    passed = [line for index, line in enumerate(lines) if index not in named and _is_name(line)]
    notes = [f"Passed over as not part of a stat block: {listed(passed)}."] if passed else []
    drafts = sorted(drafts + others.drafts, key=lambda draft: int(draft.origin.split()[-1]))
    return Reading(drafts, notes + others.notes)


def _starts(lines: Sequence[str]) -> list[int]:
    """Where each block's attributes begin: a character has each only once."""
    given = [{match[1] for match in ATTRIBUTE.finditer(line)} & PRIMARY for line in lines]
    starts: list[int] = []
    seen: set[str] = set()
    for index, attributes in enumerate(given):
        # A lone "ST 12" is what a weapon needs, not another character.
        nearby = set().union(*given[index : index + 4]) if attributes else set()
        if ("HT" in nearby or len(nearby) > 1) and (attributes & seen or not starts):
            starts.append(index)
            seen = set()
        seen |= attributes
        if len(starts) > MOST_KNIGHTS:
            raise Refusal(TOO_MANY_KNIGHTS)
    return starts


def _title(lines: Sequence[str], previous: int, start: int) -> int:
    """The line that names the block whose attributes begin at `start`."""
    if _inline_name(lines[start]):
        return start
    title = start
    for index in range(start - 1, previous, -1):
        line = lines[index]
        if (field := FIELD.match(line)) and field[1].casefold() == "name":
            return index
        if _is_name(line):
            title = index
        elif (not line and title < start) or ATTRIBUTE.search(line) or SKILL.search(line):
            break
    return title


def _inline_name(line: str) -> str:
    """What stands before the first stat, as in "Sir Odo: ST 12, DX 12"."""
    firsts = [match.start() for match in (ATTRIBUTE.search(line), SKILL.search(line)) if match]
    before = line[: min(firsts, default=len(line))]
    if field := FIELD.match(before):
        before = field[2]
    return POINT_TOTAL.sub("", SECTION.sub("", before[:200])).strip(" :;,.|(-–—")


def _is_name(line: str) -> bool:
    name = POINT_TOTAL.sub("", line[:200]).removesuffix(":")
    is_prose = name.endswith((".", ";", ",")) or ";" in name or ": " in name or "[" in name
    is_stats = any(each.search(line) for each in (SECTION, ATTRIBUTE, ANY_SKILL, SKILL))
    return 0 < len(name) <= LONGEST_NAME and not is_prose and not is_stats


def _draft(block: Sequence[str], index: int, ruleset: Ruleset) -> Draft:
    text = "\n".join(block)
    figures: dict[str, int] = {}
    doubts = {}
    for word, first, second in ATTRIBUTE.findall(text):
        key = "HP" if word == "Hit Points" else word
        figures.setdefault(key, int(first))
        if second and key == "HT":
            figures.setdefault("HP", int(second))  # The third edition's "HT 12/15".
        elif second and key == "HP" and first != second:
            doubts["hp"] = f"“{first}/{second}” is two numbers. Enter the hit points when whole."
    fields = {field[1].casefold(): field[2] for field in map(FIELD.match, block) if field}
    character = Character(
        name=_inline_name(block[0]),
        player=fields.get("player", ""),
        dx=figures.get("DX"),
        ht=figures.get("HT"),
        hp=figures.get("HP"),
        skills=_skills(text),
        doubts=doubts,
    )
    return character_draft(character, ruleset, f"line {index + 1}")


def _skills(block: str) -> list[Skill]:
    """Only from the sections that can hold them: there is a spell called Shield."""
    opening, *parts = SECTION.split(block)
    sections = list(zip(map(str.casefold, parts[::2]), parts[1::2], strict=True))
    texts = [text for label, text in sections if label.endswith("skills")] or [
        opening,
        *(text for label, text in sections if label not in {"spells", "equipment", "gear"}),
    ]
    return [_skill(match) for text in texts for match in SKILL.finditer(text)]


def _skill(match: re.Match[str]) -> Skill:
    brackets = re.findall(r"\(([^()]*)\)", match["brackets"])
    specialty = next((each for each in brackets if not NOT_A_SPECIALTY.fullmatch(each)), "")
    return make_skill(match["name"], specialty, int(match["level"]))
