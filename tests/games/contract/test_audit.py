"""The contract passes a sound game with sealed bids, and catches each kind of fault put into it."""

from dataclasses import replace
from random import Random

import msgspec
import pytest

from app.archive import past
from app.archive.replay import step_by_step
from app.games.interface import Played
from app.games.words import IllegalMove
from tests.games.contract.audit import audit
from tests.games.contract.players import bots, wanderer
from tests.games.contract.table import Breach, Table
from tests.support.auction import AUCTION, PROBE, Auction, Bid, Dealt, Sealed, State, Won


def audit_rules(rules, seats=3, options=None, state=State):
    table = Table(replace(AUCTION, rules=rules, state=state), PROBE, seats, options or {})
    random = Random(1)
    return audit(table, wanderer(table, random), 1, random)


class ShowsTheNextCard(Auction):
    def view(self, state, seat):
        return [super().view(state, seat), state.deck[-1]]


class ShowsSpectatorsTheSeed(Auction):
    def view(self, state, seat):
        return state.chance.seed if seat is None else super().view(state, seat)


class ShowsWhoHasBid(Auction):
    def waiting_for(self, state):
        return self.owing(state)


class HurriesOnAHighCard(Auction):
    def timed(self, state):
        timed = super().timed(state)
        return timed and msgspec.structs.replace(timed, seconds=max(state.deck))


class AnnouncesSealedBids(Auction):
    def play(self, state, seat, move):
        played = super().play(state, seat, move)
        return Played([Sealed(move.card)], sealed=played.sealed)


class LogsTheNextCard(Auction):
    def play(self, state, seat, move):
        super().play(state, seat, move)
        return Played([Won(state.deck[-1])])


class RefusesTooHelpfully(Auction):
    def play(self, state, seat, move):
        if move.card in state.deck:
            raise IllegalMove("in_deck", "That card is still in the deck.")
        return super().play(state, seat, move)


class ForgetsASentencesValue(Auction):
    def play(self, state, seat, move):
        if move.card not in state.hands[seat]:
            raise IllegalMove("not_held", "You do not hold {card}.")
        return super().play(state, seat, move)


class TrustsTheCard(Auction):
    def play(self, state, seat, move):
        state.hands[seat].index(move.card)
        return super().play(state, seat, move)


class RefusesTooLate(Auction):
    def play(self, state, seat, move):
        state.chance.counter += 1
        return super().play(state, seat, move)


class OffersACardNotHeld(Auction):
    def legal_moves(self, state, seat):
        idle = seat not in self.owing(state) and not self.outcome(state)
        return [Bid(0)] if idle else super().legal_moves(state, seat)


class OffersOnlyOneCard(Auction):
    def legal_moves(self, state, seat):
        return super().legal_moves(state, seat)[:1]


class LosesSpentCards(Auction):
    def play(self, state, seat, move):
        played = super().play(state, seat, move)
        state.spent.clear()
        return played


class KeepsATuple(Auction):
    def start(self, seats, options, chance):
        state, played = super().start(seats, options, chance)
        state.deck = tuple(state.deck)
        return state, played


class RemembersOutsideTheState(Auction):
    plays = 0

    def play(self, state, seat, move):
        self.plays += 1
        super().play(state, seat, move)
        return Played([Won(self.plays)])


class DefaultsToNoCard(Auction):
    def timed(self, state):
        timed = super().timed(state)
        return timed and msgspec.structs.replace(timed, defaults={0: Bid(0)})


class NeverEnds(Auction):
    def outcome(self, state):
        return None


class WaitsAfterTheEnd(Auction):
    def waiting_for(self, state):
        return list(range(len(state.hands)))


class OpensBidsWithoutAReveal(Auction):
    def play(self, state, seat, move):
        played = super().play(state, seat, move)
        state.chance.reveals = 0
        return played

    def start(self, seats, options, chance):
        state, played = super().start(seats, options, chance)
        chance.reveals = 0
        return state, played


