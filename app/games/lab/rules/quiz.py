"""The quiz that closes a game in learning mode. Everyone sits it at once, each at their own pace.

The winners are settled before it starts. Each of its moves shows something, so none can be undone.
"""

from collections.abc import Iterable, Sequence
from functools import partial

from app.games.decisions import Effect
from app.games.interface import Move, Seat, Secret
from app.games.lab.events import QuestionAnswered
from app.games.lab.moves import Answer, LeaveQuiz, NextQuestion
from app.games.lab.notes import Topic
from app.games.lab.rules.game import LabDecision, LabGame
from app.games.lab.rules.questions import right_answer
from app.games.lab.state import Quiz, QuizQuestion, Step
from app.games.lab.view import Prompt, QuestionView, QuizView
from app.games.words import N_, IllegalMove

SECONDS_A_QUESTION = 30


def _quiz(game: LabGame) -> Quiz:
    assert game.state.quiz is not None
    return game.state.quiz


class Quizzing(LabDecision):
    reminder = N_("Answer the question, or leave the quiz.")

    def awaited(self, game: LabGame) -> Sequence[Seat]:
        return tuple(seat for seat, paper in enumerate(_quiz(game).papers) if not paper.done)

    def settle(self, game: LabGame) -> bool:
        if self.awaited(game):
            return False
        game.close()
        return True

    def prompt(self, game: LabGame, viewer: Seat | None) -> Prompt:
        return Prompt(Step.QUIZ, tuple(self.awaited(game)))

    def offers(self, game: LabGame, seat: Seat) -> Iterable[Move]:
        quiz = _quiz(game)
        choices = quiz.questions[quiz.papers[seat].at].choices
        return (*map(Answer, choices), NextQuestion(), LeaveQuiz())

    def judge(self, game: LabGame, seat: Seat, move: Move) -> Effect:
        quiz = _quiz(game)
        paper = quiz.papers[seat]
        answered = len(paper.answers) > paper.at
        match move:
            case Answer():
                if answered:
                    raise IllegalMove("already_answered", "You have already answered.")
                if move.choice not in quiz.questions[paper.at].choices:
                    raise IllegalMove("unknown_choice", "Choose one of the answers on offer.")
                return partial(self._answer, game, seat, move.choice)
            case NextQuestion() if answered:
                last = paper.at + 1 == len(quiz.questions)
                return partial(self._leave if last else self._turn_the_page, game, seat)
            case LeaveQuiz():
                return partial(self._leave, game, seat)
        raise self.off_topic()

    def _answer(self, game: LabGame, seat: Seat, choice: str) -> None:
        quiz = _quiz(game)
        paper = quiz.papers[seat]
        question = quiz.questions[paper.at]
        paper.answers.append(choice)
        game.state.chance.reveal()
        right = choice == right_answer(question.topic, game.deck.card[question.microbe])
        answered = QuestionAnswered(seat, question.topic, question.microbe, right)
        game.events.append(Secret(answered, (seat,)))

    def _turn_the_page(self, game: LabGame, seat: Seat) -> None:
        game.state.chance.reveal()
        _quiz(game).papers[seat].at += 1

    def _leave(self, game: LabGame, seat: Seat) -> None:
        game.state.chance.reveal()
        _quiz(game).papers[seat].done = True


def quiz_view(game: LabGame, viewer: Seat | None) -> QuizView:
    """A seat sees the questions that it has reached. Once the game is over, all are laid open."""
    quiz, over = _quiz(game), not game.state.agenda
    paper = None if viewer is None else quiz.papers[viewer]
    answers = paper.answers if paper else []
    reached = paper.at + 1 if paper else 0
    shown = tuple(
        _shown(game, question, answers[number] if number < len(answers) else None, over=over)
        for number, question in enumerate(quiz.questions if over else quiz.questions[:reached])
    )
    return QuizView(len(quiz.questions), tuple(game.state.winners), shown)


def _shown(game: LabGame, question: QuizQuestion, given: str | None, *, over: bool) -> QuestionView:
    topic, microbe = question.topic, game.deck.card[question.microbe]
    told, riddle = over or given is not None, topic is Topic.FACT
    return QuestionView(
        topic=topic,
        microbe=microbe.id if told or not riddle else None,
        fact_en=microbe.fact_en if riddle else "",
        fact_fr=microbe.fact_fr if riddle else "",
        choices=question.choices,
        given=given,
        expected=right_answer(topic, microbe) if told else None,
    )
