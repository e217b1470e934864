"""Where a table may post. Its host supplies the address, so it must not aim the server at will."""

import re
from collections.abc import Collection
from typing import NamedTuple

from app.guests.alerts.addresses import read_address
from app.rooms.model.webhook import Service

DISCORD_HOSTS = (
    "discord.com",
    "ptb.discord.com",
    "canary.discord.com",
    "discordapp.com",
    "ptb.discordapp.com",
    "canary.discordapp.com",
)
SLACK_HOSTS = ("hooks.slack.com", "hooks.slack-gov.com")

_DISCORD = re.compile(
    r"/api(?:/v\d{1,2})?/webhooks/(?P<key>\d+/[\w-]+)/?"
    r"(?:\?(?:wait=\w+&)?(?P<thread>thread_id=\d+)(?:&wait=\w+)?|\?wait=\w+)?"
)
_SLACK = re.compile(r"/services/\w+/\w+/\w+/?")
_PLAIN_PATH = re.compile(r"(?:/[\w-]+)+/?")


class Endpoint(NamedTuple):
    service: Service
    origin: str
    url: str


def trusted_endpoint(url: str, owners_origins: Collection[str] = ()) -> Endpoint | None:
    """What to call, if this is a webhook of either service or at an origin that the owner lists."""
    address = read_address(url)
    if address is None:
        return None
    origin, host, path = address
    listed = origin in owners_origins
    if (listed or host in DISCORD_HOSTS) and (parts := _DISCORD.fullmatch(path)):
        # With no version, Discord gives `Retry-After` in milliseconds. Without `wait`, it answers
        # before it knows whether the message can be posted.
        query = "&".join(filter(None, ["wait=true", parts["thread"]]))
        return Endpoint("discord", origin, f"{origin}/api/v10/webhooks/{parts['key']}?{query}")
    # Slack's format is the one that other chat servers imitate, at paths of their own.
    if (host in SLACK_HOSTS and _SLACK.fullmatch(path)) or (listed and _PLAIN_PATH.fullmatch(path)):
        return Endpoint("slack", origin, url)
    return None
