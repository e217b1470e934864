"""Learning mode under a room's clock."""

from app.games.lab import GAME
from tests.games.lab.positions import A, B, facing
from tests.rooms.orders.table import Table


def test_the_clock_ends_a_quiz_that_pupils_have_walked_away_from():
    game = facing(
        "tetanus", {A: ["bacteriophage"]}, seats=3, options={"learning": True}, cure={A: 9}
    )
    table = Table(GAME, game.state)
    table.move(A, "play", card="bacteriophage")
    table.wait(10)
    assert table.head.timed.kind == "quiz"
    table.move(B, "answer", choice=table.head.state.game.quiz.questions[0].choices[0])

    table.wait(10 + table.head.timed.seconds)

    assert table.head.state.outcome.winners == (A,)
