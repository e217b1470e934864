"""Schemes, played freely or sealed in the reaction window that precedes every cure."""

from collections.abc import Iterable, Sequence
from functools import partial

from app.games.decisions import Effect
from app.games.interface import Move, Seat
from app.games.lab.components import CARD_KINDS, RAIDS, Card, CardEffect, CardId, Category, Kind
from app.games.lab.events import FightResumed, SchemePlayed, Stole, WindowClosed
from app.games.lab.moves import Pass, Scheme
from app.games.lab.rules.fight_score import FightScore
from app.games.lab.rules.fights import check_unblocked, end_fight
from app.games.lab.rules.game import LabDecision, LabGame
from app.games.lab.state import Laid, Step
from app.games.lab.view import Prompt
from app.games.words import N_, IllegalMove

OPEN_TO_SCHEMES = frozenset({Step.PICK, Step.TARGET, Step.FIGHT, Step.HELP})
SABOTAGE = CARD_KINDS[Category.SCHEME] - RAIDS
"""The effects that a scheme aims at the fight and its patient."""


def scheme_moves(game: LabGame, seat: Seat, card: CardId) -> Sequence[Scheme]:
    """Every way to play a scheme now. If there is none, the reason is raised."""
    if game.task.do == Step.REACT:
        if seat == game.fight.patient:
            raise IllegalMove("own_window", "The patient does not react to their own cure.")
        _check_unanswered(game, seat)
    elif game.task.do not in OPEN_TO_SCHEMES:
        raise IllegalMove("no_schemes_now", "No scheme can be played at this moment.")
    return _aims(game, seat, card)


def judge_scheme(game: LabGame, seat: Seat, move: Scheme) -> Effect:
    aims = scheme_moves(game, seat, move.card)
    if move not in aims:
        if move.target is not None and aims[0].target is not None:
            game.check_other(seat, move.target)
            game.check_has_cards(move.target)
        raise IllegalMove("bad_target", "Aim that scheme at one of the targets on offer.")
    return partial(_seal if game.task.do == Step.REACT else _play_freely, game, seat, move)


def _aims(game: LabGame, seat: Seat, card_id: CardId) -> Sequence[Scheme]:
    card = game.held(seat, card_id)
    if card.category is not Category.SCHEME:
        raise IllegalMove("not_a_scheme", "That card is not a scheme.")
    kinds = {effect.kind for effect in card.effects}
    raids = bool(kinds & RAIDS)
    if game.state.fight:
        check_unblocked(FightScore(game), card)
    places = _places(game, seat, card) if kinds & SABOTAGE or not raids else [None]
    if not raids:
        return [Scheme(card_id, None, place) for place in places]
    targets = [other for other in game.others(seat) if game.players[other].hand]
    if not targets:
        raise IllegalMove("nobody_to_raid", "No other player holds a card.")
    return [Scheme(card_id, target, place) for target in targets for place in places]


def _places(game: LabGame, seat: Seat, card: Card) -> Sequence[int | None]:
    """The cards that a scheme could cancel in the fight: `[None]` if it does something else."""
    fight = game.state.fight
    if fight is None:
        raise IllegalMove("no_fight", "That card can only be played during a fight.")
    if seat == fight.patient:
        raise IllegalMove("own_fight", "You cannot play that scheme in your own fight.")
    effects = sabotage(game, card)
    if not effects:
        raise IllegalMove("wrong_microbe", "That card does not work on this type of microbe.")
    cancels = [effect for effect in effects if effect.kind is Kind.CANCEL]
    if not cancels:
        return [None]
    groups = {group for effect in cancels for group in effect.groups}
    places = [
        place
        for place, laid in enumerate(fight.cards)
        if not laid.cancelled and laid.seat != seat and game.deck.card[laid.card].group in groups
    ]
    if not places:
        raise IllegalMove("nothing_to_cancel", "There is no card here that this scheme can cancel.")
    return places


def sabotage(game: LabGame, card: Card) -> Sequence[CardEffect]:
    """What a scheme would do to the current fight, if there is one."""
    if game.state.fight is None:
        return []
    microbe = game.deck.card[game.fight.microbe]
    return [effect for effect in card.effects if effect.kind in SABOTAGE and effect.covers(microbe)]


