"""The sentences of "Bend the story", for one bout."""

from dataclasses import dataclass

from jousting.narration import short_names
from tournament.forms.base import Form
from tournament.forms.rulings import NEITHER, LineForm, ModifierForm, RulingForm
from tournament.limits import LARGEST_MODIFIER
from tournament.progress import reopening
from tournament.reports.bouts import BoutReport
from tournament.reports.cards import BoutCard, bout_card
from tournament.reports.vantage import Vantage


@dataclass
class Bending:
    vantage: Vantage
    report: BoutReport
    ruling_form: RulingForm
    modifier_form: ModifierForm
    line_form: LineForm

    def __post_init__(self) -> None:
        # The panel may also have the form for a result at the table, with the same fields.
        self.ruling_form.auto_id = "ruled-%s"
        if winner := self.report.card.winner:
            self.ruling_form.initial["winner"] = str(self.report.card.knights.index(winner))

    @property
    def forms(self) -> list[Form]:
        """Those whose problems have no place of their own in a sentence."""
        return [self.modifier_form, self.line_form]

    @property
    def knights(self) -> list[tuple[int, str]]:
        knights = self.report.card.knights
        names = [knight.name for knight in knights]
        shown = short_names(*names) if len(names) == 2 else names
        return [(knight.number, name) for knight, name in zip(knights, shown, strict=True)]

    @property
    def fated(self) -> str:
        """The likeliest to be meant to win: a featured knight, or else a mystery knight."""
        knights = self.report.card.knights
        return str(max(knights, key=lambda each: (each.is_featured, bool(each.alias))).number)

    @property
    def sides(self) -> list[tuple[str, str]]:
        named = [(str(side), name) for side, (_, name) in enumerate(self.knights)]
        return [*named, (NEITHER, "neither")]

    @property
    def amounts(self) -> list[int]:
        return [n for n in range(LARGEST_MODIFIER, -LARGEST_MODIFIER - 1, -1) if n]

    @property
    def can_ride(self) -> bool:
        card = self.report.card
        is_due = card.phase == "ready" and card.is_due and not self.report.is_walkover
        return card.phase == "called" or is_due

    @property
    def fed(self) -> list[BoutCard]:
        """What another winner would clear."""
        bouts = reopening.fed_by(self.vantage.state, self.report.card.number)
        return [bout_card(self.vantage, bout) for bout in bouts]

    @property
    def other_days(self) -> list[int]:
        days = range(self.vantage.today, self.vantage.days + 1)
        return [day for day in days if day != self.report.card.day]
