"""What these games' probes have in common: cubes and cards to count, and decks to shuffle."""

from collections import Counter

from app.games.contagion.board import EPIDEMIC
from app.games.contagion.infection import FULL
from app.games.contagion.turn import Epidemic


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
