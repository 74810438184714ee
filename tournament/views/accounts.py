"""Signing in to a hosted site, and passwords. Django's own views do the work."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse_lazy
from django.views.decorators.http import require_http_methods

from tournament.forms.accounts import ChangePasswordForm, NewPasswordForm, SignInForm
from tournament.views._sessions import DIRECT, start_session
from tournament.views.throttling import forgive, throttled


@require_http_methods(["GET", "HEAD", "POST"])
def signed_out(request: HttpRequest) -> HttpResponseBase:
    if request.user.is_authenticated:
        return HttpResponseRedirect(SignIn(request=request).get_success_url())
    if settings.HOSTED:
        return throttled(SignIn.as_view())(request)
    return render(request, "site/signed_out.html", status=405 if request.method == "POST" else 200)


class SignIn(auth.LoginView):
    template_name = "accounts/sign_in.html"
    form_class = SignInForm

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(open_sign_up=settings.OPEN_SIGN_UP, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        forgive(self.request)
        start_session(self.request, form.get_user())
        return HttpResponseRedirect(self.get_success_url())


class ChangePassword(auth.PasswordChangeView):
    template_name = "accounts/password.html"
    form_class = ChangePasswordForm
    success_url = reverse_lazy("home")

    def form_valid(self, form: Any) -> HttpResponse:
        forgive(self.request)
        messages.success(self.request, "Password changed. Your other devices are signed out.")
        return super().form_valid(form)


class ResetPassword(auth.PasswordResetConfirmView):
    template_name = "accounts/password.html"
    form_class = NewPasswordForm
    post_reset_login = True
    post_reset_login_backend = DIRECT
    success_url = reverse_lazy("home")
