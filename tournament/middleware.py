"""Middleware for security headers, cookies and compression."""

import re
from collections.abc import Callable
from gzip import GzipFile
from io import BytesIO
from secrets import randbelow

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

View = Callable[[HttpRequest], HttpResponse]

SESSION_KEY = re.compile("[a-z0-9]{1,40}")
PAGE_COMPRESSION = 3
GUARDS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'",
    "Cache-Control": "private, no-cache",
    "X-Robots-Tag": "noindex",
}


def drop_unstorable_cookies(get_response: View) -> View:
    """Django looks a session's key up as it comes: PostgreSQL fails on a NUL, and caches warn."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not SESSION_KEY.fullmatch(request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")):
            request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)
        return get_response(request)

    return middleware


def guard_responses(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        for name, value in GUARDS.items():
            response.headers.setdefault(name, value)
        # One server can be reached by HTTPS through a tunnel and by plain HTTP on the LAN.
        if request.is_secure():
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    return middleware


class CompressText(GZipMiddleware):
    """Fonts, pictures, PDFs and workbooks are compressed already."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        media_type = response.get("Content-Type", "").partition(";")[0]
        if media_type == "text/html" and isinstance(response, HttpResponse):
            return self._quickly(request, response)
        if media_type.startswith("text/") or media_type.endswith(("/json", "+xml")):
            return super().process_response(request, response)
        return response

    def _quickly(self, request: HttpRequest, page: HttpResponse) -> HttpResponse:
        """Django's level cannot be set, and would take a tenth of a roll's time."""
        patch_vary_headers(page, ["Accept-Encoding"])
        if page.content and "gzip" in request.headers.get("Accept-Encoding", ""):
            # As Django does, a name of random length keeps the size from giving secrets away.
            name, packed = "a" * randbelow(self.max_random_bytes), BytesIO()
            with GzipFile(name, "wb", PAGE_COMPRESSION, packed, mtime=0) as file:
                file.write(page.content)
            page.content = packed.getvalue()
            page["Content-Encoding"], page["Content-Length"] = "gzip", len(page.content)
        return page
