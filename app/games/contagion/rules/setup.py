"""Setting the table: the first infections, the roles, the hands and the Player deck."""

from collections.abc import Iterable
from functools import partial

from app.games.contagion.components import EPIDEMIC, Card
from app.games.contagion.events import CardsDealt, Cause, Infected, RoleTaken
from app.games.contagion.moves import ChooseRole
from app.games.contagion.rules.game import ContagionGame, DecisionStep
from app.games.contagion.rules.infection import turn_over
from app.games.contagion.view import Prompt
from app.games.decisions import Effect
from app.games.interface import Move, Seat
from app.games.words import IllegalMove

FIRST_CUBES = (3, 3, 3, 2, 2, 2, 1, 1, 1)
HAND_SIZES = {2: 4, 3: 3, 4: 2, 5: 2}


def infect_first_cities(game: ContagionGame) -> None:
    """Nothing protects a city from these cubes."""
    state = game.state
    state.infection_deck = [city.id for city in game.board.cities]
    state.chance.shuffle(state.infection_deck)
    state.infections_seen = []
    for count in FIRST_CUBES:
        city = state.chance.draw("infection", state.infection_deck)
        colour = turn_over(game, city, Cause.SETUP)
        game.place_cubes(city, colour, count)
        game.tell(Infected(city, colour, count, count, Cause.SETUP, None))


def deal(game: ContagionGame, event_cards: Iterable[Card]) -> None:
    """Deal the hands, and make the Player deck from the cards that are left."""
    state = game.state
    cards = [*(city.id for city in game.board.cities), *event_cards]
    state.chance.shuffle(cards)
    size = HAND_SIZES[len(state.players)]
    for seat, player in enumerate(state.players):
        player.hand = [state.chance.draw("player", cards) for _ in range(size)]
        hand = tuple(player.hand)
        game.confide(CardsDealt(seat, size, hand), CardsDealt(seat, size, None), seat)

    piles = [[*cards[i :: state.epidemic_cards], EPIDEMIC] for i in range(state.epidemic_cards)]
    # The first piles are the larger ones, and go on top.
    for pile in reversed(piles):
        state.chance.shuffle(pile)
        state.player_piles.append(len(state.player_deck))
        state.player_deck.extend(pile)


def hand_out_roles(game: ContagionGame, *, chosen: bool) -> None:
    if chosen:
        game.push(*map(PickRole, game.seats))
        return
    for seat in game.seats:
        _take_role(game, seat, game.state.chance.pick("role", _free_roles(game)))


class PickRole(DecisionStep[ContagionGame], frozen=True):
    def prompt(self, game: ContagionGame, viewer: Seat | None) -> Prompt:
        return Prompt("choose_role", self.seat)

    def choices(self, game: ContagionGame) -> Iterable[Move]:
        return map(ChooseRole, _free_roles(game))

    def answer(self, game: ContagionGame, move: Move) -> Effect:
        if not isinstance(move, ChooseRole):
            raise self.off_topic()
        if any(player.role == move.role for player in game.state.players):
            raise IllegalMove("role_taken", "A teammate already has that role.")
        if move.role not in _free_roles(game):
            raise IllegalMove("unknown_role", "There is no such role in this game.")
        return partial(_take_role, game, self.seat, move.role)


def _free_roles(game: ContagionGame) -> list[str]:
    taken = [player.role for player in game.state.players]
    return [role.id for role in game.board.roles if role.id not in taken]


def _take_role(game: ContagionGame, seat: Seat, role: str) -> None:
    game.state.players[seat].role = role
    game.tell(RoleTaken(seat, role))
