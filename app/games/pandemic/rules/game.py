"""A game of Pandemic in progress: cures, stations, and the roles that act by being there."""

from collections.abc import Sequence

from app.games.contagion.components import COLOURS, Card, CityId, Colour
from app.games.contagion.events import Cause, EventPlayed, InfectionPrevented, Treated
from app.games.contagion.rules.game import ContagionGame
from app.games.contagion.rules.infection import AddCubes, NextOutbreak
from app.games.contagion.state import Player
from app.games.contagion.view import Moment
from app.games.interface import Seat
from app.games.pandemic.components import RESILIENT_POPULATION, Disease, Role, World
from app.games.pandemic.events import Eradicated, InfectionsSkipped
from app.games.pandemic.state import PandemicState


class PandemicGame(ContagionGame):
    board: World
    state: PandemicState

    def cards_to_cure(self, player: Player) -> int:
        return 4 if player.role == Role.SCIENTIST else 5

    def may_share(self, giver: Player, card: Card) -> bool:
        if giver.role == Role.RESEARCHER:
            return self.board.is_city(card)
        return super().may_share(giver, card)

    def move_pawn(self, seat: Seat, pawn: Seat, to: CityId, by: str, card: Card | None) -> None:
        super().move_pawn(seat, pawn, to, by, card)
        self.medic_clears()

    # Diseases

    @property
    def cures(self) -> int:
        return sum(disease is not Disease.ACTIVE for disease in self.state.diseases.values())

    def treat(
        self, seat: Seat, city: CityId, colour: Colour, count: int, *, automatic: bool = False
    ) -> None:
        self.return_cubes(city, colour, count)
        self.tell(Treated(seat, city, colour, count, automatic))
        self.check_eradication(colour)

    def check_eradication(self, colour: Colour) -> None:
        none_left = self.state.supply[colour] == self.board.cubes_per_colour
        if none_left and self.state.diseases[colour] is Disease.CURED:
            self.state.diseases[colour] = Disease.ERADICATED
            self.tell(Eradicated(colour))

    def cured_colours(self) -> list[Colour]:
        """Those that are cured, and still on the board."""
        diseases, cured = self.state.diseases, Disease.CURED
        return [colour for colour in COLOURS if diseases[colour] is cured]

    def medic_clears(self) -> None:
        medic = self.seat_of(Role.MEDIC)
        if medic is None:
            return
        city = self.state.players[medic].city
        for colour in self.cured_colours():
            if count := self.cubes(city, colour):
                self.treat(medic, city, colour, count, automatic=True)

    def protection(self) -> dict[CityId, tuple[Role, Sequence[Colour]]]:
        """The cities that a role protects, and from which colours."""
        protected: dict[CityId, tuple[Role, Sequence[Colour]]] = {}
        players = self.state.players
        if (medic := self.seat_of(Role.MEDIC)) is not None and (cured := self.cured_colours()):
            protected[players[medic].city] = (Role.MEDIC, cured)
        if (specialist := self.seat_of(Role.QUARANTINE_SPECIALIST)) is not None:
            centre = players[specialist].city
            around = (centre, *self.board.neighbours[centre])
            protected |= dict.fromkeys(around, (Role.QUARANTINE_SPECIALIST, COLOURS))
        return protected

    def spread(self, city: CityId, colour: Colour, count: int, cause: Cause) -> None:
        self.push(AddCubes(city, colour, count, cause), NextOutbreak())

    def intercept(self, city: CityId, colour: Colour, count: int, source: CityId | None) -> int:
        reason: Disease | Role
        if self.state.diseases[colour] is Disease.ERADICATED:
            reason = Disease.ERADICATED
        elif (guard := self.protection().get(city)) and colour in guard[1]:
            reason = guard[0]
        else:
            return count
        self.tell(InfectionPrevented(city, colour, reason.value, source))
        return 0

    # Event cards

    def event_allowed(self, card: Card, before: Moment | None) -> bool:
        return card == RESILIENT_POPULATION or super().event_allowed(card, before)

    def stored_by(self, seat: Seat) -> Card | None:
        card = self.state.stored_event
        return card if card and self.state.players[seat].role == Role.CONTINGENCY_PLANNER else None

    def face_up_events(self, seat: Seat) -> tuple[Card, ...]:
        stored = self.state.stored_event and self.stored_by(seat)
        return (stored,) if stored else ()

    def spend_event(self, seat: Seat, card: Card) -> None:
        if card != self.state.stored_event:
            super().spend_event(seat, card)
            return
        self.state.events_played += 1
        self.state.stored_event = None
        self.state.player_removed.append(card)
        self.tell(EventPlayed(seat, card, leaves_game=True))

    @property
    def night_is_quiet(self) -> bool:
        """One Quiet Night waits for the next turn if this one has already drawn a card."""
        return self.state.quiet_night and not self.state.infections_drawn

    def infections_left(self) -> int:
        return 0 if self.night_is_quiet else super().infections_left()

    def end_turn(self) -> None:
        self.state.operations_flight_used = False
        if self.night_is_quiet:
            self.state.quiet_night = False
            self.tell(InfectionsSkipped())
