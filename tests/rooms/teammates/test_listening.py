"""What a bot hears on its turn, how long it waits for it, and what it answers."""

from contextlib import suppress
from types import SimpleNamespace

import pytest

from app.games.advice import Saying, Suggestion
from app.games.pandemic import GAME
from app.live.local import LocalLive
from app.rooms.handlers.decide import NothingChanged
from app.rooms.handlers.draft import Sender, bot_at
from app.rooms.model.commands import BotMove, NoteSketch, Reply
from app.rooms.model.deadlines import Pace, next_bot_turn
from app.rooms.viewers.pointing import Pointed
from app.rooms.worker import suggestions
from tests.games.pandemic.positions import player, position
from tests.rooms.orders import table as tables
from tests.rooms.teammates.bots import pandemic

PACE = Pace(1, 60)
TEAMWORK = pandemic()
START = 100


def drive(city):
    return {"type": "drive", "to": city}


class Table(tables.Table):
    """Two people, and bots in seats 1 and 2."""

    def __init__(self, game=TEAMWORK):
        super().__init__(game, position(*(player() for _ in range(4))).state, bots=[1, 2])
        clock = SimpleNamespace(roughly_now=lambda: self.now)
        self.suggestions = suggestions.Suggestions(LocalLive(), clock)

    def begin(self):
        """The turn of seat 1."""
        self.now = START
        self.move(0, "end_actions")
        return self

    def point(self, seat, city, at, room=""):
        self.now = at
        self.suggestions.pointed(room, self.head, Pointed(seat, [f"city:{city}"]))

    def sketch(self, at):
        self.now = at
        with suppress(NothingChanged):
            self.take(Sender(self.guests[0]), NoteSketch("a"))

    def heard(self, seat=1):
        return [each.suggestion for each in self.suggestions.made_to("", self.head, seat)]

    def bot_answers(self, move):
        made_at, suggestion = self.suggestions.made_to("", self.head, 1)[-1]
        self.now = max(self.now, self.bot_due)
        reply = Reply(Saying("Yes."), suggestion.seat, made_at)
        self.take(bot_at(1), BotMove("a", move, reply=reply))

    @property
    def bot_due(self):
        return next_bot_turn(self.head, PACE).due_at


@pytest.fixture(autouse=True)
def a_second_between_moves(monkeypatch):
    monkeypatch.setattr(tables, "PACE", PACE)


def test_a_bot_that_listens_leaves_a_moment_before_its_turn_unless_nobody_wants_pauses():
    hurried = Table()
    for seat in (0, 3):
        hurried.give(seat, "no_pauses")

    due = [table.begin().bot_due - START for table in (Table(), hurried, Table(GAME))]

    assert due == [5, 1, 1]


def test_sketching_keeps_the_bot_waiting_unseen_for_a_minute_at_most():
    table = Table().begin()
    before, entries = table.seen_by_all_but(1), len(table.entries)

    table.sketch(START + 2)
    assert table.bot_due == START + 17
    for tenth in range(20, 900):
        table.sketch(START + tenth / 10)

    assert START + 57 <= table.bot_due <= START + 60
    assert len(table.entries) - entries <= 20
    assert table.seen_by_all_but(1) == before


def test_a_proposal_ends_the_wait_and_is_answered_once_while_it_shortens():
    table = Table().begin()
    table.sketch(START + 2)
    table.send(0, "propose_turn", moves=[drive("miami"), drive("bogota")])
    assert (table.bot_due, table.heard(2)) == (START + 2, [])

    table.bot_answers(drive("miami"))
    assert table.heard() == [Suggestion(0, (GAME.read_move(drive("bogota")),))]
    table.bot_answers(drive("bogota"))

    assert [(event["seat"], event["to"]) for event in table.told("bot_replied")] == [(1, 0)]


def test_a_bot_hears_each_persons_last_gesture_from_shortly_before_its_turn():
    table = Table()
    table.point(3, "lima", START - 20)
    table.point(0, "paris", START - 10)
    assert table.begin().heard() == [Suggestion(0, things=("city:paris",))]

    table.point(3, "cairo", START + 1)
    table.point(0, "milan", START + 2)
    assert [each.things for each in table.heard()] == [("city:cairo",), ("city:milan",)]

    table.send(0, "mute", guest=table.guests[3])
    table.send(0, "hand_over", seat=0, to="open")
    assert table.heard() == []


def test_each_gesture_gets_its_answer_and_is_not_put_to_the_next_bot():
    table = Table().begin()

    table.point(0, "paris", START + 1)
    table.bot_answers(drive("miami"))
    table.point(3, "lima", START + 6)
    table.bot_answers({"type": "end_actions"})

    assert [event["to"] for event in table.told("bot_replied")] == [0, 3]
    assert (table.head.owing, table.heard(2)) == ((2,), [])


def test_a_worker_keeps_the_gestures_of_so_many_rooms(monkeypatch):
    monkeypatch.setattr(suggestions, "MOST_ROOMS", 2)
    table = Table().begin()

    for room in ("", "second", "third"):
        table.point(0, "paris", START, room)

    assert table.heard() == []
    assert table.suggestions.made_to("second", table.head, 1)
