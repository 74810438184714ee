import pytest
from playwright.sync_api import expect

from tests.browser.inspection import faults_at_every_width
from tests.browser.table import press, type_dice

pytestmark = pytest.mark.slow

PAIR = ["Dame Ysolde of Harrow: player=Ann", "Sir Gaudry the Unready: player=Bo"]


def seated(table, ruleset):
    table.proclaim(PAIR, ruleset, days=1)
    table.draw()
    phones = [table.sit_down(link) for link in table.players_links()]
    press(table.gm, "Call the bout")
    return phones


def pick(phone, *labels):
    for label in labels:
        phone.get_by_role("radio", name=label).first.check()


def test_two_phones_aim_and_guard_in_secret(table):
    ann, bo = seated(table, "chainmail")
    pick(ann, "Lean left", "Helm")
    expect(ann.get_by_role("radio", name="Lean left")).to_be_disabled()
    pick(ann, "Shield low")
    pick(bo, "Sinister fess")
    press(ann, "Commit")
    expect(bo.get_by_text("Your foe has chosen", exact=True)).to_be_visible()
    expect(table.gm.locator(".has-chosen")).to_have_count(1)
    expect(table.gm.locator(".table-choice").first).to_have_value("")
    expect(bo.get_by_role("radio", name="Sinister fess")).to_be_checked()
    expect(bo.get_by_role("radio", name="Lean left")).to_be_disabled()

    pick(ann, "Base", "Steady seat")
    press(ann, "Change my choice")
    pick(bo, "Steady seat")
    press(bo, "Commit")
    expect(bo.locator(".last-pass")).to_contain_text("Ysolde chose Base, steady seat")
    for page in (ann, bo, table.gm):
        expect(page.locator(".score b").first).to_have_text("−1 to 0")
    # A broken lance leaves only the steady seat.
    expect(ann.get_by_role("radio", name="Shield low")).to_be_disabled()
    expect(ann.get_by_role("radio", name="Steady seat")).to_be_checked()


def test_stances_are_cards_on_a_phone_and_lists_at_the_desk(table):
    ann, _ = seated(table, "d20")
    gm = table.gm
    pick(ann, "Braced −5 to Lance attack, +5 to Seat")
    assert faults_at_every_width(ann) + faults_at_every_width(gm) == []

    gm.get_by_label("Stance for Dame Ysolde").select_option("high")
    gm.get_by_label("Stance for Sir Gaudry").select_option("defensive")
    press(gm, "Commit for Ysolde")
    for total in ("20", "1", "12 3", "20"):
        type_dice(gm, total)
    expect(gm.locator(".log .d20")).to_have_text(["20", "1", "20"])
    expect(gm.locator(".log .d12")).to_have_text(["12", "3"])
    expect(ann.locator(".score b")).to_have_text("1 to 0")
    expect(ann.locator(".pickers :checked")).to_have_count(0)


def test_the_shield_can_be_used_by_keys_and_passes_inspection(table):
    ann, _ = seated(table, "chainmail")
    ann.get_by_role("radio", name="Helm", exact=True).focus()
    for key in ("ArrowDown", "Tab", "Space"):
        ann.keyboard.press(key)
    expect(ann.locator("[data-picked]")).to_have_text("Dexter chief, lean left")
    assert faults_at_every_width(ann) == []
