"""A finished game as one seat saw it, but with every hand on the table."""

from dataclasses import dataclass

from msgspec import Raw
from msgspec.json import encode

from app.games.interface import AnyRules
from app.rooms import delta
from app.rooms.afterwards.chronicle import Chronicle, Moment
from app.rooms.delta import Json, plain


@dataclass(frozen=True)
class Replay:
    """The part of a replay that never changes. Names may, so they join it on the way out."""

    seat: int
    seq: int
    events: list[Json]
    opening: Json
    steps: Raw

    def told_with(self, spectators_document: Json) -> Json:
        """The answer to send, given what the finished room shows today."""
        today = spectators_document
        document = today | self.opening
        document |= {
            "room": today["room"] | self.opening["room"],
            "you": today["you"] | {"seats": [self.seat], "seat": self.seat},
        }
        return {"seq": self.seq, "events": self.events, "document": document, "steps": self.steps}


def replay_of(chronicle: Chronicle, seat: int) -> Replay:
    rules, moments = chronicle.edition.rules, iter(chronicle)
    first = next(moments)
    opening = before = _scene(rules, first, seat)
    steps = []
    for moment in moments:
        after = _scene(rules, moment, seat)
        steps.append({"seq": moment.seq, "ops": _ops(before, after), "events": _told(moment)})
        before = after
    return Replay(seat, first.seq, _told(first), opening, Raw(encode(steps)))


def _scene(rules: AnyRules, moment: Moment, seat: int) -> Json:
    """The parts of the document that change as the game goes on."""
    return plain(
        {
            "room": {"status": "finished" if moment.outcome else "playing"},
            "state": rules.open_view(moment.state, seat),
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
