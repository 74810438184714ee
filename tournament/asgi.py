"""The site as uvicorn runs it: Django on small pools of threads, with the streams beside it."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tournament.settings")
site = get_wsgi_application()

from tournament._discord.courier import Courier  # noqa: E402  (models need Django set up)
from tournament.live.server import in_front_of  # noqa: E402

application = in_front_of(site, with_presses=True)
Courier().start()
