"""The `random` bot. It keeps out of the quiz, where a guess would pass for a pupil's answer."""

from app.games import interface
from app.games.lab.bots.basic.assessment import LabSituation
from app.games.lab.moves import LabMove, LeaveQuiz


def random_bot(situation: LabSituation) -> LabMove:
    return LeaveQuiz() if situation.view.quiz else interface.random_bot(situation)
