"""How any view answers a post, inside a tournament or not."""

from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django_htmx.http import replace_url

from jousting.refusal import Refusal
from tournament.actions.journal import Repeated
from tournament.forms.base import BaseForm


def submitted(form: BaseForm, act: Callable[[], object]) -> bool:
    """Act on a form that is valid. A refusal goes back on it, with all that was typed."""
    if not form.is_valid():
        return False
    try:
        act()
    except Repeated:
        pass
    except Refusal as refusal:
        form.refuse(refusal)
        return False
    return True


def render_page(request: HttpRequest, template: str, context: Mapping[str, Any]) -> HttpResponse:
    """A page in answer to a POST is a form with errors: success is a redirect."""
    if request.method != "POST":
        return render(request, template, context)
    return replace_url(render(request, template, context, status=422), False)


def accepted(page: HttpResponse, url: str) -> HttpResponse:
    """For the few posts whose success is answered with a page, which belongs at `url`."""
    page.status_code = 200
    return replace_url(page, url)


def attachment(name: str, content: bytes | str, media_type: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(as_attachment=True, filename=name)}
    return HttpResponse(content, content_type=media_type, headers=headers)


def see_other(url: str) -> HttpResponse:
    return HttpResponseRedirect(url, status=303)


def stamp_of(request: HttpRequest) -> str:
    """The same for both halves of a double click, and for nothing else.

    Django masks the CSRF token afresh for every page, so only the same form on the same showing of
    a page posts the same body.
    """
    if "csrfmiddlewaretoken" not in request.POST:
        return ""
    return sha256(repr((request.path, sorted(request.POST.lists()))).encode()).hexdigest()
