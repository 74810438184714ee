"""A stand-in for Discord's webhooks on loopback, which keeps the documented limits and errors."""

import json
import re
import time
from dataclasses import dataclass, field
from email import message_from_bytes
from email.policy import HTTP
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from threading import Lock, Thread
from urllib.parse import parse_qsl, urlsplit

WEBHOOK, TOKEN = "1234567890123456789", "s3cret-Token_" + "x" * 55
ADDRESS = f"https://discord.com/api/webhooks/{WEBHOOK}/{TOKEN}"
THREAD = "555000000000000001"
ROUTE = re.compile(r"/api/v10/webhooks/(\d+)/([\w-]+)(?:/messages/(\d+))?")
MOST_FILES, LARGEST_FILE = 10, 10 * 1024 * 1024
HANG_UP = "hang up"


def error(status, code, message):
    return status, {"code": code, "message": message}


def too_fast(seconds):
    return 429, {"message": "You are being rate limited.", "retry_after": seconds, "global": False}


UNKNOWN_WEBHOOK = error(404, 10015, "Unknown Webhook")
BAD_FORM = error(400, 50035, "Invalid Form Body")
OUTAGE = 502, "<html>Bad gateway</html>"


@dataclass
class Posted:
    webhook: str
    thread: str | None
    content: str = ""
    files: list = field(default_factory=list)


class Discord(ThreadingHTTPServer):
    """`mishaps` answer the next requests. `limit` is so many requests in so many seconds."""

    def __init__(self, limit=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.api = f"http://127.0.0.1:{self.server_port}/api/v10"
        self.limit, self.tokens = limit, {WEBHOOK: TOKEN}
        self.messages, self.pings, self.requests, self.mishaps = {}, [], [], []
        self.is_offline = self.is_forum = False
        self._ids, self._lock, self._served = count(10**18), Lock(), []
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    @property
    def texts(self):
        with self._lock:
            return [message.content for message in self.messages.values()]

    def answer(self, method, url, headers, body):
        with self._lock:
            if self.is_offline:
                return HANG_UP
            self.requests.append(method)
            if self.mishaps and (mishap := self.mishaps.pop(0)):
                return mishap
            if not re.fullmatch(r"DiscordBot \(\S+, \S+\)", headers.get("User-Agent", "")):
                return 403, "Blocked"
            return self._limited() or self._route(method, urlsplit(url), headers, body)

    def _limited(self):
        if self.limit:
            most, seconds = self.limit
            now = time.monotonic()
            if len(self._served) >= most and (wait := self._served[-most] + seconds - now) > 0:
                return too_fast(round(wait + 0.001, 3))
            self._served.append(now)
        return None

    def _route(self, method, url, headers, body):
        route, query = ROUTE.fullmatch(url.path), dict(parse_qsl(url.query))
        if not route:
            return error(404, 0, "404: Not Found")
        webhook, token, message_id = route.groups()
        if webhook not in self.tokens:
            return UNKNOWN_WEBHOOK
        if token != self.tokens[webhook]:
            return error(401, 50027, "Invalid Webhook Token")
        thread = query.get("thread_id")
        if thread not in (None, THREAD):
            return error(400, 10003, "Unknown Channel")
        if message_id:
            message = self.messages.get(message_id)
            if not message or (message.webhook, message.thread) != (webhook, thread):
                return error(404, 10008, "Unknown Message")
        match method, bool(message_id):
            case "GET", False:
                return 200, {"id": webhook, "name": "The <b>Herald</b>", "token": token}
            case "DELETE", False:
                del self.tokens[webhook]
                return 204, ""
            case "DELETE", True:
                del self.messages[message_id]
                return 204, ""
            case "PATCH", True:
                return self._write(message_id, message, *_read(headers, body))
            case "POST", False if self.is_forum and not thread:
                return error(400, 220001, "A forum needs a thread_name or thread_id")
            case "POST", False:
                new = str(next(self._ids)), Posted(webhook, thread)
                status, made = self._write(*new, *_read(headers, body))
                return (
                    (204, "") if status == 200 and query.get("wait") != "true" else (status, made)
                )
        return error(405, 0, "405: Method Not Allowed")

    def _write(self, message_id, message, payload, files):
        content = payload.get("content", "")
        if len(content.encode("utf-16-le")) > 4000 or len(files) > MOST_FILES:
            return BAD_FORM
        if any(len(file) > LARGEST_FILE for file in files):
            return error(413, 40005, "Request entity too large")
        if not (content.strip() or files):
            return error(400, 50006, "Cannot send an empty message")
        allowed = payload.get("allowed_mentions", {"parse": ["users", "roles", "everyone"]})
        kinds = allowed.get("parse", [])
        for user in re.findall(r"<@!?(\d+)>", content):
            self.pings += [user] * ("users" in kinds or user in allowed.get("users", []))
        self.pings += re.findall(r"<@&\d+>", content) * ("roles" in kinds)
        self.pings += re.findall("@everyone|@here", content) * ("everyone" in kinds)
        message.content = content
        message.files = files if "attachments" in payload else message.files + files
        self.messages[message_id] = message
        return 200, {"id": message_id, "content": content}


def _read(headers, body):
    if headers["Content-Type"] == "application/json":
        return json.loads(body), []
    head = f"Content-Type: {headers['Content-Type']}\r\n\r\n".encode()
    parts = {
        part.get_param("name", header="Content-Disposition"): part.get_payload(decode=True)
        for part in message_from_bytes(head + body, policy=HTTP).iter_parts()
    }
    return json.loads(parts.pop("payload_json")), list(parts.values())


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = self.server.answer(self.command, self.path, self.headers, body)
        if answer == HANG_UP:
            return
        status, content = answer
        data = (content if isinstance(content, str) else json.dumps(content)).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        if 300 <= status < 400:
            self.send_header("Location", self.path)
        self.end_headers()
        self.wfile.write(data)

    do_POST = do_PATCH = do_DELETE = do_GET  # noqa: N815

    def log_message(self, *_):
        pass
