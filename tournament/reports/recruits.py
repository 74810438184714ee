"""A tournament's knights in the form in which another can take them. For the game master only."""

from dataclasses import replace

from django.utils.text import get_text_list

from jousting.rulesets import Ruleset
from tournament.models import Tournament
from tournament.models.states import current_state
from tournament.models.tournament import SWITCHES
from tournament.progress import ledger
from tournament.progress.state import State
from tournament.rosters import Draft
from tournament.rosters.draft import WHOLE_ROW
from tournament.rosters.recruit import Recruit


def as_recruits(state: State) -> list[Recruit]:
    """As they were entered."""
    return [
        Recruit(entrant.name, state.sheets[number].stats, entrant.player)
        for number, entrant in sorted(state.entrants.items())
    ]


def as_drafts(state: State, origin: str, *, healed: bool) -> list[Draft]:
    """As they are now, with their arms, players, notes and masks, and their luck refilled."""
    drafts = []
    for number, entrant in sorted(state.entrants.items()):
        now = ledger.condition(state, number)
        cells = state.ruleset.write_stats(now.stats) | {
            "name": entrant.name,
            "player": entrant.player,
            "wounds": str(0 if healed else now.wounds),
            "luck": "",
            "arms": entrant.arms,
            "character": entrant.character,
            "notes": entrant.notes,
            "alias": entrant.alias,
            "out": "yes" if now.out and not healed else "",
        }
        doubt = {WHOLE_ROW: f"{entrant.name} ended that tournament dead."}
        drafts.append(Draft(cells, origin=origin, doubts=doubt if now.is_dead(state.rules) else {}))
    return drafts


def fitted(draft: Draft, ruleset: Ruleset) -> Draft:
    """A stat that the knight's earlier recipe lacked takes its default, as a guess."""
    lacking = {s.key: str(s.default) for s in ruleset.stats if s.key not in draft.cells}
    return replace(draft, cells={**draft.cells, **lacking}, guessed=tuple(lacking))


def notes_on_healing(state: State) -> list[str]:
    out = [state.name(knight) for knight in state.entrants if ledger.condition(state, knight).out]
    return (
        [f"Gravely hurt in that tournament, and now fit: {get_text_list([*out], 'and')}."]
        if out
        else []
    )


def other_settings(earlier: Tournament, tournament: Tournament) -> list[str]:
    """Each setting in which the earlier tournament differs, as a sentence that gives its own."""
    theirs, ours = current_state(earlier).rules, current_state(tournament).rules
    switches = [
        f"{label}: {'yes' if getattr(earlier, switch) else 'no'}."
        for switch, label in SWITCHES.items()
        if getattr(earlier, switch) != getattr(tournament, switch)
    ]
    return switches + [
        f"{rule.label}: {rule.show(theirs[rule.key]).rstrip('.')}."
        for rule in tournament.ruleset.house_rules
        if theirs[rule.key] != ours[rule.key]
    ]
