"""Requests to one webhook, and what each way of failing means."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from ssl import SSLContext
from typing import TYPE_CHECKING, Any

from django.conf import settings

from jousting.refusal import Refusal
from tournament._discord.address import Address

if TYPE_CHECKING:
    import httpx

SECONDS_TO_CONNECT, SECONDS_TO_ANSWER = 5, 10
LONGEST_LIMIT = 24 * 60 * 60
UNKNOWN_MESSAGE = 10008
NOT_DISCORD = "Something other than Discord answered. Does this network want you to sign in?"
GONE = {
    10015: "Discord knows no such webhook: it has been deleted, or its address is mistyped.",
    50027: "Discord does not accept this webhook’s token: it is mistyped, or has been changed.",
}
REJECTED = {
    10003: "Discord cannot find that thread in the webhook’s channel.",
    220001: "That is a forum channel. Add ?thread_id= and one post’s id to the address.",
}


class Failure(Refusal):
    """Its words are for the game master, and never hold the address."""


class Unanswered(Failure):
    """Worth trying again. The message may have arrived all the same."""


class RateLimited(Failure):
    def __init__(self, seconds: float) -> None:
        super().__init__("Discord has asked for a pause, because messages were coming too fast.")
        self.seconds = seconds


class Gone(Failure):
    """The webhook will never work again."""


class Rejected(Failure):
    """This request will never work."""


class Deleted(Rejected):
    """Somebody has deleted the message."""


@dataclass(frozen=True)
class Message:
    text: str
    mention: str = ""
    """The one user whom it may ping."""
    picture: Callable[[], bytes] | None = None
    """Draws a PNG, which takes a while."""


class Webhook:
    def __init__(self, client: "httpx.Client", address: Address) -> None:
        self._client = client
        self._url = f"{settings.DISCORD_API}/webhooks/{address.webhook}/{address.token}"
        self._thread = {"thread_id": address.thread} if address.thread else {}

    def name(self) -> str:
        return str(self._ask("GET", "").get("name") or "")

    def post(self, message: Message) -> str:
        """Returns the new message's id."""
        query = {"wait": "true", **self._thread}
        made = str(self._ask("POST", "", params=query, **_body(message, message.mention)).get("id"))
        if not (made.isascii() and made.isdecimal()):
            raise Unanswered(NOT_DISCORD)
        return made

    def edit(self, message_id: str, message: Message) -> None:
        self._ask("PATCH", _path_of(message_id), params=self._thread, **_body(message, ""))

    def delete(self, message_id: str) -> None:
        with suppress(Deleted):
            self._ask("DELETE", _path_of(message_id), params=self._thread)

    def _ask(self, method: str, path: str, **request: Any) -> dict[str, Any]:
        import httpx

        # Not chained, since httpx's errors carry the address.
        try:
            response = self._client.request(method, self._url + path, **request)
        except httpx.TimeoutException:
            raise Unanswered("Discord did not answer in time.") from None
        except httpx.RequestError:
            raise Unanswered("Discord cannot be reached. Is this computer online?") from None
        return _read(response)


@contextmanager
def connected(address: Address) -> Iterator[Webhook]:
    # It would add a tenth of a second to every start.
    import httpx

    with httpx.Client(
        headers={"User-Agent": f"DiscordBot (tiltyard, {version('tiltyard')})"},
        timeout=httpx.Timeout(SECONDS_TO_ANSWER, connect=SECONDS_TO_CONNECT),
        follow_redirects=False,
        verify=_certificates(),
    ) as client:
        yield Webhook(client, address)


@cache
def _certificates() -> SSLContext:
    """Reading them takes longer than all the rest of a message."""
    import httpx

    return httpx.create_ssl_context()


def _path_of(message_id: str) -> str:
    """Only ever a number: a DELETE of the bare address would destroy the webhook."""
    return f"/messages/{int(message_id)}"


def _body(message: Message, mention: str) -> dict[str, Any]:
    allowed = {"parse": [], "users": [mention]} if mention else {"parse": []}
    # An edit keeps only the attachments that it lists.
    payload: dict[str, Any] = {
        "content": message.text,
        "allowed_mentions": allowed,
        "attachments": [],
    }
    if message.picture is None:
        return {"json": payload}
    payload["attachments"] = [{"id": 0, "filename": "bracket.png", "description": "The bracket"}]
    return {
        "data": {"payload_json": json.dumps(payload)},
        "files": {"files[0]": ("bracket.png", message.picture(), "image/png")},
    }


def _read(response: "httpx.Response") -> dict[str, Any]:
    status, body = response.status_code, {}
    with suppress(ValueError, TypeError):
        body = dict(response.json())
    code = body["code"] if isinstance(body.get("code"), int) else 0
    if status == 204 or (response.is_success and body):
        return body
    if status == 429:
        raise RateLimited(_seconds(body.get("retry_after", response.headers.get("Retry-After"))))
    if code in GONE:
        raise Gone(GONE[code])
    if code == UNKNOWN_MESSAGE:
        raise Deleted("That message has been deleted in Discord.")
    if response.is_server_error:
        raise Unanswered(f"Discord is having trouble (error {status}).")
    if 300 <= status < 400:
        raise Unanswered("The answer was a redirect to another address, which is never followed.")
    if status == 413:
        raise Rejected("Discord refused the picture as too large.")
    if status == 400 or (body and response.is_client_error):
        said = str(body.get("message") or "no reason given")[:100]
        raise Rejected(REJECTED.get(code, f"Discord refused it (error {code or status}: {said})."))
    raise Unanswered(NOT_DISCORD)


def _seconds(asked: Any) -> float:
    with suppress(ValueError, TypeError):
        if float(asked) > 0:
            return min(float(asked), LONGEST_LIMIT)
    return 1
