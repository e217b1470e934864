from random import Random
from string import Formatter

import pytest

from app.games.interface import Situation
from app.games.lab.bots import basic_bot, strong_bot
from app.games.lab.moves import Ask, GiveUp, Pass, Pick, Play, Refuse, Scheme
from tests.games.lab.positions import A, B, C, D, Sitting, facing, position
from tests.games.lab.test_bots import scrambled


def situation(game, seat, effort=1):
    view, legal = game.view(seat), game.legal(seat)
    return Situation(game.rules.components, seat, view, legal, Random(0), effort)


def both(game, seat):
    """What `basic` does, and what `strong` does."""
    return basic_bot(situation(game, seat)), strong_bot(situation(game, seat)).move


def test_it_takes_the_scourge_that_a_rival_would_aim_at_it():
    game = position("epidemic", {A: ["b_cell"]}, cure={A: 7, B: 3, C: 3, D: 3})
    game.state.round_hand[1:] = ["cystitis", "tetanus", "rabies"]

    assert both(game, A) == (Pick("cystitis"), Pick("epidemic"))


def test_it_takes_an_infection_rather_than_hand_a_rival_two_points():
    hands = {seat: ["b_cell"] * 4 for seat in (B, C, D)}
    game = facing("cystitis", hands, cure={A: 6, B: 7, C: 7, D: 7})

    assert both(game, A) == (Ask(B), GiveUp())


def test_it_keeps_a_scheme_for_the_cure_that_would_win():
    def reactions(cure):
        game = facing("mumps", {A: ["antibodies"], B: ["mutation"]}, cure=cure)
        game.treat(A, "antibodies")
        return both(game, B)

    assert reactions({A: 7, B: 8, C: 9, D: 5}) == (Scheme("mutation"), Pass())
    assert reactions({A: 9, B: 5, C: 1, D: 1})[1] == Scheme("mutation")


@pytest.mark.parametrize(("patients_cure", "answer"), [(3, Play("b_cell")), (9, Refuse())])
def test_it_helps_for_a_point_but_never_gives_away_the_game(patients_cure, answer):
    hands = {A: ["alarm"], B: ["b_cell"] * 4}
    game = facing("mumps", hands, cure={A: patients_cure, B: 3, C: 3, D: 3})
    game.treat(A, "alarm")
    game.play(A, Ask(B))

    assert strong_bot(situation(game, B)).move == answer


@pytest.mark.parametrize(
    ("seats", "effort", "options"),
    [
        (3, 0, {}),
        (4, 0.2, {"target": 3, "learning": True}),
        (5, 0.2, {"target": 3}),
        (6, 0, {}),
    ],
)
def test_it_has_a_legal_move_and_a_whole_reason_with_any_deck_and_company(seats, effort, options):
    random = Random(seats)
    game = Sitting(seats, scrambled(random), boards="characters", expert=True, **options)

    while not game.outcome:
        seat = game.rules.owing(game.state)[0]
        advice = strong_bot(situation(game, seat, effort))
        reason = advice.reason
        blanks = {name for _, name, _, _ in Formatter().parse(reason.sentence) if name}
        assert blanks == {*reason.terms, *reason.seats, *reason.numbers}
        assert advice.aim is None
        game.play(seat, advice.move if random.random() < 0.7 else random.choice(game.legal(seat)))
