"""What a room does by itself: end a timed decision, obey an order, let a bot play, find a host."""

import asyncio
import logging
import random
from contextlib import suppress

from app.games.advice import Advice
from app.games.interface import Move
from app.games.words import Refusal
from app.ops.metrics import Meter
from app.ops.uptime import Uptime
from app.refusals import Missing
from app.rooms.handlers.decide import RuleFault
from app.rooms.handlers.draft import CLOCK, bot_at
from app.rooms.handlers.play import clock_id
from app.rooms.model import commands
from app.rooms.model.deadlines import Pace, bot_level, next_bot_turn, next_due, next_interjector
from app.rooms.model.delta import plain
from app.rooms.model.position import Position
from app.rooms.model.teammates import moves_made
from app.rooms.worker import faults
from app.rooms.worker.bot_pool import (
    BotPool,
    NoMove,
    NoProcess,
    out_of_turn,
    question_for,
    seed_for,
)
from app.rooms.worker.room import Room
from app.rooms.worker.suggestions import Suggestions
from app.storage.owner.faults import FaultStore
from app.storage.records import DatabaseDown

log = logging.getLogger(__name__)

INTERJECTING_SECONDS = 5
"""How long a table waits for a bot that may play out of turn, its place in the queue included."""


class Timers:
    def __init__(
        self,
        bots: BotPool,
        suggestions: Suggestions,
        fault_store: FaultStore,
        meter: Meter,
        uptime: Uptime,
        pace: Pace,
    ) -> None:
        self._bots = bots
        self._suggestions = suggestions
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
        if (seat := next_interjector(position)) is not None:
            await self._let_bot_interject(room, seat)
        elif any(answer.at <= now for answer in position.answers_due.values()):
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
        level, heard = bot_level(position, seat), self._suggestions.made_to(room.id, position, seat)
        question = question_for(position, seat, seed_for(position, seat), level)
        question.suggestions = suggestions = [each.suggestion for each in heard]
        try:
            advice = await self._bots.choose(question)
            command = _move_of(position, seat, advice)
            if advice.reply and heard:
                made_at, suggestion = heard[-1]
                command.reply = commands.Reply(advice.reply, suggestion.seat, made_at)
            await room.submit(bot_at(seat), command)
        except NoProcess:
            pass  # The sweep will ask again.
        except Exception as error:
            cause = faults.ByBot(seat, question.seed, level, question.effort, suggestions)
            if await self._was_a_fault(room, position, cause, error):
                # A faulty bot must not hold up the table.
                anything = Advice(random.choice(question.legal))
                with suppress(Refusal):
                    await room.submit(bot_at(seat), _move_of(position, seat, anything))

    async def _let_bot_interject(self, room: Room, seat: int) -> None:
        """A bot that is faulty, or too long in answering, passes."""
        position = room.head
        level, moment = bot_level(position, seat), moves_made(position.state)
        question = question_for(position, seat, seed_for(position, seat), level)
        question = out_of_turn(position, question, level)
        try:
            advice = await asyncio.wait_for(self._bots.choose(question), INTERJECTING_SECONDS)
            if advice.move != NoMove():
                command = _move_of(position, seat, advice)
                command.interjects_at = moment
                await room.submit(bot_at(seat), command)
                return
        except (NoProcess, TimeoutError):
            log.warning("A bot had no time to play out of turn.", extra={"room": room.id})
        except Exception as error:
            cause = faults.ByBot(seat, question.seed, level, question.effort, interjecting=True)
            if not await self._was_a_fault(room, position, cause, error):
                return
        with suppress(Refusal):  # From the clock, since all that a bot sends counts as its moves.
            await room.submit(CLOCK, commands.BotPass(f"pass@{seat}.{moment}", seat, moment))

    async def _was_a_fault(
        self, room: Room, position: Position, cause: faults.ByBot, error: Exception
    ) -> bool:
        """Report why a bot's move failed, unless it only came too late."""
        if isinstance(error, DatabaseDown | Missing):
            raise error
        # While it thought, someone moved, or time was given back for an outage.
        if isinstance(error, Refusal) and (room.head is not position or error.code == "stale"):
            return False
        if not isinstance(error, RuleFault):  # The room has reported that itself.
            await faults.report(self._faults, room.id, position, cause, error)
        return True


def _move_of(position: Position, seat: int, advice: Advice[Move]) -> commands.BotMove:
    decision = position.seat_view(seat).decision
    assert decision is not None
    return commands.BotMove(decision, plain(advice.move), seat, decision, aim=advice.aim)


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
