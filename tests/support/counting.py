"""A tiny game of turns, with a move that reveals and a sealed one, for testing undo and clocks."""

import msgspec

from app.games.interface import (
    Components,
    Event,
    Game,
    GameState,
    Move,
    Outcome,
    Played,
    Rules,
    random_bot,
)
from app.games.options import GameOptions
from app.games.words import IllegalMove

GOAL = 30


class State(GameState):
    notes: list[bool]
    total: int = 0
    active: int = 0


class Add(Move):
    pass


class Roll(Move):
    pass


class Pass(Move):
    pass


class Note(Move):
    """A private reminder, which anyone may switch on or off at any time."""


class Counted(Event):
    total: int


class View(msgspec.Struct):
    total: int
    note: bool


class Counting(Rules):
    def start(self, seats, options, chance):
        return State(chance, [False] * seats), Played([])

    def waiting_for(self, state):
        return [] if self.outcome(state) else [state.active]

    def question(self, state, seat):
        return ""

    def legal_moves(self, state, seat):
        return [Add(), Roll(), Pass(), Note()] if seat == state.active else [Note()]

    def play(self, state, seat, move):
        if move not in self.legal_moves(state, seat):
            raise IllegalMove("not_your_turn", "It is not your turn.")
        match move:
            case Note():
                state.notes[seat] = not state.notes[seat]
                return Played([], sealed=True)
            case Pass():
                state.active = (seat + 1) % len(state.notes)
            case _:
                state.total += 1 if move == Add() else state.chance.pick("die", range(1, 7))
        return Played([Counted(state.total)])

    def view(self, state, seat):
        return View(state.total, seat is not None and state.notes[seat])

    def outcome(self, state):
        return Outcome((state.active,), None, "goal") if state.total >= GOAL else None

    def hides_hands(self, state):
        return False

    def open_view(self, state, seat):
        return self.view(state, seat)

    def reshuffle(self, state):
        """There is no pile."""

    def check_pieces(self, state):
        """There are no pieces."""


def passing_bot(situation):
    return Pass()


COUNTING = Game(
    id="counting",
    title="Counting",
    pitch="",
    designers="",
    minutes=1,
    seats=range(2, 5),
    cooperative=False,
    rules=Counting,
    components=Components(),
    options=GameOptions,
    state=State,
    moves=Add | Roll | Pass | Note,
    bots={"random": random_bot, "basic": passing_bot},
)
