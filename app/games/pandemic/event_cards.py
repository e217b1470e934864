"""The five Event cards. Each is spent when it takes effect, and can be taken back until then."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from app.games.contagion.board import Card, CityId
from app.games.contagion.consent import Consent, with_consent
from app.games.contagion.moves import Arrange, ChooseCard, ChooseCity, ChoosePawn
from app.games.contagion.table import Decision, Effect, Step
from app.games.contagion.view import Prompt
from app.games.interface import Move, Seat
from app.games.pandemic.board import (
    AIRLIFT,
    FORECAST,
    GOVERNMENT_GRANT,
    ONE_QUIET_NIGHT,
    RESILIENT_POPULATION,
)
from app.games.pandemic.events import ForecastArranged, InfectionCardRemoved
from app.games.pandemic.stations import add_station
from app.games.pandemic.table import WorldTable
from app.games.pandemic.travel import check_destination
from app.games.words import IllegalMove

FORECAST_CARDS = 6


class Airlift(Decision[WorldTable], frozen=True):
    pawn: Seat | None = None

    cancellable = True

    def prompt(self, game: WorldTable, viewer: Seat | None) -> Prompt:
        return Prompt(AIRLIFT, self.seat, pawn=self.pawn)

    def choices(self, game: WorldTable) -> Iterable[Move]:
        if self.pawn is None:
            return map(ChoosePawn, game.seats)
        return map(ChooseCity, game.board.neighbours)

    def answer(self, game: WorldTable, move: Move) -> Effect:
        if self.pawn is None and isinstance(move, ChoosePawn):
            game.player_at(move.pawn)
            return partial(game.push, Airlift(self.seat, move.pawn))
        if self.pawn is None or not isinstance(move, ChooseCity):
            raise self.off_topic()
        check_destination(game, self.pawn, move.city)
        consent = Consent(self.pawn, self.seat, "move_pawn", city=move.city, by=AIRLIFT)
        return partial(with_consent, game, consent, TakeOff(self.seat, self.pawn, move.city))


class TakeOff(Step[WorldTable], frozen=True):
    seat: Seat
    pawn: Seat
    to: CityId

    def run(self, game: WorldTable) -> None:
        game.spend_event(self.seat, AIRLIFT)
        game.move_pawn(self.seat, self.pawn, self.to, AIRLIFT, None)


class Forecast(Decision[WorldTable], frozen=True):
    def cards(self, game: WorldTable) -> tuple[CityId, ...]:
        return tuple(reversed(game.state.infection_deck[-FORECAST_CARDS:]))

    def prompt(self, game: WorldTable, viewer: Seat | None) -> Prompt:
        cards = self.cards(game)
        shown = cards if game.sees_hand(viewer, self.seat) else None
        return Prompt(FORECAST, self.seat, cards=shown, count=len(cards))

    def choices(self, game: WorldTable) -> Iterable[Move]:
        return (Arrange(self.cards(game)),)

    def answer(self, game: WorldTable, move: Move) -> Effect:
        if not isinstance(move, Arrange):
            raise self.off_topic()
        cards = move.cards
        if sorted(cards) != sorted(self.cards(game)):
            raise IllegalMove("wrong_cards", "Put back each of the cards that you saw, once.")

        def effect() -> None:
            game.state.infection_deck[-len(cards) :] = reversed(cards)
            cover = ForecastArranged(self.seat, None)
            game.confide(self.seat, ForecastArranged(self.seat, cards), cover)

        return effect


class GovernmentGrant(Decision[WorldTable], frozen=True):
    cancellable = True

    def prompt(self, game: WorldTable, viewer: Seat | None) -> Prompt:
        return Prompt(GOVERNMENT_GRANT, self.seat)

    def choices(self, game: WorldTable) -> Iterable[Move]:
        return map(ChooseCity, game.board.neighbours)

    def answer(self, game: WorldTable, move: Move) -> Effect:
        if not isinstance(move, ChooseCity):
            raise self.off_topic()
        return add_station(game, self.seat, move.city, GOVERNMENT_GRANT)


class ResilientPopulation(Decision[WorldTable], frozen=True):
    cancellable = True

    def prompt(self, game: WorldTable, viewer: Seat | None) -> Prompt:
        return Prompt(RESILIENT_POPULATION, self.seat)

    def choices(self, game: WorldTable) -> Iterable[Move]:
        return map(ChooseCard, game.state.infection_discard)

    def answer(self, game: WorldTable, move: Move) -> Effect:
        if not isinstance(move, ChooseCard):
            raise self.off_topic()
        state, city = game.state, move.card
        game.board.check_card(city)
        if city not in state.infection_discard:
            raise IllegalMove(
                "not_discarded",
                "The {card} card is not in the discard pile.",
                card=game.board.terms[city],
            )

        def effect() -> None:
            game.spend_event(self.seat, RESILIENT_POPULATION)
            state.infection_discard.remove(city)
            state.infection_removed.append(city)
            game.tell(InfectionCardRemoved(self.seat, city))

        return effect


def _airlift(game: WorldTable, seat: Seat) -> Effect:
    return partial(game.push, Airlift(seat))


def _forecast(game: WorldTable, seat: Seat) -> Effect:
    def effect() -> None:
        game.spend_event(seat, FORECAST)
        game.state.chance.peek(game.state.infection_deck, FORECAST_CARDS)
        game.push(Forecast(seat))

    return effect


def _government_grant(game: WorldTable, seat: Seat) -> Effect:
    return partial(game.push, GovernmentGrant(seat))


def _one_quiet_night(game: WorldTable, seat: Seat) -> Effect:
    def effect() -> None:
        game.spend_event(seat, ONE_QUIET_NIGHT)
        game.state.quiet_night = True

    return effect


def _resilient_population(game: WorldTable, seat: Seat) -> Effect:
    if not game.state.infection_discard:
        raise IllegalMove("nothing_to_remove", "The Infection discard pile is empty.")
    return partial(game.push, ResilientPopulation(seat))


EVENT_CARDS: Mapping[Card, Callable[[WorldTable, Seat], Effect]] = {
    AIRLIFT: _airlift,
    FORECAST: _forecast,
    GOVERNMENT_GRANT: _government_grant,
    ONE_QUIET_NIGHT: _one_quiet_night,
    RESILIENT_POPULATION: _resilient_population,
}
