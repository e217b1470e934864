"""Answering teammates, and asking for a card that cannot be seen."""

from collections.abc import Sequence

from app.games.advice import Advice, Who, say
from app.games.contagion.bots.tactics import may_hold
from app.games.contagion.components import Card
from app.games.contagion.moves import Accept, ChooseCard, Decline
from app.games.contagion.view import Prompt
from app.games.interface import Move
from app.games.pandemic.bots.strong.nodes import SearchRoot
from app.games.pandemic.components import Role
from app.games.pandemic.moves import AskCard

NEARLY = 2
"""A player who lacks no more cards than this keeps them from a teammate who is further off."""
WORTH_ASKING = 3


def answer(root: SearchRoot, prompt: Prompt, legal: Sequence[Move]) -> Advice[Move]:
    """A teammate may have a plan that the bot cannot see, so it declines only a plain loss."""
    asker = prompt.asker or 0
    if prompt.request == "ask_card":
        cards = [move.card for move in legal if isinstance(move, ChooseCard)]
        if spare := [card for card in cards if _can_spare(root, card, asker)]:
            # The asker can only have had this city's card in mind, or else one of use to somebody.
            here = root.view.players[root.seat].city
            card = max(spare, key=lambda c: (c == here, _lacking(root, root.seat, c) or 0))
            name = root.world.terms[card]
            reason = say("Give {card} to {player}: you can spare it.", card=name, player=Who(asker))
            return Advice(ChooseCard(card), reason)
    elif prompt.request != "take_card" or _can_spare(root, prompt.card or "", asker):
        return Advice(Accept(), say("Agree: {player} has a plan.", player=Who(asker)))
    return Advice(Decline(), say("Decline: you have no card to spare."))


def blind_request(root: SearchRoot, legal: Sequence[Move]) -> Advice[Move] | None:
    """With closed hands, ask for this city's card when it would help. A no costs nothing."""
    view, me = root.view, root.view.players[root.seat]
    unseen = me.city not in (me.hand or ()) and me.city not in view.player_discard
    if unseen and 0 < (_lacking(root, root.seat, me.city) or 0) <= WORTH_ASKING:
        for other in root.willing:
            # The Researcher cannot be asked for one card rather than another.
            askable = AskCard(other) in legal and root.roles[other] != Role.RESEARCHER
            if askable and may_hold(view.players, other, me.city):
                player, card = Who(other), root.world.terms[me.city]
                reason = say("Ask {player}, who may hold {card}.", player=player, card=card)
                return Advice(AskCard(other), reason)
    return None


def _can_spare(root: SearchRoot, card: Card, asker: int) -> bool:
    mine = _lacking(root, root.seat, card)
    if mine is None or not 0 <= mine <= NEARLY or not root.turns[root.seat]:
        return True
    # With the card, the asker must be as near to the cure as this seat is now.
    return root.view.open_hands and (_lacking(root, asker, card) or 0) - 1 <= mine


def _lacking(root: SearchRoot, seat: int, card: Card) -> int | None:
    """How many cards of this one's colour a seat lacks for the cure. None once it is found."""
    colour = root.world_map.colour[root.world_map.number[card]]
    if root.node.cured >> colour & 1:
        return None
    held = root.node.hands[seat] & root.world_map.suits[colour]
    return root.view.players[seat].cards_to_cure - held.bit_count()
