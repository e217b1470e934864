"""What a room does by itself: end a timed decision, let a bot play, find a host."""

import logging
import random
from contextlib import suppress

from app.games.words import Refusal
from app.rooms import commands
from app.rooms.bots import Thinkers
from app.rooms.delta import Json, plain
from app.rooms.draft import CLOCK, bot_at
from app.rooms.play import clock_id
from app.rooms.room import Room
from app.rooms.schedule import next_bot_turn, next_due

log = logging.getLogger(__name__)


async def wake(room: Room, thinkers: Thinkers) -> bool:
    """Do what is due, if anything. Return False if something was due and could not be done.

    Waking a room early, late or twice is harmless: these commands' ids come from the decision.
    """
    await room.catch_up()
    service_time, pace = await room.around.uptime.now(), room.around.pace
    position = room.head
    now = position.state.table_time(service_time)
    due_at, clock = next_due(position, pace), position.state.clock
    if due_at is None or due_at > now:
        return True
    if clock and clock.ends <= now:
        with suppress(Refusal):
            await room.submit(CLOCK, commands.TimeUp(clock_id(clock)))
    elif turn := next_bot_turn(position, pace):
        await _let_bot_play(room, turn.seat, thinkers)
    return room.head is not position


async def review(room: Room) -> None:
    """Show what the passing of time has changed, and pass the hosting on if the host is gone."""
    room.audience.refresh(room.head)
    if guest := room.audience.attendance.next_host(room.head.state):
        await room.submit(CLOCK, commands.PassHost(f"host@{room.head.number}", guest))


async def _let_bot_play(room: Room, seat: int, thinkers: Thinkers) -> None:
    position = room.head
    sight = position.sight(seat)

    async def send(move: Json) -> None:
        decision = sight["decision"]
        await room.submit(bot_at(seat), commands.Move(decision, move, decision=decision))

    try:
        chosen = plain(await thinkers.choose(position, seat))
    except Exception:
        log.exception("The bot in seat %d of room %s failed", seat, room.id)
    else:
        try:
            return await send(chosen)
        except Refusal as refusal:
            if room.head is not position:
                return None  # Someone moved while it thought, so it will think again.
            log.error("The bot in seat %d of room %s was refused: %s", seat, room.id, refusal.code)
    # A faulty bot must not hold up the table.
    with suppress(Refusal):
        await send(random.choice(sight["legal"]))
    return None
