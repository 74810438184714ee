"""Settings, all from the environment. Importing them writes nothing to disk."""

import os
from importlib.util import find_spec
from typing import Any

import dj_database_url
from django.utils.functional import lazy

from jousting.refusal import Refusal
from tournament import addresses, folders
from tournament.limits import LARGEST_ROSTER, MOST_KNIGHTS

DEBUG = os.environ.get("TILTYARD_DEBUG") == "1"
SECRET_KEY = os.environ.get("TILTYARD_SECRET_KEY") or lazy(folders.secret_key, str)()

# On a laptop, `serve` and "Let phones in" set these, and add the hosts that they allow.
LAN = False
FORMER_LAN_ADDRESS = ""
PUBLIC_URL = ""
ALLOWED_HOSTS = list(addresses.LOOPBACK)
CSRF_TRUSTED_ORIGINS: list[str] = []

# Hosted, many game masters have accounts. Otherwise there is one, who signs in by a printed link.
HOSTED = bool(os.environ.get("TILTYARD_HOSTED_URL"))
OPEN_SIGN_UP = os.environ.get("TILTYARD_OPEN_SIGN_UP") == "1"
if HOSTED:
    PUBLIC_URL, _host = addresses.read_public_url(
        os.environ["TILTYARD_HOSTED_URL"], given_as="TILTYARD_HOSTED_URL"
    )
    ALLOWED_HOSTS.append(_host)
    CSRF_TRUSTED_ORIGINS.append(PUBLIC_URL)
    if len(os.environ.get("TILTYARD_SECRET_KEY", "")) < 50:
        raise Refusal(
            "A hosted site needs TILTYARD_SECRET_KEY: at least 50 random characters, "
            "the same for every process."
        )
if PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # HSTS for subdomains, and preloading, bind other sites: they are for the domain's owner to set.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# Tests put a stand-in here. No page can set it.
DISCORD_API = (os.environ.get("TILTYARD_DISCORD_API") or "https://discord.com/api/v10").rstrip("/")

INSTALLED_APPS = [
    # First, so that its `runserver` is the one used.
    "tournament",
    "jousting",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "tournament.middleware.CompressText",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "tournament.middleware.guard_responses",
    "tournament.middleware.drop_unstorable_cookies",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]

ROOT_URLCONF = "tournament.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [folders.ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": ["tournament.templatetags.tiltyard", "tournament.templatetags.live"],
        },
    }
]
FORM_RENDERER = "tournament.forms.base.Renderer"

SQLITE: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": folders.data_folder() / "tiltyard.sqlite3",
    "CONN_MAX_AGE": None,
    "OPTIONS": {
        # Take the write lock at the start: upgrading to it later fails instead of waiting.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    },
}


def postgres_at(url: str) -> dict[str, Any]:
    refusal = Refusal("Give DATABASE_URL as postgres://user:password@host/name.")
    try:
        database = dj_database_url.parse(url, conn_max_age=600, conn_health_checks=True)
    except ValueError as error:
        raise refusal from error
    if database["ENGINE"] != "django.db.backends.postgresql":
        raise refusal
    if not find_spec("psycopg"):
        raise Refusal("DATABASE_URL needs the PostgreSQL driver: install tiltyard[postgres].")
    # Without these, a database that has vanished would hold every thread for minutes.
    patience = {"connect_timeout": 5, "tcp_user_timeout": 10_000}
    return {**database, "OPTIONS": {**patience, **database.get("OPTIONS", {})}}


DATABASES = {"default": postgres_at(_url) if (_url := os.environ.get("DATABASE_URL")) else SQLITE}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Served straight from the package, so that there is nothing to collect or build.
# An upgrade changes the address, so browsers may keep the files for good.
STATIC_URL = f"/static/{folders.static_fingerprint()}/"
WHITENOISE_MAX_AGE = 0 if DEBUG else 365 * 24 * 60 * 60
STATICFILES_DIRS = [folders.ASSETS / "static"]
WHITENOISE_USE_FINDERS = True

LOGIN_URL = "signed-out"
LOGIN_REDIRECT_URL = "home"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "tournament.actions.accounts.WithdrawSignInLinks"},
]
AUTHENTICATION_BACKENDS = [
    "tournament.views._sessions.DirectBackend",
    "django.contrib.auth.backends.ModelBackend",
]
# Cookies ignore ports, so Django's usual names would clash with other sites on this machine.
SESSION_COOKIE_NAME = "tiltyard_session"
CSRF_COOKIE_NAME = "tiltyard_csrf"
if not HOSTED:
    # With several processes, signing out of one would leave the session in the others' memory.
    SESSION_ENGINE = "django.contrib.sessions.backends.cached_db"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
CSRF_FAILURE_VIEW = "tournament.views.errors.form_expired"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
SECURE_REFERRER_POLICY = "same-origin"

DATA_UPLOAD_MAX_MEMORY_SIZE = 2 * LARGEST_ROSTER
# The import table posts every cell of every knight, and a folder of sheets has a file for each.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 24 * MOST_KNIGHTS
DATA_UPLOAD_MAX_NUMBER_FILES = MOST_KNIGHTS

USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "tournament.logs.WithoutSecrets"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.server": {"handlers": ["console"], "level": "INFO", "propagate": False},
    },
}
