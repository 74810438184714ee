"""From a roll to the screens of viewers who do as live.js does: listen, then fetch the page."""

import asyncio
import re
import resource
import subprocess
from statistics import median, quantiles
from time import perf_counter

from tests.benchmarks.bench import Figure, ms, next_question

ROLLS = 12
LIVE = "Accept-Encoding: gzip\r\nHX-Request: true\r\nHX-Trigger: live\r\n"


class Viewer:
    def __init__(self, port, path):
        self.port, self.path = port, path

    async def arrive(self):
        self.events, self.stream = await asyncio.open_connection("127.0.0.1", self.port)
        self.pages, self.asking = await asyncio.open_connection("127.0.0.1", self.port)
        self.stream.write(f"GET {self.path}events HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        self.version = 0
        await self.see(1)

    async def see(self, version):
        """Returns when the page had all come."""
        while self.version < version:
            await self.events.readuntil(b"data: ")
            self.version = int(await self.events.readline())
        if self.pages.at_eof():
            self.asking.close()
            self.pages, self.asking = await asyncio.open_connection("127.0.0.1", self.port)
        self.asking.write(f"GET {self.path} HTTP/1.1\r\nHost: localhost\r\n{LIVE}\r\n".encode())
        head = await self.pages.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 200"), head
        await self.pages.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        return perf_counter()

    def leave(self):
        self.stream.close()
        self.asking.close()


def roll_to_screens(bench):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, most_files))
    # So that the memory is these viewers', and not that of earlier rows.
    bench.restart()
    for count, target in ((10, 0.15), (1000, 1)):
        table = bench.table(bench.tournament(64, rolls_for_others=False))
        delays, (own, workers) = asyncio.run(_watch(table, bench.server, count))
        worst = quantiles(delays, n=20)[-1]
        measured = f"95% within {ms(worst)}, median {ms(median(delays))}"
        work = f"From a roll to {count:,} viewers' screens"
        yield Figure(work, measured, f"95% within {ms(target)}", worst <= target)
    measured = f"{own + workers:.0f} MB, of which {workers:.0f} MB in worker processes"
    yield Figure("Memory, 1,000 viewers", measured, "≤ 150 MB", own + workers <= 150)


async def _watch(table, server, count):
    viewers, delays = [Viewer(server.port, table.spectators_path) for _ in range(count)], []
    await asyncio.gather(*(viewer.arrive() for viewer in viewers))
    for _ in range(ROLLS):
        form, version = next_question(table), table.page().version
        # Calling a bout is a change too, and is seen before the clock starts.
        await asyncio.gather(*(viewer.see(version) for viewer in viewers))
        began = perf_counter()
        rolling = asyncio.to_thread(table.game_master.submit, form, **form.buttons)
        _, *seen = await asyncio.gather(rolling, *(viewer.see(version + 1) for viewer in viewers))
        delays += [moment - began for moment in seen]
    memory = _megabytes(server.process.pid)
    for viewer in viewers:
        viewer.leave()
    return delays, memory


def _megabytes(pid):
    """Resident in the process, and in its children."""
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    processes = [[int(column) for column in line.split()] for line in listing.splitlines()]
    return [sum(row[2] for row in processes if row[at] == pid) * 1024 / 1e6 for at in (0, 1)]
