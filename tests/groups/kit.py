"""A group, as its founder's program sees it."""

from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.clients import Socket, Visitor


def refusal(response):
    assert response.status_code >= 400, response.text
    return response.json()["code"]


class Club:
    """A new group of `founder`'s, or with `group_id` one that they already have."""

    def __init__(self, founder, name="Tuesday club", group_id=None):
        self.founder = founder
        if group_id is None:
            group_id = founder.post("/api/groups", {"name": name}).raise_for_status().json()["id"]
        self.id = group_id
        self.path = f"/api/groups/{self.id}"

    @property
    def code(self):
        return self.document()["invitation"]["code"]

    def ask(self, method, path="", by=None, **body):
        """A request under the group's address, by default the founder's."""
        return (by or self.founder).request(method, self.path + path, json=body or None)

    def document(self, guest=None):
        return self.ask("GET", by=guest).raise_for_status().json()

    def names(self):
        return [member["name"] for member in self.document()["members"]]

    def member(self, name):
        document = self.document()
        return next(m for m in document["members"] + document["removed"] if m["name"] == name)

    def join(self, guest, **body):
        return self.ask("POST", "/members", guest, **body)

    def gather(self, *names):
        """New guests, who have joined."""
        guests = [Visitor(self.founder.server, name) for name in names]
        for guest in guests:
            self.join(guest).raise_for_status()
        return guests

    def revise(self, who, by=None, **body):
        return self.ask("PATCH", f"/members/{self.member(who)['id']}", by, **body)

    def way_back(self, who, by=None):
        return self.ask("POST", f"/members/{self.member(who)['id']}/way_back", by)

    @contextmanager
    def socket(self, guest, **arguments):
        url = f"{guest.server.url.replace('http', 'ws')}{self.path}/socket"
        with connect(url, additional_headers=guest.headers, proxy=None, **arguments) as connection:
            socket = Socket(connection, guest.received)
            socket.until(lambda s: s.messages[-1]["type"] != "ping")
            yield socket
