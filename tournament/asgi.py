"""The site as uvicorn runs it: Django on small pools of threads, with the streams beside it."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tournament.settings")
site = get_wsgi_application()

# ruff: noqa: E402  (models need Django set up)
from tournament.live.bodies import WithWholeBodies
from tournament.live.lanes import Lanes
from tournament.live.sharing import WithSharedAnswers
from tournament.live.stream import WithStreams
from tournament.live.versions import Versions
from tournament.live.watcher import Watcher

versions = Versions()
application = WithStreams(
    WithSharedAnswers(WithWholeBodies(Lanes(site)), versions), Watcher(versions)
)
