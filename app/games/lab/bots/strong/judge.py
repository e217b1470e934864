"""The review's judge: the `strong` bot's rollouts, for the move that was played as well."""

from collections.abc import Sequence

from app.games.judging import Judge, Verdict
from app.games.lab.bots.basic.assessment import Assessment, LabSituation
from app.games.lab.bots.strong.bot import DEALS, best_plan
from app.games.lab.bots.strong.candidates import candidates
from app.games.lab.bots.strong.dealing import table_of
from app.games.lab.bots.strong.evaluate import chances
from app.games.lab.bots.strong.explain import explain
from app.games.lab.bots.strong.model.cards import cards_of
from app.games.lab.bots.strong.search import Search
from app.games.lab.components import Deck
from app.games.lab.moves import Ask, GiveUp, LabMove
from app.games.lab.state import Step
from app.games.lab.view import View

FRESH_DEALS = 200


class LabJudge(Judge[Deck, LabMove, View]):
    def chances(self, situation: LabSituation) -> Sequence[float] | None:
        """The network knows only the positions between two turns."""
        view = situation.view
        if not (view.prompt and view.prompt.type is Step.PICK):
            return None
        table = table_of(cards_of(situation.components), view)
        table.to_come.insert(0, table.active)
        found: list[float] = chances([table])[0].tolist()
        return found

    def weigh(self, situation: LabSituation, played: LabMove) -> Verdict[LabMove] | None:
        assessment, prompt = Assessment(situation), situation.view.prompt
        if not (prompt and prompt.type in DEALS):
            return None
        # The bot would never give up or ask for help with a cure in hand, but people do.
        if not (isinstance(played, Ask | GiveUp) or played in candidates(assessment)):
            return None
        best = best_plan(assessment, situation, prompt.type)
        if best[0] == played:
            return Verdict(played, 0)
        # At fresh deals, or the luck that made the best move look best would count twice.
        search = Search(assessment, situation.random)
        better, worse = search.chances([best, (played,)], FRESH_DEALS)
        doubt = (better - worse).std() / FRESH_DEALS**0.5
        return Verdict(
            best[0], float((better - worse).mean() - doubt), explain(assessment, best[0])
        )
