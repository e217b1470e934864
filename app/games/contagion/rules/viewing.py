"""Building the parts of a view that these games share."""

from typing import Any

from app.games.contagion.rules import decks
from app.games.contagion.rules.game import ContagionGame
from app.games.contagion.rules.odds import odds_of
from app.games.interface import Seat


def player_fields(game: ContagionGame, seat: Seat, viewer: Seat | None) -> dict[str, Any]:
    """The fields of `PlayerView`."""
    player = game.state.players[seat]
    return {
        "role": player.role,
        "city": player.city,
        "hand": player.hand.copy() if game.sees_hand(viewer, seat) else None,
        "hand_size": len(player.hand),
        "holding": player.holding,
        "told": player.told.copy(),
    }


def shared_fields(
    game: ContagionGame, viewer: Seat | None, *, from_bottom: bool = False
) -> dict[str, Any]:
    """The fields of `ContagionView`, copied so that a view outlives the next move.

    `from_bottom` says that this turn's Infection cards come from the bottom of their deck.
    """
    state = game.state
    piles, cuts = decks.pile_sizes(state), decks.public_cuts(state)
    return {
        "turn": state.turn,
        "active": state.active,
        "phase": state.phase,
        "actions_left": state.actions_left,
        "step": decision.prompt(game, viewer) if (decision := game.decision) else None,
        "declined": state.declined.copy(),
        "cubes": state.cubes.copy(),
        "supply": state.supply.copy(),
        "exhausted": state.exhausted,
        "outbreaks": state.outbreaks,
        "epidemics": state.epidemics,
        "epidemics_left": state.epidemic_cards - state.epidemics,
        "infection_rate": game.infection_rate,
        "infections_left": game.infections_left(),
        "open_hands": state.open_hands,
        "player_deck": len(state.player_deck),
        "player_discard": state.player_discard.copy(),
        "player_removed": state.player_removed.copy(),
        "infection_deck": len(state.infection_deck),
        "infection_discard": state.infection_discard.copy(),
        "infection_removed": state.infection_removed.copy(),
        "infection_layers": decks.known_layers(state, cuts),
        "player_piles": piles,
        "odds": odds_of(game, piles, cuts, from_bottom=from_bottom),
    }
