"""Share knowledge: a card passes between two players in one city."""

from collections.abc import Iterable, Iterator
from functools import partial

from app.games.contagion.components import Card
from app.games.contagion.events import CardShared
from app.games.contagion.moves import GiveCard, TakeCard
from app.games.contagion.rules.consent import Consent, with_consent
from app.games.contagion.rules.game import ContagionGame, Step
from app.games.contagion.rules.turn import HandLimit
from app.games.contagion.state import Player
from app.games.decisions import Effect
from app.games.interface import Move, Seat
from app.games.words import IllegalMove


class Share(Step[ContagionGame], frozen=True):
    giver: Seat
    receiver: Seat
    card: Card

    def run(self, game: ContagionGame) -> None:
        game.state.actions_left -= 1
        hand_over(game, self.giver, self.receiver, self.card)
        game.push(HandLimit(self.receiver))


def hand_over(game: ContagionGame, giver: Seat, receiver: Seat, card: Card) -> None:
    game.part_with(giver, card)
    player = game.state.players[receiver]
    player.hand.append(card)
    if not game.state.open_hands:
        player.told.append(card)
    game.tell(CardShared(giver, receiver, card))


def teammates_here(game: ContagionGame) -> list[Seat]:
    me = game.player
    players = enumerate(game.state.players)
    return [seat for seat, other in players if other is not me and other.city == me.city]


def shareable(game: ContagionGame, giver: Player) -> Iterable[Card]:
    return (card for card in giver.hand if game.may_share(giver, card))


def share_choices(game: ContagionGame) -> Iterator[Move]:
    here = teammates_here(game)
    for seat in game.seats if game.gives_from_afar(game.player) else here:
        yield from (GiveCard(seat, card) for card in shareable(game, game.player))
        if seat in here:
            giver = game.state.players[seat]
            known = giver.hand if game.state.open_hands else giver.told
            yield from (TakeCard(seat, card) for card in known if game.may_share(giver, card))


def partner(game: ContagionGame, seat: Seat, *, anywhere: bool = False) -> Player:
    """The teammate with whom the active player means to share."""
    other = game.player_at(seat)
    if other is game.player:
        raise IllegalMove("own_seat", "Choose a player other than yourself.")
    if other.city != game.player.city and not anywhere:
        raise IllegalMove("not_together", "You must be in the same city to share a card.")
    return other


def check_shareable(game: ContagionGame, giver: Player, card: Card) -> None:
    if not game.may_share(giver, card):
        game.board.check_card(card)
        raise IllegalMove(
            "cannot_share",
            "The {card} card cannot be shared here.",
            card=game.board.terms[card],
        )


def give_card(game: ContagionGame, seat: Seat, card: Card) -> Effect:
    me = game.state.active
    partner(game, seat, anywhere=game.gives_from_afar(game.player))
    game.check_holds(me, card)
    check_shareable(game, game.player, card)

    def effect() -> None:
        game.show_card()
        with_consent(game, Consent(seat, me, "give_card", card), Share(me, seat, card))

    return effect


def take_card(game: ContagionGame, seat: Seat, card: Card) -> Effect:
    me, giver = game.state.active, partner(game, seat)
    if not game.state.open_hands and card not in giver.told:
        raise IllegalMove("hands_closed", "Hands are hidden: ask your teammate for a card.")
    check_shareable(game, giver, card)
    if card not in giver.hand:
        raise IllegalMove(
            "nothing_to_share",
            "Your teammate does not hold the {card} card.",
            card=game.board.terms[card],
        )
    return partial(with_consent, game, Consent(seat, me, "take_card", card), Share(seat, me, card))
