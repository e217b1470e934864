"""Sends pushes in the background, so that no command ever waits for a push service."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

import httpx
import msgspec

from app.games.registry import GAMES
from app.games.words import N_, Malformed
from app.i18n import negotiate
from app.rooms.surroundings import Turn
from app.storage.push import PushStore, Subscription
from app.storage.records import DatabaseDown
from app.web.push import envelope
from app.web.push.endpoints import trusted_origin

log = logging.getLogger(__name__)

AT_ONCE = 8
MOST_WAITING = 1000
TIMEOUT_SECONDS = 10
GONE = (404, 410)
YOUR_TURN = N_("Your turn")


class Courier:
    def __init__(self, store: PushStore, owners_origins: Collection[str]) -> None:
        self._store = store
        self._owners_origins = owners_origins
        self._turns: asyncio.Queue[Turn] = asyncio.Queue(MOST_WAITING)
        self._sealer: envelope.Sealer | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        # Unlike a client, a bare transport follows no redirect, keeps no cookie, and does not
        # log the address, which is a secret.
        async with httpx.AsyncHTTPTransport() as transport:
            rounds = [asyncio.create_task(self._do_rounds(transport)) for _ in range(AT_ONCE)]
            try:
                yield
            finally:
                for task in rounds:
                    task.cancel()
                await asyncio.gather(*rounds, return_exceptions=True)

    async def sealer(self) -> envelope.Sealer:
        if self._sealer is None:
            self._sealer = envelope.Sealer(await self._store.key(envelope.new_key()))
        return self._sealer

    async def subscribe(self, subscription: Subscription) -> None:
        if not trusted_origin(subscription.endpoint, self._owners_origins):
            raise Malformed(
                "unknown_push_service", "This server does not know your browser’s push service."
            )
        envelope.check_keys(subscription.p256dh, subscription.auth)
        await self._store.keep(subscription)

    async def unsubscribe(self, guest: str, endpoint: str) -> None:
        await self._store.drop(guest, endpoint)

    def announce(self, turn: Turn) -> None:
        if not turn.slow:
            return
        try:
            self._turns.put_nowait(turn)
        except asyncio.QueueFull:
            log.warning("A push was dropped: %d are waiting already.", MOST_WAITING)

    async def _do_rounds(self, transport: httpx.AsyncHTTPTransport) -> None:
        while True:
            turn = await self._turns.get()
            try:
                for subscription in await self._store.of_guests(turn.guests):
                    await self._send(transport, subscription, turn)
            except DatabaseDown as error:
                log.warning("A push was dropped: the database does not answer: %s", error)
            except Exception:
                log.exception("A push could not be sent.")

    async def _send(
        self, transport: httpx.AsyncHTTPTransport, to: Subscription, turn: Turn
    ) -> None:
        # The owner's list may have changed since the browser subscribed.
        origin = trusted_origin(to.endpoint, self._owners_origins)
        if origin is None:
            return await self.unsubscribe(to.guest, to.endpoint)
        request = (await self.sealer()).seal(to, origin, turn.room, _message(turn, to.language))
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                response = await transport.handle_async_request(request)
                await response.aclose()
        except (httpx.TransportError, TimeoutError) as error:
            return log.warning("%s did not take a push: %s.", origin, type(error).__name__)
        if response.status_code in GONE:
            await self.unsubscribe(to.guest, to.endpoint)
        elif not response.is_success:
            log.warning("%s did not take a push: status %d.", origin, response.status_code)
        return None


def _message(turn: Turn, language_code: str) -> bytes:
    """It may show on a locked screen, so it names the game but no player and no card."""
    language = negotiate(language_code, "")
    title, body = language.gettext(YOUR_TURN), language.gettext(GAMES[turn.game].title)
    return msgspec.json.encode({"room": turn.room, "title": title, "body": body})
