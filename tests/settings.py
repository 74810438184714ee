"""The product's settings, kept away from the user's own data folder."""

import atexit
import os
import tempfile

home = tempfile.TemporaryDirectory(prefix="tiltyard-tests-", ignore_cleanup_errors=True)
atexit.register(home.cleanup)
os.environ["TILTYARD_HOME"] = home.name

from tournament.settings import *  # noqa: E402, F403
