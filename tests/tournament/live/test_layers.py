"""The layers in front of Django, each with a stand-in behind it."""

import asyncio

import pytest

from tournament.live import bodies, replies, sharing
from tournament.live.bodies import WithWholeBodies
from tournament.live.replies import Reply
from tournament.live.sharing import A_MOMENT, SECONDS_KEPT, SHARED, THIS_VERSION, WithSharedAnswers
from tournament.live.stream import WithStreams
from tournament.live.watcher import Watcher
from tournament.recent import Recent


class Links(dict):
    async def of(self, tokens):
        return dict(self)


class Site:
    def __init__(self, status=200, shared=THIS_VERSION, extra=()):
        headers = [(SHARED.lower().encode(), shared.encode()), *extra]
        self.reply, self.asked = Reply(status, headers, b"a page"), 0

    async def __call__(self, scope, receive, send):
        self.asked += 1
        await asyncio.sleep(0)
        await self.reply.send(send)


def part(size, *, is_last=False):
    return {"type": "http.request", "body": b"x" * size, "more_body": not is_last}


def request(path, method="GET"):
    plain = {"type": "http", "scheme": "http", "query_string": b"", "headers": []}
    return {**plain, "method": method, "path": path}


def sender(*events):
    waiting = list(events)

    async def receive():
        return waiting.pop(0) if waiting else await asyncio.Future()

    return receive


def ask(layer, path, *events, method="GET"):
    return replies.gather(layer, request(path, method), sender(*events))


def test_a_crowd_shares_one_rendering_of_each_version():
    async def story():
        site, links = Site(), Links(a=1)
        layer = WithSharedAnswers(site, links)
        for links["a"] in (1, 1, 2):
            await asyncio.gather(*(ask(layer, "/t/a/") for _ in range(50)))
            assert site.asked == links["a"]

    asyncio.run(story())


@pytest.mark.parametrize(
    ("site", "path"),
    [
        (Site(status=503), "/t/a/"),
        (Site(shared=""), "/t/a/"),
        (Site(extra=[(b"set-cookie", b"mine=1")]), "/t/a/"),
        (Site(), "/t/replaced/"),
        (Site(), "/p/a/"),
    ],
)
def test_what_is_not_for_all_spectators_is_never_shared(site, path):
    async def story():
        layer = WithSharedAnswers(site, Links(a=1))
        await asyncio.gather(ask(layer, path), ask(layer, path))
        await ask(layer, path)

    asyncio.run(story())
    assert site.asked == 3


def test_a_page_that_awaits_the_odds_is_soon_rendered_again():
    async def story():
        site = Site(shared=A_MOMENT)
        layer = WithSharedAnswers(site, Links(a=1))
        await asyncio.gather(ask(layer, "/t/a/"), ask(layer, "/t/a/"))
        await asyncio.sleep(SECONDS_KEPT[A_MOMENT] * 1.5)
        await ask(layer, "/t/a/")
        assert site.asked == 2

    asyncio.run(story())


def test_the_first_releases_record_of_a_kept_page_is_still_there():
    assert sharing.Kept(Site().reply, until=1.5).reply.body == b"a page"


def test_one_tournament_gets_half_the_streams_and_those_that_end_make_room():
    async def story():
        layer = WithStreams(Site(), Watcher(Links(a=1, b=1, c=1)))
        layer.most_streams = 4
        streams = [asyncio.create_task(ask(layer, f"/t/{link}/events")) for link in "aaabbc"]
        await asyncio.sleep(0.01)
        layer.watcher.end_all()
        refused = [reply.status == 503 for reply in await asyncio.gather(*streams)]
        assert refused == [False, False, True, False, False, True]
        assert layer.watcher.viewer_count == 0

    asyncio.run(story())


def test_half_a_form_is_never_acted_on(monkeypatch):
    monkeypatch.setattr(bodies, "LONGEST_WAIT_SECONDS", 0.01)
    layer = WithWholeBodies(site := Site())
    asyncio.run(layer(request("/", "POST"), sender(part(5), {"type": "http.disconnect"}), None))
    assert asyncio.run(ask(layer, "/", part(5), method="POST")).status == 408
    assert site.asked == 0


@pytest.mark.parametrize("stated", [(b"content-length", b"90000"), (b"transfer-encoding", b"x")])
def test_strangers_and_game_masters_each_have_a_bounded_room(monkeypatch, stated):
    monkeypatch.setattr(bodies, "MOST_BYTES_HELD", 100_000)
    monkeypatch.setattr(bodies, "MOST_STRANGERS_BYTES_HELD", 100_000)

    async def site(scope, receive, send):
        is_known = scope["method"] == "POST" or replies.header(scope, b"cookie") == b"signed-in"
        await Reply(200 if is_known else 302, [], b"").send(send)

    async def story():
        layer = WithWholeBodies(site)

        async def post(cookie, path="/", *, is_last=True):
            scope = request(path, "POST") | {"headers": [stated, (b"cookie", cookie)]}
            return (
                await replies.gather(layer, scope, sender(part(80_000, is_last=is_last)))
            ).status

        assert await post(b"made-up", "/tournaments/restore/", is_last=False) == 403
        stalled = []
        for cookie, statuses in (b"made-up", [503, 200]), (b"signed-in", [503, 503]):
            stalled.append(asyncio.create_task(post(cookie, is_last=False)))
            await asyncio.sleep(0)
            assert [await post(b""), await post(b"signed-in")] == statuses

    asyncio.run(story())


def test_uploads_share_a_bounded_room_and_a_roll_always_fits(monkeypatch):
    monkeypatch.setattr(bodies, "MOST_STRANGERS_BYTES_HELD", 100_000)

    async def story():
        layer = WithWholeBodies(Site())

        async def post(size):
            return (await ask(layer, "/", part(size, is_last=True), method="POST")).status

        slow = asyncio.create_task(ask(layer, "/", part(100_000), method="POST"))
        await asyncio.sleep(0)
        assert [await post(50_000), await post(300)] == [503, 200]
        slow.cancel()
        await asyncio.wait([slow])
        assert await post(50_000) == 200

    asyncio.run(story())


def test_the_least_recently_used_make_way_by_weight():
    kept = Recent(size=6, weigh=len)
    for key in ("a", "b", "c", "a"):
        kept.put(key, "xx")
    kept.get("b")
    kept.put("d", "xxx")
    assert [key for key in "abcd" if kept.get(key)] == ["b", "d"]
