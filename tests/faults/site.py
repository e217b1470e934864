"""Two workers on one PostgreSQL and one Redis, and the way to them over HTTP."""

import asyncio
import sys
from collections import deque
from contextlib import contextmanager, suppress

import httpx
from msgspec.json import decode

from tests.faults.record import Record
from tests.faults.worker import ACK_EARLY
from tests.support.server import ROOT, Server
from tests.support.services import PATIENCE

RETRY_SECONDS = 0.2


@contextmanager
def two_workers(database_url, redis_url, *, ack_early):
    """Each has a port of its own, so that the run chooses who talks to which."""
    settings = {
        "command": (sys.executable, "-m", "tests.faults.worker", "serve"),
        "allow_tracebacks": True,  # The checker reports them with everything else.
        "PYTHONPATH": ROOT,
        "TABLEE_DATABASE_URL": database_url,
        "TABLEE_REDIS_URL": redis_url,
        ACK_EARLY: "yes" if ack_early else None,
    }
    with Server(**settings) as one, Server(**settings) as other:
        yield one, other


class Site:
    """What all the tables of a run share."""

    def __init__(self, plan, workers):
        self.plan = plan
        self.workers = workers
        self.record = Record()
        self.http = httpx.AsyncClient(trust_env=False, timeout=PATIENCE)
        self.tables = []
        self.mishaps = deque()
        """What will befall the next moves, on their way."""
        self.closing = False

    async def ask_once(self, worker, guest, path, body=None):
        headers = {"Authorization": f"Bearer {guest['token']}"} if guest else {}
        url = self.workers[worker].url + path
        method = "GET" if body is None else "POST"
        response = await self.http.request(method, url, headers=headers, json=body)
        if response.status_code == 500:
            raise RuntimeError(f"{method} {path} was answered with a 500")
        return response.status_code, decode(response.content)

    async def ask(self, worker, guest, path, body=None):
        """Try each worker in turn, until one can answer."""
        while True:
            with suppress(httpx.TransportError):
                status, answer = await self.ask_once(worker, guest, path, body)
                if status != 503:
                    return answer
            worker = 1 - worker
            await asyncio.sleep(RETRY_SECONDS)


async def until(condition, otherwise, patience=PATIENCE):
    try:
        async with asyncio.timeout(patience):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.05)
    except TimeoutError:
        raise AssertionError(otherwise) from None
