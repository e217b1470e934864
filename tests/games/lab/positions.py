"""Positions for Le Lab's tests: A, B, C and D sit clockwise, and A is about to pick."""

import copy

import pytest
from msgspec.structs import replace

from app.games.chance import Chance
from app.games.lab.components import DECK, Card, CardEffect, Category, Group
from app.games.lab.moves import Ask, Discard, Done, Pass, Pick, Play
from app.games.lab.options import Options
from app.games.lab.rules.engine import LabRules
from app.games.lab.state import Met
from app.games.words import IllegalMove

A, B, C, D, E = range(5)
FILLER = "biocide"
"""Useless against all but arthropods. It keeps a hand from being empty, which anyone could see."""


class Sitting:
    def __init__(self, seats=4, deck=DECK, seed=0, **options):
        self.rules = LabRules(deck)
        options = Options(**{"patient_zero": "first_seat"} | options)
        self.state, self.played = self.rules.start(seats, options, Chance.seeded(seed))
        self.events = self.played.seen_by(None)

    def play(self, seat, *moves):
        for move in moves:
            self.played = self.rules.play(self.state, seat, move)
            self.events += self.played.seen_by(None)

    def refusal(self, seat, move):
        """The code with which a move is refused, having changed nothing."""
        before = copy.deepcopy(self.state)
        with pytest.raises(IllegalMove) as refused:
            self.rules.play(self.state, seat, move)
        assert self.state == before
        assert move not in self.legal(seat)
        return refused.value.code

    def treat(self, seat, *cards):
        self.play(seat, *map(Play, cards))

    def helped_by(self, helper, *cards):
        self.play(self.fight.patient, Ask(helper))
        self.play(helper, *map(Play, cards), Done())

    def all_pass(self):
        assert self.prompt.type == "react"
        for seat in self.rules.owing(self.state):
            self.play(seat, Pass())

    def cure(self, seat, *cards):
        self.treat(seat, *cards)
        self.all_pass()

    def finish_round(self):
        """Give everyone still to play a harmless scourge, up to the discards."""
        self.script("bad_luck", *[0] * len(self.state.players))
        self.state.round_hand[:] = ["lab_accident"] * len(self.state.round_hand)
        while self.prompt and self.prompt.type == "pick":
            self.play(self.state.active, Pick("lab_accident"))

    def keep_hands(self):
        for seat in self.waiting:
            self.play(seat, Discard(()))

    def script(self, label, *results):
        self.state.chance.script[label] = list(results)

    def legal(self, seat):
        return self.rules.legal_moves(self.state, seat)

    def view(self, seat=None):
        return self.rules.view(self.state, seat)

    def hand(self, seat):
        return [card for card in self.state.players[seat].hand if card != FILLER]

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def track(self, name):
        return [getattr(player, name) for player in self.view().players]

    @property
    def prompt(self):
        return self.view().prompt

    @property
    def fight(self):
        return self.view().fight

    @property
    def waiting(self):
        return list(self.rules.waiting_for(self.state))

    @property
    def outcome(self):
        return self.rules.outcome(self.state)


def position(card, hands=None, *, dig=(), seats=4, deck=DECK, options=None, **players):
    """A is about to pick `card`. Other keywords set a field of some players: `cure={B: 2}`."""
    game = Sitting(seats, deck, **options or {})
    state = game.state
    state.round_hand[0] = card
    state.infections.pile += reversed(dig)
    for seat, player in enumerate(state.players):
        player.hand = [*(hands or {}).get(seat, ()), FILLER]
    for name, values in players.items():
        for seat, value in values.items():
            setattr(state.players[seat], name, value)
    return game


def facing(card, hands=None, **details):
    """A has picked `card`."""
    game = position(card, hands, **details)
    game.play(A, Pick(card))
    return game


def at_the_quiz(seats=4, **details):
    """A has just won in learning mode, at a table that has met three microbes."""
    options = {"learning": True, "target": 3, "reaction_seconds": 0}
    game = facing(
        "tetanus", {A: ["bacteriophage"]}, seats=seats, options=options, cure={A: 2}, **details
    )
    game.state.met += [Met("naegleria"), Met("cjd")]
    game.cure(A, "bacteriophage")
    return game


def deck_with(*cards, **changes):
    """The usual deck, and some cards of one's own."""
    infections = tuple(card for card in cards if card.group is None)
    treatments = tuple(card for card in cards if card.group is not None)
    both = {"infections": DECK.infections + infections, "treatments": DECK.treatments + treatments}
    return replace(DECK, **both | changes)


def scheme(*effects: CardEffect):
    return Card("plot", 1, Category.SCHEME, "Plot", "Complot", effects, group=Group.SCHEME)
