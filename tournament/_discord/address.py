"""A webhook's address. Only its id, token and thread are kept, so no other host is ever called."""

import re
from dataclasses import dataclass, field

from jousting.refusal import Refusal

HOST = re.compile(r"(?:https?://)?(?:(?:canary|ptb)\.)?discord(?:app)?\.com(?=/|$)", re.I | re.A)
PATH = re.compile(
    r"/api(?:/v\d{1,2})?/webhooks/(?P<id>\d{1,20})/(?P<token>[\w-]{1,200})/?(?:\?(?P<query>\S*))?",
    re.A,
)
WHERE = "In Discord, open the channel’s settings, then Integrations, Webhooks and Copy Webhook URL."


@dataclass(frozen=True)
class Address:
    webhook: str
    token: str = field(repr=False)
    thread: str = ""


def read_address(typed: str) -> Address:
    """No refusal repeats what was typed, which may be the secret."""
    typed = typed.strip().strip("<>\"'")
    host = HOST.match(typed)
    if host is None:
        raise Refusal(f"A webhook’s address begins https://discord.com/api/webhooks/. {WHERE}")
    if typed.lower().startswith("http:"):
        raise Refusal("A webhook’s address begins with https, not http.")
    rest = typed[host.end() :]
    path = PATH.fullmatch(rest)
    if path is None and "/webhooks" in rest:
        raise Refusal(f"That webhook’s address is cut short, or has something added. {WHERE}")
    if path is None:
        raise Refusal(f"That is a link to Discord, but not a webhook’s address. {WHERE}")
    thread = re.search(r"(?:^|&)thread_id=([^&]*)", path["query"] or "")
    if thread and not re.fullmatch(r"[0-9]{1,20}", thread[1]):
        raise Refusal("The thread_id in that address must be the thread’s number.")
    return Address(path["id"], path["token"], thread[1] if thread else "")
