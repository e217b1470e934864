"""Cubes meeting tokens, outbreaks in the order chosen, and hospitals overrun."""

from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import replace

from app.games.contagion.components import CityId, Colour
from app.games.contagion.events import Cause, InfectionPrevented
from app.games.contagion.moves import ChooseCity
from app.games.contagion.rules.infection import FULL, count_outbreak, queue_outbreak, settle
from app.games.contagion.state import WaitingOutbreak
from app.games.iberia.components import Disease, Role
from app.games.iberia.events import HospitalOverrun, PatientMoved, TokenSpent
from app.games.iberia.moves import ChooseRegion
from app.games.iberia.rules.dilemmas import Consequence, Dilemma
from app.games.iberia.rules.game import IberiaGame
from app.games.iberia.view import Question
from app.games.interface import Move, Seat
from app.games.words import IllegalMove

OVERRUN = FULL + 1
MALARIA_CUBES = 2


class Arrival(msgspec.Struct, frozen=True):
    city: CityId
    count: int
    cause: Cause
    source: CityId | None = None


class Wave(Consequence, frozen=True):
    """Cubes that arrive together. Those that tokens can stop come last, in the order chosen."""

    colour: Colour
    arrivals: tuple[Arrival, ...]
    infected_ports: tuple[CityId, ...] = ()
    """Yellow Fever sails from these once the wave is over."""

    def run(self, game: IberiaGame) -> None:
        guarded, ports = [], set(self.infected_ports)
        for arrival in self.arrivals:
            city = arrival.city
            if city in game.state.broken_out or game.state.ending:
                continue
            if city in game.prevented:
                game.tell(InfectionPrevented(city, self.colour, Role.NURSE.value, arrival.source))
            elif game.purified_regions(city):
                guarded.append(arrival)
            elif self._land(game, arrival) and self._sails(game, arrival):
                ports.add(city)

        if game.state.ending:
            return
        if guarded:
            rest = Wave(self.colour, tuple(guarded), tuple(sorted(ports)))
            InfectionOrder(game.state.active, rest).arise(game)
        elif ports:
            game.push(Wave(self.colour, tuple(_voyages(game, sorted(ports)))))

    def _land(self, game: IberiaGame, arrival: Arrival) -> int:
        city, colour, count = arrival.city, self.colour, arrival.count
        malaria = colour is Colour.BLACK and game.is_historical(Disease.MALARIA)
        if malaria and arrival.cause is not Cause.EPIDEMIC and not game.cubes(city, colour):
            count = MALARIA_CUBES
        return settle(game, city, colour, count, arrival.cause, arrival.source, room(game, city))

    def _sails(self, game: IberiaGame, arrival: Arrival) -> bool:
        fever = self.colour is Colour.YELLOW and game.is_historical(Disease.YELLOW_FEVER)
        return fever and arrival.cause is not Cause.SPREAD and arrival.city in game.board.ports


def _voyages(game: IberiaGame, ports: Iterable[CityId]) -> Iterable[Arrival]:
    for port in ports:
        for other in game.board.neighbours[port]:
            if other in game.board.ports:
                yield Arrival(other, 1, Cause.SPREAD, port)


def room(game: IberiaGame, city: CityId) -> int:
    """A hospital takes in the cube that overruns it."""
    return OVERRUN if game.state.influx and game.has_hospital(city) else FULL


class InfectionOrder(Dilemma, frozen=True):
    wave: Wave

    def cities(self) -> list[CityId]:
        return list(dict.fromkeys(arrival.city for arrival in self.wave.arrivals))

    def prompt(self, game: IberiaGame, viewer: Seat | None) -> Question:
        first, *others = {arrival.source for arrival in self.wave.arrivals}
        source = None if others else first
        return Question("infection_order", self.seat, colour=self.wave.colour, source=source)

    def choices(self, game: IberiaGame) -> Sequence[Move]:
        return list(map(ChooseCity, self.cities()))

    def resolve(self, game: IberiaGame, place: int) -> None:
        city, arrivals = self.cities()[place], list(self.wave.arrivals)
        index, arrival = next(each for each in enumerate(arrivals) if each[1].city == city)
        if arrival.count > 1:
            arrivals[index] = replace(arrival, count=arrival.count - 1)
        else:
            del arrivals[index]
        game.push(replace(self.wave, arrivals=tuple(arrivals)))
        SpendToken(self.seat, city, self.wave.colour, arrival.source).arise(game)

    def wrong_answer(self) -> IllegalMove:
        return IllegalMove("wrong_city", "Choose one of the cities that a token can protect.")


