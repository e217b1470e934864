"""Guests: a name and a secret token, with no account."""

import hashlib
import secrets
import time

from app.rooms.text import read_name
from app.storage.guests import GuestStore
from app.storage.records import Guest


class Guests:
    def __init__(self, store: GuestStore) -> None:
        self._store = store

    async def welcome(self, name: str) -> tuple[Guest, str]:
        """A new guest and their token, of which only a hash is kept."""
        guest, token = Guest(secrets.token_hex(12), read_name(name)), new_token()
        await self._store.add(guest, hashed(token), time.time())
        return guest, token

    async def recognise(self, token: str) -> Guest | None:
        return await self._store.holding(hashed(token))

    async def rename(self, guest: Guest, name: str) -> Guest:
        renamed = Guest(guest.id, read_name(name))
        await self._store.rename(renamed)
        return renamed


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(token: str) -> str:
    # Our secrets are 144 random bits or more, so a slow hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
