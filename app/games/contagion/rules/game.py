"""A game in progress, and the small steps that its turns are made of."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar, Generic, Self, TypeVar

import msgspec

from app.games.contagion.components import Board, Card, CityId, Colour
from app.games.contagion.events import Cause, Ending, EventPlayed, GameEnded, PawnMoved
from app.games.contagion.moves import Cancel
from app.games.contagion.state import ContagionState, Player
from app.games.contagion.view import Moment, Prompt
from app.games.decisions import Decision, Effect, GameInProgress
from app.games.interface import Event, Move, Seat, snake_case
from app.games.words import IllegalMove

T_contra = TypeVar("T_contra", bound="ContagionGame", contravariant=True)


class Step(msgspec.Struct, Generic[T_contra], frozen=True, tag_field="step", tag=snake_case):
    """One item of the agenda. It is plain data, so a game can be saved between any two."""

    def run(self, game: T_contra) -> None:
        raise NotImplementedError


class DecisionStep(Step[T_contra], Decision[T_contra], frozen=True):
    """A step that waits for a move."""

    seat: Seat

    allows_events: ClassVar[bool] = False
    cancellable: ClassVar[bool] = False
    repeats: ClassVar[bool] = False
    """Whether it stays on the agenda after an answer, until it is settled."""

    def prompt(self, game: T_contra, viewer: Seat | None) -> Prompt:
        raise NotImplementedError

    def choices(self, game: T_contra) -> Iterable[Move]:
        """The answers worth considering. `answer` has the last word on each that is played."""
        raise NotImplementedError

    def answer(self, game: T_contra, move: Move) -> Effect:
        raise NotImplementedError

    def settled(self, game: T_contra) -> bool:
        """Whether there is nothing left to ask."""
        return False

    def settle(self, game: T_contra) -> bool:
        if settled := self.settled(game):
            game.state.agenda.pop()
        return settled

    def exits(self, game: T_contra) -> Sequence[Move]:
        """The ways to leave the question without choosing."""
        return (Cancel(),) if self.cancellable else ()

    def leave(self, game: T_contra, move: Move) -> None:
        """Take one of the `exits`."""

    def awaited(self, game: T_contra) -> Sequence[Seat]:
        return (self.seat,)

    def offers(self, game: T_contra, seat: Seat) -> Iterable[Move]:
        if seat != self.seat:
            return ()
        return (*self.choices(game), *self.exits(game))

    def judge(self, game: T_contra, seat: Seat, move: Move) -> Effect:
        if seat == self.seat:
            if move in self.exits(game):
                return partial(self.leave, game, move)
            return self.answer(game, move)
        if seat == game.state.active and game.state.turn:
            raise IllegalMove("waiting_for_teammate", "A teammate has a choice to make first.")
        raise IllegalMove("not_your_turn", "It is not your turn.")

    def off_topic(self) -> IllegalMove:
        if self.cancellable:
            return IllegalMove("choice_pending", "Finish your choice first, or cancel it.")
        return IllegalMove("choice_pending", "You have a choice to make first.")


class ContagionGame(GameInProgress):
    """The agenda, and what both games do with pawns, cards and cubes."""

    def __init__(self, board: Board, state: ContagionState) -> None:
        super().__init__()
        self.board = board
        self.state = state

    # How the games differ

    @abstractmethod
    def action_steps(self) -> Sequence[Step[Self]]:
        """The part of a turn that comes before the draw."""

    @abstractmethod
    def judge_event(self, seat: Seat, card: Card) -> Effect:
        """Start an Event card. A refusal must rest on public information alone."""

    @abstractmethod
    def spread(self, city: CityId, colour: Colour, count: int, cause: Cause) -> None:
        """Push the steps that bring an Infection card's cubes, and all that follows from them."""

    @property
    @abstractmethod
    def cures(self) -> int:
        """How many diseases the team has cured, or researched."""

    def intercept(self, city: CityId, colour: Colour, count: int, source: CityId | None) -> int:
        """Deal with cubes that are about to arrive, and return how many get through."""
        return count

    def event_allowed(self, card: Card, before: Moment | None) -> bool:
        """Whether a card may be played in the pause `before`, or outside any pause."""
        return before is not Moment.INTENSIFY

    def face_up_events(self, seat: Seat) -> Sequence[Card]:
        """The Events that a seat may play from outside its hand."""
        return ()

    def may_share(self, giver: Player, card: Card) -> bool:
        return card == giver.city

    def gives_from_afar(self, giver: Player) -> bool:
        return False

    def infections_left(self) -> int:
        return self.infection_rate - self.state.infections_drawn

    def draw_infection(self) -> CityId:
        return self.state.chance.draw("infection", self.state.infection_deck)

    def end_turn(self) -> None:
        """Put away whatever lasts for one turn."""

    # The agenda

    @property
    def decision(self) -> DecisionStep[Self] | None:
        return self.state.agenda[-1] if self.state.agenda else None

    def push(self, *steps: Step[Self]) -> None:
        """Do these next, in this order."""
        self.state.agenda.extend(reversed(steps))

    def run_steps(self) -> None:
        agenda = self.state.agenda
        while self.state.ending is None:
            if isinstance(agenda[-1], DecisionStep):
                return
            agenda.pop().run(self)
        agenda.clear()

    def end(self, reason: Ending, colour: Colour | None = None) -> None:
        self.state.ending = reason
        self.state.exhausted = colour
        self.tell(GameEnded(reason is Ending.CURED, reason, colour))

    def confide(self, event: Event, cover: Event, *seats: Seat) -> None:
        """Every secret here is as private as a hand, so open hands leave none."""
        if self.state.open_hands:
            self.tell(event)
        else:
            super().confide(event, cover, *seats)

    # Players and cards

    @property
    def seats(self) -> range:
        return range(len(self.state.players))

    @property
    def player(self) -> Player:
        """The one whose turn it is."""
        return self.state.players[self.state.active]

    def player_at(self, seat: Seat) -> Player:
        if seat not in self.seats:
            raise IllegalMove("unknown_seat", "There is no such player in this game.")
        return self.state.players[seat]

    def seat_of(self, role: str) -> Seat | None:
        for seat, player in enumerate(self.state.players):
            if player.role == role:
                return seat
        return None

    def check_role(self, role: str) -> None:
        if self.player.role != role:
            raise IllegalMove(
                "wrong_role",
                "That action belongs to another role: {role}.",
                role=self.board.terms[role],
            )

    def check_destination(self, pawn: Seat, to: CityId) -> None:
        self.board.check_city(to)
        if to == self.state.players[pawn].city:
            raise IllegalMove("already_there", "The pawn is already there.")

    def sees_hand(self, viewer: Seat | None, seat: Seat) -> bool:
        return self.state.open_hands or viewer == seat

    def check_holds(self, seat: Seat, card: Card) -> None:
        if card not in self.state.players[seat].hand:
            self.board.check_card(card)
            raise IllegalMove(
                "missing_card", "You do not hold the {card} card.", card=self.board.terms[card]
            )

    def check_discarded(self, card: Card, pile: Sequence[Card]) -> None:
        if card not in pile:
            self.board.check_card(card)
            raise IllegalMove(
                "not_discarded",
                "The {card} card is not in the discard pile.",
                card=self.board.terms[card],
            )

    def show_card(self) -> None:
        """Note that a card in someone's hand is now known to all."""
        if not self.state.open_hands:
            self.state.chance.reveal()

    def part_with(self, seat: Seat, card: Card) -> None:
        """Take a card from a hand, in plain sight."""
        self.show_card()
        player = self.state.players[seat]
        player.hand.remove(card)
        if card in player.told:
            player.told.remove(card)

    def spend(self, seat: Seat, card: Card) -> None:
        self.part_with(seat, card)
        self.state.player_discard.append(card)

    def spend_event(self, seat: Seat, card: Card) -> None:
        self.state.events_played += 1
        self.spend(seat, card)
        self.tell(EventPlayed(seat, card))

    def move_pawn(self, seat: Seat, pawn: Seat, to: CityId, by: str, card: Card | None) -> None:
        player = self.state.players[pawn]
        self.tell(PawnMoved(seat, pawn, player.city, to, by, card))
        player.city = to

    # Cubes

    @property
    def infection_rate(self) -> int:
        return self.board.infection_rates[self.state.epidemics]

    def cubes(self, city: CityId, colour: Colour) -> int:
        present = self.state.cubes.get(city)
        return present.get(colour, 0) if present else 0

    def check_infected(self, city: CityId, colour: Colour) -> None:
        if not self.cubes(city, colour):
            self.board.check_city(city)
            raise IllegalMove(
                "nothing_to_treat",
                "{city} has no {colour} cubes.",
                city=self.board.terms[city],
                colour=self.board.terms[colour],
            )

    def place_cubes(self, city: CityId, colour: Colour, count: int) -> None:
        self.state.supply[colour] -= count
        present = {**self.state.cubes.get(city, {}), colour: self.cubes(city, colour) + count}
        if not present[colour]:
            del present[colour]
        if present:
            self.state.cubes[city] = present
        else:
            del self.state.cubes[city]

    def return_cubes(self, city: CityId, colour: Colour, count: int) -> None:
        self.place_cubes(city, colour, -count)
