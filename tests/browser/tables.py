"""Sitting at any game's table, and playing there by clicks."""

import math
import time
import uuid

import httpx
import msgspec
from sqlalchemy import insert, select

from app.storage.engine import connect
from app.storage.tables import entries
from app.web.http.caller import GUEST_COOKIE
from tests.browser import site

# Two taps this close, in time and on the screen, are one double tap, whose second half is ignored.
DOUBLE_TAP_SECONDS, DOUBLE_TAP_PIXELS = 0.5, 50


class Seat:
    """One person's page. Each gesture waits until the server has answered it."""

    def __init__(self, page):
        self.page = page
        self.prompt = page.locator(".prompt-text")
        self.dialog = page.get_by_role("dialog")
        self.log = page.locator(".talk")
        self.notices = page.locator(".notices")
        self._touch = page.evaluate("navigator.maxTouchPoints > 0")
        self._tapped_at, self._tapped_spot = -math.inf, (0, 0)
        self.company = []

    def tap(self, target):
        # A move made on a page that has yet to draw a neighbour's would be refused as stale.
        if drawn := [site.seq(seat.page) for seat in self.company if not seat.page.is_closed()]:
            site.reach(self.page, max(drawn))
        if self._touch:
            self._tap_once(target)
        else:
            target.click()
        site.at_table(self.page)

    def _tap_once(self, target):
        box = target.bounding_box() or {"x": 0, "y": 0, "width": 0, "height": 0}
        spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if math.dist(spot, self._tapped_spot) < DOUBLE_TAP_PIXELS:
            time.sleep(max(self._tapped_at + DOUBLE_TAP_SECONDS - time.monotonic(), 0))
        target.tap()
        self._tapped_at, self._tapped_spot = time.monotonic(), spot

    def press(self, label):
        self.tap(self.page.locator(".prompt").get_by_role("button", name=label))

    def choose(self, label):
        self.tap(self.dialog.get_by_role("button", name=label))


def in_step(*seats):
    """Wait until every page has drawn the latest entry, and return its number."""
    latest = max(site.seq(seat.page) for seat in seats)
    for seat in seats:
        site.reach(seat.page, latest)
        site.at_table(seat.page)
    return latest


class Stage:
    """Opens rooms on a position of the test's choosing."""

    seat_class = Seat

    def __init__(self, server, game, deck=None):
        """`deck` is the digest of an uploaded one."""
        self.url, self.game, self.deck = server.url, game, deck
        self._database = server.database

    def room(self, state, names, **options):
        """A started room, with the same guest in each seat that has the same name.

        Returns its link and each guest's token.
        """
        with httpx.Client(base_url=f"{self.url}/api", trust_env=False) as client:

            def post(path, body, token=None):
                client.cookies.clear()
                headers = {"Authorization": f"Bearer {token}"} if token else {}
                return client.post(path, json=body, headers=headers).raise_for_status().json()

            tokens = {name: post("/guests", {"name": name})["token"] for name in set(names)}
            host = tokens[names[0]]
            wanted = {"game": self.game, "seats": len(names), "options": options}
            room = post("/rooms", wanted | {"deck": self.deck}, host)["id"]
            commands = f"/rooms/{room}/commands"
            for seat, name in enumerate(names[1:], 1):
                post(commands, {"id": uuid.uuid4().hex, "type": "sit", "seat": seat}, tokens[name])
            post(commands, {"id": uuid.uuid4().hex, "type": "start"}, host)
        self._store(room, state)
        return f"{self.url}/r/{room}", tokens

    def sit(self, open_page, sitting, names=("Ada", "Ben"), watch=(), **device):
        """Ada's page, and one for each other name in `watch`; a name without a seat spectates."""
        link, tokens = self.room(sitting.state, names)
        pages = [self.seat(open_page(**device), link, tokens.get(n)) for n in ("Ada", *watch)]
        for earlier in pages[:-1]:
            site.reach(earlier.page)
        for seat in pages:
            seat.company = [other for other in pages if other is not seat]
        return pages if watch else pages[0]

    def seat(self, page, link, token=None):
        if token:
            page.context.add_cookies([{"name": GUEST_COOKIE, "value": token, "url": self.url}])
        page.goto(link)
        site.at_table(page)
        return self.seat_class(page)

    def change(self, page, state):
        """Put another position on the table that a page shows."""
        self._store(page.url.rpartition("/")[2], state)
        site.reach(page)

    def _store(self, room, state):
        """Add an entry that replaces the game, as another worker might."""
        patch = msgspec.json.encode([{"op": "replace", "path": "/game", "value": state}]).decode()
        latest = select(entries).where(entries.c.room == room).order_by(entries.c.number.desc())
        engine = connect(self._database)
        with engine.begin() as connection:
            last = connection.execute(latest).first()
            changes = {
                "number": last.number + 1,
                "seq": last.seq + 1,
                "command_id": uuid.uuid4().hex,
            }
            changes |= {"events": "[]", "patch": patch, "at": time.time()}
            connection.execute(insert(entries).values(last._asdict() | changes))
        engine.dispose()
