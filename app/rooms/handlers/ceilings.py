"""How far a room's history may grow. A full room takes little but what leads to the game's end."""

from app.refusals import Conflict
from app.rooms.handlers.draft import OWNER, Draft
from app.rooms.model import commands
from app.rooms.model.deadlines import MOST_IDLE_MOVES

MOST_CHAT_LINES = 5_000
FULL = 5_000
"""Entries, chat aside."""
ALLOWANCE = 20
"""What each sender may still do in a full room besides playing: undo, pause, step away…"""
MOST_ALLOWANCES = 50

# Each of these can come only once for each of the others.
_FREE = (
    commands.Sit,
    commands.Reclaim,
    commands.Start,
    commands.Resume,
    commands.TimeUp,
    commands.OrdersDue,
    commands.BotPass,
    commands.NoteSketch,
    commands.WakeBots,
    commands.CallLastRound,
    commands.TimeLimitReached,
)
_WAYS_OUT = (commands.VoteEnd, commands.CountVotes, commands.HandOver)


def count_chat_line(draft: Draft) -> None:
    if draft.state.chat_lines >= MOST_CHAT_LINES:
        raise Conflict(
            "chat_full", "This table’s chat is full: it holds {most} lines.", most=MOST_CHAT_LINES
        )
    draft.state.chat_lines += 1


def count_move(draft: Draft, number: int) -> None:
    if _size(draft) < FULL:
        return
    seats = draft.state.seats
    if not draft.idle:
        for seat in seats:
            seat.idle_moves = 0
    elif draft.sender.is_guest:
        if seats[number].idle_moves >= MOST_IDLE_MOVES:
            raise _full()
        seats[number].idle_moves += 1


def charge(draft: Draft, command: commands.Command) -> None:
    """For a command that has changed the room."""
    state, sender = draft.state, draft.sender
    if _size(draft) < FULL or sender == OWNER or isinstance(command, commands.Chat):
        return
    answers = isinstance(command, commands.VoteEnd) and draft.before.state.end_votes
    ends = draft.before.playing and state.outcome
    if answers or ends or isinstance(command, (commands.Move, *_FREE)):
        return
    # The way out of a deserted game must outlast pauses and undos.
    purse = f"{sender.id} ending" if isinstance(command, _WAYS_OUT) else sender.id
    spent = state.spent.get(purse, 0)
    if spent >= ALLOWANCE or (not spent and len(state.spent) >= MOST_ALLOWANCES):
        raise _full()
    state.spent[purse] = spent + 1


def _size(draft: Draft) -> int:
    return draft.before.number - draft.before.state.chat_lines


def _full() -> Conflict:
    return Conflict(
        "room_full", "This table’s history is full. It only takes moves that lead to the end."
    )
