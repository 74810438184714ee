"""Writing a scene, and choosing its place in the running order."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from django import forms
from django.http import QueryDict

from tournament.forms.base import Form, NameField, NoteField, knight_choices, offer
from tournament.limits import LONGEST_SCENE
from tournament.progress import places, scenes, timetable
from tournament.progress.story import Scene
from tournament.reports import agenda
from tournament.reports.cards import bout_card
from tournament.reports.vantage import Vantage

MOST_BOUTS_OFFERED = 256


class SceneForm(Form):
    title = NameField(label="Title")
    text = NoteField(
        label="To read aloud",
        help_text="Everyone sees this once the scene is played.",
        longest=LONGEST_SCENE,
        rows=5,
    )
    note = NoteField(
        label="Your note", help_text="Nobody else ever sees it.", longest=LONGEST_SCENE
    )
    when = forms.ChoiceField(
        label="When", error_messages={"invalid_choice": "That has gone by. Choose another place."}
    )
    knights = forms.TypedMultipleChoiceField(
        label="Knights concerned", coerce=int, required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, data: QueryDict | None, vantage: Vantage, scene: Scene | None) -> None:
        self.vantage, self.state = vantage, vantage.state
        self.scene = scene or self._next_up()
        super().__init__(data, initial={**vars(self.scene), "when": self._key(self.scene)})
        self.fields["title"].widget.attrs["autofocus"] = not scene
        offer(self, "knights", knight_choices(vantage.knights()))
        played = self.state.played.get(self.scene.number)
        self.is_played = bool(played and not played.is_skipped)
        if self.is_played:
            del self.fields["when"]
        else:
            offer(self, "when", self._places())
        if scene:
            self.keep_untouched()

    def written(self) -> Scene:
        data = self.cleaned_data
        scene = replace(self.scene, title=data["title"], text=data["text"], note=data["note"])
        scene = replace(scene, knights=tuple(data["knights"]))
        if self.is_played:
            return scene
        kind, number, *_ = data["when"].split("-")
        if kind == "bout":
            return self._before(int(number), scene)
        return replace(
            scene, day=int(number), is_evening=kind == "evening", bout=None, fixture=None
        )

    def _next_up(self) -> Scene:
        """Before the next bout that has not been called, or else this evening."""
        scene = Scene(0, "", self.state.today, is_evening=self.state.is_drawn)
        bout = agenda.next_to_call(self.state)
        return self._before(bout, scene) if bout else scene

    def _before(self, bout: int, scene: Scene) -> Scene:
        day, fixture = timetable.day_of(self.state, bout), self.state.fixtures[bout].serial
        return replace(scene, day=day, is_evening=False, bout=bout, fixture=fixture)

    def _key(self, scene: Scene) -> str:
        bout = scenes.bout_of(self.state, scene)
        if bout and bout not in self.state.calls:
            return f"bout-{bout}-{scene.fixture}"
        day = max(self.state.today, min(scene.day, self.state.days))
        return f"{'evening' if scene.is_evening else 'start'}-{day}"

    def _places(self) -> Iterator[tuple[str, list[tuple[str, str]]]]:
        state = self.state
        uncalled = (f.bout for f in places.running_order(state) if f.bout not in state.calls)
        own = {scenes.bout_of(state, self.scene)} - {call.bout for call in state.calls}
        bouts = dict.fromkeys([*islice(uncalled, MOST_BOUTS_OFFERED), *filter(None, own)])
        cards = [bout_card(self.vantage, bout) for bout in bouts]
        for day in range(state.today, state.days + 1):
            before = [
                (
                    self._key(self._before(card.number, self.scene)),
                    f"Before bout {card.number}: {card.matchup}",
                )
                for card in cards
                if card.day == day and not card.is_bye
            ]
            start = f"start-{day}", f"At the start of day {day}"
            yield f"Day {day}", [start, *before, (f"evening-{day}", f"In the evening of day {day}")]
