"""A fault in a rule or a bot, kept with all that it takes to meet it again."""

import hashlib
import logging
import time
import traceback
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

import msgspec
from msgspec.json import encode

from app.games.advice import Suggestion
from app.games.interface import AnyGame
from app.rooms.handlers.decide import RuleFault, decide
from app.rooms.handlers.draft import CommandContext, Sender
from app.rooms.model import commands
from app.rooms.model.deadlines import Pace
from app.rooms.model.delta import plain
from app.rooms.model.edition import edition_of
from app.rooms.model.position import Position
from app.rooms.worker.bot_pool import NoMove, out_of_turn, question_for
from app.storage.owner.faults import Fault, FaultStore
from app.storage.records import DatabaseDown, Snapshot, Taken

log = logging.getLogger(__name__)


class ByRule(msgspec.Struct, tag="rule"):
    sender: Sender
    command: dict[str, Any]
    service_time: float


class ByBot(msgspec.Struct, tag="bot"):
    seat: int
    seed: int
    level: str
    effort: float
    suggestions: list[Suggestion[Any]] = []
    interjecting: bool = False


class Reproduction(msgspec.Struct):
    file: Literal["tablee-fault"]
    game: str
    components: str
    position: Snapshot
    cause: ByRule | ByBot


async def report(
    store: FaultStore, room: str, position: Position, cause: ByRule | ByBot, error: BaseException
) -> None:
    kind, edition = str(cause.__struct_config__.tag), position.edition
    log.error("A %s failed", kind, exc_info=error, extra={"room": room, "entry": position.number})
    trace = "".join(traceback.format_exception(error)).replace("\0", "")
    same = hashlib.sha256(f"{room} {position.number} {trace}".encode(errors="replace"))
    fault = Fault(
        same.hexdigest()[:16], time.time(), room, position.seq, kind, trace, edition.game.id
    )
    # The file may be passed around, and a room's id is its key.
    file = Reproduction(
        "tablee-fault", edition.game.id, edition.components, position.snapshot(""), cause
    )
    with suppress(DatabaseDown, Taken):
        await store.add(fault, encode(file).decode())


def reproduce(game: AnyGame, file: Reproduction) -> None:
    """Do again what failed, and raise as it did unless it has been mended since."""
    position = Position.rebuilt(edition_of(game, file.components), file.position, [])
    match file.cause:
        case ByBot(seat, seed, level, effort, suggestions, interjecting):
            question = replace(question_for(position, seat, seed, level), effort=effort)
            question.suggestions = [
                Suggestion(each.seat, (*map(game.read_move, each.moves),), each.things)
                for each in suggestions
            ]
            if interjecting:
                question = out_of_turn(position, question, level)
            if (move := question.answer().move) != NoMove():
                position.edition.rules.play(position.state.game, seat, game.read_move(plain(move)))
        case ByRule(sender, command, service_time):
            context = CommandContext(service_time, Pace(0, 0), position.members, ())
            try:
                decide("", position, sender, commands.read_any(command), context)
            except RuleFault as fault:
                raise fault.cause from None
