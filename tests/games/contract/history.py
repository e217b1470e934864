"""The clauses behind a running game's history, which is rebuilt from stored states."""

from msgspec.json import encode

from app.archive.past import page_of
from app.rooms.model import delta
from app.rooms.model.edition import standard_edition
from app.rooms.model.events import AddressedEvent
from app.rooms.model.state import RoomState, Seat
from app.storage.records import Entry, Snapshot
from tests.games.contract.table import Refused, require_same, wire

SEEN = "the history shows what was seen then"
SECRET = "the history keeps hidden things hidden"


def check_history(table, moment, viewer, twin):
    """`twin` differs from the moment's state in all that the viewer may not know."""
    states = [moment.state, twin]
    unmoved = [_history(table, viewer, state) for state in states]
    require_same(SECRET, *unmoved, viewer)
    require_same(SEEN, unmoved[0]["opening"]["state"], _view(table, moment.state, viewer), viewer)

    afters = [table.copy(state) for state in states]
    plays = [table.attempt(after, moment.seat, wire(moment.move)) for after in afters]
    told = _history(table, viewer, moment.state, afters[0], plays[0])
    document, events = wire(told["opening"]), []
    for step in told["steps"]:
        document = delta.apply(document, wire(step["ops"]))
        events += ({k: v for k, v in event.items() if k != "seq"} for event in step["events"])
    require_same(SEEN, document["state"], _view(table, afters[0], viewer), viewer)
    require_same(SEEN, events, wire(plays[0].seen_by(viewer)), viewer)

    if plays[0].sealed and viewer != moment.seat:
        require_same("the history shows no sealed move", told, unmoved[0], viewer)
    if not isinstance(plays[1], Refused) and plays[0].sealed == plays[1].sealed:
        quiet = (
            after.chance.reveals == twin.chance.reveals and not table.rules.outcome(after)
            for after in afters
        )
        if all(quiet):
            require_same(SECRET, told, _history(table, viewer, twin, afters[1], plays[1]), viewer)


def _view(table, state, viewer):
    return wire(table.rules.view(state, viewer))


def _history(table, viewer, state, after=None, played=None):
    """The page of a room that stores this state, perhaps a move, and then a line of chat."""
    game = table.game
    lobby = RoomState("host", {}, [Seat() for _ in table.seats])
    changes = [([{"op": "add", "path": "/game", "value": state}], [], False)]
    if played:
        events = [*map(AddressedEvent.of, played.events)]
        changes.append((delta.diff(state, after, "/game"), events, played.sealed))
    entries, seq = [], 0
    for number, (patch, events, sealed) in enumerate([*changes, ([], [], False)], 1):
        seq += not sealed
        stored = (encode(part).decode() for part in (events, patch))
        entries.append(Entry("", number, seq, game.format, "", "", "", *stored, False, 0))
    first = Snapshot("", 0, 0, game.format, encode(lobby).decode())
    return wire(page_of(standard_edition(game), [first], entries, 1, viewer))
