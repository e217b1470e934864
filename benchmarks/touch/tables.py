"""A game under way, and a browser's window on it."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Page, sync_playwright

from app.games.registry import GAMES
from tests.browser import conftest, site
from tests.browser.onlooking import NAMES, as_guest
from tests.browser.windows.sight import AT_REST
from tests.support.clients import next_move, play, seated, untimed
from tests.support.server import Server

LAPTOP = {"viewport": {"width": 1366, "height": 650}}
PHONE = conftest.PHONE | {"viewport": {"width": 390, "height": 664}, "device_scale_factor": 2}
SEATS, OPENING_MOVES = 4, 30


@contextmanager
def chromium() -> Iterator[Browser]:
    names = (os.environ.get("CHROMIUM", conftest.SHELL), *conftest.NAMES)
    path = next(filter(None, map(shutil.which, names)))
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=conftest.FLAGS)


class Table:
    """Four people a little way into a game. Windows show it to the first, who is awaited."""

    def __init__(self, server: Server, game: str) -> None:
        self.server, self._random = server, Random(0)
        options = untimed(game) | {"hints": True}
        names = NAMES[: min(SEATS, GAMES[game].seats[-1])]
        while True:
            self.room, self._guests = seated(server, *names, game=game, options=options)
            play(self.room, self._guests, self._random, OPENING_MOVES)
            if self.come_round():
                return

    def come_round(self) -> bool:
        """Play the other seats until the first is awaited. False if the game ends."""
        while not self._guests[0].document(self.room)["owing"]:
            if not (turn := next_move(self.room, self._guests, self._random)):
                return False
            guest, move = turn
            guest.send(self.room, move)
        return True

    @contextmanager
    def window(self, browser: Browser, device: dict[str, object], url: str) -> Iterator[Page]:
        """A first visit, in French, to the site at `url`."""
        with browser.new_context(locale="fr-FR", **device) as context:
            context.add_init_script(path=Path(__file__).with_name("probes.js"))
            page = as_guest(context.new_page(), self._guests[0])
            page.goto(f"{url}/r/{self.room}", wait_until="commit")
            yield page


def rest(page: Page) -> None:
    site.at_table(page)
    page.evaluate(AT_REST)
