"""Reads an address that a guest supplies, and that the server is to call."""

import re
from typing import NamedTuple

LONGEST = 2000

# Narrower than URLs allow, so that no parser can read another host in an address that passes.
_ADDRESS = re.compile(
    r"(?P<origin>(?P<scheme>https?)://(?P<host>[a-z0-9-]+(\.[a-z0-9-]+)*)(:(?P<port>[0-9]{1,5}))?)"
    r"(?P<path>/[A-Za-z0-9._~:/?%&=+,;!$*-]*)"
)


class Address(NamedTuple):
    origin: str
    https_host: str | None
    """Its host, if it is reached by HTTPS on the usual port."""
    path: str
    """With the query."""


def read_address(url: str) -> Address | None:
    parts = _ADDRESS.fullmatch(url) if len(url) <= LONGEST else None
    if parts is None:
        return None
    usual = parts["scheme"] == "https" and parts["port"] in (None, "443")
    return Address(parts["origin"], parts["host"] if usual else None, parts["path"])
