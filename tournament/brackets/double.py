"""Double elimination: a winners' tree, a losers' tree, and a grand final with its reset."""

from jousting.fields import YesNo
from tournament.brackets import knockout
from tournament.brackets.base import Panel, Shape
from tournament.brackets.board import Board
from tournament.brackets.knockout import Knockout, add_round, winners
from tournament.brackets.pairing import MAIN, Pairing, Stage, loser_of, winner_of

LOSERS = "losers"
FINAL = "final"


class DoubleElimination(Knockout):
    key = "double"
    title = "Double elimination"
    summary = "A first defeat sends a knight among the losers, and a second is the end."
    fields = (
        YesNo(
            key="reset",
            label="Ride the grand final again if the unbeaten knight loses it",
            default=True,
        ),
    )

    def list_stages(self) -> list[Stage]:
        stages = [Stage(self._winners_title(1), 1)]
        for number in range(2, self.rounds + 1):
            wave = 2 * number - 2
            last = "Losers’ final" if number == self.rounds else f"Losers’ round {wave}"
            stages += [
                Stage(f"Losers’ round {wave - 1}", wave),
                Stage(self._winners_title(number), wave),
                Stage(last, wave + 1),
            ]
        stages.append(Stage("Grand final", 2 * self.rounds))
        if self.options["reset"]:
            stages.append(
                Stage("Deciding bout", 2 * self.rounds, paired_later=True, if_needed=True)
            )
        return stages

    def _winners_title(self, number: int) -> str:
        return f"Winners’ {knockout.round_title(number, self.rounds).lower()}"

    def plan(self) -> list[Pairing]:
        """Each step has three stages: the losers meet, the winners meet, and the beaten drop."""
        plan: list[Pairing] = []
        upper = add_round(plan, MAIN, 1, 1, knockout.seeded(self.rounds))
        lower = [loser_of(bout) for bout in upper]
        for step in range(1, self.rounds):
            lower = winners(add_round(plan, LOSERS, 2 * step - 1, 3 * step - 1, lower))
            upper = add_round(plan, MAIN, step + 1, 3 * step, winners(upper))
            cross = _crossover(step, len(upper))
            dropped = [loser_of(upper[position ^ cross]) for position in range(len(upper))]
            mixed = [source for pair in zip(dropped, lower, strict=True) for source in pair]
            lower = winners(add_round(plan, LOSERS, 2 * step, 3 * step + 1, mixed))
        add_round(plan, FINAL, 1, 3 * self.rounds - 1, [*winners(upper), *lower])
        return plan

    def pair(self, stage: int, board: Board) -> list[Pairing]:
        """The reset, if the knight from the losers' side has won the grand final."""
        final = board.bouts[-1]
        if len(final.present) < 2 or final.winner != final.knights[1]:
            return []
        return [Pairing(FINAL, 2, stage, (loser_of(final.number), winner_of(final.number)))]

    def panels(self) -> list[Panel]:
        return [Panel("Winners", Shape.TREE, (MAIN, FINAL)), Panel("Losers", Shape.TREE, (LOSERS,))]

    def bouts_each(self) -> tuple[int, int]:
        return 2, 2 * self.rounds + bool(self.options["reset"])


def _crossover(step: int, bouts: int) -> int:
    """Which bits of a beaten knight's position to flip on the way down to the losers.

    Successive drops go half the tree away, then a quarter, three quarters, an eighth and so on.
    Each lands as far as it can from all earlier ones, which is what puts rematches off.
    """
    mirrored = int(f"{step:b}"[::-1], 2)
    return mirrored * bouts >> step.bit_length()
