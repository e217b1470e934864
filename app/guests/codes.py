"""Short codes that a person reads on one device and types on another."""

import asyncio
import secrets
import unicodedata
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple, NoReturn

import msgspec

from app.games.words import Malformed
from app.guests.service import hashed
from app.refusals import Missing, TooFast
from app.storage.owner.site import SiteStore

ALPHABET = "0123456789ACDEFGHJKMNPQRTVWXY"
LENGTH = 9
"""Nearly 44 bits: too few for a secret, were it not for the limits on guesses."""
GUESS_MINUTES = 10
GUESSES_PER_ADDRESS = 20
GUESSES_IN_ALL = 300

_LOOK_ALIKES = str.maketrans("OILZSBU", "011258V")
_CHECKS_AT_ONCE = 4
_CHECK_SECONDS = 10


class Allowance(NamedTuple):
    """How many wrong codes of one kind may be tried. Each kind has its own tally, under `key`."""

    key: str
    per_address: int = GUESSES_PER_ADDRESS
    in_all: int = GUESSES_IN_ALL
    link_helps: bool = True
    """Whether the same thing can be had by a link that is not throttled."""


DEVICE_CODES = Allowance("code_guesses")


def random_letters(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def letters_of(typed: str) -> str:
    """A code without its case, its punctuation and the letters that are mistaken for others."""
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
    return "".join(filter(str.isalnum, plain))


def read_code(typed: str, length: int) -> str:
    if len(letters := letters_of(typed)) != length:
        raise Malformed("bad_code", "A code has {length} letters and digits.", length=length)
    return letters


def new_code() -> str:
    letters = random_letters(LENGTH)
    return f"{letters[:3]}-{letters[3:6]}-{letters[6:]}"


def code_hash(typed: str) -> str:
    """The same however the code is typed. No link's secret has it, since those are tried freely."""
    return f"code:{hashed(read_code(typed, LENGTH))}"


class _Tally(msgspec.Struct):
    until: float = 0
    by_address: dict[str, int] = {}


class Guesses:
    """Wrong codes, counted in the database so that workers and restarts share one limit."""

    def __init__(
        self, store: SiteStore, clock: Callable[[], float], allowance: Allowance = DEVICE_CODES
    ) -> None:
        self._store = store
        self._allowance = allowance
        self._checking = asyncio.Semaphore(_CHECKS_AT_ONCE)
        self._clock = clock

    @asynccontextmanager
    async def counted(self, address: str) -> AsyncIterator[None]:
        """Around the check of a code. It counts from the start, and is forgiven if it succeeds."""
        who, allowed = hashed(address)[:12], False

        def take(tally: _Tally) -> None:
            nonlocal allowed
            if allowed := self._allows(tally, who):
                tally.by_address[who] = tally.by_address.get(who, 0) + 1

        def forgive(tally: _Tally) -> None:
            if (count := tally.by_address.pop(who, 0)) > 1:
                tally.by_address[who] = count - 1

        # Whoever is already past the limit costs no write.
        if await self._may_try(who):
            await self._change(take)
        if not allowed:
            self._refuse()
        yield
        await self._change(forgive)

    @asynccontextmanager
    async def counted_if_wrong(self, address: str) -> AsyncIterator[None]:
        """For a code that a crowd types at once: a right one costs no write and takes no place.

        Only a few are checked at a time, so a burst of guesses overshoots the limit by that few.
        """
        who = hashed(address)[:12]

        def take(tally: _Tally) -> None:
            tally.by_address[who] = tally.by_address.get(who, 0) + 1

        try:
            async with asyncio.timeout(_CHECK_SECONDS), self._checking:
                if not await self._may_try(who):
                    self._refuse()
                try:
                    yield
                except Missing:
                    await self._change(take)
                    raise
        except TimeoutError:
            raise TooFast(
                "rate_limited", "Too many codes are being tried just now. Try again in a moment."
            ) from None

    async def _may_try(self, who: str) -> bool:
        return self._allows(self._read(await self._store.get(self._allowance.key)), who)

    def _read(self, stored: str) -> _Tally:
        tally, now = msgspec.json.decode(stored or "{}", type=_Tally), self._clock()
        return tally if now < tally.until else _Tally(until=now + GUESS_MINUTES * 60)

    async def _change(self, change: Callable[[_Tally], None]) -> None:
        def revise(stored: str) -> str:
            change(tally := self._read(stored))
            return msgspec.json.encode(tally).decode()

        await self._store.change(self._allowance.key, revise)

    def _allows(self, tally: _Tally, who: str) -> bool:
        counts, most = tally.by_address, self._allowance
        return counts.get(who, 0) < most.per_address and sum(counts.values()) < most.in_all

    def _refuse(self) -> NoReturn:
        if not self._allowance.link_helps:
            raise TooFast(
                "rate_limited",
                "Too many wrong codes have been tried. Wait {minutes} minutes.",
                minutes=GUESS_MINUTES,
            )
        raise TooFast(
            "rate_limited",
            "Too many wrong codes have been tried. Wait {minutes} minutes, or paste the link "
            "instead.",
            minutes=GUESS_MINUTES,
        )
