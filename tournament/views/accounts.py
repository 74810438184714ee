"""Signing in to a hosted site, and passwords. Django's own views do the work."""

from collections.abc import Callable
from functools import wraps
from ipaddress import IPv6Address, IPv6Network
from typing import Any
from unicodedata import normalize

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.http import require_http_methods

from tournament.actions import accounts
from tournament.forms.accounts import ChangePasswordForm, NewPasswordForm, SignInForm

AnyView = Callable[..., HttpResponseBase]


def throttled(view: AnyView) -> AnyView:
    """For a view that checks or hashes a password on every post."""

    @wraps(view)
    def counted(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if request.method == "POST":
            try:
                accounts.count_attempt(*_who_is_trying(request))
            except accounts.Throttled as refusal:
                return render(request, "accounts/throttled.html", {"why": refusal}, status=429)
        return view(request, **kwargs)

    return counted


@require_http_methods(["GET", "HEAD", "POST"])
def signed_out(request: HttpRequest) -> HttpResponseBase:
    if request.user.is_authenticated:
        return redirect("home")
    if settings.HOSTED:
        return throttled(SignIn.as_view())(request)
    return render(request, "site/signed_out.html", status=405 if request.method == "POST" else 200)


class SignIn(auth.LoginView):
    template_name = "accounts/sign_in.html"
    form_class = SignInForm

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(open_sign_up=settings.OPEN_SIGN_UP, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        accounts.forgive_attempts(*_who_is_trying(self.request))
        return super().form_valid(form)


class ChangePassword(auth.PasswordChangeView):
    template_name = "accounts/password.html"
    form_class = ChangePasswordForm
    success_url = reverse_lazy("home")

    def form_valid(self, form: Any) -> HttpResponse:
        accounts.forgive_attempts(*_who_is_trying(self.request))
        messages.success(self.request, "Password changed. Your other devices are signed out.")
        return super().form_valid(form)


class ResetPassword(auth.PasswordResetConfirmView):
    template_name = "accounts/password.html"
    form_class = NewPasswordForm
    post_reset_login = True
    success_url = reverse_lazy("home")


def _who_is_trying(request: HttpRequest) -> tuple[str, str]:
    # As the form will read it, so that no other spelling gets tries of its own.
    typed = normalize("NFKC", request.POST.get("username", "").strip()[:150])
    name = request.user.get_username() or typed
    return name, _network_of(request.META.get("REMOTE_ADDR", ""))


def _network_of(address: str) -> str:
    """One IPv6 customer has a whole /64 to send from."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
