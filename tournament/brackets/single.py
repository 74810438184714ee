"""Single elimination, with an optional bout for third place."""

from jousting.fields import YesNo
from tournament.brackets import knockout
from tournament.brackets.base import Panel, Shape
from tournament.brackets.knockout import THIRD, Knockout
from tournament.brackets.pairing import MAIN, Pairing, Stage, loser_of


class SingleElimination(Knockout):
    key = "single"
    title = "Single elimination"
    summary = "One defeat and a knight is finished. The quickest."
    fields = (
        YesNo(
            key="third_place",
            label="A bout for third place",
            help="It is listed before the final, and can be ridden after it.",
            default=False,
        ),
    )

    @property
    def has_third(self) -> bool:
        return bool(self.options["third_place"]) and self.rounds > 1

    def list_stages(self) -> list[Stage]:
        stages = [Stage(knockout.round_title(n, self.rounds), n) for n in range(1, self.rounds + 1)]
        if self.has_third:
            stages.insert(-1, Stage("Third place", self.rounds))
        return stages

    def plan(self) -> list[Pairing]:
        plan: list[Pairing] = []
        entrants = knockout.seeded(self.rounds)
        for number in range(1, self.rounds):
            entrants = knockout.winners(knockout.add_round(plan, MAIN, number, number, entrants))
        if self.has_third:
            losers = [loser_of(semi_final.number) for semi_final in entrants]
            knockout.add_round(plan, THIRD, 1, self.rounds, losers)
        knockout.add_round(plan, MAIN, self.rounds, len(self.stages), entrants)
        return plan

    def panels(self) -> list[Panel]:
        return [Panel("", Shape.TREE, (MAIN, THIRD))]

    def bouts_each(self) -> tuple[int, int]:
        return 1, self.rounds
