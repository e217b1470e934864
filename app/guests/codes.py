"""Short codes that a person reads on one device and types on another."""

import secrets
import unicodedata
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NoReturn

import msgspec

from app.games.words import Malformed
from app.guests.service import hashed
from app.refusals import TooFast
from app.storage.owner.site import SiteStore

ALPHABET = "0123456789ACDEFGHJKMNPQRTVWXY"
LENGTH = 9
"""Nearly 44 bits: too few for a secret, were it not for the limits on guesses."""
GUESS_MINUTES = 10
GUESSES_PER_ADDRESS = 20
GUESSES_IN_ALL = 300

_LOOK_ALIKES = str.maketrans("OILZSBU", "011258V")
_KEY = "code_guesses"


def new_code() -> str:
    letters = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
    return f"{letters[:3]}-{letters[3:6]}-{letters[6:]}"


def letters_of(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
    return "".join(filter(str.isalnum, plain))


def code_hash(typed: str) -> str:
    """The same however the code is typed. No link's secret has it, since those are tried freely."""
    letters = letters_of(typed)
    if len(letters) != LENGTH:
        raise Malformed("bad_code", "A code has {length} letters and digits.", length=LENGTH)
    return f"code:{hashed(letters)}"


class _Tally(msgspec.Struct):
    until: float = 0
    by_address: dict[str, int] = {}


class Guesses:
    """Wrong codes, counted in the database so that workers and restarts share one limit."""

    def __init__(self, store: SiteStore, clock: Callable[[], float]) -> None:
        self._store = store
        self._clock = clock

    @asynccontextmanager
    async def counted(self, address: str) -> AsyncIterator[None]:
        """Around the check of a code. It counts from the start, and is forgiven if it succeeds."""
        who, allowed = hashed(address)[:12], False

        def take(tally: _Tally) -> None:
            nonlocal allowed
            if allowed := _allows(tally, who):
                tally.by_address[who] = tally.by_address.get(who, 0) + 1

        def forgive(tally: _Tally) -> None:
            if (count := tally.by_address.pop(who, 0)) > 1:
                tally.by_address[who] = count - 1

        # Whoever is already past the limit costs no write.
        if _allows(self._read(await self._store.get(_KEY)), who):
            await self._change(take)
        if not allowed:
            _refuse()
        yield
        await self._change(forgive)

    def _read(self, stored: str) -> _Tally:
        tally, now = msgspec.json.decode(stored or "{}", type=_Tally), self._clock()
        return tally if now < tally.until else _Tally(until=now + GUESS_MINUTES * 60)

    async def _change(self, change: Callable[[_Tally], None]) -> None:
        def revise(stored: str) -> str:
            change(tally := self._read(stored))
            return msgspec.json.encode(tally).decode()

        await self._store.change(_KEY, revise)


def _allows(tally: _Tally, who: str) -> bool:
    counts = tally.by_address
    return counts.get(who, 0) < GUESSES_PER_ADDRESS and sum(counts.values()) < GUESSES_IN_ALL


def _refuse() -> NoReturn:
    raise TooFast(
        "rate_limited",
        "Too many wrong codes have been tried. Wait {minutes} minutes, or paste the link instead.",
        minutes=GUESS_MINUTES,
    )
