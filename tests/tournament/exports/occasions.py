"""Tournaments to export, and independent readers for what comes out."""

import csv
import io
import json
from dataclasses import replace
from html.parser import HTMLParser
from importlib.resources import files
from random import Random
from xml.etree import ElementTree

import openpyxl
import pypdf
from markdown_it import MarkdownIt
from PIL import Image

from tests import tourneys
from tournament.exports import KINDS, export
from tournament.models import Tournament
from tournament.progress import nights
from tournament.reports.chronicle import Scope
from tournament.reports.vantage import GAME_MASTER, Vantage

SCHEMA = json.loads((files("tournament.exports") / "results.schema.json").read_bytes())
PUBLIC_KINDS = [key for key, kind in KINDS.items() if not kind.game_master_only]
SVG = "{http://www.w3.org/2000/svg}"
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def seen(state, audience=GAME_MASTER, name="The Midsummer Joust", **settings):
    tournament = Tournament(name=name, ruleset_key=state.ruleset.key, **settings)
    return Vantage(tournament, audience, state)


def finished(size, format_key="single", **terms):
    state = tourneys.drawn(size, format_key, **{"days": 3} | terms)
    nights.play_out(state, Random(1))
    return state


def amend(state, knight, **changes):
    state.entrants[knight] = replace(state.entrants[knight], **changes)


def content(vantage, kind, **scope):
    return export(vantage, kind, Scope(**scope)).content


def text_of(vantage, kind, **scope):
    """All that a reader of this kind of file finds in it."""
    return READERS[kind](content(vantage, kind, **scope))


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        if self.lasttag != "style":
            self.texts.append(data)


def csv_rows(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def workbook(data):
    return openpyxl.load_workbook(io.BytesIO(data))


def pdf_pages(data):
    return [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(data)).pages]


def picture(data):
    image = Image.open(io.BytesIO(data))
    image.load()
    return image


def _rendered(data):
    return "".join(Page(MARKDOWN.render(data.decode())).texts)


def _strings(value):
    if isinstance(value, dict | list):
        return "\n".join(map(_strings, value.values() if isinstance(value, dict) else value))
    return str(value)


READERS = {
    "json": lambda data: _strings(json.loads(data)),
    "markdown": _rendered,
    "discord": lambda data: _rendered(data).replace("\N{ZERO WIDTH SPACE}", ""),
    "csv": lambda data: _strings(csv_rows(data)),
    "xlsx": lambda data: _strings([list(map(list, sheet.values)) for sheet in workbook(data)]),
    "svg": lambda data: "\n".join(t.text or "" for t in ElementTree.XML(data).iter(f"{SVG}text")),
    "png": lambda data: str(picture(data).info),
    "pdf": lambda data: " ".join(" ".join(pdf_pages(data)).split()),
    "html": lambda data: "\n".join(Page(data.decode()).texts),
}
