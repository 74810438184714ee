"""Bringing knights in: the box that takes text and files, and the table that corrects them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from django import forms
from django.contrib.auth.models import User
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict

from jousting.knight_line import clean_name
from jousting.refusal import Refusal
from jousting.rulesets import Ruleset, recipes
from tournament import heraldry, rosters
from tournament.forms.base import (
    Form,
    NumberChoiceField,
    offer,
    refusals_beside_the_field,
    whole_numbers,
)
from tournament.forms.import_sources import ENCODINGS, NOT_WHOLE, Source, pack, read_upload, unpack
from tournament.limits import LARGEST_ROSTER, LONGEST_NOTE, MOST_KNIGHTS
from tournament.models import Tournament
from tournament.rosters import Checked, Draft, Reading
from tournament.rosters.draft import make_draft
from tournament.rosters.reading import has_unsure_encoding
from tournament.rosters.recruit import Recruit
from tournament.rosters.vocabulary import vocabulary_of

CARRIED = ("arms", "character", "notes", "alias", "out")
"""Cells that come with a knight from an earlier tournament, and have no column in the table."""
LONGEST_KEPT_TEXT = 200_000
"""It travels with the table, which must still fit in a request."""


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
        self.sources: list[Source] = []
        example = " ".join(f"{s.key}={s.default}" for s in ruleset.stats if s.essential)
        self.fields["text"].widget.attrs["placeholder"] = (
            f"Sir Odo\nDame Ysolde: {example} player=Ann"
        )
        sheets = ", or character files" if ruleset.character_system else ""
        self.fields["uploads"].help_text = f"CSV, xlsx, ods or text{sheets}. Drop them on this box."

    def clean_text(self) -> None:
        if not (text := self.cleaned_data["text"]).strip():
            return
        with refusals_beside_the_field():
            reading = rosters.read_text(text, self.ruleset)
        kept = text if len(text) <= LONGEST_KEPT_TEXT else ""
        self.readings.append(reading)
        self.sources.append(Source(len(reading.drafts), reading.notes, text=kept))

    def clean_uploads(self) -> None:
        room = LARGEST_ROSTER
        for file in self.cleaned_data["uploads"] or ():
            # One byte past the limit is enough for the reader to refuse it.
            content = file.read(LARGEST_ROSTER + 1)
            source, reading = read_upload(file.name, content, self.ruleset)
            # The files that the table's page holds must fit in the request that it makes.
            if len(content) <= room and has_unsure_encoding(content):
                source, room = source.holding(content), room - len(content)
            self.readings.append(reading)
            self.sources.append(source)
            if source.refusal:
                self.add_error("uploads", source.refusal)

    def clean(self) -> None:
        if not self.readings and not self.errors:
            self.add_error("text", "Type or paste some names, or choose a file.")
        elif len(self.drafts) > MOST_KNIGHTS:
            self.readings, self.sources = [], []
            self.add_error(None, f"Together those are more than {MOST_KNIGHTS:,} knights.")

    @property
    def has_preview(self) -> bool:
        """One bad file does not cost the others, and may itself only need its encoding chosen."""
        self.is_valid()
        return "text" not in self.errors and any(each.rows or each.content for each in self.sources)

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
        keys, shipped = {tournament.ruleset_key}, {each.key for each in recipes.SHIPPED}
        # A game master's own rules grow out of one another, and out of those that ship.
        if recipes.CUSTOM in keys:
            keys |= shipped
        elif keys <= shipped:
            keys.add(recipes.CUSTOM)
        same_rules = Tournament.objects.kept().filter(owner=user, ruleset_key__in=keys)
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
    """All that is marked: what is wrong, and what the reader doubted."""
    can_vouch: bool = False
    """Its cells are good as they stand, if the game master says that they are what was meant."""
    is_vouched: bool = False
    is_faulty: bool = False
    """It holds the whole table back."""

    @property
    def name(self) -> str:
        return self.draft.cells["name"]


class _Entry(NamedTuple):
    draft: Draft
    is_wanted: bool = True
    is_vouched: bool = False


class DraftTable:
    """The editable table. A formset would do the same with a thousand times as many objects."""

    encodings = ENCODINGS

    def __init__(
        self,
        drafts: Sequence[Draft],
        ruleset: Ruleset,
        taken: Collection[str],
        unwanted: Collection[int] = (),
        vouched: Collection[int] = (),
        sources: Sequence[Source] = (),
    ) -> None:
        self.columns = vocabulary_of(ruleset).labels
        self._bare = dict(make_draft({}, ruleset, "", {}).cells)
        self.sources = sources
        self.is_read_again = False
        wanted = {n: replace(d, doubts={}) for n, d in enumerate(drafts) if n not in unwanted}
        self.checked = dict(
            zip(wanted, rosters.check(wanted.values(), ruleset, taken), strict=True)
        )
        self.rows = [
            self._row(draft, self.checked.get(n), n in vouched) for n, draft in enumerate(drafts)
        ]

    @classmethod
    def posted(cls, data: QueryDict, ruleset: Ruleset, taken: Collection[str]) -> "DraftTable":
        """As it was corrected, but a file whose encoding was changed is read afresh."""
        sources, entries = _posted_entries(data, ruleset)
        chosen, start, is_read_again = iter(data.getlist("encoding")), 0, False
        for n, source in enumerate(sources):
            if source.content and (encoding := next(chosen, source.encoding)) != source.encoding:
                sources[n], reading = source.read_as(encoding, ruleset)
                entries[start : start + source.rows] = map(_Entry, reading.drafts)
                is_read_again = True
            start += sources[n].rows
        unwanted = {n for n, entry in enumerate(entries) if not entry.is_wanted}
        vouched = {n for n, entry in enumerate(entries) if entry.is_vouched}
        table = cls([entry.draft for entry in entries], ruleset, taken, unwanted, vouched, sources)
        table.is_read_again = is_read_again
        return table

    def _row(self, draft: Draft, checked: Checked | None, is_vouched: bool) -> TableRow:
        wrong = checked.problems if checked else {}
        can_vouch = bool(draft.doubts) and wrong.keys().isdisjoint(draft.doubts)
        is_vouched &= can_vouch
        # The reader's doubt says more about a cell than the bad value that it left there.
        problems = {**wrong, **draft.doubts}
        marked = wrong if is_vouched or not checked else problems
        cells = [
            TableCell(key, label, draft.cells[key], key in draft.guessed, marked.get(key, ""))
            for key, label in self.columns.items()
        ]
        return TableRow(
            draft, bool(checked), cells, [*problems.values()], can_vouch, is_vouched, bool(marked)
        )

    @property
    def packed(self) -> str:
        return pack(self.sources, [row.draft for row in self.rows])

    @property
    def pasted(self) -> str:
        return "".join(source.text for source in self.sources)

    @property
    def faulty(self) -> int:
        return sum(row.is_faulty for row in self.rows)

    @property
    def first_faulty(self) -> TableRow | None:
        return next((row for row in self.rows if row.is_faulty), None)

    @property
    def has_guesses(self) -> bool:
        return any(row.draft.guessed for row in self.rows)

    @property
    def has_wounded(self) -> bool:
        return any(row.draft.cells["wounds"].strip("0 ") for row in self.rows)

    @property
    def has_only_names(self) -> bool:
        """Then there is nothing to check but the names, and the table can stay folded."""
        return bool(self.rows) and all(
            row.is_wanted and not row.problems and {**row.draft.cells, "name": ""} == self._bare
            for row in self.rows
        )

    def recruits(self) -> list[Recruit]:
        if self.faulty:
            raise Refusal("Nothing has been added yet. Correct each red row, or untick it.")
        if not self.checked:
            raise Refusal("Tick at least one knight.")
        return [_with_carried(c.recruit, c.draft) for c in self.checked.values() if c.recruit]


def _posted_entries(data: QueryDict, ruleset: Ruleset) -> tuple[list[Source], list[_Entry]]:
    """A program may post the cells alone, without what the page knew of them."""
    keys = [*vocabulary_of(ruleset).labels, *(key for key in CARRIED if key in data)]
    columns = [data.getlist(key) for key in keys]
    packed = data.get("packed")
    sources, shown = unpack(packed) if packed else ([], [Draft({})] * len(columns[0]))
    if {len(column) for column in columns} != {len(shown)}:
        raise Refusal(NOT_WHOLE)
    wanted, vouched = (whole_numbers(data.getlist(tick)) for tick in ("wanted", "vouched"))
    return sources, [
        _Entry(draft.corrected(dict(zip(keys, texts, strict=True))), n in wanted, n in vouched)
        for n, (draft, *texts) in enumerate(zip(shown, *columns, strict=True))
    ]


def _with_carried(recruit: Recruit, draft: Draft) -> Recruit:
    arms, character, notes, alias, out = (draft.cells.get(k, "").replace("\0", "") for k in CARRIED)
    return replace(
        recruit,
        arms=heraldry.Arms.from_code(arms).code if arms else "",
        character=character[:LONGEST_NOTE],
        notes=notes[:LONGEST_NOTE],
        alias=clean_name(alias) if alias else "",
        out=bool(out),
    )
