"""Counting the pieces that these games share."""

from collections import Counter
from collections.abc import Collection, Container, Iterable
from typing import Any

from app.games.census import (
    check_count,
    check_counts,
    check_distinct,
    check_fields,
    check_known,
    check_next_step,
    check_range,
)
from app.games.contagion.components import EPIDEMIC, Board, Card, Colour
from app.games.contagion.rules.game import DecisionStep
from app.games.contagion.rules.setup import HAND_SIZES
from app.games.contagion.rules.turn import ACTIONS, CARDS_DRAWN, Epidemic
from app.games.contagion.state import ContagionState

MOST_ACTIONS = 3 * ACTIONS
"""Events can lengthen a turn."""


def check_shared_pieces(
    board: Board, state: ContagionState, most_cubes: int, **known: Container[Any]
) -> None:
    """All but the Player cards. `known` holds the game's own sorts of id."""
    check_range("players", len(state.players), max(HAND_SIZES), min(HAND_SIZES))
    shared: dict[str, Container[Any]] = {
        "seat": range(len(state.players)),
        "city": board.colour_of,
        "card": board.card_ids,
        "role": [role.id for role in board.roles],
    }
    check_fields(state, **shared | known)
    check_range("epidemic_cards", state.epidemic_cards, len(board.infection_rates) - 1)
    check_range("epidemics", state.epidemics, state.epidemic_cards)
    check_range("outbreaks", state.outbreaks, board.outbreak_limit)
    check_range("actions_left", state.actions_left, MOST_ACTIONS)
    check_range("infections_drawn", state.infections_drawn, max(board.infection_rates))
    agenda = state.agenda
    check_next_step(isinstance(agenda[-1], DecisionStep) if agenda else state.ending is not None)
    check_next_step(not (agenda and state.ending))

    for player in state.players:
        if player.told:
            check_distinct("told", player.told)
            for card in player.told:
                check_known("told", card, player.hand)

    check_count("supply", len(state.supply), len(Colour))
    cubes = state.supply.copy()
    for present in state.cubes.values():
        check_range("cubes", len(present), len(Colour), 1)
        for colour, count in present.items():
            check_range("cubes", count, most_cubes, 1)
            cubes[colour] += count
    check_counts("cubes", cubes, dict.fromkeys(Colour, board.cubes_per_colour))

    infections = Counter(state.infection_deck + state.infection_discard + state.infection_removed)
    check_counts("infection_cards", infections, dict.fromkeys(board.colour_of, 1))
    _check_epidemics(state)


def _check_epidemics(state: ContagionState) -> None:
    found = state.player_deck.count(EPIDEMIC) + state.epidemics
    found += sum(type(step) is Epidemic for step in state.agenda)
    # A game that ends between two Epidemics drops the second.
    dropped = CARDS_DRAWN - 1 if state.ending else 0
    if not found <= state.epidemic_cards <= found + dropped:
        check_count(f"player_cards/{EPIDEMIC}", found, state.epidemic_cards)


def player_cards(state: ContagionState, elsewhere: Iterable[Card] = ()) -> Counter[Card]:
    """Wherever they are, but for the Epidemics in the deck."""
    cards = Counter(state.player_deck)
    cards.pop(EPIDEMIC, None)
    held = [card for player in state.players for card in player.hand]
    cards.update([*held, *state.player_discard, *state.player_removed, *elsewhere])
    return cards


def check_player_cards(board: Board, found: Counter[Card], events: Collection[Card]) -> None:
    check_counts("player_cards", found, dict.fromkeys([*board.colour_of, *events], 1))
