"""Reads a game's file, trusting nothing in it. It checks shapes and pieces, never the rules."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import get_args

import chardet
import msgspec
from msgspec.json import decode, encode

from app.archive import untrusted
from app.archive.file import KIND, VERSION, GameFile, Player, Step
from app.archive.history import REWOUND, TIMED_OUT, UNDONE, read_state
from app.archive.untrusted import check_values, excerpt
from app.games import sheets
from app.games.chance import Chance
from app.games.interface import AnyGame, Event, Outcome, Seat
from app.games.registry import find_game
from app.games.words import Malformed, Refusal
from app.rooms.handlers.ending import CUT_SHORT
from app.rooms.model import delta
from app.rooms.model.delta import Json, plain
from app.rooms.model.edition import Edition, edition_with, standard_edition
from app.rooms.model.options import read_options
from app.text import read_name

MOST_MIB = 5
MOST_STEPS = 10_000
MOST_NAMES = 2500
MOST_EVENTS = 1000
STATE_KIB = 128
ALL_STATES_MIB = 64
"""A short patch can stand for a large state, and each state takes time to check."""
ALL_PATCHES_MIB = 8
MOST_CONTAINERS = 500_000
"""A list or an object takes two bytes in a file, and a hundred in memory."""
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16")
"""Windows editors add a byte order mark, and some of them save as UTF-16."""


class BrokenStep(Exception):
    """Why a file is refused, and where: 0 is the first position."""

    def __init__(self, step: int, cause: Refusal) -> None:
        super().__init__(step, cause)
        self.step = step
        self.cause = cause


@dataclass(frozen=True)
class Change:
    ops: list[delta.Op]
    """On a room's full state."""
    events: list[Json]
    players: Sequence[Player] | None = None
    """Who plays from here on. The start always says."""


@dataclass(frozen=True)
class Checked:
    """A game made anew from what was checked: nothing else of the file is kept."""

    edition: Edition
    options: dict[str, Json]
    names: Collection[str]
    """Of all the people in it."""
    not_asked: Sequence[str]
    changes: Sequence[Change]
    """The start, then the steps. Each will be an entry, so step n has the seq n + 1."""
    last_state: Json
    outcome: Outcome


def read_file(data: bytes) -> Checked:
    """Raise `Malformed`, or `BrokenStep` for a fault that lies in one step."""
    file = _parse(data)
    game = find_game(file.game)
    if file.format > game.format:
        raise _too_new()
    game.check_seats(len(file.players))
    players = [_player(game, player) for player in file.players]
    options = read_options(game, file.options)
    edition = _edition(game, file.components)

    reader = _Reader(edition, file)
    changes = []
    start = Step([], file.start.events, players=file.start.players or players)
    for number, step in enumerate([start, *file.steps]):
        with _blaming(number):
            changes.append(reader.take(number, step))
    _check_outcome(file.outcome, len(players), ended=reader.ended)
    changes[-1].ops.append({"op": "replace", "path": "/outcome", "value": plain(file.outcome)})
    if file.outcome.reason in CUT_SHORT:
        with _blaming(len(file.steps)):
            encode(edition.rules.ranking(read_state(game, reader.kept, game.format)))
        changes[-1].events.append(plain(CUT_SHORT[file.outcome.reason]))
    not_asked = [read_name(name) for name in file.not_asked]
    seated = (player for change in changes for player in change.players or ())
    names = {name for each in seated if (name := each.name or each.former)}.union(not_asked)
    if max(len(names), len(not_asked)) > MOST_NAMES:
        raise Malformed("game_too_long", "This game is too long to import.")
    return Checked(edition, options, names, not_asked, changes, reader.kept, file.outcome)


