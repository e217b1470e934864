"""Everything on the table, hidden things included. A pile's top card is its last."""

# ruff: noqa: RUF012 - msgspec copies empty defaults

from collections.abc import Mapping
from typing import Any

import msgspec

from app.games.contagion.components import Card, CityId, Colour, RoleId
from app.games.contagion.events import Ending
from app.games.contagion.view import Phase
from app.games.interface import GameState, Seat


class Player(msgspec.Struct):
    city: CityId
    role: RoleId | None = None
    hand: list[Card] = []
    holding: bool = False
    told: list[Card] = []
    """The cards of a closed hand that the whole table knows."""


class WaitingOutbreak(msgspec.Struct, frozen=True):
    city: CityId
    colour: Colour
    source: CityId | None


class ContagionState(GameState, kw_only=True):
    open_hands: bool
    pause_seconds: int | float
    epidemic_cards: int
    shows_odds: bool = True
    players: list[Player]
    supply: dict[Colour, int]
    cubes: dict[CityId, Mapping[Colour, int]] = {}
    """Without zeros or empty cities. A city's are replaced whole, so copies can share them."""

    player_deck: list[Card] = []
    player_discard: list[Card] = []
    player_removed: list[Card] = []
    infection_deck: list[CityId] = []
    infection_discard: list[CityId] = []
    infection_removed: list[CityId] = []
    player_piles: list[int] = []
    """The place in the Player deck at which each of its piles starts, one for each Epidemic."""
    player_seen_from: int | None = None
    """The place from which someone has looked at the Player deck, up to its top."""
    infection_layers: list[int] = []
    """The place at which each layer starts, whose cards the table knows but not their order."""
    infections_seen: list[int] | None = None
    """The places of the Infection cards that someone has looked at. Older games kept no note."""

    epidemics: int = 0
    outbreaks: int = 0
    events_played: int = 0
    broken_out: list[CityId] = []
    """Cities that have broken out, or are waiting to, for the card being resolved."""
    waiting_outbreaks: list[WaitingOutbreak] = []

    turn: int = 0
    active: Seat = 0
    phase: Phase = Phase.SETUP
    actions_left: int = 0
    stopped_early: bool = False
    declined: list[Seat] = []
    """The seats that have said no this turn. They may be asked again; a bot knows better."""
    infections_drawn: int = 0
    agenda: list[Any] = []
    """The steps to come, the next one last. Each game narrows this to the steps that it uses."""
    ending: Ending | None = None
    exhausted: Colour | None = None
