"""Tune the `strong` bot of Pandemic or Iberia: `python -m scripts.tune_contagion GAME ROUNDS`.

It starts from the values in `START`, and rewrites the game's `weights.json` after each round of
self-play. At every turn, the best plan and a rival are both played out with the same cards, up to
the next player's plan. The difference between them teaches far more than a game's result does.
"""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib import import_module
from math import log
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

import msgspec
import numpy as np
from msgspec.structs import replace

from app.games.chance import Chance
from app.games.contagion.bots.strong import rollouts
from app.games.contagion.bots.strong.assessment import Outlook
from app.games.contagion.bots.strong.bot import StrongBot
from app.games.contagion.bots.strong.choices import Choices
from app.games.contagion.bots.strong.evaluate import Evaluator, is_decided
from app.games.contagion.bots.strong.network import Inputs, Weights
from app.games.contagion.bots.strong.nodes import Plan, SearchNode
from app.games.contagion.moves import Accept, Continue, EndActions
from app.games.contagion.rules.windows import events_held
from app.games.contagion.view import Phase
from app.games.interface import AnyGame, Move, Situation
from app.games.registry import GAMES
from app.games.simulation import Interjectors
from app.games.words import IllegalMove
from scripts.contagion_fitting import LOST, WON, Experience, Fitting, linear

GAMES_A_ROUND = 20
EFFORT = 0.3
RIVALS, OTHER_DEEDS = 5, 3
"""The plans compared with the best, and how many of them do something else than it does."""
TEMPERATURE = 0.15
"""A rival's chance of being tried falls by a factor of e with this much worth."""

START = {
    **{"wanted": -3.7, "lacks_0": 1.7, "lacks_1": 0.32, "prospect": 1.05, "log_prospect": 0.45},
    **{"tight": -0.3, "impossible": -3.0, "collections": 0.17, "city_cards": 0.5},
    **{"meeting": 0.22, "meeting_cheap": 0.3, "meeting_next_turn": 0.08, "meeting_ever": 0.05},
    **{"appointments": 0.25, "crowding": -0.1, "overflow": -0.03},
    **{"no_site": -0.3, "no_site_urgent": -0.2, "site_within_reach": 0.12, "site_remote": -0.1},
    **{"nearing_way": -0.05, "ready_way": -0.28, "ready_far": -0.12, "ready_too_late": -3.0},
    **{"cubes": -0.36, "shortage": -1.2, "gone": 0.2, "full": -0.04, "struck": -0.3},
    **{"blast_now": -0.5, "blast_soon": -0.04, "blast_soon_unattended": -0.3},
    **{"blast_late": -0.03, "blast_late_unattended": -0.14},
    **{"two_now": -0.15, "two_soon": -0.1, "two_late": -0.05, "one_ever": -0.02},
    **{"spared_now": 0.05, "spared_later": 0.04, "tokens": 0.08, "cubes_attended": 0.07},
    **{"outbreaks": -0.9, "last_outbreak": -1.5, "fatal_now": -2.0, "fatal_soon": -1.0},
    **{"strain": -0.6, "events": 0.17, "remoteness": -0.06},
    **{"shortcuts": 0.2, "longest_network": 0.06, "rails": 0.04},
    **{"turns_left": 6.0, "last_turns": -0.5, "bias": 4.0},
}
"""What each feature adds to the logarithm of the odds, at a guess. The rest start at 0."""
DIFFERENCES = {
    "pandemic": {},
    "iberia": {
        **{"lacks_1": 0.45, "lacks_2": 0.1, "city_cards": 0.35},
        **{"meeting_cheap": 0.12, "meeting_ever": 0.35, "ready_way": -0.45, "nearing_way": -0.12},
        **{"no_site": -0.4, "no_site_urgent": -0.7, "site_within_reach": 0.45},
        **{"cubes": -0.27, "tokens": 0.04, "events": 0.2, "turns_left": 6.5, "bias": 4.3},
    },
}
"""In Iberia, journeys are longer, hospitals must be built, and the deck is the greater threat."""


def table(game: AnyGame, random: Random) -> tuple[int, dict[str, object]]:
    """Mostly the tables at which the bot neither wins nor loses nearly always."""
    if game.id == "pandemic":
        epidemics = random.choices((4, 5, 6), (2, 6, 2))[0]
        return random.choice((2, 3, 3, 4, 4)), {"epidemics": epidemics, "hands": "open"}
    options: dict[str, object] = {"epidemics": random.choices((4, 5, 6), (5, 5, 1))[0]}
    if random.random() < 0.15:
        options |= {"influx": random.random() < 0.6, "historical_diseases": random.randrange(4)}
    return random.choice((2, 2, 3, 3, 4, 4, 4, 5)), options


class Recorder(Evaluator):
    """It keeps the inputs that a search works out, as they are dear."""

    def __init__(self, playbook: Any, outlook: Outlook) -> None:
        super().__init__(playbook, outlook)
        self._places: dict[SearchNode, tuple[Inputs, int]] = {}

    def inputs(self, nodes: Sequence[SearchNode]) -> Inputs:
        inputs = super().inputs(nodes)
        self._places |= {node: (inputs, place) for place, node in enumerate(nodes)}
        return inputs

    def seen(self, node: SearchNode) -> Inputs:
        inputs, place = self._places[node]
        return Inputs(*(part[place].copy() for part in inputs))


