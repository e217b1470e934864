"""Setting the table: the piles, Patient Zero and the choice of characters."""

from collections.abc import Iterable, Sequence
from functools import partial

from app.games.chance import Chance
from app.games.interface import Move, Seat
from app.games.lab.components import Card, CharacterId, Deck
from app.games.lab.events import CharacterChosen
from app.games.lab.moves import ChooseCharacter
from app.games.lab.options import Options
from app.games.lab.state import Chore, Player, State, Step, Stock
from app.games.lab.table import Decision, Deed, Table
from app.games.lab.view import Prompt
from app.games.words import N_, IllegalMove


def set_table(deck: Deck, seats: int, options: Options, chance: Chance) -> Table:
    first = chance.pick("patient_zero", range(seats)) if options.patient_zero == "random" else 0
    state = State(
        chance=chance,
        reaction_seconds=options.reaction_seconds,
        threshold=3 if options.expert else 4,
        players=[Player() for _ in range(seats)],
        patient_zero=first,
        infections=_shuffled(deck.infections, chance),
        treatments=_shuffled(deck.treatments, chance),
    )
    game = Table(deck, state)
    game.push((Chore.DEAL, first), (Chore.START_ROUND, first))
    # With too few characters to go round, generic boards are the only fair ones.
    if options.boards == "characters" and len(deck.characters) >= seats:
        game.push(*((Step.CHARACTER, seat) for seat in game.living(first)))
    return game


def _shuffled(cards: Sequence[Card], chance: Chance) -> Stock:
    pile = [card.id for card in cards for _ in range(card.count)]
    chance.shuffle(pile)
    return Stock(pile)


class ChoosingCharacter(Decision):
    reminder = N_("Choose your character.")

    def settle(self, game: Table) -> bool:
        free = self._free(game)
        if len(free) > 1:
            return False
        self._take(game, free[0], automatic=True)
        return True

    def prompt(self, game: Table, viewer: Seat | None) -> Prompt:
        return Prompt(Step.CHARACTER, (game.task.seat,), characters=self._free(game))

    def choices(self, game: Table, seat: Seat) -> Iterable[Move]:
        return map(ChooseCharacter, self._free(game))

    def judge(self, game: Table, seat: Seat, move: Move) -> Deed | None:
        if not isinstance(move, ChooseCharacter):
            return None
        if move.character not in game.deck.character:
            raise IllegalMove("unknown_character", "There is no such character in this deck.")
        if move.character not in self._free(game):
            raise IllegalMove("character_taken", "Another player has taken that character.")
        return partial(self._take, game, move.character, automatic=False)

    def _free(self, game: Table) -> tuple[CharacterId, ...]:
        taken = {player.character for player in game.players}
        return tuple(character for character in game.deck.character if character not in taken)

    def _take(self, game: Table, character: CharacterId, *, automatic: bool) -> None:
        seat = game.pop().seat
        game.players[seat].character = character
        game.tell(CharacterChosen(seat, character, automatic))
