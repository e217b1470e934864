"""Guests: a name and a secret token, with no account."""

import hashlib
import secrets
import time
import unicodedata

from app.refusals import Denied
from app.storage.guests import GuestStore
from app.storage.records import Guest
from app.text import read_name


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
        if renamed != guest:
            await self._store.rename(renamed)
        return renamed

    async def check_passphrase(self, guest: Guest, expected: str, given: str | None) -> None:
        """Let through a guest who gives the site's passphrase, or has given it before."""
        if not expected:
            return
        wanted = hashed(_as_spoken(expected))
        if given is None:
            if await self._store.passphrase_of(guest.id) != wanted:
                raise Denied("passphrase_needed", "Opening a table here takes a passphrase.")
        elif hashed(_as_spoken(given)) == wanted:
            await self._store.note_passphrase(guest.id, wanted)
        else:
            raise Denied("wrong_passphrase", "That is not the passphrase. Ask the site’s owner.")


def _as_spoken(passphrase: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", passphrase).casefold().split())


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(token: str) -> str:
    # Our secrets are 144 random bits or more, so a slow hash would add nothing. A device's code
    # is shorter, but lasts only minutes.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
