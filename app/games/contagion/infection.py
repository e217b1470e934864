"""Cubes arriving in cities, and the outbreaks that follow."""

from app.games.contagion.board import CityId, Colour
from app.games.contagion.events import Cause, Ending, Infected, InfectionDrawn, Outbreak
from app.games.contagion.state import WaitingOutbreak
from app.games.contagion.table import Step, Table

FULL = 3
"""The most cubes of one colour that a city holds."""


def turn_over(game: Table, city: CityId, cause: Cause) -> Colour:
    """Show and discard an Infection card that has just been drawn."""
    colour = game.board.colour_of[city]
    game.state.infection_discard.append(city)
    game.tell(InfectionDrawn(city, colour, cause))
    return colour


def infect(game: Table, city: CityId, count: int, cause: Cause) -> None:
    game.push(AddCubes(city, turn_over(game, city, cause), count, cause), NextOutbreak())


class AddCubes(Step[Table], frozen=True):
    city: CityId
    colour: Colour
    count: int
    cause: Cause
    source: CityId | None = None

    def run(self, game: Table) -> None:
        state, city, colour = game.state, self.city, self.colour
        if city in state.broken_out:
            return

        arriving = game.intercept(city, colour, self.count, self.source)
        present = game.cubes(city, colour)
        needed = min(arriving, FULL - present)
        placed = min(needed, state.supply[colour])
        if placed:
            game.place_cubes(city, colour, placed)
            game.tell(Infected(city, colour, placed, present + placed, self.cause, self.source))
        if placed < needed:
            game.end(Ending.CUBES, colour)
        elif needed < arriving:
            state.broken_out.append(city)
            state.waiting_outbreaks.append(WaitingOutbreak(city, colour, self.source))


class NextOutbreak(Step[Table], frozen=True):
    """Resolve the outbreak that has waited longest, and come back until none is left."""

    def run(self, game: Table) -> None:
        state = game.state
        if not state.waiting_outbreaks:
            state.broken_out.clear()
            return

        outbreak = state.waiting_outbreaks.pop(0)
        city, colour = outbreak.city, outbreak.colour
        state.outbreaks += 1
        game.tell(Outbreak(city, colour, state.outbreaks, outbreak.source))
        if state.outbreaks == game.board.outbreak_limit:
            game.end(Ending.OUTBREAKS)
            return
        neighbours = game.board.neighbours[city]
        game.push(*(AddCubes(other, colour, 1, Cause.OUTBREAK, city) for other in neighbours), self)
