"""What a spectator's address may say after its question mark."""

import asyncio

import pytest
from django.http import QueryDict

from tests.factories import TournamentFactory
from tests.tournament.live.test_layers import Links, Site, request, sender
from tests.tournament.views.addresses import pages
from tests.tournament.views.visitors import spectator
from tournament.live import replies
from tournament.live.sharing import READ_BY_PAGES, WithSharedAnswers


def test_queries_that_differ_only_in_unknown_names_share_a_rendering():
    site, told = Site(), []

    async def listening(scope, receive, send):
        told.append(scope["query_string"])
        await site(scope, receive, send)

    async def story():
        layer = WithSharedAnswers(listening, Links(a=1))
        for query in b"fbclid=1", b"", b"\xff=%&&", b"a=1&round=2&tree", b"round=2&b=1&tree=":
            await replies.gather(layer, request("/t/a/") | {"query_string": query}, sender())

    asyncio.run(story())
    assert told == [b"", b"round=2&tree="]


@pytest.mark.django_db
def test_every_name_that_a_spectators_page_reads_is_let_through(monkeypatch):
    read = set()

    def noting(method):
        def noted(query, name):
            read.add(name)
            return method(query, name)

        return noted

    visitors = [spectator(TournamentFactory(drawn=d, shows_odds=not d)) for d in (True, False)]
    addresses = [(visitor, url) for visitor in visitors for url in pages(visitor)]
    for method in "__getitem__", "__contains__":
        monkeypatch.setattr(QueryDict, method, noting(getattr(QueryDict, method)))
    for visitor, url in addresses:
        visitor.client.get(url)
    assert "round" in read
    assert read <= READ_BY_PAGES
