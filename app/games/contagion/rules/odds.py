"""What a player who counts cards knows of the rest of this turn.

Nothing here reads a face-down card: only the sizes of the piles and layers, and the steps to come.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from app.games.contagion.rules import decks
from app.games.contagion.rules.game import ContagionGame
from app.games.contagion.rules.turn import CARDS_DRAWN, Draw, Epidemic, Intensify
from app.games.contagion.state import ContagionState
from app.games.contagion.view import Odds, Phase

DECIMALS = 4
"""With fewer, rounding again to a whole percentage could give the wrong one."""


def shares_drawn(sizes: Iterable[int], cards: int) -> Iterator[float]:
    """The share of each pile, top one first, that drawing so many cards takes."""
    for size in sizes:
        yield min(1.0, cards / size) if size > 0 else 0.0
        cards = max(0, cards - size)


def epidemic_chances(piles: Sequence[int], epidemics_left: int, cards: int) -> list[float]:
    """For each pile that still has its Epidemic, the chance that the next `cards` bring it."""
    # The lowest piles are those that still have theirs.
    spent = max(0, len(piles) - epidemics_left)
    return [*shares_drawn(reversed(piles), cards)][spent:]


def odds_of(
    game: ContagionGame, piles: Sequence[int], cuts: Sequence[int], *, from_bottom: bool
) -> Odds | None:
    """`piles` and `cuts` are the two decks' public shapes."""
    state = game.state
    if not state.shows_odds or state.phase is Phase.SETUP or state.ending:
        return None
    # The number of Epidemics drawn is announced, so the agenda holds no secret about them.
    steps: list[type] = [Draw] if state.phase is Phase.ACTIONS else [*map(type, state.agenda)]
    draws = Draw in steps
    if draws and len(state.player_deck) < CARDS_DRAWN:
        return Odds(0.0, 0.0, (0.0,) * (len(cuts) - 1), None)
    cards = game.infections_left()
    # An Epidemic raises the rate, unless an Event has settled how many cards are drawn.
    follows_rate = cards > 0 and not from_bottom and state.phase is not Phase.INFECTION
    return _reckon(
        _piles_ahead(state, piles) if draws else (),
        state.epidemic_cards - state.epidemics,
        tuple(cuts),
        decks.arranged_in_secret(state),
        len(state.infection_discard),
        Intensify in steps,
        steps.count(Epidemic),
        game.board.infection_rates[state.epidemics :] if follows_rate else (cards,),
        from_bottom,
    )


def _piles_ahead(state: ContagionState, piles: Sequence[int]) -> tuple[int, ...] | None:
    """None if whoever arranged the top cards may have moved an Epidemic, as only they can tell."""
    seen_from = state.player_seen_from
    if seen_from is not None and seen_from < len(state.player_deck):
        untouched = sum(end <= seen_from for end in state.player_piles[1:])
        if state.epidemic_cards - state.epidemics > untouched:
            return None
    return tuple(piles)


@lru_cache(maxsize=1024)  # A turn's actions change none of this, and every seat is told the same.
def _reckon(
    piles: tuple[int, ...] | None,
    epidemics_left: int,
    cuts: tuple[int, ...],
    arranged: tuple[int, ...],
    discards: int,
    intensifying: bool,
    epidemics_due: int,
    rates: tuple[int, ...],
    from_bottom: bool,
) -> Odds:
    """`rates` is how many Infection cards are still to come after 0, 1, 2… more Epidemics."""
    sizes = [end - start for start, end in pairwise(cuts)]
    secret = [any(start <= place < end for place in arranged) for start, end in pairwise(cuts)]

    def after(epidemics: int) -> list[float]:
        epidemics += epidemics_due
        cards = rates[min(epidemics, len(rates) - 1)]
        return _drawn(sizes, discards, intensifying, epidemics, cards, from_bottom)

    def of_layers(chances: Sequence[float]) -> tuple[float | None, ...]:
        rounded = [round(chance, DECIMALS) for chance in chances]
        return tuple(
            None if hidden and 0 < chance < 1 else chance
            for chance, hidden in zip(rounded, secret, strict=False)
        )

    calm = after(0)
    if piles is None:
        return Odds(None, None, (None,) * len(sizes), of_layers(calm))
    # Two cards reach two piles at most.
    first, second, *_ = *epidemic_chances(piles, epidemics_left, CARDS_DRAWN), 0.0, 0.0
    none, both = (1 - first) * (1 - second), first * second
    overall = [none * chance for chance in calm]
    for epidemics, weight in (1, 1 - none - both), (2, both):
        if weight:
            overall = [a + weight * b for a, b in zip(overall, after(epidemics), strict=True)]
    return Odds(
        round(1 - none, DECIMALS),
        round(overall[-1], DECIMALS),
        of_layers(overall),
        of_layers(calm) if 0 < none < 1 else None,
    )


def _drawn(
    sizes: Sequence[int],
    discards: int,
    intensifying: bool,
    epidemics: int,
    cards: int,
    from_bottom: bool,
) -> list[float]:
    """The chance of being drawn for a card of each layer, bottom first, and then for a discard."""
    left, stacked = [*sizes], []

    def draw(count: int, order: Iterable[int]) -> None:
        for layer in order:
            taken = min(count, left[layer])
            left[layer] -= taken
            count -= taken

    for struck in [0] * intensifying + [1] * epidemics:
        draw(struck, range(len(left)))
        stacked.append(discards + struck)
        left.append(discards + struck)
        discards = 0
    draw(cards, range(len(left)) if from_bottom else reversed(range(len(left))))
    # Today's discards are in the first layer that is stacked, if one is.
    whole = [*sizes, *stacked[:1]]
    chances = [1 - rest / size if size else 0.0 for rest, size in zip(left, whole, strict=False)]
    return chances if stacked else [*chances, 0.0]
