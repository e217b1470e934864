"""What a host can ask of a table's webhook: set it, test it, remove it."""

import secrets

from app.games.words import Malformed, Refusal
from app.guests.alerts.deliveries import Answer
from app.guests.alerts.webhooks import messages
from app.guests.alerts.webhooks.announcer import DEAD, Announcer
from app.guests.alerts.webhooks.endpoints import Endpoint
from app.i18n.catalogues import negotiate
from app.refusals import Conflict, Unavailable, no_room
from app.rooms.handlers.draft import Sender
from app.rooms.model import rights
from app.rooms.model.commands import SetWebhook
from app.rooms.model.webhook import Service
from app.rooms.worker.room import Room
from app.storage.records import Taken
from app.storage.webhooks import Webhook, WebhookStore


class Webhooks:
    def __init__(self, store: WebhookStore, announcer: Announcer) -> None:
        self._store = store
        self._announcer = announcer

    async def set(self, room: Room, webhook: Webhook) -> Service:
        """It is kept only once its service has taken a first message."""
        await _check_host(room, webhook.guest)
        to = self._announcer.endpoint_of(webhook)
        if to is None:
            raise Malformed(
                "bad_webhook",
                "That is not the address of a Discord or Slack webhook. It should start with "
                "https://discord.com/api/webhooks/ or https://hooks.slack.com/services/.",
            )
        _check_accepted(to, await self._greet(room, webhook, to))
        try:
            await self._store.keep(webhook)
        except Taken:
            raise no_room() from None
        try:
            await _tell(room, webhook.guest, to.service)
        except Refusal:
            await self._announcer.give_up(room, webhook)
            raise
        return to.service

    async def test(self, room: Room, guest: str) -> None:
        await _check_host(room, guest)
        webhook = await self._store.find(room.id)
        if webhook is None or (to := self._announcer.endpoint_of(webhook)) is None:
            await self._announcer.give_up(room, webhook)
            raise Conflict("no_webhook", "This table has no webhook. Give it an address first.")
        answer = await self._greet(room, webhook, to)
        if answer.status in DEAD:
            await self._announcer.give_up(room, webhook)
        _check_accepted(to, answer)

    async def remove(self, room: Room, guest: str) -> None:
        await _check_host(room, guest)
        await self._store.drop(room.id)
        await _tell(room, guest, None)

    async def _greet(self, room: Room, webhook: Webhook, to: Endpoint) -> Answer:
        text = messages.greeting(negotiate(webhook.language, ""), room.head.edition.game)
        return await self._announcer.send(webhook, to, text)


async def _check_host(room: Room, guest: str) -> None:
    await room.catch_up()
    rights.check_host(room.head.state, guest)


async def _tell(room: Room, guest: str, service: Service | None) -> None:
    await room.submit(Sender(guest), SetWebhook(secrets.token_hex(8), service))


def _check_accepted(to: Endpoint, answer: Answer) -> None:
    service = to.service.title()
    if answer.temporary:
        raise Unavailable(
            "webhook_unreachable",
            "{service} is busy, or this server cannot reach it. Try again in a moment.",
            service=service,
        )
    if answer.status in DEAD:
        raise Conflict(
            "webhook_refused",
            "{service} does not accept this webhook. Copy its whole address, or make a new one.",
            service=service,
        )
    if not answer.accepted:
        raise Conflict(
            "webhook_refused",
            "{service} refused the message (error {status}). Try a webhook of a text channel.",
            service=service,
            status=str(answer.status),
        )
