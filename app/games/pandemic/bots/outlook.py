"""What a bot makes of its view before it weighs any move."""

from functools import cached_property

from app.games.contagion.board import Card, CityId
from app.games.contagion.tactics import Sets, distances, harm_if_drawn
from app.games.interface import Seat
from app.games.pandemic.board import Disease, World
from app.games.pandemic.view import View


class Outlook:
    def __init__(self, world: World, view: View, seat: Seat) -> None:
        self.world = world
        self.view = view
        self.seat = seat
        self.me = view.players[seat]
        self.hand = self.me.hand or []
        self.distances = distances(world, frozenset(view.stations))
        self.sets = Sets(
            world,
            hands=[player.hand for player in view.players],
            needed=[player.cards_to_cure for player in view.players],
            wanted=[colour for colour, state in view.diseases.items() if state is Disease.ACTIVE],
        )

    @cached_property
    def worth(self) -> dict[Card, float]:
        """What each card in this seat's hand is worth to the team."""
        return {card: self.sets.worth(self.seat, card) for card in self.hand}

    @property
    def city_cards(self) -> list[CityId]:
        return list(filter(self.world.is_city, self.hand))

    @property
    def willing(self) -> list[Seat]:
        """The teammates who may be asked for something: not those who said no this turn."""
        seats = range(len(self.view.players))
        return [seat for seat in seats if seat != self.seat and seat not in self.view.declined]

    @property
    def station_left(self) -> bool:
        return len(self.view.stations) < self.world.stations

    def nearest_station(self, city: CityId) -> CityId:
        return min(self.view.stations, key=self.distances[city].__getitem__)

    def to_station(self, city: CityId) -> int:
        return self.distances[city][self.nearest_station(city)]

    def threat(self, city: CityId) -> float:
        """How much a city's Infection card would hurt now."""
        colour = self.world.colour_of[city]
        eradicated = self.view.diseases[colour] is Disease.ERADICATED
        if eradicated or colour in self.view.protected.get(city, ()):
            return 0.0
        return harm_if_drawn(self.world, self.view, city)
