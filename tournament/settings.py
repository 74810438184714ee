"""Settings, all from the environment. Importing them writes nothing to disk."""

import os

import dj_database_url
from django.utils.functional import SimpleLazyObject

from tournament import folders

DEBUG = os.environ.get("TILTYARD_DEBUG") == "1"
SECRET_KEY = SimpleLazyObject(folders.secret_key)

INSTALLED_APPS = ["django.contrib.auth", "django.contrib.contenttypes", "jousting", "tournament"]
DATABASES = {"default": dj_database_url.config(default="sqlite://:memory:")}
