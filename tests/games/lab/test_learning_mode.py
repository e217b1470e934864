"""Trying cards with nothing marked in advance, and the notes that a seat's play leaves."""

from random import Random

import msgspec
import pytest

from app.games.interface import Situation, consult
from app.games.lab import GAME
from app.games.lab.components import DECK, Card, CardEffect, Category, Group, Kind
from app.games.lab.events import CardTried
from app.games.lab.moves import Ask, GiveUp, Play, Refuse
from app.games.lab.notes import Named, Notes, TryNote
from app.games.lab.rules.cases import case_of
from app.games.lab.state import MOST_CASES
from app.rooms.model.options import read_options
from tests.games.lab.positions import FILLER, A, B, Sitting, deck_with, facing, position

LEARNING = {"learning": True}
BARRING = Card(
    "bar", 1, Category.FACTOR, "Bar", "Barre", (CardEffect(Kind.BLOCK, groups=(Group.IMMUNE,)),)
)


def barred(hand):
    details = {"deck": deck_with(BARRING), "factors": {A: ["bar"]}}
    return facing("food_poisoning", {A: hand}, options=LEARNING, **details)


def test_nothing_tells_a_useless_card_from_a_useful_one():
    hands = {A: ["antibodies", "assassin"], B: ["antibodies", "assassin"]}
    game = facing("food_poisoning", hands, options=LEARNING)

    assert {Play("antibodies"), Play("assassin"), Play(FILLER)} <= set(game.legal(A))
    for seat in (A, B):
        assert len({msgspec.structs.astuple(held)[1:] for held in game.view(seat).me.hand}) == 1
    assert position("tetanus", hands, options=LEARNING).view(A).me.prospects == ()


def test_learning_mode_turns_hints_off():
    assert read_options(GAME, {"hints": True})["hints"]
    assert not read_options(GAME, {"hints": True} | LEARNING)["hints"]


@pytest.mark.parametrize(
    ("microbe", "card", "verdict"),
    [
        ("food_poisoning", "assassin", "wrong_microbe"),
        ("food_poisoning", "medicine_virus", "wrong_microbe"),
        ("food_poisoning", "vaccine", "no_vaccine"),
        ("food_poisoning", "medicine_bacterium", "no_medicine"),
    ],
)
def test_a_wrong_try_costs_nothing_shows_no_card_and_is_final(microbe, card, verdict):
    game = facing(microbe, {A: [card]}, options=LEARNING)
    reveals, public = game.state.chance.reveals, game.view(B)

    game.treat(A, card)

    assert game.played.seen_by(A) == [CardTried(A, microbe, card, verdict)]
    assert game.played.seen_by(B) == [CardTried(A, microbe, None, None)]
    assert (game.hand(A), game.view(B)) == ([card], public)
    assert game.state.chance.reveals > reveals
    assert game.refusal(A, Play(card)) == verdict


@pytest.mark.parametrize(
    ("card", "verdict"),
    [
        ("b_cell", "strength"),
        ("vaccine", "vaccine"),
        ("medicine_bacterium", "medicine"),
        ("bacteriophage", "cure"),
    ],
)
def test_a_card_that_works_is_played_and_explained_to_all(card, verdict):
    game = facing("whooping_cough", {A: [card]}, options=LEARNING)

    game.treat(A, card)

    assert game.told(CardTried) == [CardTried(A, "whooping_cough", card, verdict)]
    assert [laid.card for laid in game.fight.cards] == [card]


def test_a_helper_whose_try_has_failed_can_still_refuse():
    game = facing("food_poisoning", {B: ["assassin"]}, options=LEARNING)
    game.play(A, Ask(B))
    game.play(B, Play("assassin"), Refuse())

    assert game.fight.refused == (B,)


def test_a_blocked_card_is_noted_apart_from_a_mistake():
    game = barred(["b_cell", "assassin"])
    game.treat(A, "b_cell", "assassin")

    (note,) = game.rules.notes(game.state, A).microbes
    assert [(t.card.id, t.missed, t.blocked) for t in note.tried] == [
        ("assassin", 1, 0),
        ("b_cell", 0, 1),
    ]


@pytest.mark.parametrize("level", ["basic", "strong"])
def test_a_bot_that_stands_in_for_a_pupil_makes_no_wrong_try(level):
    game = barred(["antibodies", "assassin", "vaccine"])
    situation = Situation(game.rules.components, A, game.view(A), game.legal(A), Random(0))

    assert not isinstance(consult(GAME.bot(level), situation).move, Play)


def test_notes_are_kept_outside_learning_mode_and_need_no_deck_to_be_read():
    game = facing("tetanus", {A: ["b_cell"], B: ["alarm"]})
    game.treat(A, "b_cell")
    game.helped_by(B, "alarm")
    game.play(A, GiveUp())

    stored = [msgspec.json.encode(game.rules.notes(game.state, seat)) for seat in (A, B)]
    (patient,), (helper,) = (msgspec.json.decode(each, type=Notes).microbes for each in stored)

    assert (patient.microbe, patient.type) == (Named("tetanus", "Tetanus", "Tétanos"), "bacterium")
    assert (patient.met, patient.cured, patient.failed) == (1, 0, 1)
    assert patient.tried == (
        TryNote(Named("b_cell", "B cell", DECK.card["b_cell"].name_fr), 1, 0, 0),
    )
    assert (helper.met, [each.card.id for each in helper.tried]) == (0, ["alarm"])


def test_notes_stop_growing_at_their_ceiling():
    game = Sitting()
    microbes = [card.id for card in DECK.infections if card.type]
    for microbe in microbes:
        case_of(game.state, A, microbe).met += 1

    assert len(game.rules.notes(game.state, A).microbes) == MOST_CASES < len(microbes)
