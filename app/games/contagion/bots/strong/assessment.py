"""What no action changes: the roles, and what a player who counts cards knows of the decks."""

from collections.abc import Iterator, Sequence
from typing import Self

import msgspec

from app.games.contagion.bots.strong.numbered_map import Network, NumberedMap
from app.games.contagion.rules.odds import epidemic_chances
from app.games.contagion.rules.turn import CARDS_DRAWN
from app.games.contagion.view import ContagionView, Moment, Phase, PlayerView
from app.games.interface import Seat


class Traits(msgspec.Struct, frozen=True, cache_hash=True):
    """How a role bears on the turns to come."""

    set_size: int
    healing: float = 1.0
    """How much cubes have to fear from this pawn."""
    guards: bool = False
    shares_anywhere: bool = False
    gives_from_afar: bool = False
    summons: bool = False
    """Whether it can bring any two pawns together in one action."""
    builds_freely: bool = False
    network: Network | None = None
    """Cities between which it alone travels for free."""


class Outlook(msgspec.Struct, frozen=True):
    """The turns and the cards to come, as they stand once the active player's actions are over."""

    active: Seat
    draws: int
    """The Player cards that this turn has yet to draw."""
    infections: int
    """And the Infection cards."""
    piles: tuple[int, ...]
    epidemics_left: int
    unseen: int
    """The City cards that are in the Player deck, or in a closed hand."""
    rates: tuple[int, ...]
    """The infection rate now, and after each further Epidemic."""
    layers: tuple[tuple[int, ...], ...]
    """The Infection deck, top layer first. An Epidemic strikes a city of the last."""
    discards: tuple[int, ...]

    @classmethod
    def of(
        cls,
        atlas: NumberedMap,
        rates: Sequence[int],
        view: ContagionView,
        players: Sequence[PlayerView],
    ) -> Self:
        before = view.step and view.step.before
        drawn = view.phase is Phase.INFECTION or before in (Moment.INTENSIFY, Moment.EPIDEMIC)
        # The hand limit comes after the draw, and so does whatever an Epidemic asks.
        drawn |= view.phase is Phase.DRAW and before is not Moment.DRAW
        layers = [atlas.numbers(layer) for layer in reversed(view.infection_layers)]
        discards = atlas.numbers(view.infection_discard)
        placed = {*discards, *atlas.numbers(view.infection_removed)}.union(*layers)
        layers.append(tuple(city for city in range(atlas.size) if city not in placed))
        if before is Moment.INTENSIFY:
            layers, discards = [discards, *layers], ()
        held = (card for player in players for card in known_hand(player))
        return cls(
            view.active,
            0 if drawn else CARDS_DRAWN,
            view.infections_left,
            # A position that was set up by hand has no piles.
            tuple(view.player_piles or [view.player_deck]),
            view.epidemics_left,
            atlas.city_cards & ~atlas.mask([*held, *view.player_discard]),
            tuple(rates[view.epidemics :]),
            tuple(filter(None, layers)),
            discards,
        )

    @property
    def turns_left(self) -> int:
        """After this one. The last of them has its actions, but nothing to draw."""
        return max(0, (sum(self.piles) - self.draws) // CARDS_DRAWN + 1)

    def rate(self, epidemics: int = 0) -> int:
        return self.rates[min(epidemics, len(self.rates) - 1)]

    def next_epidemic(self, turns: int) -> Iterator[float]:
        """For this turn and the next ones, the chance that it brings the first Epidemic."""
        before = 0.0
        for turn in range(turns):
            cards = self.draws + CARDS_DRAWN * turn
            by_then = min(1.0, sum(epidemic_chances(self.piles, self.epidemics_left, cards)))
            yield by_then - before
            before = by_then


def known_hand(player: PlayerView) -> Sequence[str]:
    return player.told if player.hand is None else player.hand
