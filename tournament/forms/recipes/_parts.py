"""The parts of the recipe form, and the boxes in each."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from jousting.fields import OneOf
from jousting.rulesets.base import SHARED_RULES
from jousting.rulesets.recipes._recipe import MOST_BLOWS, MOST_STANCES, MOST_STATS
from tournament.forms.recipes._typing import COMPARISONS


@dataclass(frozen=True)
class Box:
    label: str
    example: str = ""
    options: Mapping[str, str] | None = None
    start: str = ""
    """What it holds in a new row."""


def _condition(label: str, left: str, right: str) -> dict[str, Box]:
    return {
        "left": Box(label, start=left),
        "sign": Box("Comparison", options={**COMPARISONS, "": "is true"}, start=">="),
        "right": Box("Compared with", right),
    }


def _house_rules() -> dict[str, Box]:
    return {
        rule.key: Box(
            rule.label,
            options=rule.options if isinstance(rule, OneOf) else {"no": "No", "yes": "Yes"},
        )
        for rule in SHARED_RULES
    }


KINDS_OF_KNIGHT = {
    "squire": "A novice",
    "usual": "Ordinary",
    "champion": "A master",
}
SEATS = {"kept": "Stays in the saddle", "roll": "Makes a seat roll", "lost": "Is unhorsed"}

BOXES: Mapping[str, Mapping[str, Box]] = {
    "about": {
        "title": Box("Name"),
        "summary": Box("In a sentence", "What your players read first"),
    },
    "stats": {
        "label": Box("Stat", "Nerve"),
        "key": Box("In formulas", "automatic"),
        "was": Box("Its key when the form was opened"),
        "low": Box("Lowest", start="0"),
        "squire": Box("Novice"),
        "default": Box("Ordinary", start="2"),
        "champion": Box("Master"),
        "high": Box("Highest", start="10"),
        "also": Box("Other headings"),
    },
    "stances": {
        "label": Box("Stance", "Reckless"),
        "key": Box("Key"),
        "numbers": Box("Changes", "nothing"),
    },
    "strike": {"dice": Box("Dice", "2d6"), "total": Box("The total is", "roll + modifier")},
    "blows": {
        "name": Box("Blow", "Struck on the helm"),
        **_condition("Happens if", "total", "10"),
        "points": Box("Points", "0"),
        "damage": Box("Damage", "none"),
        "seat": Box("The foe", options=SEATS, start="kept"),
        "falls": Box("The striker falls"),
    },
    "seat": {"dice": Box("Dice", "2d6"), **_condition("Stays on if", "roll", "8")},
    "fall": {"damage": Box("Damage from a fall", "none")},
    "end": {
        "points": Box("Points to win", "no limit"),
        "passes": Box("Passes to ride", "no limit"),
    },
    "rest": {
        "heal": Box("Natural recovery heals", "1"),
        "skill": Box("Skill, for seeding and upsets", "all are equal"),
        "credit": Box("Credit"),
        **_house_rules(),
    },
    "trial": {
        "first": Box("Aldous is", options=KINDS_OF_KNIGHT, start="usual"),
        "second": Box("Berenice is", options=KINDS_OF_KNIGHT, start="champion"),
        "first_stats": Box("Changed stats", "hp 20"),
        "second_stats": Box("Changed stats", "hp 20"),
    },
}
MOST_ROWS = {"stats": MOST_STATS, "stances": MOST_STANCES, "blows": MOST_BLOWS}
TITLES = {
    **{"about": "The rules", "strike": "The strike", "seat": "The seat roll", "fall": "Falls"},
    **{"end": "Who wins", "rest": "Between bouts", "trial": "How it plays"},
    **{"stats": "A new stat", "stances": "A new stance", "blows": "A new blow"},
}


@dataclass(frozen=True)
class Cell:
    """A box as the page shows it."""

    name: str
    box: Box
    text: str


@dataclass(frozen=True)
class Problem:
    cell: Cell
    cause: str


@dataclass
class Part:
    """A row keeps its number as others come and go, so the page can keep what is being typed."""

    kind: str
    texts: dict[str, str]
    number: int | None = None
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What it means, in sentences."""
    is_new: bool = False

    @classmethod
    def blank(cls, kind: str, number: int | None = None) -> "Part":
        return cls(kind, {key: box.start for key, box in BOXES[kind].items()}, number)

    @property
    def id(self) -> str:
        return self.kind if self.number is None else f"{self.kind}-{self.number}"

    @property
    def title(self) -> str:
        return self.text("label") or self.text("name") or TITLES[self.kind]

    @property
    def cells(self) -> dict[str, Cell]:
        boxes = BOXES[self.kind].items()
        return {key: Cell(f"{self.id}-{key}", box, self.texts[key]) for key, box in boxes}

    @property
    def is_blank(self) -> bool:
        return self.texts == Part.blank(self.kind).texts

    @property
    def is_hit_points(self) -> bool:
        """Every recipe has them."""
        return self.kind == "stats" and self.text("key") == "hp" and not self.problems

    def text(self, key: str) -> str:
        return self.texts.get(key, "").strip()

    def refuse(self, key: str, cause: str) -> None:
        self.problems.append(Problem(self.cells[key], cause))
