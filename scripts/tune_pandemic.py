"""Tune the weights of Pandemic's `strong` bot: `python -m scripts.tune_pandemic ROUNDS [DEAL]`."""

import sys
from functools import partial

from app.games.contagion.events import Ending
from app.games.pandemic import GAME
from app.games.pandemic.board import Disease
from app.games.pandemic.bots import strong_bot
from app.games.pandemic.bots.strong.weights import WEIGHTS, Weights
from scripts.tuning import self_play, show, tune

EFFORT = 0.3


def score(weights: Weights, deal: int) -> float:
    """A win, with a little for its margin or for how near it was: that takes fewer games."""
    seats, options = 2 + deal % 3, {"epidemics": 5, "hands": "open"}
    bot = partial(strong_bot, weights=weights)
    state = self_play(GAME, bot, seats, f"tuning/{deal}", options, EFFORT)
    if state.ending is Ending.CURED:
        return float(1 + len(state.player_deck) / 60 - state.outbreaks / 40)
    return sum(disease is not Disease.ACTIVE for disease in state.diseases.values()) / 8


if __name__ == "__main__":
    rounds, first_deal = map(int, [*sys.argv[1:], "0"][:2])
    print(show(tune(WEIGHTS, score, rounds=rounds, first_deal=first_deal)))
