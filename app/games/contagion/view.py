"""The parts of a seat's view that these games share. Their names are public."""

from collections.abc import Mapping
from enum import StrEnum

import msgspec

from app.games.contagion.components import Card, CityId, Colour
from app.games.interface import Seat


class Phase(StrEnum):
    SETUP = "setup"
    ACTIONS = "actions"
    DRAW = "draw"
    INFECTION = "infection"


class Moment(StrEnum):
    """What a pause comes before."""

    PATIENTS = "patients"
    DRAW = "draw"
    INTENSIFY = "intensify"
    EPIDEMIC = "epidemic"
    INFECTION = "infection"


class Prompt(msgspec.Struct, frozen=True, omit_defaults=True):
    """The decision that the table is waiting on. Its type says which other fields it has."""

    type: str
    seat: Seat
    asker: Seat | None = None
    request: str | None = None
    before: Moment | None = None
    pawn: Seat | None = None
    city: CityId | None = None
    by: str | None = None
    card: Card | None = None
    cards: tuple[Card, ...] | None = None
    count: int | None = None


class PlayerView(msgspec.Struct):
    role: str | None
    city: CityId
    hand: list[Card] | None
    """None when it is hidden from the viewer."""
    hand_size: int
    holding: bool
    told: list[Card]
    """The cards of a closed hand that the whole table knows: told, or received in plain sight."""


class Odds(msgspec.Struct, frozen=True):
    """Chances from 0 to 1, from now to the end of this turn, if no Event is played.

    One is None where it depends on an order that a player chose in secret.
    """

    epidemic: float | None
    """That the Player cards still to be drawn hold an Epidemic."""
    discards: float | None
    """That a given card of the Infection discard pile is drawn again."""
    layers: tuple[float | None, ...]
    """That a given card is drawn: for the bottom of the deck, then each of `infection_layers`."""
    calm: tuple[float | None, ...] | None
    """The same if no Epidemic is drawn. None once that is settled."""


class ContagionView(msgspec.Struct):
    turn: int
    active: Seat
    phase: Phase
    actions_left: int
    step: Prompt | None
    declined: list[Seat]
    cubes: dict[CityId, Mapping[Colour, int]]
    supply: dict[Colour, int]
    exhausted: Colour | None
    outbreaks: int
    epidemics: int
    epidemics_left: int
    infection_rate: int
    infections_left: int
    open_hands: bool
    player_deck: int
    player_discard: list[Card]
    player_removed: list[Card]
    infection_deck: int
    infection_discard: list[CityId]
    infection_removed: list[CityId]
    infection_layers: list[list[CityId]]
    """The cards known to lie on top of the Infection deck: each layer sorted, the top one last."""
    player_piles: list[int]
    """How many cards are left of each pile that was given an Epidemic, the top one last."""
    odds: Odds | None
    """None during setup, after the end, and at a table that plays without them."""
