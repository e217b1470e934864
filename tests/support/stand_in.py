"""Another party's service, on loopback: it keeps what is posted to it, and answers as told."""

import queue
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.services import PATIENCE


class Recipient:
    """One path of a service.

    It answers with each status in turn, and repeats the last, once `answering` is set.
    """

    def __init__(self, path, statuses, retry_after=None):
        self.path, self.statuses, self.retry_after = path, list(statuses), retry_after
        self.requests = queue.Queue()
        self.answering = threading.Event()
        self.answering.set()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        to = self.server.recipients[self.path]
        body = self.rfile.read(int(self.headers["Content-Length"]))
        status = to.statuses.pop(0) if to.statuses[1:] else to.statuses[0]
        to.requests.put((self.headers, body))
        to.answering.wait(PATIENCE)
        self.send_response(status)
        if to.retry_after is not None:
            self.send_header("Retry-After", to.retry_after)
        self.send_header("Location", self.server.redirected.path)
        self.end_headers()

    def log_message(self, *_):
        pass


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.recipients = {}
        self.redirected = self.add(Recipient("/redirected", [200]))

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def add(self, recipient):
        self.recipients[recipient.path] = recipient
        return recipient
