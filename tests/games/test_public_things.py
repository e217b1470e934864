"""What may be pointed at never names a hidden card."""

from copy import deepcopy
from itertools import islice
from random import Random

import pytest

from app.games.chance import Chance
from app.games.registry import GAMES
from tests.games.contract.table import Probe

MOST_MOVES = 250


def positions(game, options, random):
    rules = game.rules(game.components)
    state, _ = rules.start(game.seats[-1], game.options.read(options), Chance.seeded(0))
    while not rules.outcome(state):
        yield state
        seat = rules.owing(state)[0]
        rules.play(state, seat, random.choice(rules.legal_moves(state, seat)))


def hidden_names(game, state):
    """From the state, and so by another road than the view."""
    if game.id == "lab":
        held = (f"card:{n}/{card}" for n, each in enumerate(state.players) for card in each.hand)
        return {*held, *(f"infection:{card}" for card in state.round_hand)}
    if game.id == "puerto_rico":
        return set()
    hands = [] if state.open_hands else [card for each in state.players for card in each.hand]
    # A card that is being played or offered has been shown, and Epidemics are all alike.
    shown = {"epidemic", *(getattr(step, "card", None) for step in state.agenda)}
    shown.update(card for each in state.players for card in each.told)
    return {f"card:{card}" for card in (*state.player_deck, *hands) if card not in shown}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_public_things_name_no_secret_and_depend_on_none(game):
    rules, probe, random = game.rules(game.components), Probe.of(game), Random(0)

    def public(state):
        return set(rules.public_things(rules.view(state, None)))

    for options in probe.option_sets:
        for state in islice(positions(game, options, random), 0, MOST_MOVES, 3):
            disguised = deepcopy(state)
            probe.disguise(disguised, None, random)

            assert public(state) == public(disguised) != set()
            assert public(state) & hidden_names(game, state) == set()


def test_a_card_that_its_holder_has_told_of_may_be_pointed_at():
    game = GAMES["pandemic"]
    rules = game.rules(game.components)
    state, _ = rules.start(2, game.options.read({"hands": "closed"}), Chance.seeded(0))
    held = {f"card:{card}" for card in state.players[0].hand}
    assert held.isdisjoint(rules.public_things(rules.view(state, None)))

    rules.play(state, 0, rules.courtesy(state, 0))

    assert held <= set(rules.public_things(rules.view(state, None)))
