"""A page of any game's past, holding only what one viewer could see at each step."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from app.archive.history import INTERRUPTIONS, Holder, Moment, read_state, stored_rooms
from app.archive.replay import Replay, step_by_step
from app.rooms.model.delta import Json
from app.rooms.model.edition import Edition
from app.rooms.model.events import EventBatch
from app.storage.records import Entry, Snapshot

PAGE = 50
"""In public entries. A page that counted sealed ones would tell how many there were."""


def page_of(
    edition: Edition,
    snapshots: Sequence[Snapshot],
    entries: Sequence[Entry],
    after: int,
    seat: int | None,
    more: bool = False,
) -> Replay:
    """From the table at `after`, which comes after the first snapshot, to the last entry.

    If there is `more`, the last entry is a step whatever it did, so that the caller can go on.
    """
    moments = _moments(edition, snapshots, entries, after, seat)
    last = entries[-1].seq if more else None
    # Whether there is a step depends on what is shown, and never on whether the state changed.
    return step_by_step(
        edition.rules,
        edition.rules.view,
        moments,
        seat,
        is_step=lambda step: bool(step["ops"] or step["events"]) or step["seq"] == last,
    )


def _moments(
    edition: Edition,
    snapshots: Sequence[Snapshot],
    entries: Sequence[Entry],
    after: int,
    seat: int | None,
) -> Iterator[Moment]:
    """One for each public entry from `after` on. A sealed answer is part of the next."""
    game = edition.game
    kinds = {*INTERRUPTIONS, *game.event_types}
    seats = () if seat is None else (seat,)
    nameless: dict[str, str] = defaultdict(str)  # None of those kinds is about a guest.
    events: list[Json] = []
    for entry, sealed, room in stored_rooms(snapshots, entries):
        if entry.seq < after:
            continue
        events += (e for e in EventBatch([entry]).told_to(seats, nameless) if e["type"] in kinds)
        if not sealed:
            state = read_state(game, room["game"], entry.format)
            yield Moment(entry.seq, state, events, room["outcome"], Holder.all_of(room))
            events = []
