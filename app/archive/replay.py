"""A game as a document and the patches that follow it. A replay has every hand on the table."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from msgspec import Raw
from msgspec.json import decode, encode

from app.archive.history import GameHistory, Holder, Moment
from app.games.interface import AnyRules
from app.rooms.model import delta
from app.rooms.model.delta import Json, plain
from app.rooms.viewers.documents import BOT_NAME


@dataclass(frozen=True)
class Replay:
    """The part of a replay that never changes. Names may, so they join it on the way out."""

    seat: int | None
    seq: int
    events: list[Json]
    opening: Json
    steps: list[Raw]
    holders: Mapping[int, list[Holder]]
    """At the start, which is 0, and at each step by which a seat had changed hands."""

    def __len__(self) -> int:
        """In bytes, roughly."""
        return sum(map(len, self.steps))

    def guests(self) -> set[str]:
        """Those whom it names."""
        holders = (holder for seats in self.holders.values() for holder in seats)
        return {guest for holder in holders if (guest := holder.guest or holder.former)}

    def told_with(self, spectators_document: Json, names: Mapping[str, str]) -> Json:
        """The answer to send, given what the room shows today."""
        today = spectators_document
        seats = {
            step: [
                _seat(*pair, names) for pair in zip(holders, today["room"]["seats"], strict=True)
            ]
            for step, holders in self.holders.items()
        }
        own = [] if self.seat is None else [self.seat]
        document = today | self.opening
        document |= {
            "room": today["room"] | self.opening["room"] | {"seats": seats.pop(0)},
            "you": today["you"] | {"seats": own, "seat": self.seat},
            "clocks": [],
        }
        steps = list(self.steps)
        for number, reseated in seats.items():
            step = steps[number - 1] = decode(steps[number - 1])
            step["ops"].append({"op": "add", "path": "/room/seats", "value": reseated})
        return {"seq": self.seq, "events": self.events, "document": document, "steps": steps}


def replay_of(history: GameHistory, seat: int) -> Replay:
    rules = history.edition.rules
    return step_by_step(rules, rules.open_view, iter(history), seat)


def step_by_step(
    rules: AnyRules,
    view: Callable[[Any, int | None], object],
    moments: Iterator[Moment],
    seat: int | None,
    is_step: Callable[[Json], bool] = lambda _: True,
) -> Replay:
    first = next(moments)
    opening = before = _scene(rules, first, view(first.state, seat))
    steps: list[Raw] = []
    holders = {0: first.holders}
    for moment in moments:
        after = _scene(rules, moment, view(moment.state, seat))
        step = {"seq": moment.seq, "ops": _ops(before, after), "events": _told(moment)}
        if not is_step(step):
            continue
        steps.append(Raw(encode(step)))
        if moment.holders != next(reversed(holders.values())):
            holders[len(steps)] = moment.holders
        before = after
    return Replay(seat, first.seq, _told(first), opening, steps, holders)


def _seat(holder: Holder, today: Json, names: Mapping[str, str]) -> Json:
    guest, bot, former = holder
    if guest and guest == today["guest"]:
        return today
    seat = {key: value for key, value in today.items() if key != "level"} | {
        "kind": "bot" if bot else "human" if guest else "open",
        "guest": guest,
        "name": names[guest] if guest else None,
        "muted": False,
        "online": False,
        "former": names[former] if former else None,
        "former_guest": former,
        "covered": not (guest or bot),  # Whatever an open seat plays, a bot plays for it.
    }
    return seat | {"name": BOT_NAME, "online": True, "level": bot} if bot else seat


def _scene(rules: AnyRules, moment: Moment, view: object) -> Json:
    """The parts of the document that change as the game goes on."""
    return plain(
        {
            "room": {"status": "finished" if moment.outcome else "playing"},
            "state": view,
            "waiting_for": [] if moment.outcome else list(rules.waiting_for(moment.state)),
            "outcome": moment.outcome,
        }
    )


def _ops(before: Json, after: Json) -> list[Json]:
    """A document's room holds more than a scene's, so a patch must never replace it whole."""
    ops = delta.diff(before, after | {"room": before["room"]})
    if after["room"] != before["room"]:
        ops.append({"op": "add", "path": "/room/status", "value": after["room"]["status"]})
    return ops


def _told(moment: Moment) -> list[Json]:
    return [event | {"seq": moment.seq} for event in moment.events]
