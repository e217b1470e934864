"""Playing one of these games in a test."""

import msgspec
import pytest

from app.games.chance import Chance
from app.games.contagion.moves import Continue, EndActions
from app.games.words import IllegalMove


class Sitting:
    """A game that is saved and loaded after every move, as in a room."""

    rules = None
    """Each game's tests name their own."""

    def __init__(self, state, played=None):
        self.state = state
        self.last = played
        self.log = played.seen_by(None) if played else []

    def play(self, *moves, seat=None):
        """Each move is made by `seat`, or else by whoever is awaited."""
        for move in moves:
            self.last = self.rules.play(self.state, self._mover(seat), move)
            self.log += self.last.seen_by(None)
            self.state = msgspec.json.decode(msgspec.json.encode(self.state), type=type(self.state))
        return self

    def refusal(self, move, seat=None):
        seat, before = self._mover(seat), msgspec.json.encode(self.state)
        assert move not in self.legal(seat)
        with pytest.raises(IllegalMove) as refused:
            self.rules.play(self.state, seat, move)
        assert msgspec.json.encode(self.state) == before
        assert "{" not in str(refused.value)
        return refused.value.code

    def finish_turn(self):
        """End the actions and let every pause go by, up to the next real choice."""
        if self.step.type == "actions":
            self.play(EndActions())
        while self.step and self.step.type == "pause":
            self.play(Continue())
        return self

    def legal(self, seat=None, kind=object):
        moves = self.rules.legal_moves(self.state, self._mover(seat))
        return [move for move in moves if isinstance(move, kind)]

    def view(self, seat=None):
        return self.rules.view(self.state, seat)

    def board(self):
        """The view, but for the memory of who said no."""
        return msgspec.structs.replace(self.view(), declined=[])

    def reshuffles(self):
        """Many ways in which the game could be played on from here."""
        for seed in range(40):
            saved = msgspec.json.encode(self.state)
            state = msgspec.json.decode(saved, type=type(self.state))
            state.chance = Chance.seeded(seed)
            self.rules.reshuffle(state)
            yield state

    def told(self, kind):
        return [event for event in self.log if isinstance(event, kind)]

    def cubes(self, colour):
        return {city: here[colour] for city, here in self.state.cubes.items() if colour in here}

    def hand(self, seat=0):
        return self.state.players[seat].hand

    def city(self, seat=0):
        return self.state.players[seat].city

    @property
    def step(self):
        return self.view().step

    @property
    def waiting_for(self):
        return list(self.rules.waiting_for(self.state))

    @property
    def timed(self):
        return self.rules.timed(self.state)

    @property
    def outcome(self):
        return self.rules.outcome(self.state)

    def _mover(self, seat):
        return self.waiting_for[0] if seat is None else seat
