"""The product's settings, kept away from the user's own data and from Discord."""

import atexit
import os
import socket
import tempfile

for name in ("DATABASE_URL", "TILTYARD_HOSTED_URL", "TILTYARD_OPEN_SIGN_UP", "TILTYARD_DEBUG"):
    os.environ.pop(name, None)
home = tempfile.TemporaryDirectory(prefix="tiltyard-tests-", ignore_cleanup_errors=True)
atexit.register(home.cleanup)
os.environ["TILTYARD_HOME"] = home.name
# Held and never listened on, so that it refuses whoever has not been given a stand-in.
no_discord = socket.socket()
no_discord.bind(("127.0.0.1", 0))
atexit.register(no_discord.close)
os.environ["TILTYARD_DISCORD_API"] = f"http://127.0.0.1:{no_discord.getsockname()[1]}/api/v10"
os.environ["no_proxy"] = ",".join(filter(None, [os.environ.get("no_proxy"), "127.0.0.1"]))

from tournament.settings import *  # noqa: E402, F403
from tournament.settings import postgres_at  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# A server on which the tests may create databases. `.ci/postgres` starts one.
if url := os.environ.get("TILTYARD_TEST_POSTGRES"):
    DATABASES = {"default": postgres_at(url)}
