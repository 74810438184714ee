"""One press does one thing, and nothing typed is lost, on a link that is slow or drops answers."""

import pytest
from playwright.sync_api import expect

from tests.browser.rosters import ARTICLE, THIRTEEN
from tests.browser.table import answered, call_the_bout, press

pytestmark = pytest.mark.slow

WITH_ANN = [f"{ARTICLE[0]} player=Ann", ARTICLE[1]]


def lose_the_next_answer(page, pattern):
    """The server does what it is asked, and the page hears of that only from the live stream."""

    def drop(route):
        route.fetch(max_redirects=0)
        route.abort()

    page.route(pattern, drop, times=1)


@pytest.mark.parametrize("by_key", [False, True])
def test_a_second_press_on_a_slow_link_means_what_the_page_showed(table, by_key):
    gm = table.gm
    table.proclaim(WITH_ANN, days=1)
    table.draw()
    held = []
    gm.route("**/ride/", lambda route: held.append(route), times=1)
    for _ in range(2):
        gm.keyboard.press("Space") if by_key else gm.locator("#next").click()

    with gm.expect_request(lambda request: request.method == "POST") as second:
        held[0].continue_()
    assert second.value.post_data == held[0].request.post_data
    second.value.response()
    gm.reload()
    expect(gm.locator(".table-dice")).to_have_count(2)
    expect(gm.locator(".pass .roll")).to_have_count(0)


def test_a_bet_pressed_again_after_a_lost_answer_is_one_bet(table):
    table.proclaim(WITH_ANN, days=1)
    table.draw()
    table.gm.goto(f"{table.home}purse/")
    press(table.gm, "Open the purse")
    ann = table.sit_down(f"{table.players_links()[0]}purse/")
    market = ann.locator("#market-1")
    market.get_by_label("Gorespear").check()
    market.get_by_placeholder("Stake").fill("3")

    lose_the_next_answer(ann, "**/bet/")
    market.get_by_role("button").click()
    expect(ann.locator("#bets li")).to_have_count(1)
    answered(ann, market.get_by_role("button").click)

    expect(ann.get_by_role("status")).to_contain_text("already been placed")
    expect(ann.locator("#bets li")).to_have_count(1)


def test_a_wound_pressed_again_after_a_lost_answer_is_one_wound_and_the_next_is_another(table):
    gm = table.gm
    table.proclaim(ARTICLE)
    table.draw()
    gm.goto(f"{table.home}infirmary/")
    health = gm.locator(".roll-call .health").first

    def fill_in():
        gm.select_option("#id_treatment", "wound")
        gm.fill("#id_amount", "2")
        gm.check("#tick-1")

    fill_in()
    lose_the_next_answer(gm, lambda url: url.endswith("/infirmary/"))
    gm.get_by_role("button", name="Apply").first.click()
    expect(health).to_have_text("10/12")
    press(gm, "Apply")
    expect(health).to_have_text("10/12")
    fill_in()
    press(gm, "Apply")
    expect(health).to_have_text("8/12")


def test_no_key_confirms_a_reopening_or_a_yield(table):
    gm, posts = table.gm, []
    table.proclaim(THIRTEEN[:4], days=1)
    table.draw()
    call_the_bout(gm)
    gm.on("request", lambda request: request.method == "POST" and posts.append(request.url))

    gm.goto(f"{table.home}bouts/1/reopen/")
    gm.keyboard.press("Space")
    gm.keyboard.press("Enter")
    gm.goto(f"{table.home}bouts/1/ruling/")
    gm.press("#withdraws", "Enter")
    gm.goto(table.home)

    assert posts == []
    expect(gm.locator(".match.is-called")).to_have_count(1)


def test_generating_and_rerolling_leave_the_other_forms_as_they_were(table):
    gm = table.gm
    table.proclaim(ARTICLE)
    gm.fill("#id_text", "Sir Half Typed")
    gm.get_by_label("Seeding").select_option("skill")
    gm.click("#formats > summary")
    gm.check("#format-swiss")

    for label in "Generate knights", "Reroll", "Undo":
        press(gm, label)
        expect(gm.locator("#id_text")).to_have_value("Sir Half Typed")
        expect(gm.get_by_label("Seeding")).to_have_value("skill")
        expect(gm.locator("#format-swiss")).to_be_visible()
        expect(gm.locator("#format-swiss")).to_be_checked()
        expect(gm.locator("#notices")).to_have_count(1)
        expect(gm.locator(".notices .notices")).to_have_count(0)


def test_saving_one_days_name_leaves_the_others_being_typed(table):
    gm = table.gm
    table.proclaim(ARTICLE)
    gm.goto(f"{table.home}programme/")
    gm.fill("#name-of-1", "  Lammas  ")
    gm.fill("#name-of-2", "Michaelmas")

    press(gm, "Save")

    expect(gm.locator("#name-of-1")).to_have_value("Lammas")
    expect(gm.locator("#name-of-2")).to_have_value("Michaelmas")


def test_rerolled_arms_are_shown_and_saved_only_when_borne(table):
    gm = table.gm
    table.proclaim(ARTICLE)
    gm.goto(f"{table.home}knights/1/arms/")
    blazon = gm.locator("figcaption")
    old = blazon.inner_text()
    answered(gm, lambda: gm.select_option("#id_field", "purpure"))

    press(gm, "Reroll")
    new = blazon.inner_text()
    assert table.read("knights/1/", "i.name") == [old] != [new]
    press(gm, "Bear these arms")

    expect(gm.locator("i.name")).to_have_text(new)


def test_a_link_that_takes_anothers_place_leads_where_it_says(table):
    gm = table.gm
    table.proclaim(["Ann", "Bors", "Cai", "Dinadan"])
    table.draw()
    press(gm, "Ride to the end")
    expect(gm.locator("#next")).to_have_text("Go to the bout")
    press(gm, "Ride the whole day")
    press(gm, "End day 1…")
    expect(gm.get_by_role("heading", name="The night after day 1")).to_be_visible()


def test_a_press_survives_an_update_that_lands_while_the_button_is_down(table):
    gm = table.gm
    table.proclaim(["Sir Odo", "Sir Kay", "Sir Bors", "Sir Lot"], days=1)
    table.draw()
    other = gm.context.new_page()
    other.goto(f"{table.home}settings/")
    other.get_by_label("Name", exact=True).fill("The Hedge Cup")
    gm.locator("#next").hover()
    gm.mouse.down()
    press(other, "Save")
    expect(gm.get_by_role("banner")).to_contain_text("The Hedge Cup")
    answered(gm, gm.mouse.up)
    expect(gm.locator("#undo")).to_contain_text("pass 1 of bout 1")
