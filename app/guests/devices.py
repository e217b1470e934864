"""Private links, their short codes and recovery codes, which carry a guest to another device."""

import secrets
import time
from collections.abc import Callable
from typing import NamedTuple, NoReturn

from app.guests.codes import Guesses, code_hash
from app.guests.recovery import is_meant_for_recovery, new_recovery_code, recovery_hash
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
        """Trade a code for a link's secret. A link's code is spent, and a recovery code is not."""
        if is_meant_for_recovery(code):
            return await self._recover(code, address)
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

    async def renew_recovery_code(self, guest: Guest) -> str:
        code = new_recovery_code()
        await self._store.keep_recovery_code(guest.id, recovery_hash(code), self._clock())
        return code

    async def recovery_code_date(self, guest: Guest) -> float | None:
        return await self._store.recovery_code_date(guest.id)

    async def _recover(self, code: str, address: str) -> str:
        typed = recovery_hash(code)
        async with self._guesses.counted(address):
            if (guest := await self._store.recovered_by(typed)) is None:
                raise Missing(
                    "wrong_code", "This recovery code is wrong, or a newer one has replaced it."
                )
        return await self.offer(guest, None)


def _new_secret() -> str:
    return secrets.token_urlsafe(18)


def _refuse() -> NoReturn:
    raise Missing(
        "link_spent", "This link has expired or has been used. Make a new one on your other device."
    )
