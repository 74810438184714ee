"""Bringing knights in: the box that takes text and files, and the table that corrects them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict

from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from tournament import heraldry, rosters
from tournament.forms.base import Form, NumberChoiceField, offer
from tournament.limits import LARGEST_ROSTER, LONGEST_NOTE, MOST_KNIGHTS
from tournament.models import Tournament
from tournament.rosters import Checked, Draft, Reading
from tournament.rosters.recruit import Recruit

CARRIED = ("arms", "character")
"""Cells that come with a knight from an earlier tournament, and pass through the table unseen."""


class SeveralFilesInput(forms.FileInput):
    allow_multiple_selected = True


class ImportForm(Form):
    text = forms.CharField(
        label="Names, one a line, or anything from a spreadsheet or a stat block",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 6, "spellcheck": "false"}),
    )
    uploads = forms.Field(label="Or files", required=False, widget=SeveralFilesInput)

    def __init__(
        self, data: QueryDict | None, files: MultiValueDict[str, Any] | None, ruleset: Ruleset
    ) -> None:
        super().__init__(data, files)
        self.ruleset = ruleset
        self.readings: list[Reading] = []
        example = " ".join(f"{s.key}={s.default}" for s in ruleset.stats if s.essential)
        self.fields["text"].widget.attrs["placeholder"] = (
            f"Sir Odo\nDame Ysolde: {example} player=Ann"
        )
        sheets = ", or character files" if ruleset.character_system else ""
        self.fields["uploads"].help_text = f"CSV, xlsx, ods or text{sheets}. Drop them on this box."

    def clean_text(self) -> None:
        if (text := self.cleaned_data["text"]).strip():
            self._read("text", lambda: rosters.read_text(text, self.ruleset))

    def clean_uploads(self) -> None:
        for file in self.cleaned_data["uploads"] or ():
            # One byte past the limit is enough for the reader to refuse it.
            content = file.read(LARGEST_ROSTER + 1)
            self._read("uploads", partial(rosters.read_file, file.name, content, self.ruleset))

    def _read(self, field: str, read: Callable[[], Reading]) -> None:
        try:
            self.readings.append(read())
        except Refusal as refusal:
            self.add_error(field, str(refusal))

    def clean(self) -> None:
        if not self.readings and not self.errors:
            self.add_error("text", "Type or paste some names, or choose a file.")
        elif len(self.drafts) > MOST_KNIGHTS:
            self.readings = []
            self.add_error(None, f"Together those are more than {MOST_KNIGHTS:,} knights.")

    @property
    def drafts(self) -> list[Draft]:
        return [draft for reading in self.readings for draft in reading.drafts]

    @property
    def notes(self) -> list[str]:
        return [note for reading in self.readings for note in reading.notes]


class EarlierForm(Form):
    source = NumberChoiceField(label="Tournament")
    healed = forms.BooleanField(label="Healed of their wounds", required=False, initial=True)

    def __init__(self, data: QueryDict | None, tournament: Tournament, user: User) -> None:
        super().__init__(data)
        same_rules = Tournament.objects.kept().filter(
            owner=user, ruleset_key=tournament.ruleset_key
        )
        self.sources = {other.pk: other for other in same_rules.exclude(pk=tournament.pk)}
        offer(self, "source", ((pk, other.name) for pk, other in self.sources.items()))


@dataclass(frozen=True)
class TableCell:
    key: str
    label: str
    text: str
    is_guessed: bool
    problem: str


@dataclass(frozen=True)
class TableRow:
    draft: Draft
    is_wanted: bool
    cells: list[TableCell]
    problems: list[str]


class DraftTable:
    """The editable table. A formset would do the same with a thousand times as many objects."""

    def __init__(
        self,
        drafts: Sequence[Draft],
        ruleset: Ruleset,
        taken: Collection[str],
        unwanted: Collection[int] = (),
    ) -> None:
        self.columns = {"name": "Name", "player": "Player"} | {
            s.key: s.label for s in ruleset.stats
        }
        wanted = {n: draft for n, draft in enumerate(drafts) if n not in unwanted}
        self.checked = dict(
            zip(wanted, rosters.check(wanted.values(), ruleset, taken), strict=True)
        )
        self.rows = [self._row(draft, self.checked.get(n)) for n, draft in enumerate(drafts)]

    @classmethod
    def posted(cls, data: QueryDict, ruleset: Ruleset, taken: Collection[str]) -> "DraftTable":
        keys = [
            "name",
            "player",
            *(stat.key for stat in ruleset.stats),
            *CARRIED,
            "origin",
            "guessed",
        ]
        columns = [data.getlist(key) for key in keys]
        if len({len(column) for column in columns}) != 1:
            raise Refusal("The table did not arrive whole. Please paste the knights again.")
        rows = [dict(zip(keys, texts, strict=True)) for texts in zip(*columns, strict=True)]
        drafts = [Draft(row, tuple(row["guessed"].split()), row["origin"]) for row in rows]
        ticked = set(data.getlist("wanted"))
        return cls(drafts, ruleset, taken, {n for n in range(len(rows)) if str(n) not in ticked})

    def _row(self, draft: Draft, checked: Checked | None) -> TableRow:
        problems = checked.problems if checked else {}
        cells = [
            TableCell(key, label, draft.cells[key], key in draft.guessed, problems.get(key, ""))
            for key, label in self.columns.items()
        ]
        return TableRow(draft, checked is not None, cells, list(problems.values()))

    @property
    def faulty(self) -> int:
        return sum(bool(row.problems) for row in self.rows)

    @property
    def has_guesses(self) -> bool:
        return any(row.draft.guessed for row in self.rows)

    def recruits(self) -> list[Recruit]:
        if self.faulty:
            raise Refusal(
                "Nothing has been added yet. Correct the marked cells, or untick their rows."
            )
        if not self.checked:
            raise Refusal("Tick at least one knight.")
        return [_with_carried(c.recruit, c.draft) for c in self.checked.values() if c.recruit]


def _with_carried(recruit: Recruit, draft: Draft) -> Recruit:
    arms, character = (draft.cells.get(key, "").replace("\0", "") for key in CARRIED)
    code = heraldry.Arms.from_code(arms).code if arms else ""
    return replace(recruit, arms=code, character=character[:LONGEST_NOTE])
