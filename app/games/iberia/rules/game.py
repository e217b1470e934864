"""A game of Iberia in progress: rails, hospitals and tokens."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from app.games.contagion.components import Card, CityId, Colour
from app.games.contagion.rules.decks import draw_bottom_infection
from app.games.contagion.rules.game import ContagionGame
from app.games.contagion.state import Player
from app.games.iberia.components import Disease, Line, Peninsula, RegionId, Role
from app.games.iberia.events import (
    CubesRemoved,
    EventReplayed,
    HospitalBuilt,
    Purified,
    RailBuilt,
    TokensReleased,
)
from app.games.iberia.state import IberiaState
from app.games.interface import Seat
from app.games.words import IllegalMove

TOKENS_PER_HOSPITAL = 2
TYPHUS_CUBES = 2
TYPHUS_COST = 2


class IberiaGame(ContagionGame):
    board: Peninsula
    state: IberiaState

    def gives_from_afar(self, giver: Player) -> bool:
        return giver.role == Role.POLITICIAN

    def check_city_card(self, card: Card) -> None:
        if not self.board.is_city(card):
            self.board.check_card(card)
            raise IllegalMove(
                "city_card_needed", "{card} is not a City card.", card=self.board.terms[card]
            )

    def spend_announced(self) -> None:
        """The Event under way is about to do something, so it can no longer be taken back."""
        if event := self.state.announced:
            self.state.announced = None
            self.spend_event(event.seat, event.card)
            if event.copies:
                self.tell(EventReplayed(event.seat, event.copies))

    # Rails

    @cached_property
    def networks(self) -> Mapping[CityId, frozenset[CityId]]:
        """For each city on a railway, all the cities of that railway."""
        networks: dict[CityId, frozenset[CityId]] = {}
        for a, b in self.state.rails:
            joined = frozenset((a, b, *networks.get(a, ()), *networks.get(b, ())))
            networks.update(dict.fromkeys(joined, joined))
        return networks

    @property
    def rails_left(self) -> int:
        return self.board.rails - len(self.state.rails)

    def free_lines(self) -> Iterable[Line]:
        lines = self.board.takes_rail.items() if self.rails_left else ()
        return (line for line, solid in lines if solid and line not in self.state.rails)

    def check_rails_left(self) -> None:
        if not self.rails_left:
            raise IllegalMove("no_rails_left", "All the rails have been laid.")

    def check_free(self, line: Line) -> None:
        if line not in self.board.takes_rail:
            raise IllegalMove("unknown_line", "There is no such line on this map.")
        if not self.board.takes_rail[line]:
            raise IllegalMove("dashed_line", "A dashed line cannot take a rail.")
        if line in self.state.rails:
            raise IllegalMove("rail_exists", "That line already has a rail.")
        self.check_rails_left()

    def lay_rail(self, seat: Seat, line: Line) -> None:
        self.state.rails.append(line)
        vars(self).pop("networks", None)
        self.tell(RailBuilt(seat, *line))

    # Hospitals

    def has_hospital(self, city: CityId) -> bool:
        return city in self.state.hospitals.values()

    def check_no_hospital(self, city: CityId) -> None:
        if self.has_hospital(city):
            raise IllegalMove(
                "hospital_exists", "{city} already has a hospital.", city=self.board.terms[city]
            )

    def open_hospital(self, seat: Seat, city: CityId, card: Card | None) -> None:
        state, colour = self.state, self.board.colour_of[city]
        moved_from = state.hospitals.get(colour)
        state.hospitals[colour] = city
        self.tell(HospitalBuilt(seat, city, colour, card, moved_from))
        if state.influx and (count := self.cubes(city, colour)):
            self.remove_cubes(seat, city, colour, count, "hospital")
        if state.influx and not moved_from:
            state.tokens_left += TOKENS_PER_HOSPITAL
            self.tell(TokensReleased(colour, TOKENS_PER_HOSPITAL))

    # Tokens

    @property
    def tokens_reserved(self) -> int:
        unbuilt = len(Colour) - len(self.state.hospitals)
        return TOKENS_PER_HOSPITAL * unbuilt if self.state.influx else 0

    @property
    def prevented(self) -> tuple[CityId, ...]:
        return self.board.cities_of[self.state.prevention] if self.state.prevention else ()

    def purified_regions(self, city: CityId) -> list[RegionId]:
        return [region for region in self.board.regions_of[city] if region in self.state.tokens]

    def check_tokens_left(self) -> None:
        if not self.state.tokens_left:
            raise IllegalMove("no_tokens_left", "There is no purification token left.")

    def place_tokens(self, seat: Seat, region: RegionId, most: int, card: Card | None) -> None:
        state = self.state
        count = min(most, state.tokens_left)
        state.tokens_left -= count
        state.tokens[region] = state.tokens.get(region, 0) + count
        self.tell(Purified(seat, region, count, card))

    def return_token(self, region: RegionId) -> None:
        self.state.tokens_left += 1
        self.state.tokens[region] -= 1
        if not self.state.tokens[region]:
            del self.state.tokens[region]

    # Cubes

    def is_historical(self, disease: Disease) -> bool:
        return disease in self.state.historical_diseases

    def treat_cost(self, city: CityId, colour: Colour) -> int:
        stubborn = colour is Colour.RED and self.is_historical(Disease.TYPHUS)
        return TYPHUS_COST if stubborn and self.cubes(city, colour) >= TYPHUS_CUBES else 1

    def cubes_in(self, cities: Iterable[CityId]) -> list[tuple[CityId, Colour]]:
        return [(city, colour) for city in cities for colour in Colour if self.cubes(city, colour)]

    def remove_cubes(self, seat: Seat, city: CityId, colour: Colour, count: int, by: str) -> None:
        self.return_cubes(city, colour, count)
        self.tell(CubesRemoved(seat, city, colour, count, by))

    # The Infection phase

    @property
    def season_is_good(self) -> bool:
        """Good Season waits for the next turn if this one has already drawn a card."""
        return self.state.good_season and not self.state.infections_drawn

    @property
    def cures(self) -> int:
        return len(self.state.researched)

    def infections_left(self) -> int:
        if self.state.infections_over:
            return 0
        return 1 if self.season_is_good else super().infections_left()

    def draw_infection(self) -> CityId:
        if not self.season_is_good:
            return super().draw_infection()
        self.state.good_season = False
        self.state.infections_over = True
        return draw_bottom_infection(self.state)

    def end_turn(self) -> None:
        state = self.state
        state.second_rail_used = state.too_late_to_act = state.infections_over = False
