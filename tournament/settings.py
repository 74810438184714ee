"""Settings, all from the environment. Importing them writes nothing to disk."""

import os
from typing import Any

import dj_database_url
from django.utils.functional import lazy

from tournament import addresses, folders
from tournament.limits import LARGEST_ROSTER, MOST_KNIGHTS

DEBUG = os.environ.get("TILTYARD_DEBUG") == "1"
SECRET_KEY = lazy(folders.secret_key, str)()

# `serve` sets these from its flags, and adds the hosts that they allow.
LAN = False
FORMER_LAN_ADDRESS = ""
PUBLIC_URL = ""
ALLOWED_HOSTS = list(addresses.LOOPBACK)
CSRF_TRUSTED_ORIGINS: list[str] = []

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
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "tournament.middleware.guard_responses",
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
            "builtins": ["tournament.templatetags.tiltyard"],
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
DATABASES = {
    "default": dj_database_url.config(conn_max_age=600, conn_health_checks=True)
    if os.environ.get("DATABASE_URL")
    else SQLITE
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Served straight from the package, so that there is nothing to collect or build.
STATIC_URL = "/static/"
STATICFILES_DIRS = [folders.ASSETS / "static"]
WHITENOISE_USE_FINDERS = True

LOGIN_URL = "signed-out"
# Cookies ignore ports, so Django's usual names would clash with other sites on this machine.
SESSION_COOKIE_NAME = "tiltyard_session"
CSRF_COOKIE_NAME = "tiltyard_csrf"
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
