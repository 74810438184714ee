"""Markdown, Discord and the one-file page."""

import re

import pytest

from jousting.questions import Verdict
from tests import tourneys
from tests.tournament.exports.occasions import MARKDOWN, Page, amend, content, finished, seen
from tournament.exports import discord, markdown
from tournament.exports.discord import discord_messages
from tournament.progress import rulings
from tournament.reports.chronicle import Scope

MARKUP = ["# x", "- x", "+ x", "1. x", "> x", "**x**", "~~x~~", "<b>x</b>", "`x`", "[x](y)", "\\*"]


@pytest.mark.parametrize("escape", [markdown.escape, discord.escape])
@pytest.mark.parametrize("text", MARKUP)
def test_markup_is_shown_as_typed(escape, text):
    page = Page(MARKDOWN.render(escape(text)))
    assert (page.tags, "".join(page.texts).strip()) == ([("p", {})], text)


def test_a_bar_in_a_name_does_not_split_its_row_of_the_standings():
    state = finished(4)
    amend(state, 1, name="Sir A | B")
    page = Page(MARKDOWN.render(content(seen(state), "markdown").decode()))
    assert "Sir A | B" in page.texts
    assert [tag for tag, _ in page.tags].count("td") == 4 * 6


def test_messages_fit_and_are_split_between_bouts():
    messages = discord_messages(seen(finished(32)), Scope())
    assert len(messages) > 3
    assert all(0 < len(message) <= 2000 and "|" not in message for message in messages)
    assert all(message.count("**Bout ") == message.count("\n-# ") for message in messages)
    assert not any(message.splitlines()[-1].startswith("#") for message in messages)
    assert sum(message.count("**Bout ") for message in messages) == 31


@pytest.mark.parametrize("letter", ["*", "🐴", "@"])
def test_a_bout_too_long_for_one_message_loses_nothing(letter):
    state = tourneys.drawn(2)
    rulings.declare(state, 1, Verdict(0), letter * 2000)
    messages = discord_messages(seen(state), Scope(full=True))
    assert all(len(message.encode("utf-16-le")) <= 4000 for message in messages)
    assert "".join(messages).count(discord.escape(letter)) == 2000


def test_nobody_is_pinged():
    state = finished(4)
    for knight, name in enumerate(["@everyone", "@here", "<@123456>", "<@&123456>"], start=1):
        amend(state, knight, name=name)
    for message in discord_messages(seen(state, name="@everyone"), Scope(full=True)):
        assert not re.search(r"@[\w&!]", message)


def test_the_page_asks_for_nothing_and_runs_nothing():
    state = finished(5)
    amend(state, 1, name='"><img src=//x.example>', player="<script>")
    html = content(seen(state), "html").decode()
    tags = Page(html).tags
    assert {tag for tag, _ in tags}.isdisjoint({"script", "img", "iframe", "image"})
    ids = {f"#{attributes['id']}" for _, attributes in tags if "id" in attributes}
    links = {attributes["href"] for _, attributes in tags if "href" in attributes}
    assert links <= ids | {"data:,"}
    assert set(re.findall(r"url\((data:|.)", html)) == {"data:", "#"}


def test_the_page_carries_fonts_for_its_own_scripts_only():
    state = finished(4)
    latin = content(seen(state), "html")
    amend(state, 1, name="Василиса")
    assert content(seen(state), "html").count(b"@font-face") > latin.count(b"@font-face") > 0
