"""The SVG, the PNGs and the PDF."""

import re
import sys
from xml.etree import ElementTree

import pytest
from PIL import ImageFont

from tests import tourneys
from tests.tournament.exports.occasions import (
    SVG,
    amend,
    content,
    finished,
    pdf_pages,
    picture,
    seen,
    text_of,
)
from tournament.exports import unfurl_png
from tournament.exports.fonts import PRINT_FONTS
from tournament.exports.pictures.grids import STROKES
from tournament.exports.pictures.lettering import Type
from tournament.exports.pictures.plates import PAGE, all_figures, plates
from tournament.exports.pictures.poster import MOST_PIXELS


def test_the_svg_holds_all_that_it_uses():
    state = finished(5)
    amend(state, 1, name="Sir \uffff")
    data = content(seen(state), "svg")
    root = ElementTree.XML(data)
    used = {use.get("href") for use in root.iter(f"{SVG}use")}
    assert used == {f"#arms-{knight.arms}" for knight in state.entrants.values()}
    assert used <= {f"#{element.get('id')}" for element in root.iter()}
    assert set(re.findall(rb"url\((data:|.)", data)) == {b"data:", b"#"}


def test_the_png_is_the_svg_painted_to_its_edges():
    vantage = seen(finished(4))
    image, svg = picture(content(vantage, "png")), ElementTree.XML(content(vantage, "svg"))
    assert image.width == int(1.5 * int(svg.get("width")))
    assert image.getpixel((image.width - 1, 0))[:3] == (0x24, 0x20, 0x1C)
    assert image.getpixel((0, image.height - 1))[:3] == (0xF3, 0xEC, 0xDC)


def test_the_unfurl_is_the_size_that_chats_want():
    assert picture(unfurl_png(seen(finished(4), name="Very " * 16))).size == (1200, 630)


def test_typst_and_its_memory_stay_out_of_the_servers_process():
    assert content(seen(finished(2)), "png")
    assert "typst" not in sys.modules


@pytest.mark.parametrize("text", ["Sir Gorespear", "Σοφία Василиса Éowyn"])
def test_text_is_measured_as_a_font_engine_measures_it(text):
    font = ImageFont.truetype(PRINT_FONTS / "Alegreya-Bold.ttf", 1000)
    assert Type(1000, bold=True).width(text) == pytest.approx(sum(map(font.getlength, text)), 0.005)


def test_a_long_name_is_shrunk_and_then_cut_to_fit():
    name, type_ = "Sir Bartholomew the Unready", Type(17)
    assert type_.fit(name, 0.9 * type_.width(name))[1] == name
    smaller, cut = type_.fit(name, 90)
    assert cut.endswith("…")
    assert smaller.width(cut) <= 90


@pytest.mark.parametrize(
    ("format_key", "size"),
    [("single", 32), ("single", 100), ("double", 3), ("double", 40), ("swiss", 40)],
)
def test_a_bracket_cut_for_print_loses_no_bout(format_key, size):
    state = tourneys.drawn(size, format_key)
    vantage = seen(state)
    canvases = [plate.canvas for plate in plates(vantage, all_figures(vantage), PAGE)]
    drawn = {int(n) for canvas in canvases for n in re.findall(r">Bout (\d+)<", canvas.body)}
    cards = [card for f in all_figures(vantage) for each in f.rounds for card in each.cards]
    assert drawn == {card.number for card in cards if not card.is_bye}
    assert all(canvas.width <= PAGE.width and canvas.height < 1600 for canvas in canvases)


def test_a_cross_table_cut_for_print_loses_no_cell():
    vantage = seen(tourneys.drawn(35, "round-robin"))
    bodies = [plate.canvas.body for plate in plates(vantage, all_figures(vantage), PAGE)]
    assert (len(bodies), "".join(bodies).count(">Day 1<")) == (4, 35 * 34)


def test_a_ridden_cross_table_marks_every_result_and_needs_fewer_pages():
    state = tourneys.drawn(21, "round-robin")
    before = len(list(plates(seen(state), all_figures(seen(state)), PAGE)))
    tourneys.favourites_win(state)
    (plate,) = plates(seen(state), all_figures(seen(state)), PAGE)
    assert before == 2
    assert [plate.canvas.body.count(mark) for mark in STROKES.values()] == [210, 210]


def test_a_name_too_long_for_its_card_loses_its_seat_and_a_long_title_takes_two_lines():
    state = tourneys.drawn(2)
    tourneys.beat(state, 2, 1)
    amend(state, 1, name="Dame Ysolde of the Nine Towers beyond the Weeping Water of Harrow")
    name = "The Most Ancient and Honourable Midsummer Passage of Arms at Castle Caerlaverock"
    lines = text_of(seen(state, name=name), "svg").splitlines()
    assert "Dame Ysolde" in lines
    assert name in " ".join(lines)


def test_the_pdf_can_be_searched_bracket_and_all():
    text = text_of(seen(finished(4)), "pdf")
    parts = ["Unhorsed in pass", "Final standings", "Honours", "Chronicle", "Wounds"]
    assert sorted(parts, key=text.index) == parts


@pytest.mark.slow
def test_no_row_of_the_standings_is_stranded_on_a_page():
    splits = []
    for size in range(9, 25):
        pages = pdf_pages(content(seen(tourneys.drawn(size)), "pdf"))
        rows = [count for page in pages if (count := page.count("Still in"))]
        assert sum(rows) == size
        splits += rows if len(rows) > 1 else []
    assert min(splits) == 3


def test_a_name_of_one_long_word_is_broken_to_stay_on_the_page():
    state = finished(2)
    amend(state, 1, name="W" * 80)
    (page,) = pdf_pages(content(seen(state), "pdf", bout=1))
    assert 30 < max(line.count("W") for line in page.splitlines()) < 50


def test_the_pdf_of_one_bout_is_one_page_without_the_bracket():
    (page,) = pdf_pages(content(seen(finished(8)), "pdf", bout=7, full=True))
    assert "Pass 1" in page
    assert "Bout 6" not in page


@pytest.mark.slow
@pytest.mark.parametrize("format_key", ["single", "double", "swiss", "pools"])
def test_the_largest_field_makes_a_picture_of_a_useful_size(format_key):
    image = picture(content(seen(tourneys.drawn(1024, format_key)), "png"))
    assert image.width * image.height <= 1.5 * MOST_PIXELS


@pytest.mark.parametrize("format_key", ["single", "round-robin"])
def test_namesakes_keep_the_ends_of_their_names(format_key):
    state = tourneys.drawn(4, format_key)
    for knight, which in enumerate(["Elder", "Younger"], start=1):
        name = f"Sir Maximilian Aurelius von Hohenzollern-Sigmaringen the {which}"
        amend(state, knight, name=name)
    drawn = text_of(seen(state), "svg")
    assert "… Elder" in drawn
    assert "… Younger" in drawn
