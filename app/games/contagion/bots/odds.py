"""The odds of the cards to come, as a player who counts cards would reckon them."""

from collections.abc import Sequence
from functools import cache
from math import comb

from app.games.contagion.components import Board, CityId
from app.games.contagion.rules.odds import epidemic_chances, shares_drawn
from app.games.contagion.rules.turn import CARDS_DRAWN
from app.games.contagion.view import ContagionView


@cache
def at_least(wanted: int, among: int, deck: int, draws: int) -> float:
    """The odds that `draws` cards bring `wanted` or more of the `among` good ones in a deck."""
    if wanted <= 0:
        return 1.0
    draws, among = max(0, min(draws, deck)), min(among, deck)
    hands = (comb(among, n) * comb(deck - among, draws - n) for n in range(wanted, draws + 1))
    return sum(hands) / comb(deck, draws)


def expected_epidemics(view: ContagionView, cards: int) -> float:
    """How many Epidemics the next `cards` Player cards hold, on average."""
    return sum(epidemic_chances(view.player_piles, view.epidemics_left, cards), 0.0)


def epidemic_odds(view: ContagionView, turns: int) -> list[float]:
    """The odds of an Epidemic in each of the next `turns` draws from the Player deck."""
    totals = [expected_epidemics(view, CARDS_DRAWN * turn) for turn in range(turns + 1)]
    return [min(1.0, totals[turn + 1] - totals[turn]) for turn in range(turns)]


def infection_layers(board: Board, view: ContagionView) -> list[list[CityId]]:
    """The whole Infection deck, top layer first. An Epidemic strikes a city of the last."""
    placed = {*view.infection_discard, *view.infection_removed}.union(*view.infection_layers)
    unseen = [city for city in board.colour_of if city not in placed]
    return [layer for layer in (*reversed(view.infection_layers), unseen) if layer]


def draw_odds(layers: Sequence[Sequence[CityId]], cards: int) -> dict[CityId, float]:
    """Each city's odds of being among the next `cards` of these layers. Without zeros."""
    shares = zip(layers, shares_drawn(map(len, layers), cards), strict=True)
    return {city: share for layer, share in shares if share > 0 for city in layer}


def infection_odds(
    board: Board, view: ContagionView, turns: int, *, quiet: bool = False
) -> list[dict[CityId, float]]:
    """How often each city's card comes up, on average, within 1, 2… `turns` Infection phases.

    It counts from before this turn's draw, and allows for the next Epidemic's reshuffle but not
    for its three cubes. If `quiet`, the first phase is skipped.
    """
    layers = infection_layers(board, view)
    rate = view.infection_rate
    later_rate = board.infection_rates[min(view.epidemics + 1, len(board.infection_rates) - 1)]
    # Each way that things may go: its odds, and the turn of the first Epidemic.
    futures, calm = [], 1.0
    for turn, odds in enumerate(epidemic_odds(view, turns)):
        if min(odds, calm) > 0:
            futures.append((min(odds, calm), turn))
            calm -= min(odds, calm)
    futures.append((calm, turns))

    # The cards of one layer share their odds, and so do the discards.
    groups = [view.infection_discard, *layers]
    sizes = [len(group) for group in groups]
    result = []
    for phases in range(1, turns + 1):
        totals = [0.0] * len(groups)
        for odds, turn in futures:
            before = max(0, min(turn, phases) - quiet)
            after = max(0, phases - quiet - before)
            for group, times in enumerate(_times_drawn(sizes, before * rate, after * later_rate)):
                totals[group] += odds * times
        result.append(
            {city: total for group, total in zip(groups, totals, strict=True) for city in group}
            | dict.fromkeys(view.infection_removed, 0.0)
        )
    return result


def _times_drawn(sizes: Sequence[int], before: int, after: int) -> list[float]:
    """For the discards, then each layer: `before` cards, an Epidemic, and `after` more cards."""
    reshuffled = sizes[0] + before + 1
    again, deeper = min(1.0, after / reshuffled), before + max(0, after - reshuffled)
    times, above = [again], 0
    for size in sizes[1:]:
        first = min(1.0, max(0, before - above) / size)
        times.append(first * again + min(1.0, max(0, deeper - above) / size))
        above += size
    return times
