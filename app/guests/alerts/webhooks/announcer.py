"""Posts a table's turns and its ending to its webhook, in the background.

The worker that stored a hand-off watches it. A message names all who are awaited by then, and
the database keeps the `seq` that it told of, so no worker posts a hand-off that one has covered.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from msgspec import Struct
from msgspec.structs import replace

from app.games.words import Refusal
from app.guests.alerts.deliveries import MOST_WAITING, Answer, Deliveries
from app.guests.alerts.webhooks import envelope, messages, turns
from app.guests.alerts.webhooks.endpoints import Endpoint, trusted_endpoint
from app.i18n.catalogues import negotiate
from app.rooms.handlers.draft import CLOCK
from app.rooms.model.commands import LoseWebhook
from app.rooms.model.deadlines import Pace
from app.rooms.model.position import Position
from app.rooms.worker.room import Room
from app.rooms.worker.service import Rooms
from app.settings import Settings
from app.storage.webhooks import Webhook, WebhookStore

log = logging.getLogger(__name__)

DEAD = (401, 403, 404, 410)
"""A wrong token, a ban on posting, a deleted webhook, an archived channel."""


class HandOff(Struct, frozen=True):
    room: str
    seq: int
    moved_at: float
    """The game's, as last seen."""
    still_since: float
    """When that was first seen, by this worker's monotonic clock."""


class Post(Struct, frozen=True):
    room: str
    seq: int
    awaited: tuple[str, ...] | None
    """None for the ending."""
    tries: int = 0


class Announcer:
    _rooms: Rooms

    def __init__(self, store: WebhookStore, settings: Settings, pace: Pace) -> None:
        self._store = store
        self._settings = settings
        self._pace = pace
        self._deliveries: Deliveries[HandOff | Post] = Deliveries("message", self._deliver)
        self._watched: dict[str, tuple[int, asyncio.TimerHandle]] = {}

    @asynccontextmanager
    async def running(self, rooms: Rooms) -> AsyncIterator[None]:
        """The rooms come only now, since they are built with `follow`."""
        self._rooms = rooms
        async with self._deliveries.running():
            yield

    def follow(self, room: str, before: Position, after: Position) -> None:
        """Hear of an entry that this worker has stored, at a table that announces."""
        if after.state.outcome and not before.state.outcome:
            self._deliveries.add(Post(room, after.seq, None))
        elif turns.is_hand_off(before, after) or not before.state.announces:
            hand_off = HandOff(room, after.seq, after.state.moved_at, time.monotonic())
            self._look_again(hand_off, turns.settling_seconds(self._pace))

    def endpoint_of(self, webhook: Webhook) -> Endpoint | None:
        """Asked before every post: the owner's list may have changed since the webhook was set."""
        return trusted_endpoint(webhook.url, self._settings.webhook_origins)

    async def send(self, webhook: Webhook, to: Endpoint, text: str) -> Answer:
        link = f"{self._settings.public_url or webhook.site}/r/{webhook.room}"
        return await self._deliveries.send(envelope.wrap(to, text, link))

    async def give_up(self, room: Room, webhook: Webhook | None) -> None:
        """Forget the address and tell the table, unless the host has given another meanwhile."""
        if webhook:
            await self._store.drop(room.id, webhook.url)
        if await self._store.find(room.id) is None:
            await room.submit(CLOCK, LoseWebhook(secrets.token_hex(8)))

    def _look_again(self, hand_off: HandOff, seconds: float) -> None:
        """A room has one timer, for its latest hand-off."""
        if watched := self._watched.get(hand_off.room):
            seq, timer = watched
            if seq > hand_off.seq:
                return
            timer.cancel()
        elif len(self._watched) >= MOST_WAITING:
            log.warning("A turn was not announced: %d are waiting already.", MOST_WAITING)
            return
        timer = asyncio.get_running_loop().call_later(seconds, self._take_up, hand_off)
        self._watched[hand_off.room] = (hand_off.seq, timer)

    def _take_up(self, hand_off: HandOff) -> None:
        del self._watched[hand_off.room]
        self._deliveries.add(hand_off)

    async def _deliver(self, job: HandOff | Post) -> None:
        with suppress(Refusal):  # The room may have been deleted.
            async with self._rooms.open(job.room) as room:
                await room.catch_up()
                if not room.head.state.announces:
                    return
                webhook = await self._store.find(room.id)
                if webhook is None or (to := self.endpoint_of(webhook)) is None:
                    await self.give_up(room, webhook)
                elif post := await self._post_for(job, room, webhook):
                    await self._post(post, room, webhook, to)

    async def _post_for(self, job: HandOff | Post, room: Room, webhook: Webhook) -> Post | None:
        """What is to be posted now, unless another message has made it needless."""
        if isinstance(job, Post):
            return job if webhook.told_seq <= job.seq else None
        if webhook.told_seq >= job.seq:
            return None
        await room.refresh_presence()
        head, now = room.head, time.monotonic()
        if not (awaited := turns.awaited_in_public(head)):
            return None
        if head.state.moved_at != job.moved_at:
            job = replace(job, moved_at=head.state.moved_at, still_since=now)
        quiet = turns.quiet_seconds(head, room.audience.attendance.online, self._pace)
        spacing = turns.seconds_between(head, self._pace)
        early_by = max(job.still_since + quiet - now, webhook.told_at + spacing - time.time())
        if early_by > 0:
            self._look_again(job, early_by)
            return None
        if not await self._store.claim(webhook, head.seq, time.time()):
            self._look_again(job, 0)  # The message that came first may not cover this hand-off.
            return None
        return Post(room.id, head.seq, tuple(dict.fromkeys(awaited.values())))

    async def _post(self, post: Post, room: Room, webhook: Webhook, to: Endpoint) -> None:
        if (text := _text_of(post, room, webhook)) is None:
            return
        answer = await self.send(webhook, to, text)
        if answer.status in DEAD:
            self._deliveries.log_failure(to.origin, answer, "The webhook is dropped")
            await self.give_up(room, webhook)
        elif answer.temporary:
            again = replace(post, tries=post.tries + 1)
            self._deliveries.try_later(again, again.tries, to.origin, answer)
        elif not answer.accepted:
            self._deliveries.log_failure(to.origin, answer, "Giving up")


def _text_of(post: Post, room: Room, webhook: Webhook) -> str | None:
    """None if it is no longer true, as when a player has moved before a further try."""
    head, names, language = room.head, room.audience.names, negotiate(webhook.language, "")
    game = head.edition.game
    if post.awaited is None:
        return messages.ending(language, game, head.state, names) if head.state.outcome else None
    still = [names[g] for g in post.awaited if g in turns.awaited_in_public(head).values()]
    return messages.waiting(language, game, still) if still else None
