"""Private links, and their short codes, that carry a guest to another device."""

import secrets
import time
from collections.abc import Callable
from typing import NamedTuple, NoReturn

from app.guests.codes import Guesses, code_hash
from app.guests.service import hashed, new_token
from app.refusals import Missing
from app.storage.database import Database
from app.storage.devices import DeviceStore
from app.storage.owner.site import SiteStore
from app.storage.records import Guest

LINK_SECONDS = 600


class Link(NamedTuple):
    guest: Guest
    room: str | None


class Devices:
    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self._store = DeviceStore(database)
        self._guesses = Guesses(SiteStore(database), clock)
        self._clock = clock

    async def offer(
        self, guest: Guest, room: str | None, seconds: float = LINK_SECONDS, code: str | None = None
    ) -> str:
        """The secret of a new link, which `code` opens too. The guest's last link stops working."""
        secret, now = _new_secret(), self._clock()
        hashes = [hashed(secret), code_hash(code)] if code else [hashed(secret)]
        await self._store.offer(hashes, guest.id, room, now, now + seconds)
        return secret

    async def redeem(self, code: str, address: str) -> str:
        """Spend a code on a secret for its link."""
        typed, secret = code_hash(code), _new_secret()
        async with self._guesses.counted(address):
            if not await self._store.swap(typed, hashed(secret), self._clock()):
                raise Missing(
                    "wrong_code",
                    "This code is wrong, expired or already used. Check it, or make a new one.",
                )
        return secret

    async def look_at(self, secret: str) -> Link:
        found = await self._store.offered(hashed(secret), self._clock())
        return Link(*found) if found else _refuse()

    async def claim(self, secret: str) -> tuple[Link, str]:
        """Spend a link on a token of this device's own. The guest's other tokens go on working."""
        link, token = await self.look_at(secret), new_token()
        if not await self._store.admit(hashed(secret), link.guest.id, hashed(token), self._clock()):
            _refuse()
        return link, token


def _new_secret() -> str:
    return secrets.token_urlsafe(18)


def _refuse() -> NoReturn:
    raise Missing(
        "link_spent", "This link has expired or has been used. Make a new one on your other device."
    )