class _Reader:
    """Follows a file from position to position."""

    def __init__(self, edition: Edition, file: GameFile) -> None:
        self._game, self._rules = edition.game, edition.rules
        self._format = file.format
        self._seats = range(len(file.players))
        self._written: Json = file.start.state
        # A state must have a generator. Nothing is ever drawn from this one.
        self._chance = plain(Chance.fresh())
        self._state_bytes = self._patch_bytes = 0
        self.kept: Json = None
        self.ended = False

    def take(self, number: int, step: Step) -> Change:
        if number == 0:
            check_values(self._written)
        self._written = untrusted.apply_patch(self._written, step.patch)
        size = len(encode(self._written))
        if size > STATE_KIB * 1024:
            raise Malformed("state_too_large", "A position is at most {most} KiB.", most=STATE_KIB)
        state = read_state(self._game, self._written | {"chance": self._chance}, self._format)
        self._rules.check_pieces(state)
        self._show(state)

        before, self.kept = self.kept, plain(state)
        ops = delta.diff({"game": before}, {"game": self.kept})
        self._state_bytes += size
        self._patch_bytes += len(encode(ops))
        if self._state_bytes > ALL_STATES_MIB << 20 or self._patch_bytes > ALL_PATCHES_MIB << 20:
            raise Malformed("game_too_long", "This game is too long to import.")
        events = self._undo(number, step) + self._timeouts(step) + self._events(step.events)
        return Change(ops, events, self._players(step))

    def _players(self, step: Step) -> list[Player] | None:
        if step.players is None:
            return None
        if len(step.players) != len(self._seats):
            raise Malformed("bad_position", "The position has another number of players.")
        return [_player(self._game, player) for player in step.players]

    def _timeouts(self, step: Step) -> list[Json]:
        if len(step.timed_out) > MOST_EVENTS:
            raise Malformed("bad_event", "A step has at most {most} events.", most=MOST_EVENTS)
        for seat in step.timed_out:
            self._check_seat(seat)
        return [{"type": TIMED_OUT, "seat": seat} for seat in step.timed_out]

    def _show(self, state: Json) -> None:
        """Ask of a position all that a replay or a spectator will."""
        self.ended = self._rules.outcome(state) is not None
        encode(self._rules.view(state, None))
        for seat in self._seats:
            encode(self._rules.open_view(state, seat))
        self._rules.hides_hands(state)
        for seat in self._rules.waiting_for(state):
            self._check_seat(seat)
        if len(getattr(state, "players", self._seats)) != len(self._seats):
            raise Malformed("bad_position", "The position has another number of players.")

    def _undo(self, number: int, step: Step) -> list[Json]:
        if step.undo is None and step.rewind is None:
            return []
        if step.undo and 0 < step.undo.step < number:
            self._check_seat(step.undo.seat)
            return [{"type": UNDONE, "seat": step.undo.seat, "undid": step.undo.step + 1}]
        if step.rewind is not None and 0 <= step.rewind < number:
            return [{"type": REWOUND, "to": step.rewind + 1}]
        raise Malformed("bad_undo", "An undo can only take back an earlier step.")

    def _events(self, events: list[Json]) -> list[Json]:
        if len(events) > MOST_EVENTS:
            raise Malformed("bad_event", "A step has at most {most} events.", most=MOST_EVENTS)
        check_values(events)
        return [self._event(event) for event in events]

    def _event(self, given: Json) -> Json:
        name = str(given.get("type") if isinstance(given, dict) else given)
        if (kind := self._game.event_types.get(name)) is None:
            raise Malformed("bad_event", "This game has no event “{name}”.", name=excerpt(name))
        try:
            event = plain(msgspec.convert(given, kind))
        except msgspec.ValidationError as error:
            raise Malformed(
                "bad_event",
                "The event “{name}” has the wrong shape ({detail}).",
                name=name,
                detail=excerpt(error),
            ) from None
        for field in _seat_fields(kind):
            for seat in event[field] if isinstance(event[field], list) else [event[field]]:
                if seat is not None:
                    self._check_seat(seat)
        return event

    def _check_seat(self, seat: int) -> None:
        if seat not in self._seats:
            raise Malformed("no_such_seat", "This table has no such seat.")


