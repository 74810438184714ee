"""Validating drafts: each gives a recruit, or a problem for each bad cell."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass

from jousting.fields import Stats
from jousting.knight_line import clean_name
from jousting.refusal import FieldRefusal, Refusal, quoted
from jousting.rulesets import Ruleset
from tournament.rosters.draft import Draft
from tournament.rosters.players import read_player
from tournament.rosters.recruit import Recruit


@dataclass(frozen=True)
class Checked:
    draft: Draft
    recruit: Recruit | None
    """None while there are problems."""
    problems: Mapping[str, str]
    """By cell, or under `WHOLE_ROW`."""


def check(drafts: Iterable[Draft], ruleset: Ruleset, taken: Collection[str] = ()) -> list[Checked]:
    """Each draft's recruit or problems. `taken` names the knights who are already entered."""
    holders = {name.casefold(): "is already entered" for name in taken}
    return [_check_one(draft, ruleset, holders) for draft in drafts]


def _check_one(draft: Draft, ruleset: Ruleset, holders: dict[str, str]) -> Checked:
    problems: dict[str, str] = {}
    name = _read_cell(draft, "name", clean_name, problems)
    player = _read_cell(draft, "player", read_player, problems)
    if name.casefold() in holders:
        problems["name"] = f"{quoted(name)} {holders[name.casefold()]}. Names must differ."
    elif name:
        holders[name.casefold()] = f"is also at {draft.origin}" if draft.origin else "is here twice"
    stats = _read_stats(draft, ruleset, problems)
    # The reader's doubt says more about a cell than the bad value that it left there.
    problems |= draft.doubts
    guessed = tuple(
        stat.key
        for stat in ruleset.stats
        if stat.key in draft.guessed or (stat.essential and not draft.cells.get(stat.key))
    )
    recruit = None if problems else Recruit(name, stats, player, guessed)
    return Checked(draft, recruit, problems)


def _read_cell(draft: Draft, key: str, read: Callable[[str], str], problems: dict[str, str]) -> str:
    try:
        return read(draft.cells.get(key, ""))
    except Refusal as refusal:
        problems[key] = str(refusal)
        return ""


def _read_stats(draft: Draft, ruleset: Ruleset, problems: dict[str, str]) -> Stats:
    try:
        return ruleset.read_stats({s.key: draft.cells.get(s.key, "") for s in ruleset.stats})
    except FieldRefusal as refusal:
        problems |= refusal.problems
        return {}
