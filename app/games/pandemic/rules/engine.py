"""Pandemic, put together."""

from collections.abc import Iterable

from app.games.chance import Chance
from app.games.contagion.components import Card, Colour
from app.games.contagion.rules import setup
from app.games.contagion.rules.engine import ContagionEngine, ContagionRules, SharedStep
from app.games.contagion.rules.glancing import glance_at
from app.games.contagion.rules.turn import BeginTurn
from app.games.contagion.state import Player
from app.games.decisions import Effect
from app.games.interface import Played, Seat
from app.games.pandemic import validation
from app.games.pandemic.components import Disease, World
from app.games.pandemic.moves import PandemicMove
from app.games.pandemic.options import Options
from app.games.pandemic.rules.actions import Actions, CardWanted
from app.games.pandemic.rules.event_cards import (
    EVENT_CARDS,
    Airlift,
    Forecast,
    GovernmentGrant,
    ResilientPopulation,
    TakeOff,
)
from app.games.pandemic.rules.game import PandemicGame
from app.games.pandemic.rules.stations import MoveStation
from app.games.pandemic.rules.travel import Dispatching, Journey, PayForFlight
from app.games.pandemic.rules.viewing import view_of
from app.games.pandemic.state import PandemicState
from app.games.pandemic.things import public_things
from app.games.pandemic.view import View
from app.games.scoring import Gauge, Glance
from app.games.words import N_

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


class State(PandemicState, kw_only=True):
    agenda: list[PandemicStep] = []  # noqa: RUF012 - msgspec copies empty defaults


class PandemicEngine(PandemicGame, ContagionEngine):
    def action_steps(self) -> tuple[Actions]:
        return (Actions(self.state.active),)

    def judge_event(self, seat: Seat, card: Card) -> Effect:
        return EVENT_CARDS[card](self, seat)


class PandemicRules(ContagionRules[World, Options, State, PandemicMove, View]):
    def resume(self, state: State) -> PandemicEngine:
        return PandemicEngine(self.components, state)

    def public_things(self, view: View) -> Iterable[str]:
        return public_things(self.components, view)

    def start(self, seats: int, options: Options, chance: Chance) -> tuple[State, Played]:
        world = self.components
        state = State(
            chance,
            open_hands=options.open_hands,
            pause_seconds=options.pause_seconds,
            epidemic_cards=options.epidemics,
            shows_odds=options.odds,
            players=[Player(world.start_city) for _ in range(seats)],
            supply=dict.fromkeys(Colour, world.cubes_per_colour),
            diseases=dict.fromkeys(Colour, Disease.ACTIVE),
            stations=[world.start_city],
        )
        game = self.resume(state)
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
        return view_of(self.resume(state), seat)

    def glance(self, view: View) -> Glance:
        cured = sum(disease is not Disease.ACTIVE for disease in view.diseases.values())
        progress = Gauge(N_("Cures found"), cured, len(view.diseases))
        hands = [player.hand_size for player in view.players]
        return glance_at(self.components, view, hands, progress)

    def shows_all_the_same(self, state: State) -> bool:
        return state.open_hands

    def open_view(self, state: State, seat: Seat | None) -> View:
        view = self.view(state, seat)
        for teammate, player in zip(view.players, state.players, strict=True):
            teammate.hand = player.hand.copy()
        return view

    def check_pieces(self, state: State) -> None:
        validation.check_pieces(self.components, state)
