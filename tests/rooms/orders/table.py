"""A room that starts from a given position, with all that each viewer is sent."""

from collections import defaultdict

from app.ops.policy import Policy
from app.rooms.handlers.decide import decide
from app.rooms.handlers.draft import CLOCK, CommandContext, Sender
from app.rooms.handlers.lobby import new_room
from app.rooms.handlers.play import clock_id
from app.rooms.model.commands import OrdersDue, TimeUp, read_command
from app.rooms.model.deadlines import newly_awaited, next_due, summarise
from app.rooms.model.delta import plain
from app.rooms.model.edition import standard_edition
from app.rooms.model.events import EventBatch
from app.rooms.model.position import Position
from app.rooms.viewers.documents import Documents, Presence
from tests.support.deciding import PACE, Sitting

NAMES = defaultdict(str)


class Table(Sitting):
    def __init__(self, game, state, bots=(), **options):
        people = len(state.players)
        self.now, self.entries, self.alerted = 0.0, [], []
        self.guests = [f"guest{seat}" for seat in range(people)]
        lobby = new_room(game, self.guests[0], people, options, sit=True)
        lobby.preset = state
        self.positions = [Position(standard_edition(game), 0, 0, lobby)]
        for seat in range(1, people):
            if seat in bots:
                self.send(0, "add_bot", level="basic")
            else:
                self.send(seat, "sit")
        self.send(0, "start")
        self.alerted.clear()

    def send(self, who, /, kind, **fields):
        self.take(Sender(self.guests[who]), read_command({"id": "a", "type": kind, **fields}))

    def take(self, sender, command):
        before, steps = self.head, self.head.state.undoable.steps
        earlier = self.positions[steps[-1].number - 1] if steps else None
        context = CommandContext(self.now, PACE, self.guests, (), earlier)
        after, entry = decide("", before, sender, command, context)
        self.positions.append(after)
        self.entries.append(entry)
        self.alerted += sorted(map(self.guests.index, newly_awaited(before, after)))

    def give(self, seat, *orders):
        self.send(seat, "set_orders", give=orders)

    def queue(self, seat, kind, **fields):
        self.send(seat, "queue", move={"type": kind, **fields})

    def wait(self, until):
        """Let time pass, and the room's clocks and orders do what falls due."""
        while (due := next_due(self.head, PACE)) is not None and due <= until:
            self.tick(due)
        self.now = until

    def tick(self, due):
        self.now = max(self.now, due)
        if any(answer.at <= self.now for answer in self.head.answers_due.values()):
            self.take(CLOCK, OrdersDue("a"))
        else:
            self.take(CLOCK, TimeUp(clock_id(self.head.state.clock)))

    def document(self, seat):
        documents = Documents("", NAMES, PACE)
        documents.turn_to(self.head, Presence(set(), set(), set(), 0, Policy()))
        return plain(documents.of(None if seat is None else self.guests[seat], None)[1].whole())

    def orders(self, seat):
        return self.document(seat)["orders"]

    def log(self, seat=None):
        return EventBatch(self.entries).told_to(() if seat is None else (seat,), NAMES)

    def told(self, kind):
        return [event for event in self.log() if event["type"] == kind]

    @property
    def awaited(self):
        """The seats whose players see this table as waiting for them in "Your games"."""
        return sorted(map(self.guests.index, summarise(self.head, PACE).awaited))

    def seen_by_all_but(self, seat):
        others = [None, *(other for other in range(len(self.guests)) if other != seat)]
        sent = [(self.document(other), self.log(other)) for other in others]
        return self.head.seq, sent, [other for other in self.awaited if other != seat]
