"""Settings that a game offers ready-made to the organiser of a group."""

from collections.abc import Mapping

import msgspec


class ReadyMade(msgspec.Struct, frozen=True):
    id: str
    name: str
    """In English, marked with `N_`."""
    seats: int
    options: Mapping[str, object]
    lesson: bool = False
    """For a class: the chat is off, and organisers do not play unless they ask to."""
