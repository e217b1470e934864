"""Turns a command into the next position and its entry. Nothing is stored or announced here."""

import time
from collections.abc import Callable
from typing import Any

from msgspec.json import encode

from app.games.words import Refusal
from app.refusals import Conflict
from app.rooms.handlers import (
    ceilings,
    ending,
    hosting,
    listening,
    lobby,
    meeting,
    ordering,
    plans,
    play,
    repairs,
    seating,
    undo,
)
from app.rooms.handlers.draft import CommandContext, Draft, Sender
from app.rooms.handlers.webhook import lose_webhook, set_webhook
from app.rooms.model import commands
from app.rooms.model.delta import diff
from app.rooms.model.position import Position
from app.storage.records import Entry

_HANDLERS: dict[type[commands.Command], Callable[[Draft, Any], None]] = {
    commands.AddBot: lobby.add_bot,
    commands.Leave: lobby.leave,
    commands.Configure: lobby.configure,
    commands.Start: lobby.start,
    commands.Sit: seating.sit,
    commands.HandOver: seating.hand_over,
    commands.Reclaim: seating.reclaim,
    commands.Move: play.move,
    commands.BotMove: play.bot_move,
    commands.BotPass: play.bot_pass,
    commands.NoteSketch: listening.note_sketch,
    commands.TakeHint: play.take_hint,
    commands.TimeUp: play.time_up,
    commands.OrdersDue: play.orders_due,
    commands.SetOrders: ordering.set_orders,
    commands.Queue: ordering.queue,
    commands.Unqueue: ordering.unqueue,
    commands.MoreTime: ordering.more_time,
    commands.Pause: play.pause,
    commands.Resume: play.resume,
    commands.WakeBots: play.wake_bots,
    commands.ProposeTurn: plans.propose_turn,
    commands.WithdrawTurn: plans.withdraw_turn,
    commands.Undo: undo.undo,
    commands.Chat: hosting.chat,
    commands.PassHost: hosting.pass_host,
    commands.Remove: hosting.remove,
    commands.Mute: hosting.mute,
    commands.Lock: hosting.lock,
    commands.SetWebhook: set_webhook,
    commands.LoseWebhook: lose_webhook,
    commands.VoteEnd: ending.vote_end,
    commands.CountVotes: ending.count_votes,
    commands.CallLastRound: ending.call_last_round,
    commands.TimeLimitReached: ending.time_limit_reached,
    commands.EndNow: ending.end_now,
    commands.Announce: meeting.announce,
    commands.SetMeeting: meeting.set_meeting,
    commands.Reseat: meeting.reseat,
    commands.SeatMember: meeting.seat_member,
    commands.Unseat: meeting.unseat,
    commands.OfferRematch: ending.offer_rematch,
    commands.Cover: repairs.cover,
    commands.Rewind: repairs.rewind,
    commands.Stop: repairs.stop,
}


class RuleFault(Conflict):
    cause: Exception


class NothingChanged(Exception):
    """The room is already as the command would have it. It is acknowledged, and not stored."""


def decide(
    room: str, before: Position, sender: Sender, command: commands.Command, context: CommandContext
) -> tuple[Position, Entry]:
    draft = Draft(before, before.copy_of_state(), sender, context)
    try:
        hosting.check_welcome(draft)
        _HANDLERS[type(command)](draft, command)
        if draft.state == before.state:
            raise NothingChanged
        if draft.state.end_votes and not draft.sealed:
            ending.settle(draft)
        if draft.state.proposed_turns and not draft.sealed:
            plans.keep_up(draft, command)
        if not draft.sealed:
            listening.keep_up(draft)
        ceilings.charge(draft, command)
        seq = before.seq if draft.sealed else before.seq + 1
        after = Position(before.edition, before.number + 1, seq, draft.state, draft.awaited)
        # A position that cannot be loaded or shown must not be stored: the table would be stuck.
        after.check_loads()
        for seat in range(len(after.state.seats)):
            after.seat_view(seat)
    except (Refusal, NothingChanged):
        raise
    except Exception as error:
        fault = RuleFault(
            "rule_fault", "That met a fault in the rules, and nothing changed. Try something else."
        )
        fault.cause = error
        raise fault from None

    recorded, text = commands.for_the_record(command)
    return after, Entry(
        room=room,
        number=after.number,
        seq=after.seq,
        format=after.edition.game.format,
        sender=sender.id,
        command_id=command.id,
        command=recorded,
        events=encode(draft.events).decode(),
        patch=encode(diff(before.state, after.state)).decode(),
        revealing=draft.revealing,
        at=time.time(),
        text=text,
    )
