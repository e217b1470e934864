"""The shared `strong` bot, with this game's playbook."""

from functools import cache
from typing import TYPE_CHECKING, Any

from app.games.advice import Advice
from app.games.iberia.bots.basic.bot import basic_bot
from app.games.iberia.components import Peninsula
from app.games.iberia.moves import IberiaMove
from app.games.iberia.view import View
from app.games.interface import Situation
from app.games.judging import Judge

if TYPE_CHECKING:
    from app.games.contagion.bots.strong.bot import StrongBot


@cache
def load() -> "StrongBot":
    """A server that runs no bot need not import NumPy."""
    from app.games.contagion.bots.strong.bot import StrongBot
    from app.games.iberia.bots.strong.playbook import IberiaPlaybook

    return StrongBot(IberiaPlaybook, basic_bot)


def strong_bot(situation: Situation[Peninsula, IberiaMove, View]) -> Advice[IberiaMove]:
    return load().advise(situation)


def strong_interjection(
    situation: Situation[Peninsula, IberiaMove, View],
) -> Advice[IberiaMove] | None:
    return load().interject(situation)


def load_judge() -> Judge[Any, Any, Any]:
    from app.games.contagion.bots.strong.judge import ContagionJudge

    return ContagionJudge(load(), stretch=0.8, shift=0.65)
