"""What a browser waits for."""

from statistics import median
from uuid import uuid4

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from playwright.sync_api import sync_playwright

from tests.benchmarks.bench import Figure, Regular, Roller, ms, next_question, timed
from tests.browser.conftest import launch
from tests.factories import GameMasterFactory, TournamentFactory, ride_day, state_of
from tests.servers import Server
from tournament.actions.journal import all_or_nothing
from tournament.progress import places

USUAL = 64
SIZES = """() => [...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource")].map(file => [file.name, file.transferSize])"""


def start_up(bench):
    fresh = Server(bench.server.home / "fresh")
    first = timed(fresh.start)
    fresh.stop()
    yield Figure("First start, making the database", ms(first))
    yield Figure("Any later start", ms(median(bench.restart() for _ in range(3))))


def spectators_bracket(bench):
    yield from _bracket(bench, USUAL, f"{USUAL} knights", targets=(2, 20))
    yield from _bracket(bench, 10 * USUAL, f"{10 * USUAL} knights", targets=(None, None))


def _bracket(bench, knights, label, targets):
    table, spectator = _table_of_players(bench, knights), Regular(bench.server)

    def look(_):
        spectator.get(table.spectators_path)

    def look_from_a_chat(_):
        spectator.get(f"{table.spectators_path}?fbclid={uuid4()}")

    unchanged = bench.against_floor(look, 100)
    yield unchanged.figure(f"Spectator's bracket, {label}, unchanged", targets[0])
    tagged = bench.against_floor(look_from_a_chat, 100)
    yield tagged.figure("The same, with a new `?fbclid=…` each time", targets[0])
    yield changed_page(bench, table).figure("The same, first request after a change", targets[1])


def changed_page(bench, table, times=30):
    spectator = Regular(bench.server)
    return bench.against_floor(
        lambda _: spectator.get(table.spectators_path), times, Roller(table).roll
    )


def one_roll(bench):
    timings = {knights: _roll(bench, knights) for knights in (16, USUAL, 10 * USUAL, 1024)}
    for knights, timing in timings.items():
        work = f"Game master's roll and the page that answers it, {knights:,} knights"
        yield timing.figure(work, 15 if knights < 1024 else None)
    growth = timings[1024].ratio / timings[16].ratio
    yield Figure("The same, 1,024 knights against 16", f"{growth:.1f} ×", "≤ 2 ×", growth <= 2)

    tournament = bench.tournament(USUAL, players=[f"Player {n}" for n in range(USUAL)])
    table, player = bench.table(tournament), Regular(bench.server)

    def question():
        next_question(table)
        (call,) = places.in_progress(state_of(tournament))
        riding = tournament.players.filter(knights__number__in=call.knights)
        own_pages = (player.get(each.get_absolute_url()) for each in riding)
        return next(form for page in own_pages for form in page.forms("/answer/"))

    answered = bench.against_floor(player.tap, 30, question)
    yield answered.figure(f"Player's roll and the page that answers it, {USUAL} knights", 15)


def _roll(bench, knights):
    return one_roll_of(bench, _table_of_players(bench, knights))


def one_roll_of(bench, table, times=30):
    roller = Roller(table)
    return bench.against_floor(roller.answer, times, roller.question)


def _table_of_players(bench, knights):
    """Nobody's dice roll by themselves, so each request is one roll."""
    return bench.table(bench.tournament(knights, rolls_for_others=False))


def first_page(bench):
    address = bench.server.url + bench.tournament(USUAL).spectators_path
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.goto(address)
        page.evaluate("document.fonts.ready")
        page.wait_for_timeout(2000)
        sizes = page.evaluate(SIZES)
    whole = sum(size for _, size in sizes) / 1000
    script = sum(size for name, size in sizes if name.endswith(".js")) / 1000
    work = f"First page, {USUAL} knights, with fonts and shields"
    yield Figure(work, f"{whole:.0f} kB", "≤ 200 kB", whole <= 200)
    yield Figure("Of which script", f"{script:.0f} kB", "≤ 35 kB", script <= 35)


def large_field(bench):
    def draw_and_ride(knights):
        game_master = bench.game_master
        path = bench.tournament(knights, drawn=False).get_absolute_url()
        draw = game_master.get(f"{path}draw/").form("/draw/")
        drawing = timed(game_master.post, draw)
        return drawing + timed(game_master.post, game_master.get(path).form(f"{path}ride/"))

    small, large = (median(draw_and_ride(knights) for _ in range(3)) for knights in (128, 1024))
    measured = f"{ms(large)}, {large / small:.1f} × the {ms(small)} for 128"
    yield Figure(
        "Drawing and riding 1,024 knights, stored", measured, "≤ 10 ×", large <= 10 * small
    )


def queries(bench):
    def counts(knights):
        tournament, client = bench.tournament(knights, days=2), Client(SERVER_NAME="localhost")
        ride_day(tournament)
        client.force_login(tournament.owner)
        for door in (tournament.get_absolute_url(), tournament.spectators_path):
            for page in ("", "knights/", "knights/1/", "standings/", "programme/", "chronicle/"):
                with CaptureQueriesContext(connection) as made:
                    assert client.get(door + page).status_code == 200
                yield len(made)

    few, many = list(counts(4)), list(counts(256))
    measured = f"{sum(few)} for 4 knights, {sum(many)} for 256"
    yield Figure(f"Queries for {len(few)} pages", measured, "the same for each", few == many)


def crowded_database(bench):
    with all_or_nothing():
        for _ in range(100):
            owner = GameMasterFactory()
            for _ in range(10):
                ride_day(TournamentFactory(owner=owner, knights=8, days=1, drawn=True))
    among = f"{USUAL} knights, among 1,000 finished tournaments of 8"
    yield from _bracket(bench, USUAL, among, targets=(2, 20))
    yield _roll(bench, USUAL).figure("The same, game master's roll and its page", 15)
