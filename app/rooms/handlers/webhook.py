"""Tells a table where it announces. `app.guests.alerts.webhooks` keeps the address, and posts."""

from app.rooms.handlers.draft import Draft
from app.rooms.model import commands, events
from app.rooms.model.webhook import Channel


def set_webhook(draft: Draft, command: commands.SetWebhook) -> None:
    draft.check_host()
    draft.state.webhook = Channel(command.service) if command.service else None
    draft.tell(events.WebhookSet(command.service))


def lose_webhook(draft: Draft, _command: commands.LoseWebhook) -> None:
    if channel := draft.state.webhook:
        draft.state.webhook = Channel(channel.service, lost=True)
        draft.tell(events.WebhookLost(channel.service))
