"""A meeting's table with no storage. Pupils go by their seats, and `TEACHER` has none."""

from random import Random

import pytest
from msgspec.json import decode

from app.games.words import Refusal
from app.rooms.handlers.decide import decide
from app.rooms.handlers.draft import GROUP, CommandContext
from app.rooms.handlers.lobby import meeting_table
from app.rooms.model.delta import plain
from app.rooms.model.edition import standard_edition
from app.rooms.model.meeting import Meeting
from app.rooms.model.position import Position
from app.rooms.model.state import Seat
from tests.support.clients import untimed
from tests.support.deciding import PACE, Sitting

TEACHER, STRANGER = -2, -1


class MeetingTable(Sitting):
    def __init__(self, game, people=3, bots=0, start=True, deal=None):
        self.now, self.random = 0.0, Random(0)
        pupils = [f"guest{seat}" for seat in range(people)]
        self.guests = [*pupils, "teacher", "stranger"]
        members = {guest: f"member{seat}" for seat, guest in enumerate(pupils)}
        meeting = Meeting("group", "meeting", 1, ["teacher"], members, deal=deal)
        seats = [*map(Seat, pupils), *(Seat(bot="random") for _ in range(bots))]
        lobby = meeting_table(game, meeting, seats, untimed(game))
        self.positions = [Position(standard_edition(game), 0, 0, lobby)]
        if start:
            self.send(TEACHER, "start")

    @property
    def state(self):
        return self.head.state

    @property
    def round(self):
        rules = self.head.edition.rules
        return rules.glance(rules.view(self.state.game, None)).round

    def submit(self, command, sender=GROUP, earlier=None):
        """One of the service's own commands. Returns the types of its events."""
        context = CommandContext(self.now, PACE, self.guests, (), earlier)
        after, entry = decide("", self.head, sender, command, context)
        self.positions.append(after)
        return [each["event"]["type"] for each in decode(entry.events)]

    def refused(self, command):
        with pytest.raises(Refusal) as refusal:
            self.submit(command)
        return refusal.value.code

    def play_until(self, condition):
        while not condition():
            seat = self.head.owing[0]
            legal = [move for move in self.legal(seat) if move["type"] != "hold"]
            self.send(seat, "move", move=plain(self.random.choice(legal)))
