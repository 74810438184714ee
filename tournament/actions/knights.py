"""The roster: entering knights and editing them."""

from collections.abc import Sequence
from dataclasses import dataclass

from jousting.fields import Stats
from jousting.questions import Habit
from jousting.refusal import Refusal
from tournament import heraldry
from tournament.actions.journal import Change, Hand, changing, changing_at_length
from tournament.actions.players import as_already_spelt, with_known_players
from tournament.models import Action
from tournament.progress import roster
from tournament.progress.state import State
from tournament.rosters.generator import generate
from tournament.rosters.recruit import Recruit


@dataclass(frozen=True)
class Particulars:
    """Everything on a knight's form."""

    name: str
    stats: Stats
    player: str = ""
    character: str = ""
    notes: str = ""
    alias: str = ""

    def as_recruit(self) -> Recruit:
        return Recruit(self.name, self.stats, self.player, character=self.character)


def enter(hand: Hand, recruits: Sequence[Recruit]) -> None:
    with changing_at_length(hand) as change:
        enter_within(change, recruits, hand)


def enter_one(hand: Hand, particulars: Particulars) -> None:
    with changing(hand) as change:
        (knight,) = enter_within(change, [particulars.as_recruit()], hand)
        note_secrets(change.state, knight, particulars)


def fill(hand: Hand, size: int, *, strength: str, style: str) -> int:
    """Generate knights until there are `size`, and return how many that took."""
    with changing_at_length(hand) as change:
        state = change.state
        count = count_to_fill(state, size)
        taken = roster.names_taken(state)
        recruits = generate(
            state.ruleset, count, strength=strength, style=style, taken=taken, rng=hand.rng
        )
        enter_within(change, recruits, hand)
    return count


def count_to_fill(state: State, size: int) -> int:
    if size <= len(state.entrants):
        raise Refusal(f"There are already {len(state.entrants):,} knights.")
    return size - len(state.entrants)


def reroll(hand: Hand, knight: int, *, strength: str, style: str) -> None:
    """Another generated knight takes this one's line on the roster."""
    with changing(hand) as change:
        state = change.state
        taken = roster.names_taken(state)
        (new,) = generate(
            state.ruleset, 1, strength=strength, style=style, taken=taken, rng=hand.rng
        )
        replace_within(change, knight, new, hand)


def replace_within(change: Change, knight: int, new: Recruit, hand: Hand) -> None:
    state = change.state
    roster.check_open(state)
    change.label = f"rerolling {state.name(knight)}"
    (arms,) = heraldry.grant_to([new.name], roster.arms_borne(state), hand.rng)
    roster.amend_undoably(state, knight, name=new.name, character=new.character, arms=arms.code)
    roster.change_stats(state, knight, new.stats)


def edit(hand: Hand, knight: int, particulars: Particulars) -> None:
    with changing(hand, f"changing {particulars.name}’s stats") as change:
        state = change.state
        old = state.entrant(knight)
        taken = roster.names_taken(_with_undone(change), but=knight)
        roster.check_names(taken, [particulars.name])
        if particulars.alias:
            roster.check_names(taken, [particulars.alias], field="alias")
        player = as_already_spelt(change, particulars.player)
        same_hands = bool(player) == bool(old.player)
        habit = old.habit if same_hands else Habit.usual(has_player=bool(player))
        roster.amend(state, knight, name=particulars.name, player=player, habit=habit)
        if player != old.player:
            roster.amend(state, knight, rolls_unasked=False, stance="")
        note_secrets(state, knight, particulars)
        if particulars.stats != state.sheets[knight].stats:
            roster.change_stats(state, knight, particulars.stats)


def remove(hand: Hand, knight: int) -> None:
    with changing(hand) as change:
        change.label = f"removing {change.state.name(knight)}"
        roster.remove(change.state, knight)


def set_habit(hand: Hand, knight: int, habit: Habit) -> None:
    with changing(hand) as change:
        roster.amend(change.state, knight, habit=habit)


def feature(hand: Hand, knight: int, *, is_featured: bool) -> None:
    with changing(hand) as change:
        roster.amend(change.state, knight, is_featured=is_featured)


def set_arms(hand: Hand, knight: int, arms: heraldry.Arms | None) -> None:
    """With no arms chosen, new ones are granted by lot, which can be undone."""
    with changing(hand) as change:
        state = change.state
        borne = roster.arms_borne(_with_undone(change))
        if arms == heraldry.PLAIN:
            raise Refusal("A plain white shield is kept for mystery knights.")
        if arms in borne and arms.code != state.entrant(knight).arms:
            raise Refusal("Another knight already bears those arms.")
        if arms:
            roster.amend(state, knight, arms=arms.code)
        else:
            change.label = f"rerolling {state.name(knight)}’s arms"
            (new,) = heraldry.grant_to([state.name(knight)], borne, hand.rng)
            roster.amend_undoably(state, knight, arms=new.code)


def unmask(hand: Hand, knight: int) -> None:
    with changing(hand) as change:
        if alias := change.state.entrant(knight).alias:
            change.label = f"unmasking {change.state.name(knight)}"
            roster.amend_undoably(change.state, knight, alias="", former_alias=alias)


def note_secrets(state: State, knight: int, particulars: Particulars) -> None:
    if particulars.alias:
        taken = roster.names_taken(state, but=knight) | {particulars.name}
        roster.check_names(taken, [particulars.alias], field="alias")
    roster.amend(
        state,
        knight,
        character=particulars.character,
        notes=particulars.notes,
        alias=particulars.alias,
    )


def enter_within(change: Change, recruits: Sequence[Recruit], hand: Hand) -> list[int]:
    roster.check_open(change.state)
    who = recruits[0].name if len(recruits) == 1 else f"{len(recruits):,} knights"
    change.label = f"entering {who}"
    return roster.enter(change.state, with_known_players(change, recruits), hand.rng)


def _with_undone(change: Change) -> State:
    """A latecomer who was undone can still be redone, and will want the same name and arms."""
    undone = change.tournament.knights.filter(entered_by__status=Action.Status.UNDONE)
    waiting = [row.as_entrant() for row in undone.select_related("player")]
    return State(change.state.ruleset, [*change.state.entrants.values(), *waiting])
