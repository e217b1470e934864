"""What each card in a hand can do now: the one source of both the legal moves and the view."""

from collections.abc import Sequence

from app.games.interface import Move, Seat
from app.games.lab.components import CardId, Category, Kind
from app.games.lab.fights import judge_treatment
from app.games.lab.moves import Play
from app.games.lab.reckoning import Reckoning, treats
from app.games.lab.schemes import sabotage, scheme_moves
from app.games.lab.state import Laid
from app.games.lab.table import Table
from app.games.lab.view import HandCard
from app.games.words import IllegalMove


def uses(game: Table, seat: Seat, card: CardId) -> tuple[Sequence[Move], str | None]:
    """The moves that play a card now; or none, and the code of the refusal."""
    if game.state.ending:
        return (), "game_over"
    try:
        if game.deck.card[card].category is Category.SCHEME:
            return scheme_moves(game, seat, card), None
        judge_treatment(game, seat, card)
    except IllegalMove as refusal:
        return (), refusal.code
    return (Play(card),), None


def appraise(game: Table, seat: Seat, card_id: CardId, now: Reckoning | None) -> HandCard:
    card = game.deck.card[card_id]
    _, reason = uses(game, seat, card_id)
    adds, lowers, cures = 0, 0, False
    if now and card.group not in now.blocked:
        if card.category is Category.SCHEME:
            more = sum(each.amount for each in sabotage(game, card) if each.kind is Kind.VIRULENCE)
            lowers = now.virulence - now.virulence_plus(more)
        elif treats(card, now.microbe):
            then = Reckoning(game, Laid(seat, card_id))
            adds, lowers = then.strength - now.strength, now.virulence - then.virulence
            cures = then.cured
    return HandCard(card_id, reason is None, reason, adds, lowers, cures)
