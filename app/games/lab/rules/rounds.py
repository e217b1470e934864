"""A round: the round hand and its trimming, a turn each, then discarding and refilling."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from app.games.decisions import Effect
from app.games.interface import Move, Seat
from app.games.lab.components import CardId
from app.games.lab.events import (
    Ending,
    Pile,
    RoundEnded,
    RoundStarted,
    Trimmed,
    TurnStarted,
)
from app.games.lab.moves import Discard, Trim, TrimAtRandom
from app.games.lab.rules.checkpoint import leaders
from app.games.lab.rules.game import LabDecision, LabGame
from app.games.lab.rules.infections import check_in_round_hand, shown_round_hand
from app.games.lab.state import ROUND_LIMIT, Chore, Step
from app.games.lab.view import Prompt
from app.games.words import N_, IllegalMove


def deal(game: LabGame, first: Seat) -> None:
    for seat in game.living(first):
        game.deal(seat, game.hand_size(seat) - len(game.players[seat].hand))


def start_round(game: LabGame, patient_zero: Seat) -> None:
    state = game.state
    if state.last_round and state.round:  # It was called during the discards.
        game.end(Ending.LAST_ROUND, leaders(game))
        return
    state.round += 1
    state.patient_zero = patient_zero
    game.tell(RoundStarted(state.round, patient_zero))
    state.round_hand = game.draw_up_to(Pile.INFECTIONS, len(game.players))
    turns = ((Chore.START_TURN, seat) for seat in game.living(patient_zero))
    game.push(*turns, (Chore.END_ROUND, patient_zero))
    if state.eliminated:
        game.push((Step.TRIM, state.eliminated[0]))


def start_turn(game: LabGame, seat: Seat) -> None:
    if game.alive(seat) and game.state.round_hand:
        game.state.active = seat
        game.state.chance.reveal()  # The round hand changes hands.
        game.tell(TurnStarted(seat))
        game.push((Step.PICK, seat), (Chore.END_TURN, seat))


def end_turn(game: LabGame, _: Seat) -> None:
    state = game.state
    state.infections.discards += state.faced
    state.treatments.discards += state.spent
    state.faced, state.spent, state.active = [], [], None
    for player in game.players:
        player.passing = False


def end_round(game: LabGame, patient_zero: Seat) -> None:
    state = game.state
    for cards in (state.round_hand, *(player.factors for player in game.players)):
        state.infections.discards += cards
        cards.clear()
    game.tell(RoundEnded(state.round))
    if state.last_round or state.round >= ROUND_LIMIT:
        game.end(Ending.LAST_ROUND if state.last_round else Ending.ROUND_LIMIT, leaders(game))
        return
    state.discarding = [seat for seat in game.living() if game.players[seat].hand]
    game.push(
        (Step.DISCARD, patient_zero),
        (Chore.DEAL, patient_zero),
        (Chore.START_ROUND, game.others(patient_zero)[0]),
    )


def call_last_round(game: LabGame) -> None:
    """Before the first round, that one is the last. A quiz runs on to its own deadline."""
    state = game.state
    if not (state.last_round or state.ending):
        state.last_round = True
        state.chance.reveal()  # No undo may take the call back.


class Trimming(LabDecision):
    reminder = N_("Remove a card from the round hand.")

    def settle(self, game: LabGame) -> bool:
        if self._surplus(game) > 0:
            return False
        game.pop()
        return True

    def prompt(self, game: LabGame, viewer: Seat | None) -> Prompt:
        cards = shown_round_hand(game, viewer)
        return Prompt(Step.TRIM, (game.task.seat,), cards=cards, count=self._surplus(game))

    def offers(self, game: LabGame, seat: Seat) -> Iterable[Move]:
        return (*map(Trim, dict.fromkeys(game.state.round_hand)), TrimAtRandom())

    def judge(self, game: LabGame, seat: Seat, move: Move) -> Effect:
        if isinstance(move, Trim):
            check_in_round_hand(game, move.card)
            return partial(self._trim, game, move.card, at_random=False)
        if isinstance(move, TrimAtRandom):
            return partial(self._trim_at_random, game)
        raise self.off_topic()

    def _surplus(self, game: LabGame) -> int:
        return len(game.state.round_hand) - len(game.living())

    def _trim(self, game: LabGame, card: CardId, *, at_random: bool) -> None:
        seat = game.task.seat
        game.state.round_hand.remove(card)
        game.state.infections.discards.append(card)
        game.confide(Trimmed(seat, card, at_random), Trimmed(seat, None, at_random), seat)

    def _trim_at_random(self, game: LabGame) -> None:
        for _ in range(self._surplus(game)):
            self._trim(game, game.state.chance.pick("trim", game.state.round_hand), at_random=True)


class Discarding(LabDecision):
    reminder = N_("Choose which treatments to discard, if any.")

    def awaited(self, game: LabGame) -> Sequence[Seat]:
        return tuple(game.state.discarding)

    def settle(self, game: LabGame) -> bool:
        if game.state.discarding:
            return False
        game.pop()
        return True

    def prompt(self, game: LabGame, viewer: Seat | None) -> Prompt:
        return Prompt(Step.DISCARD, tuple(game.state.discarding))

    def offers(self, game: LabGame, seat: Seat) -> Iterable[Move]:
        """Any part of the hand will do: suggest nothing, each card alone, and everything."""
        hand = tuple(game.players[seat].hand)
        return map(Discard, dict.fromkeys([(), *((card,) for card in hand), hand]))

    def judge(self, game: LabGame, seat: Seat, move: Move) -> Effect:
        if not isinstance(move, Discard):
            raise self.off_topic()
        if Counter(move.cards) - Counter(game.players[seat].hand):
            raise IllegalMove("missing_card", "You do not hold all of those cards.")
        return partial(self._discard, game, seat, move.cards)

    def _discard(self, game: LabGame, seat: Seat, cards: tuple[CardId, ...]) -> None:
        game.state.discarding.remove(seat)
        for card in cards:
            game.players[seat].hand.remove(card)
        game.discard(seat, cards, None)
