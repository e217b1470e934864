"""Answering a teammate's request."""

from collections.abc import Sequence

from app.games.advice import Advice, Who, say
from app.games.contagion.bots.strong.choices import Choices
from app.games.contagion.bots.strong.evaluate import PLAINLY_WORSE
from app.games.contagion.bots.strong.nodes import Plan
from app.games.contagion.bots.strong.playbook import AnyPlaybook
from app.games.contagion.components import Card
from app.games.contagion.moves import Accept, ChooseCard, Decline
from app.games.contagion.view import Prompt
from app.games.interface import Move, Seat

COSTLY = ("ask_card", "take_card", "send_cards", "swap_cards")
"""The requests that take a card from the seat that is asked."""


def agreement(prompt: Prompt) -> Advice[Move]:
    return Advice(Accept(), say("Agree: {player} has a plan.", player=Who(prompt.asker or 0)))


def answer(choices: Choices) -> Advice[Move]:
    """A teammate may have a plan that the bot cannot see, so it declines only a plain loss."""
    book, prompt = choices.playbook, choices.prompt
    other: Seat = prompt.asker if prompt.pawn is None else prompt.pawn

    def worth(cards: Sequence[Card]) -> float:
        moving = book.atlas.mask(cards)
        node = book.passed(book.root, book.seat, other, moving)
        given = moving & book.root.hands[book.seat]
        # The rest of the turn may make good use of the cards, but must not just hand them back.
        left = max(0, choices.root.actions_left - (prompt.by is None and bool(cards)))
        plans = choices.search([Plan((), node, left)])
        return next(plan.worth for plan in plans if not plan.node.hands[book.seat] & given)

    offers: dict[Move, Sequence[Card]] = {Accept(): prompt.cards or [prompt.card]}
    if prompt.request == "ask_card":
        offers = {move: [move.card] for move in choices.legal if isinstance(move, ChooseCard)}
    if not offers:
        return Advice(Decline(), say("Decline: you have no card to spare."))
    worths = {move: worth(cards) for move, cards in offers.items()}
    move = max(worths, key=worths.__getitem__)
    card = book.board.terms[offers[move][0]]
    leeway = 0 if _breaks_a_set(book, offers[move]) else PLAINLY_WORSE
    if worths[move] < worth(()) - leeway:
        return Advice(Decline(), say("Decline: {card} is of more use in your hand.", card=card))
    return Advice(
        move, say("Give {card} to {player}: you can spare it.", card=card, player=Who(other))
    )


def _breaks_a_set(book: AnyPlaybook, cards: Sequence[Card]) -> bool:
    hand, size = book.root.hands[book.seat], book.traits[book.seat].set_size
    rest = hand & ~book.atlas.mask(cards)
    wanted = (
        suit for colour, suit in enumerate(book.atlas.suits) if not book.root.cured >> colour & 1
    )
    return any((rest & suit).bit_count() < size <= (hand & suit).bit_count() for suit in wanted)
