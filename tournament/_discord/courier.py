"""The thread that sends, one in each server process."""

import atexit
import logging
from threading import Event, Thread

from django.db import connection
from django.utils import timezone

from tournament._discord.sending import send_what_is_due
from tournament.models._post import letter_due
from tournament.outages import is_outage

SECONDS_BETWEEN_LOOKS = 5
"""Only for what another process has left: this one's letters wake the courier at once."""
SECONDS_TO_FINISH = 3

logger = logging.getLogger(__name__)


class Courier(Thread):
    def __init__(self) -> None:
        super().__init__(name="courier", daemon=True)
        self._woken = Event()
        self._is_stopping = False

    def start(self) -> None:
        letter_due.connect(self._wake)
        atexit.register(self.finish)
        super().start()

    def finish(self) -> None:
        """A message that was cut off on its way might be sent twice."""
        self._is_stopping = True
        self._woken.set()
        self.join(SECONDS_TO_FINISH)

    def run(self) -> None:
        while not self._is_stopping:
            self._woken.clear()
            if (seconds := self._make_a_round()) > 0:
                connection.close()
                self._woken.wait(seconds)
        connection.close()

    def _wake(self, **_: object) -> None:
        self._woken.set()

    def _make_a_round(self) -> float:
        """Returns how long to rest."""
        try:
            if soonest := send_what_is_due():
                return min((soonest - timezone.now()).total_seconds(), SECONDS_BETWEEN_LOOKS)
        except Exception as error:
            # The requests report an outage, and the letters will keep.
            if not is_outage(error):
                logger.exception("Sending to Discord failed, and will be tried again.")
        return SECONDS_BETWEEN_LOOKS
