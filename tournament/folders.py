"""Where the program's own files and the user's data are."""

import logging
import os
import re
import secrets
from functools import cache
from hashlib import sha256
from pathlib import Path

import django_htmx
from platformdirs import user_data_path

from jousting.refusal import Refusal

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
SOUND_KEY = re.compile(rb"[ -~]{32,}\s*")

logger = logging.getLogger(__name__)


def static_fingerprint() -> str:
    """Changes with any static file, and is the same on every machine that has the same files."""
    fingerprint = sha256()
    for folder in (ASSETS / "static", Path(django_htmx.__file__).parent / "static"):
        for file in sorted(folder.rglob("*.*")):
            fingerprint.update(file.read_bytes())
    return fingerprint.hexdigest()[:12]


def data_folder() -> Path:
    chosen = os.environ.get("TILTYARD_HOME")
    # Resolved, because Python from the Microsoft Store keeps the folder elsewhere than it says.
    return (Path(chosen).expanduser() if chosen else user_data_path("tiltyard", False)).resolve()


def make_data_folder() -> Path:
    folder = data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


@cache
def secret_key() -> str:
    """The installation's key, made when first needed. Replacing it only signs people out."""
    path = data_folder() / "secret-key"
    try:
        make_data_folder()
        stored = path.read_bytes() if path.exists() else b""
        if not SOUND_KEY.fullmatch(stored):
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50), encoding="ascii")
            if stored:
                logger.warning("%s was damaged and has been replaced. Sign in again.", path)
        return path.read_text(encoding="ascii")
    except OSError as error:
        raise Refusal(f"{path} cannot be read or written: {error.strerror}.") from error
