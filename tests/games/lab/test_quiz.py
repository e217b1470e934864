"""The quiz that closes a game in learning mode."""

from random import Random

import pytest
from msgspec.structs import replace

from app.games.chance import Chance
from app.games.interface import Situation, consult
from app.games.lab import GAME
from app.games.lab.components import DECK
from app.games.lab.events import GameEnded
from app.games.lab.moves import Answer, LeaveQuiz, NextQuestion, PassTurn
from app.games.lab.rules.questions import draw_questions, right_answer
from tests.games.lab.positions import A, B, C, D, at_the_quiz, position

TETANUS = DECK.card["tetanus"]


def question(game, seat):
    return game.view(seat).quiz.questions[-1]


def truth(game, number):
    asked = game.state.quiz.questions[number]
    return right_answer(asked.topic, DECK.card[asked.microbe])


def run_out_the_clock(game):
    for seat, move in game.rules.timed(game.state).defaults.items():
        game.play(seat, move)


def topics(*met, deck=DECK):
    return sorted(each.topic for each in draw_questions(deck, met, Chance.seeded(0)))


def test_everyone_sits_it_at_once_against_one_clock_even_with_no_other_timer():
    game = at_the_quiz()
    game.state.eliminated.append(D)

    assert (game.waiting, game.outcome, game.view().ending) == ([A, B, C, D], None, None)
    assert game.rules.timed(game.state).seconds == 150
    assert game.refusal(B, PassTurn(True)) == "wrong_step"
    game.play(D, Answer(truth(game, 0)))
    assert question(game, D).given == truth(game, 0)


def test_an_answer_is_secret_until_given_and_then_only_its_seat_is_told():
    game = at_the_quiz()
    others = game.view(B), game.view()
    assert question(game, A).expected is None
    assert game.refusal(A, NextQuestion()) == "wrong_step"
    assert game.refusal(A, Answer("perhaps")) == "unknown_choice"

    game.play(A, Answer(truth(game, 0)))

    assert question(game, A).expected == truth(game, 0)
    assert (game.played.seen_by(B), (game.view(B), game.view())) == ([], others)
    assert game.refusal(A, Answer(truth(game, 0))) == "already_answered"
    game.play(A, NextQuestion())
    assert (question(game, A).topic, question(game, A).microbe) == ("fact", None)


def test_it_changes_no_result_and_silence_is_no_mistake():
    game = at_the_quiz()
    for number in range(5):
        game.play(B, Answer(truth(game, number)), NextQuestion())
    game.play(A, Answer(next(c for c in question(game, A).choices if c != truth(game, 0))))
    assert game.waiting == [A, C, D]

    run_out_the_clock(game)

    assert (game.outcome.winners, game.outcome.scores) == ((A,), (3, 0, 0, 0))
    assert game.told(GameEnded) == [game.events[-1]]
    marks = [
        [
            answer.right
            for note in game.rules.notes(game.state, s).microbes
            for answer in note.answers
        ]
        for s in (A, B, C)
    ]
    assert [(each.count(True), each.count(False)) for each in marks] == [(0, 1), (5, 0), (0, 0)]


@pytest.mark.parametrize("level", GAME.bots)
def test_no_bot_answers(level):
    game = at_the_quiz()
    situation = Situation(DECK, A, game.view(A), game.legal(A), Random(0))

    assert consult(GAME.bot(level), situation).move == LeaveQuiz()


def test_a_game_that_met_no_microbe_has_no_quiz():
    game = position("tetanus", options={"learning": True})
    game.rules.call_last_round(game.state)
    game.finish_round()

    assert (game.outcome.reason, game.view().quiz) == ("last_round", None)


@pytest.mark.parametrize(
    "facts",
    [("", ""), ("Tetanic spasms lock the jaw.", ""), ("It locks the jaw.", "Le TETANOS tue.")],
)
def test_a_fact_that_is_missing_or_names_its_microbe_is_not_asked(facts):
    microbe = replace(TETANUS, fact_en=facts[0], fact_fr=facts[1])

    assert topics(microbe) == ["medicine", "type", "vaccine"]


def test_a_fact_needs_another_microbe_to_be_told_from():
    twin = replace(TETANUS, id="twin")

    assert "fact" in topics(TETANUS)
    assert "fact" not in topics(TETANUS, deck=replace(DECK, infections=(TETANUS, twin)))


def test_namesakes_are_not_asked_what_they_differ_on():
    assert "vaccine" not in topics(TETANUS, replace(TETANUS, id="twin", vaccine=None))


def test_each_microbe_alone_makes_three_sound_questions_at_least():
    for microbe in (card for card in DECK.infections if card.type):
        questions = draw_questions(DECK, [microbe], Chance.seeded(microbe.id))

        assert len(questions) >= 3
        for each in questions:
            assert each.choices.count(right_answer(each.topic, microbe)) == 1
            assert len(set(each.choices)) == len(each.choices) > 1


def test_five_microbes_get_a_question_each():
    met = [DECK.card[name] for name in ("tetanus", "cholera", "measles", "kuru", "malaria")]

    assert len({each.microbe for each in draw_questions(DECK, met, Chance.seeded(1))}) == 5
