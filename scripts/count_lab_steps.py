"""How long a five-player game of Le Lab is at each target: `python scripts/count_lab_steps.py`.

A step is one wait of the table, so answers that everyone gives at once count as one.
"""

from random import Random

from app.games.chance import Chance
from app.games.interface import Situation
from app.games.lab.bots import basic_bot
from app.games.lab.components import DECK
from app.games.lab.options import Options
from app.games.lab.rules.engine import LabRules
from app.games.lab.state import Step

GAMES, SEATS = 100, 5
RULES = LabRules(DECK)


def length(target: int, seed: int) -> tuple[int, int]:
    """Its steps and its rounds."""
    state, _ = RULES.start(SEATS, Options(target=target), Chance.seeded(seed))
    steps, together = 0, set()
    while owing := RULES.owing(state):
        seat = owing[0]
        if state.agenda[-1].do in (Step.REACT, Step.DISCARD):
            together.add(RULES.question(state, seat))
        else:
            steps += 1
        view, legal = RULES.view(state, seat), RULES.legal_moves(state, seat)
        RULES.play(state, seat, basic_bot(Situation(DECK, seat, view, legal, Random(seed))))
    return steps + len(together), state.round


if __name__ == "__main__":
    for target in (3, 5, 7, 10):
        steps, rounds = zip(*(length(target, seed) for seed in range(GAMES)), strict=True)
        print(f"Target {target}: {sum(steps) / GAMES:.0f} steps, {sum(rounds) / GAMES:.1f} rounds")
