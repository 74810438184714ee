"""The site as uvicorn runs it: Django on a small pool of threads, with the streams beside it."""

import os

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tournament.settings")
site = get_wsgi_application()

from tournament.live.stream import WithStreams  # noqa: E402  (models need Django set up)

application = WithStreams(WSGIMiddleware(site, workers=8))  # type: ignore[arg-type]
