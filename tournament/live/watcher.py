"""Watches the versions of the tournaments being viewed, with one task for the whole process."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from tournament.live.versions import Versions
from tournament.models.tournament import version_raised

POLL_SECONDS = 0.1
"""Only for changes made by another process: this one's wake the watcher at once."""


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
    def __init__(self, versions: Versions) -> None:
        self._versions = versions
        self._viewers: dict[str, set[Viewer]] = {}
        self._task: asyncio.Task[None] | None = None
        self._woken = asyncio.Event()
        self.viewer_count = 0

    def viewers_of(self, token: str) -> int:
        return len(self._viewers.get(token, ()))

    @contextmanager
    def viewing(self, token: str) -> Iterator[Viewer]:
        viewer = Viewer()
        self._viewers.setdefault(token, set()).add(viewer)
        self.viewer_count += 1
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._watch())
        self._woken.set()
        try:
            yield viewer
        finally:
            self.viewer_count -= 1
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
                await self._spread_news()
                with suppress(TimeoutError):
                    async with asyncio.timeout(POLL_SECONDS):
                        await self._woken.wait()
        finally:
            version_raised.disconnect(wake)

    async def _spread_news(self) -> None:
        tokens = list(self._viewers)
        found = await self._versions.of(tokens)
        if found is None:
            return
        for token in tokens:
            for viewer in self._viewers.get(token, ()):
                viewer.tell(found.get(token))
