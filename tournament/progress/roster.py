"""Entering knights, changing their stats and taking them off the roster."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from jousting.fields import Stats
from jousting.questions import Habit
from jousting.refusal import FieldRefusal, Refusal
from tournament import heraldry
from tournament.limits import MOST_KNIGHTS
from tournament.progress import calling, settling
from tournament.progress.facts import Casualty, Edit, LuckPoint, Occasion, Sheet, Wound, party_of
from tournament.progress.state import Entrant, Stale, State
from tournament.rosters.recruit import Recruit


def enter(state: State, recruits: Sequence[Recruit], rng: Random) -> list[int]:
    """Add the knights, each with arms of their own, and return their numbers."""
    check_room(state, len(recruits))
    check_names(names_taken(state), (name for r in recruits for name in (r.name, r.alias) if name))
    players = {entrant.player.casefold(): entrant.player for entrant in state.entrants.values()}
    first = max(state.entrants, default=0) + 1
    numbers = list(range(first, first + len(recruits)))
    for number, recruit, arms in zip(numbers, recruits, _arms(state, recruits, rng), strict=True):
        player = players.setdefault(recruit.player.casefold(), recruit.player)
        habit = Habit.usual(has_player=bool(player))
        state.entrants[number] = Entrant(
            number,
            recruit.name,
            arms,
            habit,
            player,
            recruit.character,
            recruit.notes,
            recruit.alias,
        )
        _record_arrival(state, number, recruit.stats)
        if recruit.out and state.ruleset.stays_out:
            state.record(Casualty(number))
    return numbers


def check_room(state: State, more: int) -> None:
    total = len(state.entrants) + more
    if total > MOST_KNIGHTS:
        raise Refusal(f"A tournament takes {MOST_KNIGHTS:,} knights at most; that makes {total:,}.")


def party(state: State) -> list[int]:
    """The players' knights, but for any who have left."""
    return [n for n, each in state.entrants.items() if each.player and n not in state.absences]


def names_taken(state: State, but: int | None = None) -> set[str]:
    """Aliases count: JSON and the pages tell knights apart by the name that they show."""
    others = (entrant for entrant in state.entrants.values() if entrant.number != but)
    return {name for entrant in others for name in (entrant.name, entrant.alias) if name}


def check_names(taken: Iterable[str], names: Iterable[str], field: str = "name") -> None:
    seen = {name.casefold() for name in taken}
    for name in names:
        if name.casefold() in seen:
            raise FieldRefusal({field: f"There is already a knight called {name}."})
        seen.add(name.casefold())


def arms_borne(state: State) -> set[heraldry.Arms]:
    return {heraldry.Arms.from_code(entrant.arms) for entrant in state.entrants.values()}


def check_open(state: State) -> None:
    if state.is_drawn:
        raise Stale("The draw has been made, so the roster is closed.")


def remove(state: State, knight: int) -> None:
    check_open(state)
    state.entrant(knight)
    registers = state.sheets, state.edits, state.wounds, state.luck, state.casualties
    state.strike(*(register.of(knight) for register in registers))
    # Whoever gave way to this knight has the place back.
    state.strike(left for left in state.absences if knight in (left.knight, left.substitute))
    state.strike(given for given in state.modifiers if given.knight == knight)
    state.strike(paid for paid in state.transfers if party_of(knight) in (paid.payer, paid.payee))
    state.strike(who for who in state.contestants if who.knight == knight)
    del state.entrants[knight]
    # The next knight entered may be given the same number.
    for number, scene in state.scenes.items():
        state.scenes[number] = replace(
            scene, knights=tuple(k for k in scene.knights if k != knight)
        )
    for number, attendant in state.attendants.items():
        if attendant.follows == knight:
            state.attendants[number] = replace(attendant, follows=None)


def amend(state: State, knight: int, **changes: Any) -> None:
    state.entrants[knight] = replace(state.entrant(knight), **changes)


def amend_undoably(state: State, knight: int, **changes: str) -> None:
    for field, text in changes.items():
        state.record(Edit(knight, field, getattr(state.entrant(knight), field), text))
    amend(state, knight, **changes)


def follow_edits(earlier: State, state: State, reserved: Iterable[str]) -> None:
    """Bring the knights into line with an undo or a redo. What has been typed since stays."""
    before, after = set(earlier.edits), set(state.edits)
    steps = [(edit, edit.after, edit.before) for edit in before - after]
    steps += [(edit, edit.before, edit.after) for edit in after - before]
    for edit, old, new in steps:
        if edit.field in ("name", "alias") and new:
            check_names(names_taken(state, but=edit.knight) | set(reserved), [new])
        is_borne = edit.field == "arms" and heraldry.Arms.from_code(new) in arms_borne(state)
        if getattr(state.entrants[edit.knight], edit.field) == old and not is_borne:
            amend(state, edit.knight, **{edit.field: new})


def has_history(state: State, knight: int) -> bool:
    """Once anything has happened to a knight, how they arrived can no longer be edited."""
    lines = (*state.wounds.of(knight), *state.luck.of(knight))
    return any(line.cause != Occasion.ARRIVAL for line in lines) or any(
        knight in state.calls[reply.bout].knights for reply in state.replies
    )


def change_stats(state: State, knight: int, stats: Stats) -> None:
    state.entrant(knight)
    calling.check_not_riding(state, knight)
    state.strike(state.sheets.of(knight))
    if has_history(state, knight):
        state.record(Sheet(knight, stats))
    else:
        state.strike(state.wounds.of(knight), state.luck.of(knight))
        _record_arrival(state, knight, stats)
    settling.settle(state)


def _record_arrival(state: State, knight: int, stats: Stats) -> None:
    state.record(Sheet(knight, stats))
    arriving = state.ruleset.arriving(stats)
    if wounds := stats["hp"] - arriving.hp:
        state.record(Wound(knight, state.today, -wounds, Occasion.ARRIVAL))
    if spent := state.ruleset.full_luck(stats) - arriving.luck:
        state.record(LuckPoint(knight, state.today, -spent, Occasion.ARRIVAL))


def _arms(state: State, recruits: Sequence[Recruit], rng: Random) -> list[str]:
    """Knights keep the arms that they bring, unless another already bears them."""
    borne = arms_borne(state)
    kept: list[heraldry.Arms | None] = []
    for recruit in recruits:
        own = heraldry.Arms.from_code(recruit.arms) if recruit.arms else None
        kept.append(None if own in borne else own)
        borne.update([own] if own else [])
    unarmed = [recruit.name for recruit, own in zip(recruits, kept, strict=True) if not own]
    granted = iter(heraldry.grant_to(unarmed, borne, rng))
    return [(own or next(granted)).code for own in kept]
