"""Writes a finished game as a file, and only as one that can be imported."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

import msgspec
from msgspec.json import encode

from app.archive.file import KIND, VERSION, GameFile, Player, Start, Step, Undo
from app.archive.history import (
    INTERRUPTIONS,
    REWOUND,
    TIMED_OUT,
    UNDONE,
    GameHistory,
    Holder,
    Moment,
    without_chance,
    without_detours,
)
from app.archive.import_checks import BrokenStep, read_file
from app.games.interface import Outcome
from app.games.words import Malformed
from app.refusals import Conflict
from app.rooms.model import delta
from app.rooms.model.delta import Json, plain
from app.rooms.model.edition import Edition
from app.rooms.model.options import read_options
from app.rooms.model.state import AnyState

SURELY_READABLE = 1000
"""Steps. A longer game's file is read back before it is handed out."""


def write_file(history: GameHistory, finished: AnyState, names: Mapping[str, str]) -> bytes:
    """The same game always gives the same bytes, wherever and however it was stored."""
    for moments in (history, without_detours(history)):
        file = _file_of(history.edition, moments, finished, names)
        data = encode(file, order="deterministic") + b"\n"
        with suppress(Malformed, BrokenStep):
            if len(file.steps) <= SURELY_READABLE or read_file(data):
                return data
    raise Conflict("game_too_long", "This game is too long for a file. Its replay still works.")


def _file_of(
    edition: Edition, moments: Iterable[Moment], finished: AnyState, names: Mapping[str, str]
) -> GameFile:
    def players(holders: Sequence[Holder]) -> list[Player]:
        return [Player(g and names[g], bot, f and names[f]) for g, bot, f in holders]

    moments = iter(moments)
    moment = next(moments)
    before, playing = without_chance(moment.state), players(moment.holders)
    start = Start(before, _game_events(moment), playing)
    steps: list[Step] = []
    step_at: dict[int, int] = {}
    for moment in moments:
        after = without_chance(moment.state)
        step = Step(delta.diff(before, after), _game_events(moment), _undo(moment, step_at))
        step.rewind = _rewind(moment, step_at)
        step.timed_out = [event["seat"] for event in moment.events if event["type"] == TIMED_OUT]
        if step.patch or step.events or step.undo or moment.outcome:
            steps.append(step)
            step_at[moment.seq] = len(steps)
            if players(moment.holders) != playing:
                step.players = playing = players(moment.holders)
        before = after
    owners = [Player(each.former) if each.former else each for each in playing]
    if start.players == owners:
        start.players = None
    return GameFile(
        KIND,
        VERSION,
        edition.game.id,
        edition.game.format,
        plain(edition.rules.components),
        read_options(edition.game, finished.options),
        owners,
        start,
        steps,
        msgspec.convert(moment.outcome, Outcome),
        [names[guest] for guest in finished.not_asked],
    )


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
