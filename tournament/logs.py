"""Links are credentials, so they are kept out of the logs."""

import logging
import re

SECRET_PATH = re.compile(r"(/(?:t|p|sign-in)/)[\w-]+")


class WithoutSecrets(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return SECRET_PATH.sub(r"\1…", super().format(record))
