"""Knights as they were read, before anything is checked."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import TypeVar

from jousting.refusal import Refusal, quoted
from jousting.rulesets import Ruleset
from tournament.limits import MOST_KNIGHTS
from tournament.rosters.players import PLAYER_LABEL, is_nobody, split_player

Knight = TypeVar("Knight")

WHOLE_ROW = ""
"""The key of a doubt or a problem that belongs to no one cell."""
SHEET_ERROR = re.compile(r"#(?:[A-ZÀ-Ü/0¡¿]+[!?]|N/[ABD]|NV|#{2,})|Err:\d{3}")
TOO_MANY_KNIGHTS = f"It has more than {MOST_KNIGHTS:,} knights, the most for a tournament."


@dataclass(frozen=True)
class Draft:
    cells: Mapping[str, str]
    """The name, the player and every stat, as text that the user can correct."""
    guessed: tuple[str, ...] = ()
    """The stats that were estimated, for the game master to confirm."""
    origin: str = ""
    """Where it was read, such as "knights.csv, row 4"."""
    doubts: Mapping[str, str] = field(default_factory=dict)
    """What the reader found ambiguous or could not place, by cell."""

    def corrected(self, typed: Mapping[str, str]) -> "Draft":
        """Changing a cell settles its guess and its doubt, and any doubt about the whole row."""
        changed = {key for key, text in typed.items() if text.strip() != self.cells.get(key)}
        settled = {WHOLE_ROW, *changed} if changed else changed
        guessed = tuple(key for key in self.guessed if key not in changed)
        doubts = {key: doubt for key, doubt in self.doubts.items() if key not in settled}
        return Draft({**self.cells, **typed}, guessed, self.origin, doubts)


@dataclass(frozen=True)
class Reading:
    drafts: list[Draft]
    notes: list[str] = field(default_factory=list)
    """What was passed over, and why."""

    def within(self, place: str) -> "Reading":
        """The same, with the file or the sheet named in every origin and note."""
        drafts = [
            replace(draft, origin=f"{place}, {draft.origin}" if draft.origin else place)
            for draft in self.drafts
        ]
        return Reading(drafts, [f"{place}: {note}" for note in self.notes])


def make_draft(
    found: Mapping[str, str],
    ruleset: Ruleset,
    origin: str,
    doubts: Mapping[str, str],
    estimated: Collection[str] = (),
) -> Draft:
    """A draft with every cell, where an essential stat that was not found is a guess."""
    texts = {key: " ".join(text.split()) for key, text in found.items()}
    name, beside_name = split_player(texts.get("name", ""))
    player = texts.get("player") or beside_name
    cells = {"name": name, "player": "" if is_nobody(player) else player}
    guessed = []
    for stat in ruleset.stats:
        text = texts.get(stat.key, "")
        if stat.key in estimated or (stat.essential and not text):
            guessed.append(stat.key)
        cells[stat.key] = text or ("" if stat.default is None else stat.write(stat.default))
    # What is left over is no stat, but may be needed to work one out.
    cells |= {key: text for key, text in texts.items() if key not in cells}
    return Draft(cells, tuple(guessed), origin, {**_doubts(cells, beside_name), **doubts})


def _doubts(cells: Mapping[str, str], beside_name: str) -> dict[str, str]:
    """What is suspect in cells from any kind of roster."""
    doubts = {
        key: f"{quoted(text)} is a spreadsheet’s error."
        for key, text in cells.items()
        if SHEET_ERROR.fullmatch(text)
    }
    if PLAYER_LABEL.search(cells["name"]):
        doubts["name"] = "The player seems to be part of the name. Write Name (played by Ann)."
    if not is_nobody(beside_name) and beside_name.casefold() != cells["player"].casefold():
        doubts["player"] = f"The name says that the player is {quoted(beside_name)}."
    return doubts


def gather(knights: Iterable[Knight]) -> list[Knight]:
    """The knights, refused as soon as there are too many."""
    gathered = list(islice(knights, MOST_KNIGHTS + 1))
    if len(gathered) > MOST_KNIGHTS:
        raise Refusal(TOO_MANY_KNIGHTS)
    return gathered


def listed(texts: Collection[str]) -> str:
    """What the user typed, fit for a message however much of it there is."""
    more = f" and {len(texts) - 8:,} more" if len(texts) > 8 else ""
    return ", ".join(map(quoted, islice(texts, 8))) + more
