"""Positions for the `strong` bot, and what it makes of them."""

from importlib import import_module
from random import Random

from app.games.interface import Situation
from app.games.registry import GAMES
from tests.games.contract.players import bots
from tests.games.contract.table import Probe, Table


def choices_at(name, state):
    game, seat = GAMES[name], state.active
    rules, bot = game.rules(game.components), import_module(f"app.games.{name}.bots.strong.bot")
    view, legal = rules.view(state, seat), rules.legal_moves(state, seat)
    return bot.load().choices(Situation(game.components, seat, view, legal, Random(0), 0))


def turns(name, seed):
    """The start of every third turn of a game between `basic` bots."""
    table = Table(GAMES[name], Probe.of(GAMES[name]), 4, {})
    state, _ = table.start(seed)
    choose, turn = bots(table, Random(seed), "basic"), 0
    while not state.ending:
        if state.turn > turn + 2 and table.rules.view(state, None).step.type == "actions":
            turn = state.turn
            yield table, table.copy(state)
        table.rules.play(state, *choose(state))
