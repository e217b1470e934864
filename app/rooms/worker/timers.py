"""What a room does by itself: end a timed decision, obey an order, let a bot play, find a host."""

import random
from contextlib import suppress

from app.games.advice import Saying
from app.games.words import Refusal
from app.ops.metrics import Meter
from app.ops.uptime import Uptime
from app.refusals import Missing
from app.rooms.handlers.decide import RuleFault
from app.rooms.handlers.draft import CLOCK, bot_at
from app.rooms.handlers.play import clock_id
from app.rooms.model import commands
from app.rooms.model.deadlines import Pace, bot_level, next_bot_turn, next_due
from app.rooms.model.delta import Json, plain
from app.rooms.worker import faults
from app.rooms.worker.bot_pool import BotPool, NoProcess, question_for
from app.rooms.worker.room import Room
from app.storage.owner.faults import FaultStore
from app.storage.records import DatabaseDown


class Timers:
    def __init__(
        self, bots: BotPool, fault_store: FaultStore, meter: Meter, uptime: Uptime, pace: Pace
    ) -> None:
        self._bots = bots
        self._faults = fault_store
        self._meter = meter
        self._uptime = uptime
        self._pace = pace

    async def wake(self, room: Room) -> bool:
        """Do what is due, if anything. Return False if something was due and could not be done.

        Waking a room early, late or twice is harmless: the commands' ids come from the decision.
        """
        await room.catch_up()
        service_time, pace = await self._uptime.now(), self._pace
        position = room.head
        now = position.state.table_time(service_time)
        due_at, clock = next_due(position, pace), position.state.clock
        if due_at is None or due_at > now:
            return True
        self._meter.tally.timer_lag.observe(now - due_at)
        proposal, limit = position.state.proposal, position.state.last_round_at
        if limit is not None and limit <= now:
            with suppress(Refusal):
                await room.submit(CLOCK, commands.TimeLimitReached("time_limit"))
            if room.head is not position:
                return True
        if proposal and proposal.ends is not None and proposal.ends <= now:
            with suppress(Refusal):
                await room.submit(CLOCK, commands.CountVotes(f"votes@{position.number}"))
            if room.head is not position:
                return True
        if any(answer.at <= now for answer in position.answers_due.values()):
            with suppress(Refusal):
                await room.submit(CLOCK, commands.OrdersDue(f"orders@{position.number}"))
        elif clock and clock.ends <= now:
            with suppress(Refusal):
                await room.submit(CLOCK, commands.TimeUp(clock_id(clock)))
        elif (turn := next_bot_turn(position, pace)) and turn.due_at <= now:
            await self._let_bot_play(room, turn.seat)
        return room.head is not position

    async def _let_bot_play(self, room: Room, seat: int) -> None:
        position = room.head
        seat_view = position.seat_view(seat)

        async def send(move: Json, aim: Saying | None = None) -> None:
            decision = seat_view.decision
            assert decision is not None
            command = commands.BotMove(decision, move, seat, decision, aim=aim)
            await room.submit(bot_at(seat), command)

        level = bot_level(position, seat)
        question = question_for(position, seat, random.getrandbits(32), level)
        try:
            advice = await self._bots.choose(question)
            return await send(plain(advice.move), advice.aim)
        except (DatabaseDown, Missing):
            raise
        except NoProcess:
            return None  # The sweep will ask again.
        except Exception as error:
            # While it thought, someone moved, or time was given back for an outage.
            if isinstance(error, Refusal) and (room.head is not position or error.code == "stale"):
                return None
            if not isinstance(error, RuleFault):  # The room has reported that itself.
                cause = faults.ByBot(seat, question.seed, level, question.effort)
                await faults.report(self._faults, room.id, position, cause, error)
        # A faulty bot must not hold up the table.
        with suppress(Refusal):
            await send(plain(random.choice(seat_view.legal)))
        return None


def absence_calls(room: Room) -> commands.Command | None:
    """What someone's coming or going asks of the room, if anything."""
    state, attendance = room.head.state, room.audience.attendance
    if guest := attendance.next_host(state):
        return commands.PassHost(f"host@{room.head.number}", guest)
    held = state.proposal and state.proposal.ends is None and room.head.playing and not state.paused
    if held and attendance.able().isdisjoint(state.yet_to_vote()):
        return commands.CountVotes(f"votes@{room.head.number}")
    return None


async def follow_absences(room: Room) -> None:
    if command := absence_calls(room):
        await room.submit(CLOCK, command)
