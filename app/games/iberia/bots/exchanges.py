"""The Events that pass cards between distant players."""

from collections.abc import Iterator
from itertools import permutations
from operator import attrgetter
from typing import NamedTuple

from app.games.contagion.board import Card
from app.games.contagion.moves import Cancel, ChooseCard, ChoosePawn
from app.games.contagion.tactics import EVENT_CARD
from app.games.iberia.bots.outlook import Outlook
from app.games.interface import Move, Seat


class Exchange(NamedTuple):
    gain: float
    cards: tuple[Card, ...]
    receiver: Seat
    """Who gets the first card."""


def letters(outlook: Outlook) -> Iterator[Exchange]:
    """Mail Correspondence: one City card for another of a different colour."""
    colour_of, gain = outlook.board.colour_of, outlook.sets.gain
    for one, other in _pairs(outlook):
        returns = {card: gain(other, one, card) for card in _city_cards(outlook, other)}
        for sent in _city_cards(outlook, one):
            outward = gain(one, other, sent)
            for card, back in returns.items():
                if colour_of[card] is not colour_of[sent]:
                    yield Exchange(outward + back, (sent, card), other)


def telegrams(outlook: Outlook) -> Iterator[Exchange]:
    """Telegraph Message: one or two cards of a colour."""
    colour_of = outlook.board.colour_of
    for giver, receiver in _pairs(outlook):
        held = _city_cards(outlook, giver)
        room = outlook.board.hand_limit - outlook.players[receiver].hand_size
        for card in held:
            alike = [c for c in held if c != card and colour_of[c] is colour_of[card]]
            for cards in [(card,), *((card, second) for second in alike[:1])]:
                gain = outlook.sets.change(card, {giver: -len(cards), receiver: len(cards)})
                overflow = max(0, len(cards) - room)
                yield Exchange(gain - overflow * EVENT_CARD / 2, cards, receiver)


def next_choice(exchanges: Iterator[Exchange], chosen: tuple[Card, ...]) -> Move:
    """Carry on with the best exchange that starts with the cards already chosen."""
    fitting = (exchange for exchange in exchanges if exchange.cards[: len(chosen)] == chosen)
    best = max(fitting, key=attrgetter("gain"), default=None)
    if best is None or best.gain <= 0:
        return Cancel()
    if best.cards == chosen:
        return ChoosePawn(best.receiver)
    return ChooseCard(best.cards[len(chosen)])


def _pairs(outlook: Outlook) -> Iterator[tuple[Seat, Seat]]:
    return permutations((outlook.seat, *outlook.willing), 2)


def _city_cards(outlook: Outlook, seat: Seat) -> list[Card]:
    return list(filter(outlook.board.is_city, outlook.players[seat].hand or ()))