@dataclass
class SelfPlay:
    game: AnyGame
    weights: Weights | None = None
    experience: Experience = field(default_factory=Experience)

    def __post_init__(self) -> None:
        self.rules = self.game.rules(self.game.components)
        self.random = Random("tuning")
        self.shipped = import_module(f"app.games.{self.game.id}.bots.strong.bot").load()
        self.bot = StrongBot(self._playbook, self.shipped.basic)

    def _playbook(self, *arguments: Any) -> Any:
        book = self.shipped.playbook(*arguments)
        book.weights = self.weights
        return book

    def deal(self, number: int) -> Any:
        seats, options = table(self.game, self.random)
        chance = Chance.seeded(f"tuning/{number}")
        return self.rules.start(seats, self.game.options.read(options), chance)[0]

    def situation(self, state: Any, seat: int, effort: float = 0) -> Situation[Any, Any, Any]:
        view, legal = self.rules.view(state, seat), self.rules.legal_moves(state, seat)
        return Situation(self.game.components, seat, view, legal, self.random, effort)

    def play(self, number: int) -> bool:
        state, script, rows = self.deal(number), list[Move](), list[int]()
        while choices := self.next_turn(state, script):
            best, *others = choices.plans()
            if is_decided(best):
                break
            rows.append(self.row(choices.evaluator, best))
            if others and self.random.random() < 1 / len(state.players):
                self.compare(choices, [best, *self.rivals(best, others)])
            script = [*best.moves, EndActions()]
        won = best.worth > 0 if choices else bool(self.rules.outcome(state).winners)
        self.experience.games.append((rows, won))
        return won

    def rivals(self, best: Plan, others: list[Plan]) -> list[Plan]:
        """Good ones are likelier. Some differ only in where the pawns end up, and most in more."""
        lots = [plan.worth - TEMPERATURE * log(self.random.expovariate(1)) for plan in others]
        drawn = [others[place] for place in np.argsort(lots, kind="stable")[::-1]]
        kinds = {_deeds(best): best}
        for plan in drawn:
            kinds.setdefault(_deeds(plan), plan)
        alike = [plan for plan in drawn if _deeds(plan) == _deeds(best)]
        return [*[*kinds.values()][1 : 1 + OTHER_DEEDS], *alike, *drawn * RIVALS][:RIVALS]

    def compare(self, choices: Choices, plans: list[Plan]) -> None:
        """Roll the plans out over a round, so that their player gets to see what came of them."""
        book, outlook = choices.playbook, choices.playbook.outlook
        stages = [[self.row(choices.evaluator, plan) for plan in plans]]
        while len(stages) <= len(book.traits) and not all(map(is_decided, plans)):
            luck = rollouts.sample(outlook, len(book.traits), self.random)
            outlook = luck.outlook
            recorder = Recorder(book.for_seat(outlook.active), outlook)
            plans = rollouts.replies(recorder, plans, luck)
            stages.append([self.row(recorder, plan) for plan in plans])
        self.experience.comparisons.append(np.array(stages))

    def row(self, recorder: Any, plan: Plan) -> int:
        if is_decided(plan):
            return WON if plan.worth > 0 else LOST
        return self.experience.add(recorder.seen(plan.node))

    def next_turn(self, state: Any, script: list[Move]) -> Choices | None:
        """Play a plan's moves, and on to the next turn's actions, unless the game ends first."""
        turn, interjectors = state.turn if script else 0, Interjectors(self.rules)
        while not self.rules.outcome(state):
            game, seat = self.rules.resume(state), self.rules.owing(state)[0]
            question = game.decision.prompt(game, None).type
            if question == "actions" and state.turn > turn:
                choices = self.bot.choices(self.situation(state, seat, EFFORT))
                choices.evaluator = Recorder(choices.playbook, choices.playbook.outlook)
                return choices
            if question == "consent":
                self.rules.play(state, seat, Accept())
            elif (other := interjectors.next(state)) is not None:
                if advice := self.bot.interject(self.situation(state, other)):
                    self.rules.play(state, other, advice.move)
            elif question == "pause" and not events_held(game, seat):
                self.rules.play(state, seat, Continue())
            elif not self._follow(state, seat, script, question):
                self.rules.play(state, seat, self.bot.advise(self.situation(state, seat)).move)
        return None

    def _follow(self, state: Any, seat: int, moves: list[Move], question: str) -> bool:
        """Play the plan's next move, if it answers the question. That spares a search a move."""
        if not moves or seat != state.active or state.phase is not Phase.ACTIONS:
            return False
        try:
            self.rules.play(state, seat, moves[0])
        except IllegalMove:
            if question == "actions":
                moves.clear()
            return False
        del moves[0]
        return True

    def feature_names(self) -> tuple[list[str], list[str]]:
        state = self.deal(-1)
        return self.bot.choices(self.situation(state, 0)).evaluator.names()


def _deeds(plan: Plan) -> object:
    return replace(plan.node, pawns=(), guarded=0)


def tune(game: AnyGame, rounds: int, path: Path) -> None:
    players = SelfPlay(game)
    players.weights = linear(*players.feature_names(), START | DIFFERENCES[game.id])
    fitting = None
    for number in range(rounds):
        deals = range(number * GAMES_A_ROUND, (number + 1) * GAMES_A_ROUND)
        wins = sum(map(players.play, deals))
        fitting = fitting or Fitting(players.weights, players.experience)
        fitted = fitting.fit(players.experience)
        parts = {name: part.astype(float).round(4) for name, part in fitted._asdict().items()}
        players.weights = Weights(*(np.float32(part) for part in parts.values()))
        path.write_bytes(msgspec.json.encode({n: p.tolist() for n, p in parts.items()}) + b"\n")
        print(f"Round {number + 1}: won {wins} of {len(deals)}, {process_time():.0f} s", flush=True)


if __name__ == "__main__":
    name, count = sys.argv[1:]
    tune(GAMES[name], int(count), Path(f"app/games/{name}/bots/strong/weights.json"))
