"""What the contract test needs to know about Pandemic."""

from itertools import islice

from app.games.contagion.components import EPIDEMIC
from app.games.contagion.moves import Arrange
from app.games.pandemic.moves import Cure
from app.games.pandemic.rules.event_cards import FORECAST_CARDS, Forecast
from tests.games.contagion.probing import decks, places, shuffle_layers
from tests.games.contract.table import Probe


def disguise(state, viewer, random):
    """Shuffle both decks, and deal closed hands afresh from the cards that are out of sight."""
    step = state.agenda[-1]
    sees_forecast = isinstance(step, Forecast) and (state.open_hands or viewer == step.seat)
    shuffle_layers(state, FORECAST_CARDS if sees_forecast else 0, random)

    closed = [
        player.hand
        for seat, player in enumerate(state.players)
        if not state.open_hands and seat != viewer
    ]
    told = {card for player in state.players for card in player.told}
    shown = _cards_in_play(state) | told | {EPIDEMIC}
    piles = [state.player_deck, *closed]
    loose = [card for pile in piles for card in pile if card not in shown]
    dealt = iter(random.sample(loose, len(loose)))
    for pile in piles:
        kept = [card for card in pile if card in shown]
        pile[:] = [*kept, *islice(dealt, len(pile) - len(kept))]
        random.shuffle(pile)


def _cards_in_play(state):
    """Cards that are still in a hand, though a half-made play has shown them to the table."""
    cards = {getattr(step, "card", None) for step in state.agenda}
    tags = {step.__struct_config__.tag for step in state.agenda}
    return cards | tags | ({"airlift"} if "take_off" in tags else set())


PROBE = Probe(
    option_sets=[
        {},
        {"epidemics": 5, "roles": "chosen"},
        {"epidemics": 6, "hands": "open", "pause_seconds": 0},
        {"hands": "closed", "pause_seconds": 0},
    ],
    decks=decks,
    places=places,
    disguise=disguise,
    arrangements=(Arrange, Cure),
)
