"""Leaves people time to suggest something on a bot's turn, and tells them its reply."""

from app.rooms.handlers.draft import Draft
from app.rooms.model import commands, events
from app.rooms.model.deadlines import COURTESY_DELAYS
from app.rooms.model.orders import waives
from app.rooms.model.state import Listening
from app.rooms.model.teammates import has_told_all, listener, listening_now

SHORTLY_BEFORE_SECONDS = 15
"""The pauses that end a turn are when people think about the next."""
SKETCHING_SECONDS = 15
LEAST_EXTENSION_SECONDS = 3
"""Each costs an entry, so not every tap makes one."""
MOST_WAITING_SECONDS = 60
MOST_REPLIES = 20


def keep_up(draft: Draft) -> None:
    """After any public command: note that a bot's turn has begun."""
    state, rules = draft.state, draft.edition.rules
    if (found := listener(draft.edition, state)) is None:
        return
    number, turn = found
    seat = state.seats[number]
    if seat.listening and seat.listening.turn == turn:
        return
    wanted = any(each.guest and not waives(rules, each.given) for each in state.seats)
    opening = draft.context.pace.bot_delay * COURTESY_DELAYS if wanted else 0
    # What one bot has answered was not meant for the next.
    answered = [at for each in state.seats if each.listening for at in each.listening.answered]
    since = max([draft.context.service_time - SHORTLY_BEFORE_SECONDS, *answered])
    seat.listening = Listening(turn, since, draft.now + opening, draft.now + MOST_WAITING_SECONDS)


def note_sketch(draft: Draft, _command: commands.NoteSketch) -> None:
    state, guest = draft.state, draft.sender.id
    draft.own_seats()
    draft.sealed = True
    if (listening := listening_now(draft.edition, state)) and guest not in state.muted:
        until = min(draft.now + SKETCHING_SECONDS, listening.waits_at_most_until)
        if until >= max(draft.now, listening.waits_until) + LEAST_EXTENSION_SECONDS:
            listening.waits_until = until


def note_proposal(draft: Draft) -> None:
    if listening := listening_now(draft.edition, draft.state):
        listening.waits_until = min(listening.waits_until, draft.now)


def tell_reply(draft: Draft, seat: int, reply: commands.Reply) -> None:
    listening = draft.state.seats[seat].listening
    if not listening or reply.made_at in listening.answered:
        return
    # A reason may tell of a hand.
    if len(listening.answered) < MOST_REPLIES and has_told_all(draft.edition, draft.state, seat):
        listening.answered.append(reply.made_at)
        draft.tell(events.BotReplied(seat, reply.to, reply.saying))
