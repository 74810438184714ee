"""The infirmary: what happens to a knight outside the lists."""

from jousting.events import Cause
from jousting.refusal import FieldRefusal, Refusal
from tournament.progress import calling, ledger
from tournament.progress.facts import Casualty, LuckPoint, Occasion, Wound
from tournament.progress.state import Stale, State


def heal(state: State, knight: int, points: int, cause: str) -> None:
    _admit(state, knight)
    if ledger.condition(state, knight).is_dead(state.rules):
        raise Refusal(f"{state.name(knight)} is dead, and must be restored before being healed.")
    # Dice such as 1d−3 can come to less than nothing, which must not turn care into harm.
    _note_wound(state, knight, max(points, 0), cause)


def wound(state: State, knight: int, damage: int, cause: str, contest: int | None = None) -> None:
    _admit(state, knight)
    if state.ruleset.lowest_hp is not None:
        damage = min(damage, ledger.condition(state, knight).hp - state.ruleset.lowest_hp)
    occasion = Cause.RULING if contest else Occasion.INFIRMARY
    state.record(Wound(knight, state.today, -max(damage, 0), occasion, note=cause, contest=contest))
    newly_out = ledger.condition(state, knight).out and knight not in state.casualties
    if newly_out and state.ruleset.stays_out:
        state.record(Casualty(knight))


def change_luck(state: State, knight: int, change: int, cause: str) -> None:
    _admit(state, knight)
    if not state.ruleset.has_luck:
        raise Refusal("These rules have no luck.")
    luck = ledger.condition(state, knight).luck
    if luck + change < 0:
        raise Refusal(f"{state.name(knight)} has only {luck} luck to spend.")
    state.record(LuckPoint(knight, state.today, change, Occasion.INFIRMARY, note=cause))


def restore(state: State, knight: int, hp: int) -> None:
    """Bring back a knight who is out, even from death, with the hit points chosen."""
    _admit(state, knight)
    now = ledger.condition(state, knight)
    if not now.out:
        raise Stale(f"{state.name(knight)} is not out.")
    if not 1 <= hp <= now.stats["hp"]:
        raise FieldRefusal({"hp": f"Choose hit points from 1 to {now.stats['hp']}."})
    state.strike(state.casualties.of(knight))
    _note_wound(state, knight, hp - now.hp, "Restored")


def _admit(state: State, knight: int) -> None:
    state.entrant(knight)
    calling.check_not_riding(state, knight)


def _note_wound(state: State, knight: int, change: int, cause: str) -> None:
    state.record(Wound(knight, state.today, change, Occasion.INFIRMARY, note=cause))
