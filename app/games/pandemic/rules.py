"""Pandemic, put together."""

from app.games.census import check_count, check_distinct, check_known, check_range
from app.games.chance import Chance
from app.games.contagion import setup
from app.games.contagion.board import Card, Colour
from app.games.contagion.census import check_player_cards, check_table, player_cards
from app.games.contagion.infection import FULL
from app.games.contagion.rules import ContagionRules, SharedStep, player_fields, table_fields
from app.games.contagion.state import Player
from app.games.contagion.table import Effect
from app.games.contagion.turn import BeginTurn
from app.games.interface import Played, Seat
from app.games.pandemic.actions import Actions, CardWanted
from app.games.pandemic.board import Disease, World
from app.games.pandemic.event_cards import (
    EVENT_CARDS,
    Airlift,
    Forecast,
    GovernmentGrant,
    ResilientPopulation,
    TakeOff,
)
from app.games.pandemic.moves import PandemicMove
from app.games.pandemic.options import Options
from app.games.pandemic.stations import MoveStation
from app.games.pandemic.table import WorldState, WorldTable
from app.games.pandemic.travel import Dispatching, Journey, PayForFlight
from app.games.pandemic.view import Teammate, View

PandemicStep = (
    SharedStep
    | Actions
    | Journey
    | Dispatching
    | PayForFlight
    | MoveStation
    | CardWanted
    | Airlift
    | TakeOff
    | Forecast
    | GovernmentGrant
    | ResilientPopulation
)


class State(WorldState, kw_only=True):
    agenda: list[PandemicStep] = []  # noqa: RUF012 - msgspec copies empty defaults


class Pandemic(WorldTable):
    def action_steps(self) -> tuple[Actions]:
        return (Actions(self.state.active),)

    def judge_event(self, seat: Seat, card: Card) -> Effect:
        return EVENT_CARDS[card](self, seat)


class PandemicRules(ContagionRules[World, Options, State, PandemicMove, View]):
    def table(self, state: State) -> Pandemic:
        return Pandemic(self.components, state)

    def start(self, seats: int, options: Options, chance: Chance) -> tuple[State, Played]:
        world = self.components
        state = State(
            chance,
            open_hands=options.open_hands,
            pause_seconds=options.pause_seconds,
            epidemic_cards=options.epidemics,
            players=[Player(world.start_city) for _ in range(seats)],
            supply=dict.fromkeys(Colour, world.cubes_per_colour),
            diseases=dict.fromkeys(Colour, Disease.ACTIVE),
            stations=[world.start_city],
        )
        game = self.table(state)
        setup.infect_first_cities(game)
        setup.deal(game, world.event_ids)

        def largest_city(seat: Seat) -> int:
            return max(world.population.get(card, 0) for card in state.players[seat].hand)

        state.active = max(game.seats, key=largest_city)
        game.push(BeginTurn(state.active))
        setup.hand_out_roles(game, chosen=options.roles == "chosen")
        game.advance()
        return state, Played(game.events)

    def view(self, state: State, seat: Seat | None) -> View:
        game = self.table(state)
        return View(
            **table_fields(game, seat),
            players=[
                Teammate(
                    **player_fields(game, other, seat),
                    stored_event=game.stored_by(other),
                    cards_to_cure=game.cards_to_cure(player),
                )
                for other, player in enumerate(state.players)
            ],
            diseases=state.diseases.copy(),
            stations=state.stations.copy(),
            protected={city: colours for city, (_, colours) in game.protection().items()},
            quiet_night=state.quiet_night,
            operations_flight_used=state.operations_flight_used,
        )

    def shows_all_the_same(self, state: State) -> bool:
        return state.open_hands

    def open_view(self, state: State, seat: Seat | None) -> View:
        view = self.view(state, seat)
        for teammate, player in zip(view.players, state.players, strict=True):
            teammate.hand = player.hand.copy()
        return view

    def check_pieces(self, state: State) -> None:
        world = self.components
        check_table(world, state, FULL)
        check_known("stored_event", state.stored_event, (None, *world.event_ids))
        cards = player_cards(state, filter(None, [state.stored_event]))
        check_player_cards(world, cards, world.event_ids)
        check_count("diseases", len(state.diseases), len(Colour))
        check_range("stations", len(state.stations), world.stations)
        check_distinct("stations", state.stations)
