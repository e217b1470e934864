"""A message as Discord or Slack takes it, with nothing that a player's name could set off."""

import html
import re
from importlib.metadata import version
from urllib.parse import quote

import httpx

from app.guests.alerts.webhooks.endpoints import Endpoint

SUPPRESS_EMBEDS = 1 << 2
_VERSION = version("tablee")

# Slack has no way to escape its markup, so each sign gives way to its full-width twin.
_TWINS = {ord(sign): ord(sign) + 0xFEE0 for sign in "@#<>[]*_~`|\\:/"}
_DOT_IN_A_WORD = re.compile(r"([.\u3002\uff0e\uff61])(?=\w|[^\x00-\x7f])")


def inert(name: str) -> str:
    """A name that still reads the same, and is no mention, link, emoji code or markup."""
    return _DOT_IN_A_WORD.sub(r"\1 ", name).translate(_TWINS)


def wrap(to: Endpoint, text: str, link: str) -> httpx.Request:
    """The names in `text` must be `inert`. The link gets no preview, which would fill a channel."""
    link = quote(link, safe=":/[]%")
    body: dict[str, object]
    if to.service == "discord":
        agent = f"DiscordBot (tablee, {_VERSION})"  # Discord may block any other form.
        body = {
            "content": f"{text}\n<{link}>",
            "allowed_mentions": {"parse": []},
            "flags": SUPPRESS_EMBEDS,
        }
    else:
        agent = f"tablee/{_VERSION}"
        body = {
            "text": f"{html.escape(text, quote=False)}\n<{link}>",
            "unfurl_links": False,
            "unfurl_media": False,
        }
    return httpx.Request("POST", to.url, headers={"User-Agent": agent}, json=body)
