"""The moves of a game that no undo or rewind has taken back."""

from collections.abc import Iterator, Sequence

from msgspec.json import decode

from app.storage.records import PublicEntry

_MOVES = ("move", "time_up", "orders_due", "set_orders", "queue", "bot_pass")


def standing_moves(entries: Sequence[PublicEntry]) -> list[PublicEntry]:
    """Last first."""
    return [entry for entry in _standing(entries) if _is_move(entry)]


def can_rewind_to(entries: Sequence[PublicEntry], seq: int) -> bool:
    """Whether the game has come from there, by at least one move."""
    passed_through = any(entry.seq == seq for entry in _standing(entries))
    return passed_through and any(move.seq > seq for move in standing_moves(entries))


def _is_move(entry: PublicEntry) -> bool:
    kind = decode(entry.command)["type"]
    # Resuming plays the orders that were given during the pause.
    return kind in _MOVES or (kind == "resume" and len(decode(entry.events)) > 1)


def _standing(entries: Sequence[PublicEntry]) -> Iterator[PublicEntry]:
    """Walk back from the present, and jump wherever the game did."""
    last = entries[-1].seq if entries else 0
    for entry in reversed(entries):
        if entry.seq > last:
            continue
        yield entry
        for addressed in decode(entry.events):
            match addressed["event"]:
                case {"type": "move_undone", "undid": undid}:
                    last = undid - 1
                case {"type": "game_rewound", "to": to}:
                    last = to
