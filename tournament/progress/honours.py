"""Whether it is over, who won, and where everyone stands."""

from jousting.refusal import Refusal
from tournament.brackets.board import Board, Standing, share_ranks
from tournament.progress import places, settling, timetable
from tournament.progress.facts import Crown, Leaving
from tournament.progress.state import State


def is_over(state: State) -> bool:
    if not state.is_drawn or not settling.all_decided(state):
        return False
    # A stage that is due and still unpaired was not needed, or had nobody fit to ride it.
    return min(timetable.unpaired_stages(state).values(), default=state.today) == state.today


def champion(state: State) -> int | None:
    crown = state.crowns.get()
    return crown.knight if crown and is_over(state) else earned_champion(state)


def earned_champion(state: State) -> int | None:
    """By the results alone, whoever the game master has named."""
    if not is_over(state):
        return None
    board = places.board(state)
    winner = state.format.champion(board)
    return None if winner in board.disqualified else winner


def name_champion(state: State, knight: int) -> None:
    name, absence = state.name(knight), state.absences.get(knight)
    if not is_over(state):
        raise Refusal("A champion can be named once every bout is decided.")
    if absence and absence.reason is Leaving.DISQUALIFIED:
        raise Refusal(f"{name} is disqualified, and must be reinstated to be champion.")
    state.strike(state.crowns)
    state.record(Crown(knight))


def standings(state: State) -> list[Standing]:
    if not state.is_drawn:
        return []
    earned = state.format.standings(places.board(state))
    crown = state.crowns.get()
    if not crown or not is_over(state):
        return earned
    others = [(row.knight, row.rank, row.reason) for row in earned if row.knight != crown.knight]
    return [Standing(crown.knight, 1, "Named champion"), *share_ranks(others, after=1)]


def passed_over(state: State, board: Board, pool: str) -> list[int]:
    """Those who would have gone through from a finished pool, had they been fit."""
    named = state.qualifiers.get(pool)
    if named is None:
        return []
    earned = [row.knight for row in state.format.table(pool, board)[: len(named.knights)]]
    return [
        knight for knight in earned if knight not in named.knights and knight not in board.replaced
    ]
