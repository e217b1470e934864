"""The weights are tuned in C++, so that copy of the evaluation must agree with the bot's own."""

import shutil

import numpy as np
import pytest

from app.games.registry import GAMES
from scripts.contagion_trainer.fitting import Fitting, inputs_of, untrained
from scripts.contagion_trainer.simulator import COMPILER, Settings, Simulator
from tests.games.contagion.planning_positions import choices_at, turns
from tests.support.services import unavailable


@pytest.mark.parametrize("name", ["pandemic", "iberia"])
def test_the_trainer_values_positions_as_the_bot_does_and_learns_from_its_games(name):
    if not shutil.which(COMPILER):
        unavailable("A C++ compiler", f"found no {COMPILER}; set CXX to another's name")
    simulator = Simulator(GAMES[name], flags=["-O0"])
    for seed in range(3):
        for _, state in turns(name, seed):
            choices = choices_at(name, state)
            simulator.use(choices.playbook.weights)
            (worth,) = choices.evaluator.worths([choices.playbook.root])
            assert simulator.worth(choices.playbook) == pytest.approx(worth, abs=0.005)

    rows, endings = simulator.play(Settings(seats=2, epidemics=6, width=1, fork_turns=3), 0, 1)
    fitting = Fitting(untrained(simulator.overall_features, np.random.default_rng(0)))

    def error():
        worths = fitting.weights.layers(inputs_of(rows, 2)).worth.reshape(rows.shape)
        return (rows["weight"] * (1 / (1 + np.exp(-worths)) - rows["target"]) ** 2).sum()

    before = error()
    for _ in range(60):
        fitting.step({2: rows}, pace=0.003)

    assert endings.total() == 1
    assert error() < before / 2
