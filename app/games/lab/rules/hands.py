"""What each card in a hand can do now, for the legal moves and for the view."""

from collections.abc import Iterator
from contextlib import suppress

from app.games.interface import Move, Seat
from app.games.lab.components import CardId, Category, Kind, MicrobeType
from app.games.lab.moves import Play
from app.games.lab.rules.fight_score import FightScore, treats
from app.games.lab.rules.fights import judge_treatment
from app.games.lab.rules.game import LabGame
from app.games.lab.rules.schemes import sabotage, scheme_moves
from app.games.lab.state import Fight, Laid, Step
from app.games.lab.view import HandCard, Prospect
from app.games.words import IllegalMove


def card_offers(game: LabGame, seat: Seat) -> Iterator[Move]:
    for card in dict.fromkeys(game.players[seat].hand):
        if game.deck.card[card].category is Category.SCHEME:
            with suppress(IllegalMove):
                yield from scheme_moves(game, seat, card)
        elif game.state.fight and seat == game.task.seat:
            yield Play(card)


def _refusal_code(game: LabGame, seat: Seat, card: CardId) -> str | None:
    if game.state.ending:
        return "game_over"
    try:
        if game.deck.card[card].category is Category.SCHEME:
            scheme_moves(game, seat, card)
        else:
            judge_treatment(game, seat, card)
    except IllegalMove as refusal:
        return refusal.code
    return None


def hand_card(game: LabGame, seat: Seat, card_id: CardId, now: FightScore | None) -> HandCard:
    card = game.deck.card[card_id]
    reason = _refusal_code(game, seat, card_id)
    adds, lowers, cures = 0, 0, False
    if now and card.group not in now.blocked:
        if card.category is Category.SCHEME:
            more = sum(each.amount for each in sabotage(game, card) if each.kind is Kind.VIRULENCE)
            lowers = now.virulence - now.virulence_plus(more)
        elif not game.state.learning and treats(card, now.microbe):
            then = FightScore(game, Laid(seat, card_id))
            adds, lowers = then.strength - now.strength, now.virulence - then.virulence
            cures = then.cured
    return HandCard(card_id, reason is None, reason, adds, lowers, cures)


def prospects(game: LabGame, seat: Seat) -> Iterator[Prospect]:
    state = game.state
    if state.ending or state.learning or (game.task.do, game.task.seat) != (Step.PICK, seat):
        return
    hand = [game.deck.card[card] for card in game.players[seat].hand]
    for microbe in (game.deck.card[card] for card in dict.fromkeys(state.round_hand)):
        if microbe.category is not Category.MICROBE or microbe.type is MicrobeType.PRION:
            continue
        blocked = FightScore(game, imagined=Fight(microbe.id, seat)).blocked
        cards = [
            Laid(seat, card.id)
            for card in hand
            if card.category is not Category.SCHEME
            and card.group not in blocked
            and treats(card, microbe)
        ]
        score = FightScore(game, imagined=Fight(microbe.id, seat, cards))
        yield Prospect(
            microbe.id, len(cards), 0 if score.cured else score.virulence - score.strength
        )
