"""Results, groups and their meetings, recovery codes, and each guest's decks.

Stored games get their results here. Nothing is imported from `app`, which will go on changing.
"""

import logging
from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

log = logging.getLogger("app.migrations")

Row = dict[str, Any]
# What either engine would refuse must be caught first: its refusal would undo the whole upgrade.
Integer = Annotated[int, msgspec.Meta(ge=-(2**31), lt=2**31)]
Text = Annotated[str, msgspec.Meta(pattern=r"^[^\x00]*$")]

_AT_ONCE = 50
_CUT_SHORT = ("agreed", "stopped")


def upgrade() -> None:
    op.create_table(
        "recovery_codes",
        sa.Column("guest", sa.Text, _part_of("guests.id"), primary_key=True),
        sa.Column("code_hash", sa.Text, nullable=False, unique=True),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "guest_decks",
        sa.Column("guest", sa.Text, _part_of("guests.id"), primary_key=True),
        sa.Column(
            "digest", sa.Text, sa.ForeignKey("components.digest"), primary_key=True, index=True
        ),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("used_at", sa.Double, nullable=False),
        sa.Column("chosen", sa.Boolean, nullable=False),
        sa.Column("aside", sa.Text),
    )
    results = op.create_table(
        "results",
        sa.Column("room", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("resumed", sa.Boolean, nullable=False),
        sa.Column("imported", sa.Boolean, nullable=False),
        sa.Column("finished_at", sa.Double, nullable=False),
    )
    seats = op.create_table(
        "result_seats",
        sa.Column("room", sa.Text, _part_of("results.room"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("guest", sa.Text, index=True),
        sa.Column("member", sa.Text, index=True),
        sa.Column("bot", sa.Text),
        sa.Column("score", sa.Integer),
        sa.Column("place", sa.Integer),
        sa.Column("won", sa.Boolean),
        sa.Column("moves", sa.Integer, nullable=False),
        sa.Column("bot_moves", sa.Integer, nullable=False),
        sa.Column("notes", sa.Text),
    )
    op.create_table(
        "groups",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("key", sa.Text),
        sa.Column("open", sa.Boolean, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_table(
        "group_members",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("group", sa.Text, _part_of("groups.id"), nullable=False),
        sa.Column("guest", sa.Text, sa.ForeignKey("guests.id"), nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("joined_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.Column("way_back_hash", sa.Text, unique=True),
        sa.Column("way_back_until", sa.Double),
        sa.UniqueConstraint("group", "guest"),
    )
    op.create_table(
        "presets",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("group", sa.Text, _part_of("groups.id"), nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("seats", sa.Integer, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("deck", sa.Text, sa.ForeignKey("components.digest"), index=True),
        sa.Column("deck_name", sa.Text),
        sa.Column("dealing", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "seasons",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("group", sa.Text, _part_of("groups.id"), nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("started_at", sa.Double, nullable=False),
    )
    op.create_table(
        "meetings",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("group", sa.Text, _part_of("groups.id"), nullable=False, index=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("seats", sa.Integer, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("deck", sa.Text),
        sa.Column("same_deal", sa.Boolean, nullable=False),
        sa.Column("chat", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("started_at", sa.Double),
        sa.Column("bot_level", sa.Text, nullable=False, server_default="basic"),
        sa.Column("left_out", sa.Text, nullable=False, server_default="[]"),
        sa.Column("held_until", sa.Double, nullable=False, server_default="0"),
    )
    op.create_table(
        "meeting_tables",
        sa.Column("room", sa.Text, primary_key=True),
        sa.Column("meeting", sa.Text, _part_of("meetings.id"), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.UniqueConstraint("meeting", "number"),
    )
    _fill_in(op.get_bind(), results, seats)


def _part_of(parent: str) -> sa.ForeignKey:
    return sa.ForeignKey(parent, ondelete="CASCADE")


class _Seat(msgspec.Struct):
    guest: Text | None = None
    bot: Text | None = None
    moves: Integer = 0
    claims: dict[Text, bool] = {}


class _Outcome(msgspec.Struct):
    winners: list[int]
    scores: list[Integer] | None
    reason: Text


class _Room(msgspec.Struct):
    """As much of a room's state as a result needs. No version has shaped it otherwise."""

    options: Row
    seats: Annotated[list[_Seat], msgspec.Meta(min_length=1)]
    outcome: _Outcome
    removed: list[str] = []


def _fill_in(db: sa.Connection, results: sa.Table, seats: sa.Table) -> None:
    finished = sa.text(
        "SELECT id, game FROM rooms WHERE status = 'finished' AND id > :after"
        f" ORDER BY id LIMIT {_AT_ONCE}"
    )
    after = ""
    while rooms := db.execute(finished, {"after": after}).all():
        found = []
        for room, game in rooms:
            try:
                found.append(_result(db, room, game))
            except Exception:
                log.warning("The stored game %s is damaged, and gets no result", room)
        if found:
            db.execute(results.insert(), [result for result, _ in found])
            db.execute(seats.insert(), [seat for _, rows in found for seat in rows])
        after = rooms[-1].id


def _result(db: sa.Connection, room: str, game: str) -> tuple[Row, list[Row]]:
    senders = sa.text(
        "SELECT sender, count(*) AS sent FROM entries WHERE room = :room GROUP BY sender"
    )
    sent = {row.sender: row.sent for row in db.execute(senders, {"room": room})}
    stored, finished_at = _at_the_end(db, room)
    state = msgspec.convert(stored, _Room)
    outcome, count = state.outcome, len(state.seats)
    scores, winners = outcome.scores, outcome.winners
    merits = [(1, 0) if n in winners else (0, scores[n] if scores else 0) for n in range(count)]
    # A team has no scores, and wins or loses as one. A game that was cut short kept none either.
    ranked = bool(scores) or 0 < len(winners) < count
    seats = []
    for number, seat in enumerate(state.seats):
        people = (seat.guest, *reversed(seat.claims))
        person = next((guest for guest in people if guest and guest not in state.removed), None)
        seats.append(
            {
                "room": room,
                "seat": number,
                "guest": person,
                "bot": None if person else seat.bot,
                "score": scores[number] if scores else None,
                "place": 1 + sum(other > merits[number] for other in merits) if ranked else None,
                "won": None if outcome.reason in _CUT_SHORT and not winners else number in winners,
                "moves": seat.moves,
                "bot_moves": sent.get(f"bot:{number}", 0),
            }
        )
    result = {
        "room": room,
        "game": game,
        "options": msgspec.json.encode(state.options).decode(),
        "reason": outcome.reason,
        "resumed": _snapshot(db, room, before=1)[1].get("preset") is not None,
        "imported": "import" in sent,
        "finished_at": float(finished_at),
    }
    return result, seats


def _at_the_end(db: sa.Connection, room: str) -> tuple[Row, float]:
    """The state as the game ended, and when that was. Seats and dates may have changed since."""
    later: tuple[int, Row] | None = None
    number, state = _snapshot(db, room, before=2**31 - 1)
    while state["outcome"]:
        later = number, state
        number, state = _snapshot(db, room, before=number)
    for entry in _entries(db, room, after=number):
        # A change of format shows only in the snapshot that is stored with its first entry.
        if later and entry.number == later[0]:
            return later[1], entry.at
        for change in msgspec.json.decode(entry.patch):
            _apply(state, change)
        if state["outcome"]:
            return state, entry.at
    raise ValueError("The game never ends.")


def _snapshot(db: sa.Connection, room: str, before: int) -> tuple[int, Row]:
    latest = sa.text(
        "SELECT number, state FROM snapshots WHERE room = :room AND number < :before"
        " ORDER BY number DESC LIMIT 1"
    )
    number, state = db.execute(latest, {"room": room, "before": before}).one()
    return number, msgspec.json.decode(state)


def _entries(db: sa.Connection, room: str, after: int) -> Iterator[sa.Row[Any]]:
    page = sa.text(
        "SELECT number, patch, at FROM entries WHERE room = :room AND number > :after"
        f" ORDER BY number LIMIT {_AT_ONCE}"
    )
    while entries := db.execute(page, {"room": room, "after": after}).all():
        yield from entries
        after = entries[-1].number


def _apply(state: Row, change: Row) -> None:
    """One operation of a JSON patch, unless it is on a part that no result needs."""
    _, *steps = (step.replace("~1", "/").replace("~0", "~") for step in change["path"].split("/"))
    if steps[0] not in _Room.__struct_fields__:
        return
    parent: Any = state
    for step in steps[:-1]:
        parent = parent[int(step) if isinstance(parent, list) else step]
    key = int(steps[-1]) if isinstance(parent, list) else steps[-1]
    if change["op"] == "remove":
        del parent[key]
    elif change["op"] == "add" and isinstance(parent, list):
        parent.insert(int(key), change["value"])
    else:
        parent[key] = change["value"]
