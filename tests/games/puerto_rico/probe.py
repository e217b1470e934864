"""What the contract test needs to know about Puerto Rico."""

from app.games.puerto_rico.moves import Place, Store
from tests.games.contract.table import Probe


def places(state):
    player = state.players[state.governor]
    shared = [state.plantations, state.plantation_discard, state.trading_house]
    return [
        *shared,
        state.supply,
        state.stock,
        player.island,
        player.city,
        player.goods,
        player.staff,
    ]


def disguise(state, viewer, random):
    """Shuffle the deck, and share out the other players' VP chips afresh."""
    random.shuffle(state.plantation_deck)
    others = [player for seat, player in enumerate(state.players) if seat != viewer]
    chips = sum(player.vp_chips for player in others)
    for player in others[1:]:
        player.vp_chips = random.randint(0, chips)
        chips -= player.vp_chips
    others[0].vp_chips = chips


PROBE = Probe(
    option_sets=[
        {},
        {"swap_factory_university": True, "corn_start_penalty": True},
        {"optional_bonuses": True},
    ],
    decks=lambda state: [state.plantation_deck],
    places=places,
    disguise=disguise,
    arrangements=(Place, Store),
)