class ReshufflesNothing(Auction):
    def reshuffle(self, state):
        pass


class ReshufflesAHand(Auction):
    def reshuffle(self, state):
        state.hands.reverse()


class ReshufflesACardAway(Auction):
    def reshuffle(self, state):
        state.deck.pop()


class OpensTheDeck(Auction):
    def open_view(self, state, seat):
        return state.deck


class Loose(msgspec.Struct):
    leader: bool | int


class MixesBooleansAndNumbers(Auction):
    def view(self, state, seat):
        return Loose(False)


class CountsNothing(Auction):
    def check_pieces(self, state):
        pass


@pytest.mark.parametrize("options", PROBE.option_sets, ids=str)
@pytest.mark.parametrize("seats", AUCTION.seats)
def test_a_sound_game_with_sealed_bids_passes(seats, options):
    assert audit_rules(Auction, seats, options).reason == "last_card"


@pytest.mark.parametrize(
    ("rules", "clause"),
    [
        (ShowsTheNextCard, "hidden things stay hidden"),
        (ShowsSpectatorsTheSeed, "hidden things stay hidden"),
        (HurriesOnAHighCard, "hidden things stay hidden"),
        (ShowsWhoHasBid, "a sealed move shows nothing"),
        (AnnouncesSealedBids, "a sealed move shows nothing"),
        (LogsTheNextCard, "a move that (reveals nothing tells|can be undone teaches)"),
        (OpensBidsWithoutAReveal, "a move that can be undone teaches its player nothing"),
        (ReshufflesNothing, "a reshuffle changes the cards to come"),
        (ReshufflesAHand, "a reshuffle shows nothing"),
        (ReshufflesACardAway, "a reshuffle keeps every piece"),
        (OpensTheDeck, "an open view has no seed and no deck order"),
        (MixesBooleansAndNumbers, "no field holds both booleans and numbers"),
        (CountsNothing, "a forged position is refused"),
        (RefusesTooHelpfully, "a refusal tells no secret"),
        (ForgetsASentencesValue, "a move is played or refused"),
        (TrustsTheCard, "a move is played or refused"),
        (RefusesTooLate, "a refusal changes nothing"),
        (OffersACardNotHeld, "(an offered|a chosen) move is accepted"),
        (OffersOnlyOneCard, "only offered moves are accepted"),
        (LosesSpentCards, "pieces are conserved"),
        (KeepsATuple, "saving and looking change nothing"),
        (RemembersOutsideTheState, "a loaded game plays the same"),
        (DefaultsToNoCard, "a default is legal"),
        (NeverEnds, "someone can move"),
        (WaitsAfterTheEnd, "nothing is left to do after the end"),
    ],
)
def test_a_fault_is_caught_by_its_clause(rules, clause):
    with pytest.raises(Breach, match=f"^{clause}"):
        audit_rules(rules)


def test_a_history_that_opens_the_hands_is_caught(monkeypatch):
    def with_open_hands(rules, _view, *more, **named):
        return step_by_step(rules, rules.open_view, *more, **named)

    monkeypatch.setattr(past, "step_by_step", with_open_hands)

    with pytest.raises(Breach, match=r"^the history keeps hidden things hidden"):
        audit_rules(Auction)


def test_an_event_that_the_manifest_leaves_out_is_caught():
    table = Table(replace(AUCTION, events=Dealt | Sealed), PROBE, 2, {})

    with pytest.raises(Breach, match=r"^every event is declared\n  Won"):
        audit(table, wanderer(table, Random(1)), 1, Random(1))


def test_a_bot_that_invents_a_move_is_caught():
    table = Table(replace(AUCTION, bots={"wild": lambda situation: Bid(99)}), PROBE, 2, {})

    with pytest.raises(Breach, match=r"^a chosen move is accepted"):
        audit(table, bots(table, Random(1), "wild"), 1, Random(1))