@cache
def _seat_fields(kind: type[Event]) -> list[str]:
    """The fields that hold a seat, or several."""
    return [field.encode_name for field in msgspec.structs.fields(kind) if _holds_seats(field.type)]


def _holds_seats(shape: object) -> bool:
    return shape == Seat or any(map(_holds_seats, get_args(shape)))


@contextmanager
def _blaming(step: int) -> Iterator[None]:
    cause: Refusal
    try:
        yield
    except Refusal as refusal:
        cause = refusal
    except msgspec.ValidationError as error:
        cause = Malformed(
            "bad_position", "The position has the wrong shape ({detail}).", detail=excerpt(error)
        )
    except Exception:
        # Rules take for granted that their state makes sense, and fail in any way if it does not.
        cause = Malformed("bad_position", "The position makes no sense, and cannot be shown.")
    else:
        return
    raise BrokenStep(step, cause)


def _parse(data: bytes) -> GameFile:
    if len(data) > MOST_MIB << 20 or data.count(b"[") + data.count(b"{") > MOST_CONTAINERS:
        raise Malformed("game_too_long", "This game is too long to import.")
    try:
        found = chardet.detect(data, include_encodings=ENCODINGS, no_match_encoding="utf-8")
        given = decode(data.decode(found["encoding"] or "utf-8"))
    except RecursionError:
        raise untrusted.too_deep() from None
    except ValueError as error:
        raise Malformed(
            "not_json",
            "This file is not JSON, or is cut short ({detail}). Export the game again.",
            detail=excerpt(error),
        ) from None
    if not isinstance(given, dict) or given.get("file") != KIND:
        raise Malformed("not_a_game", "This file is not a game exported from Tablée.")
    # Before the shape is judged, since a later version may have another.
    if isinstance(given.get("version"), int) and given["version"] > VERSION:
        raise _too_new()
    try:
        file = msgspec.convert(given, GameFile)
    except msgspec.ValidationError as error:
        raise Malformed(
            "bad_file", "The file has the wrong shape ({detail}).", detail=excerpt(error)
        ) from None
    if len(file.steps) > MOST_STEPS:
        raise Malformed("game_too_long", "A game has at most {most} steps.", most=MOST_STEPS)
    return file


def _too_new() -> Malformed:
    return Malformed(
        "newer_format", "This game was saved by a later Tablée. Ask the owner to upgrade."
    )


def _player(game: AnyGame, player: Player) -> Player:
    if player.bot is not None:
        game.bot(player.bot)
    elif player.name is not None:
        return Player(name=read_name(player.name))
    return Player(
        bot=player.bot, former=None if player.former is None else read_name(player.former)
    )


def _edition(game: AnyGame, given: Json) -> Edition:
    try:
        # Some editors write an accented letter as two characters.
        composed = sheets.composed(encode(given).decode())
        components = decode(composed, type=type(game.components))
    except (msgspec.DecodeError, RecursionError):
        components = None
    if components == game.components:
        return standard_edition(game)
    if components is None or game.sheet is None:
        raise Malformed("bad_components", "The file’s map or cards are not this game’s own.")
    # A deck passes by the same gate as an uploaded one, and must come out unchanged.
    try:
        passed = game.sheet.read(sheets.write_table(game.sheet.write(components, "en"), ","))
    except Exception:  # A deck that no sheet could have made may not even be writable.
        passed = None
    if passed != components:
        raise Malformed("bad_components", "The file’s deck fails the checks on uploaded decks.")
    return edition_with(game, components)


def _check_outcome(outcome: Outcome, seats: int, *, ended: bool) -> None:
    if not ended and outcome.reason not in CUT_SHORT:
        raise Malformed("no_ending", "The file stops before the end of its game.")
    check_values(plain(outcome))
    winners = set(outcome.winners)
    if not (
        len(winners) == len(outcome.winners)
        and winners <= set(range(seats))
        and (outcome.scores is None or len(outcome.scores) == seats)
        and re.fullmatch("[a-z_]+", outcome.reason)
    ):
        raise Malformed("bad_outcome", "The file’s outcome does not fit its players.")
