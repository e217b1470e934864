"""Cubes arriving in cities, and the outbreaks that follow."""

from app.games.contagion.components import CityId, Colour
from app.games.contagion.events import Cause, Ending, Infected, InfectionDrawn, Outbreak
from app.games.contagion.rules.game import ContagionGame, Step
from app.games.contagion.state import WaitingOutbreak

FULL = 3
"""The most cubes of one colour that a city holds."""


def turn_over(game: ContagionGame, city: CityId, cause: Cause) -> Colour:
    """Show and discard an Infection card that has just been drawn."""
    colour = game.board.colour_of[city]
    game.state.infection_discard.append(city)
    game.tell(InfectionDrawn(city, colour, cause))
    return colour


def infect(game: ContagionGame, city: CityId, count: int, cause: Cause) -> None:
    game.spread(city, turn_over(game, city, cause), count, cause)


def settle(
    game: ContagionGame,
    city: CityId,
    colour: Colour,
    count: int,
    cause: Cause,
    source: CityId | None,
    room: int = FULL,
) -> int:
    """Place cubes that nothing has stopped, up to `room`, and return how many were placed."""
    present = game.cubes(city, colour)
    needed = min(count, room - present)
    placed = min(needed, game.state.supply[colour])
    if placed:
        game.place_cubes(city, colour, placed)
        game.tell(Infected(city, colour, placed, present + placed, cause, source))
    if placed < needed:
        game.end(Ending.CUBES, colour)
    elif present + count > FULL:
        queue_outbreak(game, city, colour, source)
    return placed


def queue_outbreak(
    game: ContagionGame, city: CityId, colour: Colour, source: CityId | None
) -> None:
    game.state.broken_out.append(city)
    game.state.waiting_outbreaks.append(WaitingOutbreak(city, colour, source))


def count_outbreak(game: ContagionGame, outbreak: WaitingOutbreak, carried: bool = False) -> None:
    """Advance the track, which may lose the game."""
    state = game.state
    state.outbreaks += 1
    game.tell(Outbreak(outbreak.city, outbreak.colour, state.outbreaks, outbreak.source, carried))
    if state.outbreaks == game.board.outbreak_limit:
        game.end(Ending.OUTBREAKS)


class AddCubes(Step[ContagionGame], frozen=True):
    city: CityId
    colour: Colour
    count: int
    cause: Cause
    source: CityId | None = None

    def run(self, game: ContagionGame) -> None:
        if self.city not in game.state.broken_out:
            arriving = game.intercept(self.city, self.colour, self.count, self.source)
            settle(game, self.city, self.colour, arriving, self.cause, self.source)


class NextOutbreak(Step[ContagionGame], frozen=True):
    """Resolve the outbreak that has waited longest, and come back until none is left."""

    def run(self, game: ContagionGame) -> None:
        state = game.state
        if not state.waiting_outbreaks:
            state.broken_out.clear()
            return

        outbreak = state.waiting_outbreaks.pop(0)
        city, colour = outbreak.city, outbreak.colour
        count_outbreak(game, outbreak)
        neighbours = game.board.neighbours[city]
        game.push(*(AddCubes(other, colour, 1, Cause.OUTBREAK, city) for other in neighbours), self)
