"""What a table knows of its webhook. The address is a secret, and is stored apart."""

from typing import Literal

from msgspec import Struct

Service = Literal["discord", "slack"]


class Channel(Struct, frozen=True):
    """Where a table announces."""

    service: Service
    lost: bool = False
    """Its address has stopped working, and was dropped."""
