"""Calls other services in the background, so that no move ever waits for one."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Generic, NamedTuple, TypeVar

import httpx

from app.guests.alerts import retries
from app.storage.records import DatabaseDown

log = logging.getLogger(__name__)

J = TypeVar("J")

AT_ONCE = 8
MOST_WAITING = 1000
TIMEOUT_SECONDS = 10


class Answer(NamedTuple):
    status: int | None
    """None if there was no answer."""
    summary: str
    """For the log. It holds nothing of the address."""
    retry_after: str = ""

    @property
    def accepted(self) -> bool:
        return self.status is not None and httpx.codes.is_success(self.status)

    @property
    def temporary(self) -> bool:
        return self.status is None or retries.is_temporary(self.status)


class Deliveries(Generic[J]):
    """A bounded queue of jobs, each of which `deliver` carries out. The log calls one a `noun`."""

    def __init__(self, noun: str, deliver: Callable[[J], Awaitable[None]]) -> None:
        self._noun = noun
        self._deliver = deliver
        self._waiting: asyncio.Queue[J] = asyncio.Queue(MOST_WAITING)
        self._put_off = 0
        # Unlike a client, a bare transport follows no redirect, keeps no cookie, and does not
        # log the address, which is a secret.
        self._transport = httpx.AsyncHTTPTransport()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self._transport:
            rounds = [asyncio.create_task(self._do_rounds()) for _ in range(AT_ONCE)]
            try:
                yield
            finally:
                for task in rounds:
                    task.cancel()
                await asyncio.gather(*rounds, return_exceptions=True)

    def add(self, job: J) -> None:
        try:
            self._waiting.put_nowait(job)
        except asyncio.QueueFull:
            log.warning("A %s was dropped: %d are waiting already.", self._noun, MOST_WAITING)

    async def send(self, request: httpx.Request) -> Answer:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                response = await self._transport.handle_async_request(request)
                await response.aclose()
        except (httpx.TransportError, TimeoutError) as error:
            return Answer(None, type(error).__name__)
        status = response.status_code
        return Answer(status, f"status {status}", response.headers.get("Retry-After", ""))

    def try_later(self, job: J, tries: int, origin: str, answer: Answer) -> None:
        """The job waits on a timer, so that it keeps no other waiting."""
        pause = retries.pause_after(tries, answer.retry_after, time.time())
        if pause is None or self._put_off >= MOST_WAITING:
            self.log_failure(origin, answer, "Giving up")
            return
        self.log_failure(origin, answer, f"Trying again in {pause:.0f} s")
        self._put_off += 1
        asyncio.get_running_loop().call_later(pause, self._take_up, job)

    def log_failure(self, origin: str, answer: Answer, sequel: str) -> None:
        log.warning("%s did not take a %s: %s. %s.", origin, self._noun, answer.summary, sequel)

    def _take_up(self, job: J) -> None:
        self._put_off -= 1
        self.add(job)

    async def _do_rounds(self) -> None:
        while True:
            job = await self._waiting.get()
            try:
                await self._deliver(job)
            except DatabaseDown as error:
                log.warning("A %s was dropped: the database does not answer: %s", self._noun, error)
            except Exception:
                log.exception("A %s could not be sent.", self._noun)
