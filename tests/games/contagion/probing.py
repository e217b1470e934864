"""What these games' probes and bot tests have in common."""

from collections import Counter
from random import Random

from app.games.contagion.board import EPIDEMIC
from app.games.contagion.infection import FULL
from app.games.contagion.turn import Epidemic
from tests.games.contract.players import bots, wanderer

ENDLESS = 100


def table_pieces(state, *, cards_elsewhere=(), cubes_elsewhere=(), most_cubes=FULL):
    cubes = Counter(state.supply)
    for present in [*state.cubes.values(), cubes_elsewhere]:
        cubes.update(present)
    player_cards = Counter([*state.player_deck, *state.player_discard, *state.player_removed])
    for cards in [*(player.hand for player in state.players), cards_elsewhere]:
        player_cards.update(cards)
    # A game that ends between two Epidemics drops the second, so they are counted while it lasts.
    drawn = state.epidemics + sum(isinstance(step, Epidemic) for step in state.agenda)
    epidemics = player_cards.pop(EPIDEMIC, 0) + drawn
    return {
        "cubes": cubes,
        "player cards": player_cards,
        "epidemics": state.epidemic_cards if state.ending else epidemics,
        "infection cards": Counter(
            [*state.infection_deck, *state.infection_discard, *state.infection_removed]
        ),
        "cubes within limits": min(state.supply.values()) >= 0
        and all(0 < n <= most_cubes for present in state.cubes.values() for n in present.values()),
    }


def shuffle_unseen(deck, seen, random):
    """Shuffle all but the top `seen` cards."""
    unseen = deck[: max(0, len(deck) - seen)]
    deck[: len(unseen)] = random.sample(unseen, len(unseen))


def longest_takeover(table, seed):
    """Hand a random game to bots after each move: the most moves that they take to end a turn."""
    random = Random(seed)
    state, _ = table.start(seed)
    people, basic = wanderer(table, random), bots(table, random, "basic")
    longest = 0
    while not state.ending:
        taken_over, moves = table.copy(state), 0
        while taken_over.turn == state.turn and not taken_over.ending and moves < ENDLESS:
            table.rules.play(taken_over, *basic(taken_over))
            moves += 1
        longest = max(longest, moves)
        table.rules.play(state, *people(state))
    return longest
