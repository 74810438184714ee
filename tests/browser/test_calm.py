"""The desk is calm: few controls, a bracket in which nothing overlaps, and one button in sight."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import WIDTHS, faults_at_every_width
from tests.browser.table import LAPTOP, PHONE, answered, press

pytestmark = pytest.mark.slow

CONTROLS_ABOVE = """() => {
    const top = Math.min(...[...document.querySelectorAll(".figures .match")]
        .filter((card) => card.offsetWidth).map((card) => card.getBoundingClientRect().top));
    const right = document.querySelector("#bracket").getBoundingClientRect().right;
    return [...document.querySelectorAll("a, button, summary, select, input, textarea")]
        .filter((control) => control.matches("summary") || !control.closest("details:not([open])"))
        .filter((control) => {
            const box = control.getBoundingClientRect();
            const isOverIt = control.closest(".masthead") || box.left < right;
            return box.width > 1 && box.bottom <= top && isOverIt;
        })
        .map((control) => control.textContent.trim());
}"""
OUT_OF_PLACE = """() => {
    const boxes = (root, selector) => [...root.querySelectorAll(selector)]
        .filter((item) => item.offsetWidth).map((item) => item.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1
        && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const overlapping = (all) => all.filter((a, n) => all.slice(n + 1).some((b) => meet(a, b)));
    const astray = [...document.querySelectorAll(".tree")].flatMap((tree) => {
        const lanes = boxes(tree, ".lane");
        const isIn = (card) => (lane) => lane.left <= card.left + 1 && card.right <= lane.right + 1;
        return boxes(tree, ".match").filter((card) => !lanes.some(isIn(card)));
    });
    const cards = boxes(document, ".figures :is(.match, .figure-table)");
    return overlapping(cards).length + overlapping(boxes(document, ".lane")).length + astray.length;
}"""


def field(size):
    return ["Dame Ysolde: player=Ann", *(f"Sir Knight {number}" for number in range(1, size))]


def at_every_width(page, script, widths=WIDTHS):
    found = []
    for width in widths:
        page.set_viewport_size({"width": width, "height": 768})
        found.append(page.evaluate(script))
    page.set_viewport_size(LAPTOP)
    return found


def test_24_knights_have_seven_controls_above_the_bracket_at_most_and_no_card_for_a_bye(table):
    gm = table.gm
    table.proclaim(field(24))
    table.draw()
    press(gm, "Ride pass 1")
    press(gm, "Undo")
    gm.goto(f"{table.home}?round=2")

    above = at_every_width(gm, CONTROLS_ABOVE)
    assert all("↷ Redo" in controls and len(controls) <= 7 for controls in above), above
    expect(gm.locator(".figures .match")).to_have_count(23)
    assert at_every_width(gm, OUT_OF_PLACE) == [0, 0, 0]


@pytest.mark.parametrize("format_key", ["double", "round-robin", "swiss", "pools"])
def test_every_format_is_calm_and_nothing_overlaps(table, format_key):
    gm = table.gm
    table.proclaim(field(24))
    table.draw(format_key)
    for label in "Ride the whole day", "End day 1…", "Begin day 2":
        press(gm, label)

    above = at_every_width(gm, CONTROLS_ABOVE)
    assert max(map(len, above)) <= 7, above
    for query in "", "?tree=1":
        gm.goto(table.home + query)
        assert set(at_every_width(gm, OUT_OF_PLACE, (320, 768, 900, 1366, 2560))) == {0}


@pytest.mark.parametrize("days", [1, 3])
def test_four_rounds_fit_a_laptop_while_other_bouts_run_ahead_of_a_players(table, days):
    gm = table.gm
    table.proclaim(field(12)[::-1], days=days)
    table.draw()
    press(gm, "Ride non-player bouts")
    gm.goto(f"{table.home}?round=1")

    expect(gm.locator(".lane.is-ahead").nth(1)).to_be_visible()
    final, frame = (gm.locator(each).last.bounding_box() for each in (".lane", "#bracket"))
    assert final["x"] + final["width"] <= frame["x"] + frame["width"]


def test_the_next_button_is_in_sight_on_a_laptop_through_the_story(table):
    gm = table.gm
    table.open_the_story()
    expect(gm.locator("#next")).to_have_text("Play the scene")
    for _ in range(5):
        for _ in "open", "shut":
            expect(gm.locator("#next")).to_be_in_viewport(ratio=0.99)
            expect(gm.locator(".order")).to_be_in_viewport(ratio=0.99)
            press(gm, "Bend the story")
        answered(gm, gm.locator("#next").click)


def test_the_drawer_keeps_what_is_typed_while_a_player_rolls(table):
    gm = table.gm
    table.proclaim(["Dame Ysolde: hp=90 player=Ann", "Sir Odo: hp=90 player=Bo"], days=1)
    table.draw()
    ann = table.sit_down(table.players_links()[0])
    press(gm, "Call the bout")
    press(gm, "Bend the story")
    gm.get_by_label("Who has the modifier").select_option(label="Odo")
    gm.get_by_label("Modifier", exact=True).select_option("-2")
    gm.get_by_label("Cause", exact=True).fill("a loose shoe")
    assert faults_at_every_width(gm) == []

    press(ann, "Roll")
    expect(gm.locator(".table-dice")).to_have_count(1)
    press(gm, "Give it")

    expect(gm.locator(".rider").last).to_contain_text("−2 a loose shoe")
    expect(gm.locator(".sentences")).to_have_count(0)


def test_the_programme_is_arranged_by_dragging_and_by_keys(table):
    gm = table.gm
    table.open_the_story()
    press(gm, "Programme")

    def titles(day):
        return gm.locator(f"#day-{day} .tile b")

    def handle(title):
        return gm.get_by_label(f"Move {title}")

    answered(gm, lambda: handle("Bout 2").drag_to(gm.locator("#day-2")))
    expect(titles(2).first).to_have_text("Bout 2")
    fifth, top = gm.locator("#day-2 li", has_text="Bout 5"), {"x": 40, "y": 4}
    answered(gm, lambda: handle("The empty chair").drag_to(fifth, target_position=top))
    expect(titles(2).nth(1)).to_have_text("The empty chair")

    answered(gm, lambda: handle("The empty chair").press("Enter"))
    expect(gm.get_by_role("button", name="Before bout 5")).to_be_focused()
    assert faults_at_every_width(gm) == []
    gm.keyboard.press("ArrowUp")
    answered(gm, lambda: gm.keyboard.press("Enter"))
    expect(titles(2).first).to_have_text("The empty chair")
    expect(handle("The empty chair")).to_be_focused()

    answered(gm, lambda: handle("Final").press("Enter"))
    answered(gm, lambda: gm.keyboard.press("Escape"))
    expect(gm.locator(".landing")).to_have_count(0)


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
@pytest.mark.parametrize("ruleset", ["gurps", "d20"])
def test_the_next_button_stays_under_the_finger(table, ruleset, viewport):
    gm = table.gm
    table.proclaim([f"Sir Knight {number}" for number in range(32)], ruleset, days=1)
    table.draw()
    gm.set_viewport_size(viewport)
    box = gm.locator("#next").bounding_box()
    finger = box["y"] + box["height"] / 2
    for _ in range(12):
        box = gm.locator("#next").bounding_box()
        assert box["y"] < finger < box["y"] + box["height"], gm.inner_text("#next")
        answered(gm, gm.locator("#next").click)
