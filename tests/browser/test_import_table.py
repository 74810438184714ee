"""The import table in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.rosters import ARTICLE
from tests.browser.table import LAPTOP, PHONE, answered, press

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_refusal_and_the_row_that_caused_it_are_both_in_sight(table, viewport):
    gm = table.gm
    gm.set_viewport_size(viewport)
    table.proclaim([*(f"Sir Knight {n}" for n in range(40)), "Sir Slip: lanse=16"])

    expect(gm.get_by_text("Nothing has been added yet")).to_be_in_viewport()
    expect(gm.get_by_text("There is no stat")).to_be_in_viewport()
    gm.get_by_label("This row is right as it stands").check()
    press(gm, "Add the knights")
    expect(gm.get_by_role("link", name="Sir Slip")).to_be_visible()


def test_choosing_an_encoding_reads_the_file_again(table):
    gm = table.gm
    table.proclaim(ARTICLE)
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": "Сэр Иван\r\n".encode("cp1251")}
    gm.set_input_files("[type=file]", file)
    press(gm, "Read the knights")

    answered(gm, lambda: gm.get_by_label("Encoding of a.txt").select_option("cp1251"))
    expect(gm.locator("[name=name]")).to_have_value("Сэр Иван")
    press(gm, "Add the knights")
    expect(gm.get_by_role("link", name="Сэр Иван")).to_be_visible()
