"""Sends pushes in the background, so that no command ever waits for a push service."""

import time
from collections.abc import Collection

import msgspec

from app.games.registry import GAMES
from app.games.words import N_, Malformed
from app.guests.alerts.deliveries import Deliveries
from app.guests.alerts.push import envelope, tokens
from app.guests.alerts.push.endpoints import trusted_origin
from app.i18n.catalogues import negotiate
from app.rooms.model.deadlines import Turn
from app.storage.push import PushStore, Subscription

GONE = (404, 410)
TOKEN_REFUSED = (401, 403)
YOUR_TURN = N_("Your turn")


class Push(msgspec.Struct, frozen=True):
    turn: Turn
    to: Subscription
    tries: int = 0


class Courier:
    def __init__(
        self, store: PushStore, owners_origins: Collection[str], contact: str | None
    ) -> None:
        self._store = store
        self._owners_origins = owners_origins
        self._contact = contact
        self._deliveries: Deliveries[Turn | Push] = Deliveries("push", self._deliver)
        self._signer: tokens.Signer | None = None
        self.running = self._deliveries.running

    async def signer(self) -> tokens.Signer:
        if self._signer is None:
            key = await self._store.key(tokens.new_key())
            # Of several first pushes at once, all must share one signer, and so its tokens.
            self._signer = self._signer or tokens.Signer(key, self._contact)
        return self._signer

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
        if turn.slow:
            self._deliveries.add(turn)

    async def _deliver(self, job: Turn | Push) -> None:
        if isinstance(job, Push):
            await self._send(job)
        else:
            for subscription in await self._store.of_guests(job.guests):
                self._deliveries.add(Push(job, subscription))

    async def _send(self, push: Push) -> None:
        to, turn = push.to, push.turn
        # The owner's list may have changed since the browser subscribed.
        origin = trusted_origin(to.endpoint, self._owners_origins)
        if origin is None:
            return await self.unsubscribe(to.guest, to.endpoint)
        if push.tries and not await self._is_subscribed(to):
            return None
        signer = await self.signer()
        authorization = signer.authorization(origin, to.site, time.time())
        request = envelope.seal(to, authorization, turn.room, _message(turn, to.language))
        answer = await self._deliveries.send(request)
        if answer.status in GONE:
            await self.unsubscribe(to.guest, to.endpoint)
        elif answer.temporary:
            again = Push(turn, to, push.tries + 1)
            self._deliveries.try_later(again, again.tries, origin, answer)
        elif answer.status in TOKEN_REFUSED and not signer.subject(to.site):
            advice = "It may want TABLEE_PUSH_CONTACT to be set"
            self._deliveries.log_failure(origin, answer, advice)
        elif not answer.accepted:
            self._deliveries.log_failure(origin, answer, "Giving up")
        return None

    async def _is_subscribed(self, to: Subscription) -> bool:
        return any(kept.endpoint == to.endpoint for kept in await self._store.of_guests([to.guest]))


def _message(turn: Turn, language_code: str) -> bytes:
    """It may show on a locked screen, so it names the game but no player and no card."""
    language = negotiate(language_code, "")
    title, body = language.gettext(YOUR_TURN), language.gettext(GAMES[turn.game].title)
    return msgspec.json.encode({"room": turn.room, "title": title, "body": body})
