"""Saying aloud what a closed hand holds. It is talk: it costs nothing and answers no question."""

from app.games.contagion.events import CardsTold
from app.games.contagion.rules.game import ContagionGame
from app.games.contagion.state import ContagionState
from app.games.decisions import Effect
from app.games.interface import Seat
from app.games.words import IllegalMove


def has_news(state: ContagionState, seat: Seat) -> bool:
    """Only a draw brings any, so nobody can tell twice in a row."""
    player = state.players[seat]
    return not state.open_hands and len(player.told) < len(player.hand)


def tell_cards(game: ContagionGame, seat: Seat) -> Effect:
    if game.state.open_hands:
        raise IllegalMove("hands_open", "Hands are open: the team already sees your cards.")
    if not has_news(game.state, seat):
        raise IllegalMove("nothing_to_tell", "The team already knows all your cards.")
    player = game.state.players[seat]

    def effect() -> None:
        game.show_card()
        new = [card for card in player.hand if card not in player.told]
        player.told.extend(new)
        game.tell(CardsTold(seat, tuple(player.told), tuple(new)))

    return effect
