"""One task for the whole process, which reads the versions that its viewers are waiting on."""

import asyncio
import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from django.db import Error, connection

from tournament.models import Tournament
from tournament.models.tournament import version_raised

POLL_SECONDS = 0.25
"""Only for changes made by another process: this one's wake the watcher at once."""

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Viewer:
    """Holds only the latest version, so a stalled viewer costs nothing and delays nobody."""

    version: int | None = None
    is_ended: bool = False
    news: asyncio.Event = field(default_factory=asyncio.Event)

    def tell(self, version: int | None) -> None:
        """None ends the stream."""
        if version is None or version != self.version:
            self.version, self.is_ended = version, self.is_ended or version is None
            self.news.set()


class Watcher:
    def __init__(self) -> None:
        self._viewers: dict[str, set[Viewer]] = {}
        self._task: asyncio.Task[None] | None = None
        self._woken = asyncio.Event()
        # One thread, and so one database connection, however many are watching.
        self._reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="watcher")

    @contextmanager
    def viewing(self, token: str) -> Iterator[Viewer]:
        viewer = Viewer()
        self._viewers.setdefault(token, set()).add(viewer)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._watch())
        self._woken.set()
        try:
            yield viewer
        finally:
            self._viewers[token].discard(viewer)
            if not self._viewers[token]:
                del self._viewers[token]

    def end_all(self) -> None:
        for viewers in self._viewers.values():
            for viewer in viewers:
                viewer.tell(None)

    async def _watch(self) -> None:
        loop = asyncio.get_running_loop()

        def wake(**_: object) -> None:
            loop.call_soon_threadsafe(self._woken.set)

        version_raised.connect(wake)
        try:
            while self._viewers:
                self._woken.clear()
                await self._spread_news(loop)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._woken.wait(), POLL_SECONDS)
        finally:
            version_raised.disconnect(wake)

    async def _spread_news(self, loop: asyncio.AbstractEventLoop) -> None:
        tokens = list(self._viewers)
        versions = await loop.run_in_executor(self._reader, _read_versions, tokens)
        for token in tokens if versions is not None else ():
            for viewer in self._viewers.get(token, ()):
                viewer.tell((versions or {}).get(token))


def _read_versions(tokens: list[str]) -> dict[str, int] | None:
    try:
        watched = Tournament.objects.kept().filter(token__in=tokens)
        return dict(watched.values_list("token", "version"))
    except Error as error:
        logger.warning("The database did not answer: %s", error)
        connection.close()
        return None