class SpendToken(Dilemma, frozen=True):
    city: CityId
    colour: Colour
    source: CityId | None

    def prompt(self, game: IberiaGame, viewer: Seat | None) -> Question:
        return Question(
            "spend_token", self.seat, city=self.city, colour=self.colour, source=self.source
        )

    def choices(self, game: IberiaGame) -> Sequence[Move]:
        return list(map(ChooseRegion, game.purified_regions(self.city)))

    def resolve(self, game: IberiaGame, place: int) -> None:
        region = game.purified_regions(self.city)[place]
        game.return_token(region)
        game.tell(TokenSpent(region, self.city, self.colour, self.source))

    def wrong_answer(self) -> IllegalMove:
        return IllegalMove("wrong_region", "Choose a region next to that city that holds a token.")


class Chain(Consequence, frozen=True):
    """Resolve the waiting outbreaks, and come back until none is left."""

    def run(self, game: IberiaGame) -> None:
        if game.state.waiting_outbreaks:
            game.push(self)
            OutbreakOrder(game.state.active).arise(game)


class ChainEnds(Consequence, frozen=True):
    def run(self, game: IberiaGame) -> None:
        game.state.broken_out.clear()


class OutbreakOrder(Dilemma, frozen=True):
    def prompt(self, game: IberiaGame, viewer: Seat | None) -> Question:
        return Question("outbreak_order", self.seat, colour=game.state.waiting_outbreaks[0].colour)

    def choices(self, game: IberiaGame) -> Sequence[Move]:
        return [ChooseCity(outbreak.city) for outbreak in game.state.waiting_outbreaks]

    def resolve(self, game: IberiaGame, place: int) -> None:
        outbreak = game.state.waiting_outbreaks.pop(place)
        city, colour = outbreak.city, outbreak.colour
        if room(game, city) == OVERRUN:
            game.tell(HospitalOverrun(city, colour))
            game.push(Flight(city, colour), Chain(), OverrunEnds(outbreak))
            return
        _count(game, outbreak)
        arrivals = [Arrival(to, 1, Cause.OUTBREAK, city) for to in game.board.neighbours[city]]
        if colour is Colour.BLUE and game.is_historical(Disease.CHOLERA):
            arrivals += (Arrival(to, 1, Cause.SPREAD, city) for to in _cholera_reach(game, city))
        game.push(Wave(colour, tuple(arrivals)))

    def wrong_answer(self) -> IllegalMove:
        return IllegalMove("wrong_city", "Choose one of the cities that are about to break out.")


def _count(game: IberiaGame, outbreak: WaitingOutbreak) -> None:
    """Patients who flee, and Yellow Fever that sails, come from a city with no outbreak yet."""
    source, state = outbreak.source, game.state
    carried = source is not None and (
        room(game, source) == OVERRUN
        or source not in state.broken_out
        or any(waiting.city == source for waiting in state.waiting_outbreaks)
    )
    count_outbreak(game, outbreak, carried)


def _cholera_reach(game: IberiaGame, city: CityId) -> list[CityId]:
    """The healthy cities exactly two lines away."""
    near = game.board.neighbours[city]
    far = {other for neighbour in near for other in game.board.neighbours[neighbour]}
    return sorted(far.difference(near, [city], game.state.cubes))


def walk(game: IberiaGame, origin: CityId, to: CityId, colour: Colour, hospital: CityId) -> None:
    """Move a cube that is already on the map. No token stops it, and no disease multiplies it."""
    overflows = game.cubes(to, colour) >= FULL
    already_hit = to in game.state.broken_out
    returned = already_hit or game.cubes(to, colour) == room(game, to)
    game.return_cubes(origin, colour, 1)
    if not returned:
        game.place_cubes(to, colour, 1)
    game.tell(PatientMoved(origin, to, colour, hospital, origin == hospital, returned))
    if overflows and not already_hit:
        queue_outbreak(game, to, colour, origin if origin == hospital else None)


class Flight(Consequence, frozen=True):
    """Empty an overrun hospital, one cube at a time."""

    city: CityId
    colour: Colour

    def run(self, game: IberiaGame) -> None:
        if game.cubes(self.city, self.colour):
            game.push(self)
            Overrun(game.state.active, self.city, self.colour).arise(game)


class Overrun(Dilemma, frozen=True):
    city: CityId
    colour: Colour

    def prompt(self, game: IberiaGame, viewer: Seat | None) -> Question:
        count = game.cubes(self.city, self.colour)
        return Question("overrun", self.seat, city=self.city, colour=self.colour, count=count)

    def choices(self, game: IberiaGame) -> Sequence[Move]:
        return list(map(ChooseCity, game.board.neighbours[self.city]))

    def resolve(self, game: IberiaGame, place: int) -> None:
        walk(game, self.city, game.board.neighbours[self.city][place], self.colour, self.city)

    def wrong_answer(self) -> IllegalMove:
        return IllegalMove("wrong_city", "The patients flee to cities linked to the hospital.")


class OverrunEnds(Consequence, frozen=True):
    outbreak: WaitingOutbreak

    def run(self, game: IberiaGame) -> None:
        _count(game, self.outbreak)