def _play_freely(game: LabGame, seat: Seat, move: Scheme) -> None:
    stood_cured = game.state.fight is not None and FightScore(game).cured
    _resolve(game, seat, move)
    # Striking before the helper says done must not pay better than waiting for the window.
    if stood_cured and not FightScore(game).cured:
        game.fight.ask_afresh()


def _resolve(game: LabGame, seat: Seat, move: Scheme) -> None:
    card = game.deck.card[move.card]
    game.spend(seat, card)
    target = game.fight.patient if move.target is None else move.target
    if move.cancel is None:
        game.tell(SchemePlayed(seat, card.id, target, None, None))
    else:
        laid = game.fight.cards[move.cancel]
        laid.cancelled = True
        game.tell(SchemePlayed(seat, card.id, target, laid.card, laid.seat))
    if effects := sabotage(game, card):
        game.fight.schemes.append(Laid(seat, card.id))
        game.undergo(game.fight.patient, card, effects)
    for effect in card.effects:
        if effect.kind is Kind.DISCARD:
            game.undergo(target, card, [effect])
        elif effect.kind is Kind.STEAL and (loot := game.take_at_random(target, effect.amount)):
            game.players[seat].hand += loot
            stole = partial(Stole, seat, target, len(loot))
            game.confide(stole(loot), stole(None), seat, target)


# The window. Until it closes, nothing here may change what another seat is sent.


def owes_answer(game: LabGame, seat: Seat) -> bool:
    player = game.players[seat]
    return player.answer is None and not player.passing


def _check_unanswered(game: LabGame, seat: Seat) -> None:
    if game.players[seat].answer is not None:
        raise IllegalMove("already_answered", "You have already answered.")
    if game.players[seat].passing:
        raise IllegalMove("already_passing", "You are passing for the rest of this turn.")


def _seal(game: LabGame, seat: Seat, answer: Scheme | Pass) -> None:
    game.players[seat].answer = answer


def judge_passing(game: LabGame, seat: Seat, on: bool) -> Effect:
    player = game.players[seat]
    if game.state.active is None:
        raise IllegalMove("between_turns", "No turn is being played.")
    if on and player.passing:
        raise IllegalMove("already_passing", "You are passing for the rest of this turn.")
    if not on and not player.passing:
        raise IllegalMove("not_passing", "You are not passing for the rest of this turn.")
    return partial(setattr, player, "passing", on)


class Reacting(LabDecision):
    reminder = N_("Play a scheme, or pass.")

    def awaited(self, game: LabGame) -> Sequence[Seat]:
        return sorted(game.others(game.fight.patient))

    def settle(self, game: LabGame) -> bool:
        fight = game.fight
        asked = game.others(fight.patient)
        if any(owes_answer(game, seat) for seat in asked):
            return False
        # Even a window full of passes tells something, so no undo may reopen it.
        game.state.chance.reveal()
        game.pop()
        game.tell(WindowClosed(fight.patient))
        resolved = [seat for seat in asked if self._open_answer(game, seat)]
        if not resolved:
            end_fight(game, cured=True)
        elif not (score := FightScore(game)).cured:
            fight.ask_afresh()
            game.tell(FightResumed(fight.patient, fight.microbe, score.strength, score.virulence))
        return True

    def _open_answer(self, game: LabGame, seat: Seat) -> bool:
        """Resolve a seat's scheme, unless an earlier one took away the card or its target."""
        answer, game.players[seat].answer = game.players[seat].answer, None
        if not isinstance(answer, Scheme):
            return False
        try:
            if answer not in _aims(game, seat, answer.card):
                return False
        except IllegalMove:
            return False
        _resolve(game, seat, answer)
        return True

    def prompt(self, game: LabGame, viewer: Seat | None) -> Prompt:
        return Prompt(Step.REACT, tuple(self.awaited(game)), game.fight.patient)

    def offers(self, game: LabGame, seat: Seat) -> Iterable[Move]:
        return (Pass(),) if owes_answer(game, seat) else ()

    def judge(self, game: LabGame, seat: Seat, move: Move) -> Effect:
        if not isinstance(move, Pass):
            raise self.off_topic()
        _check_unanswered(game, seat)
        return partial(_seal, game, seat, move)
