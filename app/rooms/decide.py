"""Turns a command into the next position and its entry. Nothing is stored or announced here."""

import logging

from msgspec.json import encode

from app.games.words import Refusal
from app.rooms import commands, delta, lobby, play
from app.rooms.draft import Draft, Sender
from app.rooms.position import Position
from app.rooms.refusals import Conflict
from app.storage.records import Entry

log = logging.getLogger(__name__)


def decide(
    room: str, before: Position, sender: Sender, command: commands.Command, now: float
) -> tuple[Position, Entry]:
    draft = Draft(before.edition, before.copy_of_state(), sender, now)
    try:
        _carry_out(draft, command)
        seq = before.seq if draft.sealed else before.seq + 1
        after = Position(before.edition, before.number + 1, seq, draft.state)
        # A position that cannot be shown must not be stored: the table would be stuck on it.
        after.public  # noqa: B018
        for seat in range(len(after.state.seats)):
            after.sight(seat)
    except Refusal:
        raise
    except Exception:
        log.exception("A rule failed in room %s after entry %d", room, before.number)
        raise Conflict(
            "rule_fault", "That met a fault in the rules, and nothing changed. Try something else."
        ) from None

    recorded, text = commands.for_the_record(command)
    return after, Entry(
        room=room,
        number=after.number,
        seq=after.seq,
        format=after.edition.game.format,
        sender=sender.id,
        command_id=command.id,
        command=recorded,
        events=encode(draft.notices).decode(),
        patch=encode(delta.diff(before.plain, after.plain)).decode(),
        revealing=draft.revealing,
        at=now,
        text=text,
    )


def _carry_out(draft: Draft, command: commands.Command) -> None:
    match command:
        case commands.Move():
            play.move(draft, command)
        case commands.TimeUp():
            play.time_up(draft, command)
        case commands.Chat():
            lobby.chat(draft)
        case commands.Sit():
            lobby.sit(draft, command)
        case commands.AddBot():
            lobby.add_bot(draft, command)
        case commands.Leave():
            lobby.leave(draft, command)
        case commands.Configure():
            lobby.configure(draft, command)
        case commands.Start():
            lobby.start(draft)
        case _:
            raise NotImplementedError(type(command))
