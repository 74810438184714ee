"""Writing a scene, and choosing its place in the running order."""

from dataclasses import replace

from django import forms
from django.http import QueryDict

from tournament.forms import _placing
from tournament.forms.base import Form, NameField, NoteField, knight_choices, offer
from tournament.limits import LONGEST_SCENE
from tournament.progress.story import Scene
from tournament.reports import agenda
from tournament.reports.vantage import Vantage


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
    when = _placing.when_field()
    knights = forms.TypedMultipleChoiceField(
        label="Knights concerned", coerce=int, required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, data: QueryDict | None, vantage: Vantage, scene: Scene | None) -> None:
        self.state = vantage.state
        self.scene = scene or self._next_up()
        when = _placing.key_of(self.state, self.scene)
        super().__init__(data, initial={**vars(self.scene), "when": when})
        self.fields["title"].widget.attrs["autofocus"] = not scene
        offer(self, "knights", knight_choices(vantage.knights()))
        if any(entrant.alias for entrant in self.state.entrants.values()):
            unmasking = "Tick a mystery knight here, and the scene will have an Unmask button."
            self.fields["knights"].help_text = unmasking
        played = self.state.played.get(self.scene.number)
        self.is_played = bool(played and not played.is_skipped)
        if self.is_played:
            del self.fields["when"]
        else:
            offer(self, "when", _placing.places_for(vantage, self.scene))
        if scene:
            self.keep_untouched()

    def written(self) -> Scene:
        data = self.cleaned_data
        scene = replace(self.scene, title=data["title"], text=data["text"], note=data["note"])
        scene = replace(scene, knights=tuple(data["knights"]))
        if self.is_played:
            return scene
        return _placing.placed_at(self.state, scene, data["when"])

    def _next_up(self) -> Scene:
        """Before the next bout that has not been called, or else this evening."""
        scene = Scene(0, "", self.state.today, is_evening=self.state.is_drawn)
        bout = agenda.next_to_call(self.state)
        return _placing.before(self.state, scene, bout) if bout else scene
