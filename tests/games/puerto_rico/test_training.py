"""The script that trains the `strong` bot's network."""

import numpy as np
import pytest

from app.games.puerto_rico.bots.strong.model.evaluate import CHANCE, LEAD
from app.games.puerto_rico.bots.strong.model.network import Network, chances_of, trained_network
from app.games.puerto_rico.options import Options
from scripts.puerto_rico_trainer.learning import INSTINCT_WEIGHT, LEAD_ERROR, Scaling, gradient
from scripts.puerto_rico_trainer.self_play import openings, play


@pytest.fixture(scope="module")
def lessons():
    random = np.random.default_rng(0)
    boards = openings(3, Options(), 8, random)
    boards.colonist_supply[:] = 3
    return play(trained_network(), boards, 1, random)[0]


def loss(network, lessons):
    features, targets, choices = lessons
    layers = network.run(features)
    odds = np.exp(network.instincts(layers)) * (choices > 0) + 1e-300
    instincts = -(choices * np.log(odds / odds.sum(axis=1, keepdims=True))).sum()
    chances = -(targets[CHANCE] * np.log(chances_of(layers.scores, layers.sharpness))).sum()
    leads = (((layers.scores - targets[LEAD]) / LEAD_ERROR) ** 2).sum() / 2
    return (chances + leads + INSTINCT_WEIGHT * instincts) / choices.shape[-1]


@pytest.mark.parametrize("name", Network._fields)
def test_the_gradient_is_the_slope_of_the_loss(lessons, name):
    network = Network(*(each.astype(float) for each in trained_network()))
    weights = getattr(network, name)
    nudge = np.random.default_rng(1).normal(0, 1e-9, weights.shape)

    up, down = (loss(network._replace(**{name: weights + by}), lessons) for by in (nudge, -nudge))

    slope = getattr(gradient(network, lessons), name)
    assert (slope * nudge).sum() == pytest.approx((up - down) / 2, rel=0.01, abs=1e-14)


def test_a_run_resumes_with_the_forecasts_of_the_weights_that_it_was_given(lessons):
    network, scaling = trained_network(), Scaling(lessons.features)
    scaled, scores = scaling.for_scaled(network), network.run(lessons.features).scores

    assert scaled.run(scaling.of_features(lessons.features)).scores == pytest.approx(
        scores, abs=1e-3
    )
    assert scaling.for_raw(scaled).run(lessons.features).scores == pytest.approx(scores, abs=1e-3)
