"""The addresses that only a hosted site has."""

from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.auth.views import LogoutView
from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import URLPattern, path

from tournament.views import accounts, co_game_masters, invitations
from tournament.views.throttling import AnyView, throttled


def hosted(route: str, view: AnyView, name: str) -> URLPattern:
    @wraps(view)
    def if_hosted(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if not settings.HOSTED:
            raise Http404
        return view(request, **kwargs)

    return path(route, if_hosted, name=name)


CO_GAME_MASTERS = "tournaments/<int:pk>/co-game-masters/"

urlpatterns = [
    hosted("sign-up/", throttled(invitations.sign_up), "sign-up"),
    hosted("join/<slug:token>/", throttled(invitations.join), "join"),
    hosted("sign-out/", LogoutView.as_view(next_page="signed-out"), "sign-out"),
    hosted("password/", throttled(accounts.ChangePassword.as_view()), "change-password"),
    hosted("reset/<slug:uidb64>/<slug:token>/", accounts.ResetPassword.as_view(), "reset-password"),
    hosted(CO_GAME_MASTERS, co_game_masters.seats, "co-game-masters"),
    hosted(f"{CO_GAME_MASTERS}withdraw/", co_game_masters.withdraw, "withdraw-invitations"),
    hosted(f"{CO_GAME_MASTERS}<int:user>/remove/", co_game_masters.remove, "remove-co-game-master"),
    hosted(f"{CO_GAME_MASTERS}leave/", co_game_masters.leave, "leave-tournament"),
]
