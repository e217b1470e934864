"""A finished game as one JSON file: its shape, and how it is written."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import msgspec
from msgspec.json import decode, encode

from app.games.interface import Outcome
from app.rooms import delta
from app.rooms.afterwards.chronicle import INTERRUPTIONS, REWOUND, UNDONE, Chronicle, Moment
from app.rooms.delta import Json, plain

KIND = "tablee-game"
VERSION = 1


class Part(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Player(Part):
    """A person has a name, a bot has a level, and a seat that was left open has neither."""

    name: str | None = None
    bot: str | None = None


class Undo(Part):
    seat: int
    step: int
    """The step that is taken back. The first is 1."""


class Step(Part):
    patch: list[Any]
    events: list[Any]
    undo: Undo | None = None
    rewind: int | None = None
    """The step that the site's owner went back to. The start is 0."""


class Start(Part):
    state: dict[str, Any]
    events: list[Any]


class GameFile(Part):
    file: str
    version: Annotated[int, msgspec.Meta(ge=1)]
    game: str
    format: Annotated[int, msgspec.Meta(ge=1)]
    """The version of the game's state."""
    components: dict[str, Any]
    options: dict[str, Any]
    players: list[Player]
    start: Start
    steps: Annotated[list[Step], msgspec.Meta(min_length=1)]
    outcome: Outcome


def write_file(
    chronicle: Chronicle, options: Mapping[str, Any], players: Sequence[Player]
) -> bytes:
    """The same game always gives the same bytes, wherever and however it was stored."""
    edition, moments = chronicle.edition, iter(chronicle)
    moment = next(moments)
    before = without_chance(moment.state)
    start = Start(before, _game_events(moment))
    steps: list[Step] = []
    step_at: dict[int, int] = {}
    for moment in moments:
        after = without_chance(moment.state)
        step = Step(delta.diff(before, after), _game_events(moment), _undo(moment, step_at))
        step.rewind = _rewind(moment, step_at)
        if step.patch or step.events or step.undo or moment.outcome:
            steps.append(step)
            step_at[moment.seq] = len(steps)
        before = after
    file = GameFile(
        KIND,
        VERSION,
        edition.game.id,
        edition.game.format,
        plain(edition.rules.components),
        dict(options),
        list(players),
        start,
        steps,
        msgspec.convert(moment.outcome, Outcome),
    )
    return encode(file, order="deterministic") + b"\n"


def without_chance(state: object) -> Json:
    """A state as a file holds it: with no random generator, and its keys in order."""
    fields = plain(state)
    del fields["chance"]
    return decode(encode(fields, order="deterministic"))


def _game_events(moment: Moment) -> list[Json]:
    return [event for event in moment.events if event["type"] not in INTERRUPTIONS]


def _undo(moment: Moment, step_at: Mapping[int, int]) -> Undo | None:
    for event in moment.events:
        if event["type"] == UNDONE and event["undid"] in step_at:
            return Undo(event["seat"], step_at[event["undid"]])
    return None


def _rewind(moment: Moment, step_at: Mapping[int, int]) -> int | None:
    for event in moment.events:
        if event["type"] == REWOUND:
            return max((step for seq, step in step_at.items() if seq <= event["to"]), default=0)
    return None
