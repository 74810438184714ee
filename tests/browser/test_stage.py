"""The joust as it is played on the big screen and on a rider's phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import faults_at_every_width
from tests.browser.rosters import THIRTEEN
from tests.browser.table import LAPTOP, press, type_dice

pytestmark = pytest.mark.slow

PAIR = ["Dame Ysolde: player=Ann", "Sir Odo"]
# Every shot that is played, and whether the page beside the stage could be seen as it began.
WATCH = """() => {
    window.played = [];
    const root = document.querySelector("[data-reel]").shadowRoot;
    let last;
    document.addEventListener("stage:change", () => {
        const scene = root.querySelector(".is-playing");
        if (scene && scene !== last) {
            const rest = document.querySelector(".my-knight, .lists, .backdrop");
            const timings = root.getAnimations().map((each) => each.effect.getComputedTiming());
            played.push({
                kind: scene.className.match(/shot-(\\w+)/)[1],
                pace: scene.getAnimations()[0].playbackRate,
                moves: timings.filter(({ duration }) => duration).length > 1,
                tells: !!rest?.offsetWidth && getComputedStyle(rest).visibility === "visible",
                news: document.getElementById("live").textContent,
            });
            last = scene;
        }
    });
}"""


def watched(page, motion="no-preference"):
    page.emulate_media(reduced_motion=motion)
    page.wait_for_function("() => document.querySelector('[data-reel]').shadowRoot")
    page.evaluate(WATCH)
    return page


def big_screen(table, **options):
    return watched(table.sit_down(f"{table.spectators_link()}screen/", LAPTOP), **options)


def played(page, until):
    expect(page.locator(f"#stage .shot-{until}")).to_be_visible()
    return page.evaluate("() => played")


def ride(gm, first, second):
    type_dice(gm, second, position=1)
    type_dice(gm, first)


def test_no_result_shows_before_the_blow_lands(table):
    table.proclaim(PAIR, days=1)
    table.draw()
    press(table.gm, "Call the bout")
    screen, ann = big_screen(table), watched(table.sit_down(table.players_links()[0]))
    ann_at_the_bracket = watched(table.sit_down(f"{ann.url}bracket/"))
    ride(table.gm, "2 2 2", "4 4 4")
    for page in screen, ann, ann_at_the_bracket:
        page.wait_for_function("() => played.length === 4")
        *the_pass, victor = page.evaluate("() => played")
        assert [shot["kind"] for shot in the_pass] == ["charge", "blow", "outcome"]
        assert {(s["tells"], s["news"], s["pace"], s["moves"]) for s in the_pass} == {
            (False, "", 1, True)
        }
        assert victor["kind"] == "victor"
    expect(ann.locator(".verdict")).to_be_visible()
    expect(screen.locator(".triumph h2")).to_have_text("Dame Ysolde")


def test_a_late_screen_and_an_undo_show_the_present_and_reduced_motion_gets_stills(table):
    gm = table.gm
    table.proclaim(PAIR, days=1)
    table.draw()
    press(gm, "Call the bout")
    ride(gm, "3 3 3", "3 3 4")
    screen = big_screen(table, motion="reduce")
    assert played(screen, until="outcome") == []
    assert faults_at_every_width(screen) == []

    ride(gm, "3 3 3", "3 4 4")
    expect(screen.locator(".stage .heading")).to_have_text("Bout 1 · Pass 2")
    assert not any(shot["moves"] for shot in screen.evaluate("() => played"))
    press(gm, "Undo")
    expect(screen.locator(".stage .heading")).to_have_text("Bout 1 · Pass 1")
    expect(screen.locator(".stage .is-playing")).to_have_count(0)


def test_a_screen_that_falls_behind_hurries_and_a_rider_can_skip(table):
    gm = table.gm
    table.proclaim(PAIR, days=1)
    table.draw()
    press(gm, "Call the bout")
    screen, ann = big_screen(table), watched(table.sit_down(table.players_links()[0]))
    for page in screen, ann:
        page.context.set_offline(True)
        page.route("**/*", lambda route: route.abort())
    for _ in range(3):
        ride(gm, "3 3 3", "3 3 3")
    for page in screen, ann:
        page.unroute("**/*")
        page.context.set_offline(False)
    ann.get_by_role("button", name="Skip").click()
    expect(ann.locator("#stage .heading")).to_have_text("Bout 1 · Pass 3")
    expect(ann.get_by_role("button", name="Roll")).to_be_visible()
    screen.wait_for_function("() => played.length === 9")
    paces = [shot["pace"] for shot in screen.evaluate("() => played")]
    assert (paces[0] > 2, paces[-1]) == (True, 1)


def test_anyone_can_replay_a_bout_and_it_is_silent_until_asked(table):
    table.proclaim(PAIR, days=1)
    table.draw()
    press(table.gm, "Call the bout")
    ride(table.gm, "2 2 2", "4 4 4")
    page = table.sit_down(f"{table.spectators_link()}bouts/1/")
    page.add_init_script(
        "window.notes = 0; const start = OscillatorNode.prototype.start;"
        "OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };"
    )
    press(page, "Watch the replay")
    expect(page.locator(".shot-herald")).to_be_visible()
    page.get_by_role("button", name="Skip").click()
    expect(page.locator(".cry")).to_have_text("Dame Ysolde wins")
    assert page.evaluate("() => notes") == 0
    page.get_by_role("button", name="Sound").click()
    sample = watched(page).evaluate("() => notes")
    page.get_by_role("button", name="Play it again").click()
    page.wait_for_function("() => played.length > 0")
    assert page.evaluate("() => notes") > sample > 0


def test_night_is_shown_as_it_falls_and_not_to_a_screen_opened_afterwards(table):
    table.proclaim(THIRTEEN[:4], days=2)
    table.draw()
    press(table.gm, "Ride the whole day")
    screen = big_screen(table)
    table.gm.goto(f"{table.home}night/")
    press(table.gm, "Begin day 2")
    expect(screen.get_by_text("Night falls on day 1")).to_be_visible()
    screen.reload()
    expect(screen.get_by_text("Next · Bout 3")).to_be_visible()
    expect(screen.get_by_text("Night falls on day 1")).to_be_hidden()


def kilobytes(table, url, ready):
    """All that a browser with an empty cache is sent, headers included."""
    page = table.sit_down("about:blank", LAPTOP)
    page.emulate_media(reduced_motion="no-preference")
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(url)
    ready(page)
    page.evaluate("() => document.fonts.ready")
    sizes = [request.sizes() for request in requests]
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) / 1000


def test_the_screen_and_the_spectators_first_page_stay_light(table):
    def between_bouts_and_through_a_pass(screen):
        expect(screen.locator(".pair")).to_have_count(16)
        press(table.gm, "Call the bout")
        expect(screen.locator(".shot-herald")).to_be_visible()
        ride(table.gm, "2 2 2", "4 4 4")
        expect(screen.locator(".shot-victor")).to_be_visible()

    table.proclaim([f"Sir Knight {letter}: player=Ann" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"])
    table.draw()
    link = table.spectators_link()
    first_page = kilobytes(table, link, lambda page: page.wait_for_load_state("load"))
    screen = kilobytes(table, f"{link}screen/", between_bouts_and_through_a_pass)
    assert first_page <= 200, (first_page, screen)
    assert screen <= 300, (first_page, screen)


def test_a_phones_stage_has_room_for_names_beside_scores_and_dice(table):
    table.proclaim(PAIR, ruleset="d20", days=1)
    table.draw()
    press(table.gm, "Call the bout")
    phone = table.sit_down(table.players_links()[0])
    press(table.gm, "Commit")
    for position in 1, 0:
        type_dice(table.gm, "19", position)
    expect(phone.locator("#stage .shot-blow")).to_be_visible()
    for name in phone.locator("#stage .who").all():
        assert name.bounding_box()["width"] > 80
