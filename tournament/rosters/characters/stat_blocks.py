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
from tournament.rosters.draft import TOO_MANY_KNIGHTS, WHOLE_ROW, Draft, Reading
from tournament.rosters.lists import among_own_lines, read_list
from tournament.rosters.markup import plain_line
from tournament.rosters.players import split_player
from tournament.rosters.vocabulary import heads_a_group

NOT_A_TRAIT = r"(?<!Lifting )(?<!Striking )(?<!Arm )(?<!Extra )(?<!Min )(?<!Current )"
ATTRIBUTE = re.compile(
    rf"\b(?=[SDIH]){NOT_A_TRAIT}(ST|DX|IQ|HT|HP|Hit Points) ?:? ?(\d{{1,4}})(?:/(\d{{1,4}}))?\b",
    re.IGNORECASE,
)
CURRENT_HP = re.compile(r"\bCurrent (?:HP|Hit Points) ?[:=]? ?([-−]?\d{1,4})\b", re.IGNORECASE)
# It must be an item of its own, or "heals wounds 2 times a day" would count.
WOUNDS = re.compile(
    r"(?:^|(?<=[;,.] ))(?:Wounds|Damage taken) ?[:=]? ?(\d{1,4})(?=[;,.]|$)", re.I | re.M
)
PRIMARY = {"ST", "DX", "IQ", "HT"}
ANY_SKILL = re.compile(r"[a-z)\]][-–‑−]\d\d?\b")
OTHER_SKILL = re.compile(r"\b(?!Lance|Shield|Riding)[A-Z][a-z]{2,20}[-–‑−]\d\d?\b|\bSkills:")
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
PAIR = re.compile(r"[\w ]{1,20}=")
PROSE = re.compile(r"[.,]$|[;\[]|: ")
LONGEST_BLOCK = 50_000


def has_stat_blocks(lines: Sequence[str]) -> bool:
    sample = "\n".join(map(plain_line, lines[:2000]))[:LONGEST_BLOCK]
    attributes = _primaries(sample)
    # HT is also a roster's own stat, so with it alone a list may be all that this is.
    return len(attributes) > 1 or (bool(attributes) and bool(OTHER_SKILL.search(sample)))


def read_stat_blocks(raw_lines: Sequence[str], ruleset: Ruleset) -> Reading:
    require_gurps(ruleset, "stat block")
    lines = [plain_line(line).lstrip("# ") for line in raw_lines]
    in_line_form = {number: line for number, line in enumerate(lines, 1) if _is_own_knight(line)}
    others = read_list(in_line_form.items(), ruleset, unit="line", headed=False)
    lines = ["" if number in in_line_form else line for number, line in enumerate(lines, 1)]
    starts = _starts(lines)
    if not starts:
        return read_list(enumerate(raw_lines, 1), ruleset, unit="line", headed=False)
    titles = [_title(lines, *span) for span in pairwise([-1, *starts])]
    drafts = [
        _draft(lines[title:end], title, ruleset) for title, end in pairwise([*titles, len(lines)])
    ]
    named = set(titles)
    passed = [line for index, line in enumerate(lines) if index not in named and _is_name(line)]
    return among_own_lines(drafts, passed, others)


def _is_own_knight(line: str) -> bool:
    """Knights who take one line and have no attributes may stand between the blocks."""
    label, _, rest = line.partition(": ")
    is_stats = bool(SKILL.match(rest) or PAIR.match(rest)) and not _primaries(line)
    return is_stats and _is_name(label) and "skill" not in label.casefold()


def _primaries(text: str) -> set[str]:
    return {match[1].upper() for match in ATTRIBUTE.finditer(text)} & PRIMARY


def _starts(lines: Sequence[str]) -> list[int]:
    """Where each block's attributes begin: a character has each only once."""
    given = [_primaries(line) for line in lines]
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
        elif ATTRIBUTE.search(line) or (title < start and (not line or ANY_SKILL.search(line))):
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
    if not 0 < len(line) < 2 * LONGEST_NAME:
        return False
    name = POINT_TOTAL.sub("", split_player(line)[0]).removesuffix(":")
    if not 0 < len(name) <= LONGEST_NAME or PROSE.search(name) or heads_a_group(name):
        return False
    stats = SECTION, ATTRIBUTE, CURRENT_HP, WOUNDS, ANY_SKILL, SKILL
    return not any(each.search(line) for each in stats)


def _draft(block: Sequence[str], index: int, ruleset: Ruleset) -> Draft:
    text = "\n".join(block)
    if len(text) > LONGEST_BLOCK:
        raise Refusal(f"The stat block at line {index + 1} has over {LONGEST_BLOCK:,} characters.")
    figures: dict[str, int] = {}
    doubts = {}
    for word, first, second in ATTRIBUTE.findall(text):
        key = word.upper().replace("HIT POINTS", "HP")
        figures.setdefault(key, int(first))
        if second and key == "HT":
            figures.setdefault("HP", int(second))  # The third edition's "HT 12/15".
        elif second and key == "HP" and first != second:
            doubts["hp"] = f"“{first}/{second}” is two numbers. Enter the hit points when whole."
    fields = {field[1].casefold(): field[2] for field in map(FIELD.match, block) if field}
    skills = _skills(text)
    levels: dict[tuple[str, str], int] = {}
    for skill in skills:
        if levels.setdefault((skill.name, skill.specialty), skill.level) != skill.level:
            doubts[WHOLE_ROW] = f"{skill.name.title()} is given twice. Is this two knights?"
    current, wounds = CURRENT_HP.search(text), WOUNDS.search(text)
    title, player = split_player(block[0])
    character = Character(
        name=_inline_name(title),
        player=fields.get("player", player),
        dx=figures.get("DX"),
        ht=figures.get("HT"),
        hp=figures.get("HP"),
        current_hp=int(current[1].replace("−", "-")) if current else None,
        wounds=int(wounds[1]) if wounds else None,
        skills=skills,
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
