"""What goes into the logs. Links are credentials, so they are kept out."""

import logging
import re

from tournament.outages import is_outage

SECRET_PATH = re.compile(r"(/(?:t|p|sign-in|join|reset/[\w-]+|webhooks/\d+)/)[\w-]+")


class WithoutSecrets(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        # In an outage every request fails alike, and tracebacks would bury the cause.
        text = f"{record.getMessage()}: {error}" if is_outage(error) else super().format(record)
        return SECRET_PATH.sub(r"\1…", text)
