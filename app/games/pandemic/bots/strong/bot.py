"""The shared `strong` bot, with this game's playbook."""

from functools import cache
from typing import TYPE_CHECKING, Any

from app.games.advice import Advice
from app.games.interface import Situation
from app.games.judging import Judge
from app.games.pandemic.bots.basic.bot import basic_bot
from app.games.pandemic.components import World
from app.games.pandemic.moves import PandemicMove
from app.games.pandemic.view import View

if TYPE_CHECKING:
    from app.games.contagion.bots.strong.bot import StrongBot


@cache
def load() -> "StrongBot":
    """A server that runs no bot need not import NumPy."""
    from app.games.contagion.bots.strong.bot import StrongBot
    from app.games.pandemic.bots.strong.playbook import PandemicPlaybook

    return StrongBot(PandemicPlaybook, basic_bot)


def strong_bot(situation: Situation[World, PandemicMove, View]) -> Advice[PandemicMove]:
    return load().advise(situation)


def strong_interjection(
    situation: Situation[World, PandemicMove, View],
) -> Advice[PandemicMove] | None:
    return load().interject(situation)


def load_judge() -> Judge[Any, Any, Any]:
    from app.games.contagion.bots.strong.judge import ContagionJudge

    return ContagionJudge(load(), stretch=1.15, shift=0.4)
