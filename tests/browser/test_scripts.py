"""What the pages do by script: keys, reconnecting, dropping, copying and the like."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.rosters import ARTICLE, THIRTEEN
from tests.browser.table import LAPTOP, answered, call_the_bout, press, type_dice

pytestmark = pytest.mark.slow


def test_space_does_the_next_thing_and_a_double_click_does_it_once(table):
    gm = table.gm
    table.proclaim(THIRTEEN[:4], days=1)
    table.draw()

    answered(gm, lambda: gm.locator("#next").dblclick(delay=150))
    expect(gm.locator("#undo")).to_contain_text("Undo pass 1 of bout 1")
    for _ in range(300):
        if gm.locator(".champion").count():
            break
        answered(gm, lambda: gm.keyboard.press("Space"))

    expect(gm.locator(".match.is-decided")).to_have_count(3)


def test_a_page_says_when_the_server_is_lost_and_catches_up_by_itself(table):
    table.proclaim(ARTICLE, days=1)
    table.draw()
    spectator = table.sit_down(table.spectators_link())
    expect(spectator.locator(".signal-live")).to_be_visible()

    table.server.stop()
    expect(spectator.get_by_text("Reconnecting…")).to_be_visible()
    table.server.start()
    press(table.gm, "Ride the whole day")

    expect(spectator.locator(".match.is-decided")).to_have_count(1)
    expect(spectator.locator(".signal-live")).to_be_visible()


def test_a_phone_shows_a_round_at_a_time(table):
    table.proclaim(THIRTEEN)
    table.draw()
    phone = table.sit_down(table.spectators_link())
    shown = phone.locator(".match:visible")

    expect(shown).to_have_count(5)
    press(phone, "Quarter-finals")
    press(phone, "Semi-finals")
    expect(shown).to_have_count(2)
    press(phone, "All rounds")
    expect(shown).to_have_count(12)


def test_dropped_files_are_read_and_the_field_is_filled(table):
    gm = table.gm
    table.proclaim(ARTICLE)
    dropped = gm.evaluate_handle(
        """() => {
            const transfer = new DataTransfer();
            transfer.items.add(new File(["Knight;Lance\\nDame Ysolde;abc"], "one.csv"));
            transfer.items.add(new File(["Sir Odo"], "two.txt"));
            return transfer;
        }"""
    )
    answered(gm, lambda: gm.dispatch_event("[data-drop]", "drop", {"dataTransfer": dropped}))
    expect(gm.get_by_text("Lance must be a whole number from 1 to 40")).to_be_visible()
    gm.locator("[aria-invalid]").fill("14")
    press(gm, "Add the knights")
    press(gm, "Generate knights")
    expect(gm.get_by_role("heading", level=1)).to_have_text("16 knights")

    first = gm.locator(".roll-call .name").nth(4)
    before = first.inner_text()
    press(gm, "Reroll")
    expect(first).not_to_have_text(before)


def test_the_arms_picker_previews_each_choice(table):
    gm = table.gm
    table.proclaim(ARTICLE)
    gm.goto(f"{table.home}knights/1/arms/")
    parts = {"division": "none", "charge": "none", "ordinary": "chevron", "ordinary_tincture": "or"}
    for part, choice in {**parts, "field": "purpure"}.items():
        answered(gm, lambda part=part, choice=choice: gm.select_option(f"#id_{part}", choice))

    expect(gm.locator("figcaption")).to_have_text("Purpure, a chevron Or")


def test_chat_messages_are_copied_where_there_is_no_clipboard_api(table):
    table.proclaim(ARTICLE)
    reader = table.sit_down(f"{table.spectators_link()}share/discord/")
    reader.evaluate(
        """() => {
            Object.defineProperty(navigator, "clipboard", { value: undefined });
            document.addEventListener("copy", () => (copied = document.activeElement.value));
        }"""
    )
    reader.get_by_role("button", name="Copy message 1").click()

    expect(reader.get_by_role("status")).to_have_text("Copied.")
    assert "The Grand Tournament of Caithness" in reader.evaluate("() => window.copied")


def test_a_player_bets_at_the_heralds_odds_and_is_paid(table):
    gm = table.gm
    table.proclaim([f"{ARTICLE[0]} player=Ann", ARTICLE[1]], days=1)
    table.draw()
    expect(gm.locator(".odds")).to_contain_text(re.compile(r"66%.*34%", re.DOTALL))
    gm.goto(f"{table.home}forecast/")
    expect(gm.locator(".forecast tbody tr")).to_have_count(2)
    gm.goto(f"{table.home}purse/")
    press(gm, "Open the purse")

    ann = table.sit_down(f"{table.players_links()[0]}purse/")
    market = ann.locator("#market-1")
    expect(market).to_contain_text("10 wins 19")
    market.get_by_label("Gorespear").check()
    market.get_by_placeholder("Stake").fill("11")
    press(ann, "Place the bet")
    expect(market.get_by_role("alert")).to_have_text("The limit is 10 crowns.")
    market.get_by_placeholder("Stake").fill("10")
    press(ann, "Place the bet")

    gm.goto(table.home)
    press(gm, "Call the bout")
    type_dice(gm, "3", position=1)
    type_dice(gm, "14")
    expect(ann.locator(".lead")).to_have_text("You have won 19 crowns.")
    press(gm, "Undo")
    expect(ann.locator(".lead")).to_have_text("You are square with the herald.")


def test_the_big_screen_follows_the_play(table):
    gm = table.gm
    table.proclaim(THIRTEEN[:4], days=1)
    table.draw()
    screen = table.sit_down(f"{table.spectators_link()}screen/", LAPTOP)
    expect(screen.locator(".backdrop .pair")).to_have_count(3)

    call_the_bout(gm)
    expect(screen.locator(".stage .part .name")).to_have_text(["Sir Knight A", "Sir Knight D"])
    press(gm, "Ride the whole day")
    expect(screen.locator(".backdrop .triumph")).to_be_attached()

    gm.goto(f"{table.home}screen/")
    press(gm, "Show the first")
    press(gm, "Show the next")
    expect(screen.locator(".stage .part .name")).to_have_text(["Sir Knight B", "Sir Knight C"])


def test_dice_typed_in_any_box_count_whichever_button_is_pressed(table):
    gm = table.gm
    table.proclaim([f"{ARTICLE[0]} player=Ann", ARTICLE[1]], days=1)
    table.draw()
    press(gm, "Call the bout")
    boxes = gm.locator(".table-dice")

    boxes.first.fill("13")
    boxes.last.fill("19")
    press(gm, "Ride pass 1")
    expect(gm.get_by_role("alert")).to_contain_text("cannot show 19")
    expect(boxes.first).to_have_value("13")
    boxes.last.fill("8")
    press(gm, "Ride pass 1")
    boxes.last.fill("9")
    type_dice(gm, "8")

    expect(gm.locator(".rider .health")).to_have_text(["8/12 HT", "10/12 HT"])
    expect(gm.locator(".at-table")).to_have_count(4)


def test_undo_stays_under_the_pointer_and_back_goes_to_the_last_bout(table):
    gm = table.gm
    table.proclaim(THIRTEEN[:4])
    table.draw()
    press(gm, "Ride pass 1")
    press(gm, "Ride the whole day")
    before = gm.locator(".undo").bounding_box()
    press(gm, "Undo")
    assert gm.locator(".undo").bounding_box() == before

    for position in (1, 2):
        answered(gm, gm.locator(".match").nth(position).click)
    gm.go_back()
    expect(gm.locator(".bout-head")).to_contain_text("Bout 2")


def test_a_player_looking_at_the_bracket_is_summoned(table):
    table.proclaim([f"{ARTICLE[0]} player=Ann", ARTICLE[1]], days=1)
    table.draw()
    ann = table.sit_down(f"{table.players_links()[0]}bracket/")

    press(table.gm, "Call the bout")
    press(ann, "It is your turn")

    expect(ann.get_by_role("button", name="Roll")).to_be_visible()


def test_control_z_undoes_and_space_never_spends_a_players_luck(table):
    gm = table.gm
    table.proclaim(["Dame Ysolde: level=3 player=Ann", "Sir Odo"], "pits-and-perils", days=1)
    table.draw()
    press(gm, "Call the bout")
    expect(gm.locator("#next")).to_have_text("Ride pass 1 without waiting for Ann")
    type_dice(gm, "4 4", position=1)
    type_dice(gm, "2 3")
    type_dice(gm, "2 3")
    expect(gm.locator(".choice")).to_be_visible()
    expect(gm.locator("#next, [data-next]")).to_have_count(0)

    answered(gm, lambda: gm.keyboard.press("ControlOrMeta+z"))
    expect(gm.locator(".prompt")).to_contain_text("Save")
    answered(gm, lambda: gm.keyboard.press("ControlOrMeta+Shift+z"))
    expect(gm.locator(".choice")).to_be_visible()
