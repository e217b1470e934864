"""Setting the table: the piles, Patient Zero and the choice of characters."""

from collections.abc import Iterable, Sequence
from functools import partial

from app.games.chance import Chance
from app.games.decisions import Effect
from app.games.interface import Move, Seat
from app.games.lab.components import Card, CharacterId, Deck
from app.games.lab.events import CharacterChosen, GenericBoardKept
from app.games.lab.moves import ChooseCharacter, KeepGenericBoard
from app.games.lab.options import Options
from app.games.lab.rules.game import LabDecision, LabGame
from app.games.lab.state import Chore, Player, State, Step, Stock
from app.games.lab.view import Prompt
from app.games.words import N_, IllegalMove


def first_state(deck: Deck, seats: int, options: Options, chance: Chance) -> State:
    first = chance.pick("patient_zero", range(seats)) if options.patient_zero == "random" else 0
    return State(
        chance=chance,
        reaction_seconds=options.reaction_seconds,
        threshold=3 if options.expert else 4,
        players=[Player() for _ in range(seats)],
        patient_zero=first,
        infections=_shuffled(deck.infections, chance),
        treatments=_shuffled(deck.treatments, chance),
        target=options.target,
        minutes=options.minutes,
        learning=options.learning,
    )


def begin(game: LabGame, options: Options) -> None:
    first = game.state.patient_zero
    game.push((Chore.DEAL, first), (Chore.START_ROUND, first))
    # With too few characters to go round, generic boards are the only fair ones.
    if options.boards == "characters" and len(game.deck.characters) >= len(game.players):
        game.push(*((Step.CHARACTER, seat) for seat in game.living(first)))


def _shuffled(cards: Sequence[Card], chance: Chance) -> Stock:
    pile = [card.id for card in cards for _ in range(card.count)]
    chance.shuffle(pile)
    return Stock(pile)


class ChoosingCharacter(LabDecision):
    reminder = N_("Choose your character, or keep the generic board.")

    def prompt(self, game: LabGame, viewer: Seat | None) -> Prompt:
        return Prompt(Step.CHARACTER, (game.task.seat,), characters=self._free(game))

    def offers(self, game: LabGame, seat: Seat) -> Iterable[Move]:
        return (*map(ChooseCharacter, self._free(game)), KeepGenericBoard())

    def judge(self, game: LabGame, seat: Seat, move: Move) -> Effect:
        if isinstance(move, KeepGenericBoard):
            return partial(self._keep_generic, game)
        if not isinstance(move, ChooseCharacter):
            raise self.off_topic()
        if move.character not in game.deck.character:
            raise IllegalMove("unknown_character", "There is no such character in this deck.")
        if move.character not in self._free(game):
            raise IllegalMove("character_taken", "Another player has taken that character.")
        return partial(self._take, game, move.character)

    def _free(self, game: LabGame) -> tuple[CharacterId, ...]:
        taken = {player.character for player in game.players}
        return tuple(character for character in game.deck.character if character not in taken)

    def _take(self, game: LabGame, character: CharacterId) -> None:
        seat = game.pop().seat
        game.players[seat].character = character
        game.tell(CharacterChosen(seat, character, automatic=False))

    def _keep_generic(self, game: LabGame) -> None:
        game.tell(GenericBoardKept(game.pop().seat))
