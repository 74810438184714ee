"""A proxy on loopback, which misbehaves as tunnels and bad Wi-Fi do."""

from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread


class Proxy(ThreadingHTTPServer):
    """`holds` picks the requests whose answers are kept back for good, after their headers."""

    request_queue_size = 64

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), Forwarder)
        self.site, self.closed = server, Event()
        self.holds = lambda request: False
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def in_front_of(self, url):
        return url.replace(f":{self.site.port}/", f":{self.server_port}/", 1)

    def __exit__(self, *_):
        self.closed.set()
        self.shutdown()
        self.server_close()


class Forwarder(BaseHTTPRequestHandler):
    def forward(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        is_held = self.server.holds(self)
        site = HTTPConnection("127.0.0.1", self.server.site.port)
        with closing(site), suppress(OSError, HTTPException):
            site.request(self.command, self.path, body, dict(self.headers))
            answer = site.getresponse()
            self.send_response_only(answer.status)
            for name, value in answer.getheaders():
                if name != "transfer-encoding":
                    self.send_header(name, value)
            self.end_headers()
            if is_held:
                self.server.closed.wait()
            while not self.server.closed.is_set() and (part := answer.read1()):
                self.wfile.write(part)

    do_GET = do_POST = forward  # noqa: N815
