"""The product's settings, kept away from the user's own data."""

import atexit
import os
import tempfile

for name in ("DATABASE_URL", "TILTYARD_HOSTED_URL", "TILTYARD_OPEN_SIGN_UP", "TILTYARD_DEBUG"):
    os.environ.pop(name, None)
home = tempfile.TemporaryDirectory(prefix="tiltyard-tests-", ignore_cleanup_errors=True)
atexit.register(home.cleanup)
os.environ["TILTYARD_HOME"] = home.name

from tournament.settings import *  # noqa: E402, F403
from tournament.settings import postgres_at  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# A server on which the tests may create databases. `.ci/postgres` starts one.
if url := os.environ.get("TILTYARD_TEST_POSTGRES"):
    DATABASES = {"default": postgres_at(url)}
