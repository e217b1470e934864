"""What the table knows of the two decks' order, and shuffling all the rest.

A place in a deck is the number of cards beneath it, so drawing from the top moves no place.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from app.games.chance import Chance
from app.games.contagion.components import EPIDEMIC, Card, CityId
from app.games.contagion.state import ContagionState


def draw_bottom_infection(state: ContagionState) -> CityId:
    state.infection_layers = [place - 1 for place in state.infection_layers if place > 1]
    if state.infections_seen:
        state.infections_seen = [place - 1 for place in state.infections_seen if place]
    return state.chance.draw("infection", state.infection_deck, bottom=True)


def stack_infections(state: ContagionState, cards: Iterable[CityId]) -> None:
    """Put cards on top of the Infection deck, as a layer of their own."""
    top = len(state.infection_deck)
    state.infection_layers = [*(place for place in state.infection_layers if place < top), top]
    if state.infections_seen:
        state.infections_seen = [place for place in state.infections_seen if place < top]
    state.infection_deck.extend(cards)


def peek_at_infections(state: ContagionState, count: int) -> None:
    """Each card that is seen becomes a layer of one."""
    top = len(state.infection_deck)
    seen = state.chance.peek(state.infection_deck, count)
    places = range(top - len(seen), top)
    state.infection_layers = sorted({*state.infection_layers, *places})
    if state.infections_seen is not None:
        state.infections_seen = sorted({*state.infections_seen, *places})


def peek_at_player_cards(state: ContagionState, count: int) -> None:
    seen = state.chance.peek(state.player_deck, count)
    state.player_seen_from = min(_unseen(state), len(state.player_deck) - len(seen))


def arranged_in_secret(state: ContagionState) -> tuple[int, ...]:
    """The places of the Infection cards that only one player has seen."""
    if state.open_hands or state.infections_seen == []:
        return ()
    if state.infections_seen is None:  # With no note of them, any layer of one may be such a card.
        return tuple(cut for cut, above in pairwise(_cuts(state)) if above - cut == 1)
    return tuple(place for place in state.infections_seen if place < len(state.infection_deck))


def public_cuts(state: ContagionState) -> list[int]:
    """The places that bound the Infection deck's layers, for all that a spectator knows."""
    cuts = _cuts(state)
    # A card that only one player saw joins the layer beneath.
    secret = arranged_in_secret(state)
    return [cut for cut in cuts if not cut or cut not in secret] if secret else cuts


def known_layers(state: ContagionState, cuts: Sequence[int]) -> list[list[CityId]]:
    """All but the bottom layer, which is whatever lies nowhere else."""
    deck = state.infection_deck
    return [sorted(deck[start:end]) for start, end in pairwise(cuts[1:])]


def pile_sizes(state: ContagionState) -> list[int]:
    top = len(state.player_deck)
    cuts = [*(place for place in state.player_piles if place < top), top]
    return [end - start for start, end in pairwise(cuts)]


def unseen_places(state: ContagionState) -> list[int]:
    """Where the Player deck has a City or Event card that nobody has looked at."""
    return [place for place in range(_unseen(state)) if state.player_deck[place] != EPIDEMIC]


def reshuffle(state: ContagionState) -> None:
    chance, deck = state.chance, state.player_deck
    _shuffle_between(
        chance, state.infection_deck, state.infection_layers, len(state.infection_deck)
    )
    _shuffle_between(chance, deck, state.player_piles, _unseen(state))
    # Only the Epidemics belong to a pile: any other card could have been dealt into any of them.
    places = unseen_places(state)
    cards = [deck[place] for place in places]
    chance.shuffle(cards)
    for place, card in zip(places, cards, strict=True):
        deck[place] = card


def _cuts(state: ContagionState) -> list[int]:
    top = len(state.infection_deck)
    return sorted({0, *(place for place in state.infection_layers if place < top), top})


def _unseen(state: ContagionState) -> int:
    size = len(state.player_deck)
    return size if state.player_seen_from is None else min(size, state.player_seen_from)


def _shuffle_between(chance: Chance, deck: list[Card], cuts: Iterable[int], top: int) -> None:
    for start, end in pairwise(sorted({0, *(cut for cut in cuts if cut < top), top})):
        part = deck[start:end]
        chance.shuffle(part)
        deck[start:end] = part
