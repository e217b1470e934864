"""The `strong` bot: it plays each move out in a model of the game, then the next few picks."""

from app.games.advice import Advice
from app.games.interface import Situation
from app.games.judging import Judge
from app.games.puerto_rico.bots.basic.assessment import Assessment
from app.games.puerto_rico.bots.strong.explain import reason
from app.games.puerto_rico.components import Box
from app.games.puerto_rico.moves import PuertoRicoMove
from app.games.puerto_rico.view import View


def strong_bot(situation: Situation[Box, PuertoRicoMove, View]) -> Advice[PuertoRicoMove]:
    # Imported here, so that a server starts without NumPy.
    from app.games.puerto_rico.bots.strong.search import choose

    assessment = Assessment(situation.components, situation.view, situation.seat)
    choice = choose(assessment, situation.legal, situation.random, situation.effort)
    return Advice(choice.move, reason(assessment, choice))


def load_judge() -> Judge[Box, PuertoRicoMove, View]:
    from app.games.puerto_rico.bots.strong.judge import PuertoRicoJudge

    return PuertoRicoJudge()
