"""Iberia, put together."""

from collections.abc import Iterable

from app.games.chance import Chance
from app.games.contagion.components import Card, CityId, Colour
from app.games.contagion.events import Cause
from app.games.contagion.rules.engine import ContagionEngine, ContagionRules, SharedStep
from app.games.contagion.rules.glancing import glance_at
from app.games.contagion.rules.plays import Rearrange
from app.games.contagion.rules.setup import deal, hand_out_roles, infect_first_cities
from app.games.contagion.rules.turn import BeginTurn
from app.games.contagion.state import Player
from app.games.decisions import Effect
from app.games.iberia import validation
from app.games.iberia.components import Peninsula, Role
from app.games.iberia.moves import IberiaMove
from app.games.iberia.options import Options
from app.games.iberia.rules import (
    actions,
    card_exchanges,
    card_powers,
    event_cards,
    infection,
    map_events,
    patients,
    setup,
    travel,
    water,
)
from app.games.iberia.rules.game import IberiaGame
from app.games.iberia.rules.viewing import view_of
from app.games.iberia.state import NOWHERE, IberiaState
from app.games.iberia.things import public_things
from app.games.iberia.view import View
from app.games.interface import Played, Seat
from app.games.scoring import Gauge, Glance
from app.games.words import N_

IberiaStep = (
    SharedStep
    | setup.Arrive
    | setup.StartCity
    | actions.Actions
    | actions.SecondRail
    | actions.SecondCube
    | card_powers.SwapWithDiscards
    | card_powers.LookingAhead
    | water.PayToPurify
    | water.ThirdToken
    | travel.Journey
    | travel.Transfer
    | travel.PayForShip
    | travel.TakePassenger
    | travel.NurseArrives
    | travel.PlacePrevention
    | event_cards.EventEnds
    | event_cards.Replay
    | map_events.Mobilization
    | map_events.Mobilize
    | map_events.TravelDayAndNight
    | map_events.ShipsArrive
    | map_events.HospitalFounding
    | map_events.LayRails
    | map_events.PurifyAnywhere
    | map_events.OverseasMigration
    | map_events.ScienceTriumph
    | card_exchanges.MailCorrespondence
    | card_exchanges.TelegraphMessage
    | card_exchanges.Trade
    | card_exchanges.Delivery
    | infection.Wave
    | infection.InfectionOrder
    | infection.SpendToken
    | infection.Chain
    | infection.ChainEnds
    | infection.OutbreakOrder
    | infection.Flight
    | infection.Overrun
    | infection.OverrunEnds
    | patients.Influx
    | patients.PatientsSetOut
    | patients.Admissions
    | patients.HospitalOrder
    | patients.WhichPatient
    | patients.WhichRoute
)


class State(IberiaState, kw_only=True):
    agenda: list[IberiaStep] = []  # noqa: RUF012 - msgspec copies empty defaults


class IberiaEngine(IberiaGame, ContagionEngine):
    def action_steps(self) -> tuple[actions.Actions, patients.Influx]:
        return (actions.Actions(self.state.active), patients.Influx())

    def judge_event(self, seat: Seat, card: Card) -> Effect:
        return event_cards.begin_event(self, seat, card)

    def spread(self, city: CityId, colour: Colour, count: int, cause: Cause) -> None:
        wave = infection.Wave(colour, (infection.Arrival(city, count, cause),))
        self.push(wave, infection.Chain(), infection.ChainEnds())

    def move_pawn(self, seat: Seat, pawn: Seat, to: CityId, by: str, card: Card | None) -> None:
        super().move_pawn(seat, pawn, to, by, card)
        if self.state.players[pawn].role == Role.NURSE:
            self.push(travel.NurseArrives())


class IberiaRules(ContagionRules[Peninsula, Options, State, IberiaMove, View]):
    tentative = (*ContagionRules.tentative, "announced")

    def resume(self, state: State) -> IberiaEngine:
        return IberiaEngine(self.components, state)

    def public_things(self, view: View) -> Iterable[str]:
        return public_things(self.components, view)

    def start(self, seats: int, options: Options, chance: Chance) -> tuple[State, Played]:
        board = self.components
        state = State(
            chance,
            open_hands=True,
            pause_seconds=options.pause_seconds,
            epidemic_cards=options.epidemics,
            shows_odds=options.odds,
            players=[Player(NOWHERE) for _ in range(seats)],
            supply=dict.fromkeys(Colour, board.cubes_per_colour),
            tokens_left=board.tokens,
            influx=options.influx,
        )
        game = self.resume(state)
        state.tokens_left -= game.tokens_reserved
        setup.draw_diseases(game, options.historical_diseases)
        infect_first_cities(game)
        deal(game, setup.draw_events(game))
        state.active = setup.first_player(game)
        game.push(*map(setup.Arrive, game.seats), travel.NurseArrives(), BeginTurn(state.active))
        hand_out_roles(game, chosen=options.roles == "chosen")
        game.advance()
        return state, Played(game.events)

    def view(self, state: State, seat: Seat | None) -> View:
        return view_of(self.resume(state), seat)

    def glance(self, view: View) -> Glance:
        progress = Gauge(N_("Diseases researched"), len(view.researched), len(view.supply))
        hands = [player.hand_size for player in view.players]
        return glance_at(self.components, view, hands, progress)

    def shows_all_the_same(self, state: State) -> bool:
        return state.open_hands and not any(isinstance(step, Rearrange) for step in state.agenda)

    def open_view(self, state: State, seat: Seat | None) -> View:
        """Hands are always open."""
        return self.view(state, seat)

    def reshuffle(self, state: State) -> None:
        setup.redraw_events(self.resume(state))
        super().reshuffle(state)

    def check_pieces(self, state: State) -> None:
        validation.check_pieces(self.resume(state))
