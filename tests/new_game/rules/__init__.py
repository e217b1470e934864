"""Matches: take one, two or three in turn. Whoever takes the last one wins."""

from typing import Annotated

import msgspec

from app.games.census import check_fields, check_range
from app.games.chance import Chance
from app.games.interface import (
    Components,
    Event,
    Game,
    GameState,
    Move,
    Outcome,
    Played,
    Rules,
    Seat,
    random_bot,
)
from app.games.options import Choice, GameOptions
from app.games.words import N_, IllegalMove


class Box(Components, frozen=True):
    most_at_once: int = 3


class Options(GameOptions, frozen=True):
    matches: Annotated[int, Choice(N_("Matches"), {9: "9", 21: "21"})] = 9


class State(GameState):
    seats: int
    left: int
    active: Seat


class View(msgspec.Struct):
    left: int
    active: Seat


class Take(Move, frozen=True):
    count: int


class Taken(Event, frozen=True):
    seat: Seat
    count: int


class Matches(Rules[Box, Options, State, Take, View]):
    def start(self, seats: int, options: Options, chance: Chance) -> tuple[State, Played]:
        return State(chance, seats, options.matches, chance.pick("first", range(seats))), Played([])

    def waiting_for(self, state: State) -> list[Seat]:
        return [state.active] if state.left else []

    def question(self, state: State, seat: Seat) -> str:
        return str(state.left)

    def legal_moves(self, state: State, seat: Seat) -> list[Take]:
        most = min(state.left, self.components.most_at_once) if seat == state.active else 0
        return [Take(count) for count in range(1, most + 1)]

    def play(self, state: State, seat: Seat, move: Take) -> Played:
        if move not in self.legal_moves(state, seat):
            raise IllegalMove("cannot_take", "You cannot take {count} now.", count=move.count)
        state.left -= move.count
        if state.left:
            state.active = (seat + 1) % state.seats
        return Played([Taken(seat, move.count)])

    def view(self, state: State, seat: Seat | None) -> View:
        return View(state.left, state.active)

    def outcome(self, state: State) -> Outcome | None:
        return None if state.left else Outcome((state.active,), None, "last_match")

    def open_view(self, state: State, seat: Seat | None) -> View:
        return self.view(state, seat)

    def reshuffle(self, state: State) -> None:
        """Nothing is hidden."""

    def check_pieces(self, state: State) -> None:
        check_range("seats", state.seats, 3, least=2)
        check_range("left", state.left, 21)
        check_fields(state, seat=range(state.seats))


GAME = Game(
    id="matches",
    title=N_("Matches"),
    pitch=N_("Take one, two or three. Whoever takes the last one wins."),
    designers=N_("tradition"),
    minutes=2,
    seats=range(2, 4),
    cooperative=False,
    rules=Matches,
    components=Box(),
    options=Options,
    state=State,
    moves=Take,
    bots={"random": random_bot},
)
