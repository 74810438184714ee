"""One table's rolls, while others keep the server busy."""

from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from statistics import median
from threading import Event
from time import sleep

from tests.benchmarks.bench import Figure, Regular, Roller, ms, timed
from tests.benchmarks.pages import USUAL
from tests.factories import finish
from tests.tournament.hosting.visitors import Form, Visitor
from tournament.exports import KINDS
from tournament.progress.draw import DrawOrder, Seeding
from tournament.wording import counted

LARGEST = 1024
BETWEEN_ROLLS = 0.1


def beside_large_work(bench):
    roller = Roller(bench.table(bench.tournament(4 * USUAL, rolls_for_others=False)))
    roller.roll()
    other = Visitor(bench.server, bench.game_master.cookies)
    large = bench.tournament(LARGEST, drawn=False)
    path = large.get_absolute_url()

    def form(action):
        return Form(action, {"csrfmiddlewaretoken": other.cookies["tiltyard_csrf"]})

    def press(below, **fields):
        before = large.version
        assert other.post(form(path + below), **fields).status == 303
        large.refresh_from_db()
        assert large.version > before, below

    def figure(work, doing):
        seconds, waits = _rolls_during(roller, doing)
        measured = (
            f"{ms(max(waits))} at the most, of {counted(len(waits), 'roll')} in {seconds:.1f} s"
        )
        return Figure(f"One table's roll while another {work}", measured, "≤ 1 s", max(waits) <= 1)

    def restore():
        assert other.upload(form("/tournaments/restore/"), archive=archive).status == 303

    def play():
        field = "--ruleset=gurps", f"--generate={LARGEST}", "--format=swiss", "--seed=1"
        bench.server.run("play", *field, "--save", "--json").check_returncode()

    draw = other.get(f"{path}draw/").form("/draw/").fields | {"format": "swiss"}
    yield figure(f"draws {LARGEST:,} knights", lambda: press("draw/", **draw))
    yield figure("rides their Swiss in a day", lambda: press("ride/", day=1, with_players=""))
    archive = other.get(f"{path}export/archive/").body
    yield figure(f"restores its archive of {len(archive) / 1e6:.0f} MB", restore)
    yield figure("undoes that day", lambda: press("undo/", action=large.actions.last_done()))
    yield figure("runs `play --save` for the same", play)


def _rolls_during(roller, work):
    waits = []
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(timed, work)
        while not (waits and working.done()):
            # Calling the next bout waits for the same lock, so it is timed too.
            waits.append(timed(roller.roll))
            sleep(BETWEEN_ROLLS)
    return working.result(), waits


def beside_exports(bench):
    table = bench.table(bench.tournament(USUAL, rolls_for_others=False))
    roller, reader = Roller(table), Regular(bench.server)
    order = DrawOrder(Seeding.ROSTER, "swiss")
    exported = finish(bench.tournament(USUAL, days=3, draw=order))

    def roll():
        return median(timed(roller.answer, roller.question()) for _ in range(60))

    def results():
        waits = []
        for _ in range(15):
            roller.roll()
            waits.append(timed(reader.get, f"{table.spectators_path}results.json"))
        return max(waits)

    path = exported.get_absolute_url()
    own = Regular(bench.server, bench.game_master.cookies)
    own.get(f"{path}export/csv/")
    alone = roll()
    beside = _during(roll, own, (f"{path}export/{kind}/" for kind in cycle(KINDS)))
    measured = f"{ms(beside)}, {beside / alone:.1f} × the {ms(alone)} alone"
    yield Figure(
        "A roll while every export is made in turn", measured, "≤ 2 ×", beside <= 2 * alone
    )

    # Their addresses differ, so that none is answered from memory.
    pdfs = (f"{exported.spectators_path}export/pdf/?full={n}" for n in range(1000))
    spectator = Regular(bench.server)
    spectator.get(next(pdfs))
    a_pdf, longest = timed(spectator.get, next(pdfs)), _during(results, spectator, pdfs)
    measured = f"{ms(longest)} at the most, beside PDFs of {ms(a_pdf)}"
    yield Figure("`results.json` after a roll", measured, "never blocked", longest < a_pdf / 4)


def _during(measure, visitor, addresses):
    is_measured = Event()

    def download():
        while not is_measured.is_set():
            visitor.get(next(addresses))

    with ThreadPoolExecutor(1) as pool:
        downloading = pool.submit(download)
        try:
            measured = measure()
        finally:
            is_measured.set()
    downloading.result()
    return measured
