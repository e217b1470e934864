"""Events as entries keep them, with their audience, and as each viewer is told them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import msgspec

from app.games.advice import Saying
from app.games.interface import Event, Secret
from app.rooms.model.delta import Json
from app.storage.records import Entry


class Sat(Event, frozen=True):
    seat: int


class Left(Event, frozen=True):
    seat: int


class BotAdded(Event, frozen=True):
    seat: int
    level: str


class Configured(Event, frozen=True):
    pass


class Started(Event, frozen=True):
    pass


class Chat(Event, frozen=True):
    seat: int | None


class Announced(Event, frozen=True):
    pass


class ChatSwitched(Event, frozen=True):
    on: bool


class MoveUndone(Event, frozen=True):
    seat: int
    undid: int


class TimedOut(Event, frozen=True):
    seat: int


class BotPlanned(Event, frozen=True):
    seat: int
    aim: Saying


class BotReplied(Event, frozen=True):
    seat: int
    to: int
    reply: Saying


class HintTaken(Event, frozen=True):
    seat: int


class TurnProposed(Event, frozen=True):
    seat: int
    player: int


class TablePaused(Event, frozen=True):
    pass


class TableResumed(Event, frozen=True):
    pass


class SeatHandedOver(Event, frozen=True):
    seat: int
    to: str
    level: str | None
    by_others: bool
    by_owner: bool = False


class SeatReclaimed(Event, frozen=True):
    seat: int


class HostChanged(Event, frozen=True):
    pass


class EndVoted(Event, frozen=True):
    agree: bool


class EndLapsed(Event, frozen=True):
    pass


class NotAsked(Event, frozen=True):
    pass


class GameAbandoned(Event, frozen=True):
    pass


class GameStopped(Event, frozen=True):
    pass


class LastRoundVoted(Event, frozen=True):
    pass


class LastRoundCalled(Event, frozen=True):
    pass


class TimeCalled(Event, frozen=True):
    pass


class GameRewound(Event, frozen=True):
    to: int


class GuestRemoved(Event, frozen=True):
    seats: tuple[int, ...]


class GuestReadmitted(Event, frozen=True):
    pass


class GuestMuted(Event, frozen=True):
    muted: bool


class RoomLocked(Event, frozen=True):
    locked: bool


class WebhookSet(Event, frozen=True):
    service: str | None


class WebhookLost(Event, frozen=True):
    service: str


class RematchOffered(Event, frozen=True):
    room: str


class AddressedEvent(msgspec.Struct, omit_defaults=True):
    """An event, whom it is for, and whom it is about."""

    event: Any
    seats: Sequence[int] | None = None
    """Who is told; None for everyone."""
    cover: Any = None
    guest: str | None = None
    """Whose name goes with it. Names are added on the way out, so that they can be erased."""
    order: Sequence[int] | None = None
    """If it renumbered the seats: their old numbers, in the new order."""

    @classmethod
    def of(cls, event: Event | Secret) -> "AddressedEvent":
        if isinstance(event, Secret):
            return cls(event.event, event.seats, event.cover)
        return cls(event)


_decode = msgspec.json.Decoder(list[AddressedEvent]).decode


class EventBatch:
    """The events of some consecutive entries."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._events = [
            (entry, addressed) for entry in entries for addressed in _decode(entry.events)
        ]
        self.guests: set[str] = set()
        self.renumberings: list[Sequence[int]] = []
        self.names_a_new_host = False
        self.has_secrets = False
        for _, addressed in self._events:
            if addressed.guest:
                self.guests.add(addressed.guest)
                self.names_a_new_host |= (
                    addressed.event["type"] == HostChanged.__struct_config__.tag
                )
            if addressed.order is not None:
                self.renumberings.append(addressed.order)
            if addressed.seats is not None:
                self.has_secrets = True

    def told_to(self, seats: Collection[int], names: Mapping[str, str]) -> list[Json]:
        told = []
        for entry, addressed in self._events:
            for_them = addressed.seats is None or any(seat in seats for seat in addressed.seats)
            if (event := addressed.event if for_them else addressed.cover) is None:
                continue
            if event["type"] in ("chat", "announced") and entry.text is None:
                continue  # The owner has erased it.
            event = event | {"seq": entry.seq}
            if addressed.guest:
                event["name"] = names[addressed.guest]
            if entry.text is not None:
                event["text"] = entry.text
            told.append(event)
        return told
