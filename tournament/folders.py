"""Where the program's own files and the user's data are."""

import os
import secrets
from functools import cache
from hashlib import sha256
from pathlib import Path

import django_htmx
from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent


def static_fingerprint() -> str:
    """Changes with any static file, and is the same on every machine that has the same files."""
    fingerprint = sha256()
    for folder in (ASSETS / "static", Path(django_htmx.__file__).parent / "static"):
        for file in sorted(folder.rglob("*.*")):
            fingerprint.update(file.read_bytes())
    return fingerprint.hexdigest()[:12]


def data_folder() -> Path:
    chosen = os.environ.get("TILTYARD_HOME")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("tiltyard", False)


def make_data_folder() -> Path:
    folder = data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


@cache
def secret_key() -> str:
    """The installation's key, made the first time that something needs it."""
    path = make_data_folder() / "secret-key"
    if not path.exists() or not path.stat().st_size:
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(50), encoding="ascii")
    return path.read_text(encoding="ascii")
