"""The strong bot's move, on request. In a competitive game, the table learns that it was asked."""

import secrets

from app.games.advice import Advice
from app.games.interface import Move
from app.ops.policy import PolicyCache
from app.refusals import Conflict, Denied
from app.rooms.handlers.draft import Sender, stale
from app.rooms.model import commands
from app.rooms.model.position import Position
from app.rooms.worker import faults
from app.rooms.worker.bot_pool import BotPool, question_for
from app.rooms.worker.room import Room
from app.storage.owner.faults import FaultStore

LEVEL = "strong"


class Hints:
    def __init__(self, bots: BotPool, fault_store: FaultStore, policies: PolicyCache) -> None:
        self._bots = bots
        self._faults = fault_store
        self._policies = policies

    async def ask(self, room: Room, guest: str, wanted: int | None) -> tuple[str, Advice[Move]]:
        """The decision that it answers, and the advice."""
        self._policies.policy.check_guest(guest)
        await room.catch_up()
        position = room.head
        seat = _seat_to_advise(position, guest, wanted)
        decision = position.seat_view(seat).decision
        assert decision is not None
        # Asking again gives the same advice. The seed owes nothing to what is hidden.
        question = question_for(position, seat, seed=position.state.seats[seat].moves, level=LEVEL)
        try:
            advice = await self._bots.choose(question)
        except Exception as error:
            cause = faults.ByBot(seat, question.seed, LEVEL, question.effort)
            await faults.report(self._faults, room.id, position, cause, error)
            raise Conflict("no_hint", "The bot has no advice for this one.") from None
        if not position.edition.game.cooperative:
            await room.submit(
                Sender(guest), commands.TakeHint(secrets.token_hex(8), seat, decision)
            )
        elif decision != room.head.seat_view(seat).decision:
            raise stale()
        return decision, advice


def _seat_to_advise(position: Position, guest: str, wanted: int | None) -> int:
    state, own = position.state, position.state.seats_of(guest)
    if not own or wanted not in (None, *own):
        raise Denied("not_your_seat", "That seat is not yours.")
    if not state.options.get("hints") or LEVEL not in position.edition.game.bots:
        raise Conflict("hints_off", "This table plays without hints.")
    if state.paused:
        raise Conflict("paused", "The game is paused. Resume it first.")
    for seat in own:
        if seat in position.owing and wanted in (None, seat):
            return seat
    raise Conflict("nothing_to_decide", "You have nothing to decide just now.")
