"""A tournament's name, house rules and ways of playing."""

from django.conf import settings as site_settings
from django.http import HttpResponse

from tournament.actions import setup
from tournament.forms.tournaments import SettingsForm
from tournament.views.access import form_page
from tournament.views.answers import submitted
from tournament.views.visit import Visit


@form_page
def settings(visit: Visit) -> HttpResponse:
    form = SettingsForm(visit.data, visit.vantage)
    if submitted(form, lambda: setup.change_settings(visit.hand, form.settings())):
        visit.say("Settings saved.")
        return visit.go("bracket")
    is_owner = visit.tournament.owner_id == visit.request.user.pk
    return visit.render(
        "settings/settings.html",
        {"form": form, "is_owner": is_owner, "hosted": site_settings.HOSTED},
    )
