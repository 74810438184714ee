"""Working out the d20 joust's stats where a list or a table gives Strength scores and levels."""

import re
from collections.abc import Sequence
from dataclasses import replace

from jousting.refusal import quoted
from jousting.rulesets import Ruleset
from tournament.rosters.characters._fifth_edition.creature import (
    modifier,
    proficiency_at,
    read_level,
)
from tournament.rosters.draft import Draft
from tournament.rosters.vocabulary import LEVEL, SCORE, SCORE_OR_MODIFIER

UNSIGNED = re.compile(r"(\d\d?)(?:[.,]0+)?(?P<with_modifier> ?\(?[-+−–]\d\d?\)?| ?\(0\))?")
MODIFIER = re.compile(r"([-+−]?\d\d?)(?:[.,]0+)?")
HIGHEST_USUAL_MODIFIER, HIGHEST_MODIFIER = 5, 10


def work_out_stats(drafts: Sequence[Draft], ruleset: Ruleset) -> list[Draft]:
    """Under "Strength", an 8 is a score if the roster has levels, or a 16 in the same place."""
    has_scores = any(
        draft.cells.get(LEVEL)
        or (_score(draft.cells.get(SCORE_OR_MODIFIER, "")) or 0) > HIGHEST_MODIFIER
        for draft in drafts
    )
    shown = {"name", "player", *(stat.key for stat in ruleset.stats)}
    return [_only(shown, _with_attack(_with_strength(draft, has_scores))) for draft in drafts]


def _score(text: str) -> int | None:
    """None for what is a modifier by its sign or its smallness, and for what is no number."""
    match = UNSIGNED.fullmatch(text)
    is_score = match and (match["with_modifier"] or int(match[1]) > HIGHEST_USUAL_MODIFIER)
    return int(match[1]) if match and is_score else None


def _with_strength(draft: Draft, has_scores: bool) -> Draft:
    typed = draft.cells.get(SCORE) or draft.cells.get(SCORE_OR_MODIFIER)
    if not typed or "strength" not in draft.guessed:
        return draft
    score = _score(typed) if has_scores or draft.cells.get(SCORE) or " " in typed else None
    return replace(
        draft,
        cells={**draft.cells, "strength": typed if score is None else str(modifier(score))},
        guessed=tuple(key for key in draft.guessed if key != "strength"),
    )


def _with_attack(draft: Draft) -> Draft:
    """The attack and seat stay guesses: a magic lance or skill with animals would add to them."""
    typed_level, strength = draft.cells.get(LEVEL), MODIFIER.fullmatch(draft.cells["strength"])
    if not strength or ("strength" in draft.guessed and not typed_level):
        return draft
    level = read_level(typed_level) if typed_level else 1
    bonus = int(strength[1].replace("−", "-"))
    worked = {"attack": bonus + proficiency_at(level or 1), "seat": bonus}
    cells = {key: str(figure) for key, figure in worked.items() if key in draft.guessed}
    doubts = dict(draft.doubts)
    if typed_level and level is None and "attack" in cells:
        doubts["attack"] = f"{quoted(typed_level)} is not a level, so check the attack."
    return replace(draft, cells={**draft.cells, **cells}, doubts=doubts)


def _only(shown: set[str], draft: Draft) -> Draft:
    """A doubt about a cell that is not shown goes to the stat that comes of it."""
    gives = {SCORE: "strength", SCORE_OR_MODIFIER: "strength", LEVEL: "attack"}
    return replace(
        draft,
        cells={key: text for key, text in draft.cells.items() if key in shown},
        doubts={k if k in shown else gives.get(k, k): doubt for k, doubt in draft.doubts.items()},
    )
