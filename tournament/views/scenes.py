"""Writing and playing scenes."""

from django.http import HttpResponse

from tournament.actions import scenes
from tournament.forms.scenes import SceneForm
from tournament.views.access import button, form_page
from tournament.views.answers import see_other, submitted
from tournament.views.visit import Visit


@form_page
def write(visit: Visit, scene: int | None = None) -> HttpResponse:
    # One that was deleted in another tab is written afresh, so that nothing typed is lost.
    known = visit.vantage.state.scenes.get(scene or 0)
    if scene and not known and visit.data is None:
        return visit.go("programme")
    form = SceneForm(visit.data, visit.vantage, known)
    plays_now = "play" in visit.request.POST
    if not submitted(form, lambda: scenes.write(visit.hand, form.written(), plays_now=plays_now)):
        return visit.render("scenes/write.html", {"form": form})
    if plays_now or (form.written().day == visit.vantage.today and visit.vantage.is_drawn):
        visit.say("The scene is on everyone’s screen." if plays_now else "The scene is saved.")
        return visit.go("bracket")
    return see_other(f"{visit.url('programme')}#day-{form.written().day}")


@button
def play(visit: Visit, scene: int) -> HttpResponse:
    is_skipped = "skip" in visit.request.POST
    scenes.play(visit.hand, scene, is_skipped=is_skipped)
    return visit.go_back() if is_skipped else visit.go("bracket")


@button
def delete(visit: Visit, scene: int) -> HttpResponse:
    scenes.delete(visit.hand, scene)
    return visit.go("programme")
