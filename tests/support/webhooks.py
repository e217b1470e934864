"""Channels of Discord and Slack, as their webhooks behave, on loopback."""

import json
import secrets

from tests.support.services import PATIENCE
from tests.support.stand_in import Recipient, StandIn


class Channel(Recipient):
    def __init__(self, url, path, field, statuses, retry_after):
        super().__init__(path, statuses or [200], retry_after)
        self.url, self.secret, self._field = url, url.rpartition("/")[2], field

    def receive(self):
        """The next message's words. Its `link`, `body` and `headers` are kept."""
        self.headers, body = self.requests.get(timeout=PATIENCE)
        assert self.headers["Content-Type"] == "application/json"
        self.body = json.loads(body)
        words, self.link = self.body[self._field].split("\n")
        return words


class ChatService(StandIn):
    def discord(self, *statuses, retry_after=None):
        hook = f"webhooks/123/{secrets.token_hex(8)}"
        url, path = f"{self.origin}/api/{hook}", f"/api/v10/{hook}?wait=true"
        return self.add(Channel(url, path, "content", statuses, retry_after))

    def slack(self, *statuses, retry_after=None):
        path = f"/services/T1/B1/{secrets.token_hex(8)}"
        return self.add(Channel(self.origin + path, path, "text", statuses, retry_after))


def connect(host, room, url, **headers):
    return host.request("PUT", f"/api/rooms/{room}/webhook", headers, json={"url": url})
