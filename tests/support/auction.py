"""A tiny game with secret hands and sealed, timed bids, for testing rooms apart from real games."""

from typing import Annotated

import msgspec

from app.games.interface import (
    Components,
    Event,
    Game,
    GameState,
    Move,
    Outcome,
    Played,
    Rules,
    Secret,
    Timed,
    random_bot,
)
from app.games.options import GameOptions, Seconds
from app.games.words import IllegalMove


class Deck(Components, frozen=True):
    cards: int = 60
    hand: int = 3


class Options(GameOptions, frozen=True):
    seconds: Annotated[int | float, Seconds("Time to bid")] = 0


class State(GameState):
    seconds: int | float
    hands: list[list[int]]
    bids: list[int | None]
    tricks: list[int]


class Bid(Move, frozen=True):
    card: int


class Dealt(Event, frozen=True):
    cards: list[int] | None


class BidPlaced(Event, frozen=True):
    card: int


class Won(Event, frozen=True):
    seat: int
    bids: list[int]


class View(msgspec.Struct):
    hand: list[int] | None
    bid: int | None
    tricks: list[int]


class AuctionRules(Rules):
    def start(self, seats, options, chance):
        deck = list(range(self.components.cards))
        chance.shuffle(deck)
        size = self.components.hand
        hands = [sorted(chance.draw("deck", deck) for _ in range(size)) for _ in range(seats)]
        dealt = [Secret(Dealt(hand), (seat,), Dealt(None)) for seat, hand in enumerate(hands)]
        return State(chance, options.seconds, hands, [None] * seats, [0] * seats), Played(dealt)

    def waiting_for(self, state):
        return [] if self.outcome(state) else range(len(state.hands))

    def owing(self, state):
        return [seat for seat in self.waiting_for(state) if state.bids[seat] is None]

    def question(self, state, seat):
        return f"bid{sum(state.tricks)}"

    def legal_moves(self, state, seat):
        return [Bid(card) for card in state.hands[seat]] if seat in self.owing(state) else []

    def play(self, state, seat, move):
        if move not in self.legal_moves(state, seat):
            raise IllegalMove("cannot_bid", "You cannot bid that card now.")
        state.hands[seat].remove(move.card)
        state.bids[seat] = move.card
        placed = Secret(BidPlaced(move.card), (seat,))
        if None in state.bids:
            return Played([placed], sealed=True)
        state.chance.reveal()
        bids, state.bids = state.bids, [None] * len(state.bids)
        winner = bids.index(max(bids))
        state.tricks[winner] += 1
        return Played([placed, Won(winner, bids)])

    def view(self, state, seat):
        if seat is None:
            return View(None, None, state.tricks)
        return View(state.hands[seat], state.bids[seat], state.tricks)

    def timed(self, state):
        lowest = {seat: Bid(state.hands[seat][0]) for seat in self.owing(state)}
        return Timed("bid", str(sum(state.tricks)), state.seconds, lowest) if lowest else None

    def outcome(self, state):
        if sum(state.tricks) < self.components.hand:
            return None
        winners = tuple(s for s, tricks in enumerate(state.tricks) if tricks == max(state.tricks))
        return Outcome(winners, tuple(state.tricks), "last_trick")


def cheating_bot(situation):
    return Bid(-1)


def crashing_bot(situation):
    raise ZeroDivisionError


AUCTION = Game(
    id="auction",
    title="Auction",
    pitch="The highest sealed bid takes the trick.",
    designers="Tablée",
    minutes=1,
    seats=range(2, 5),
    cooperative=False,
    rules=AuctionRules,
    components=Deck(),
    options=Options,
    state=State,
    moves=Bid,
    bots={"random": random_bot, "cheating": cheating_bot, "crashing": crashing_bot},
)
