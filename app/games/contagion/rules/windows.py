"""When Event cards may be played, and the pause that leaves time for them."""

from collections.abc import Iterable, Sequence

from app.games.contagion.components import Card
from app.games.contagion.events import Held, Released
from app.games.contagion.moves import Continue
from app.games.contagion.rules.game import ContagionGame, DecisionStep
from app.games.contagion.view import Moment, Prompt
from app.games.decisions import Effect
from app.games.interface import Move, Seat
from app.games.words import IllegalMove


class Pause(DecisionStep[ContagionGame], frozen=True):
    """A moment before hidden cards come to light. `seat` is the active player."""

    before: Moment

    allows_events = True

    def prompt(self, game: ContagionGame, viewer: Seat | None) -> Prompt:
        return Prompt("pause", self.seat, before=self.before)

    def settled(self, game: ContagionGame) -> bool:
        if holders(game) and self.before is not Moment.INTENSIFY:
            return False
        return not self.wanted_by(game)

    def wanted_by(self, game: ContagionGame) -> tuple[Seat, ...]:
        """The seats that might play an Event now, for all that a spectator can tell."""
        said_go = self.before in (Moment.PATIENTS, Moment.DRAW) and game.state.stopped_early
        wanting = []
        for seat in game.seats:
            for card in () if said_go and seat == self.seat else possible_events(game, seat):
                if self._playable(game, seat, card):
                    wanting.append(seat)
                    break
        return tuple(wanting)

    def awaited(self, game: ContagionGame) -> Sequence[Seat]:
        return holders(game) or (self.seat,)

    def choices(self, game: ContagionGame) -> Iterable[Move]:
        return (Continue(),)

    def answer(self, game: ContagionGame, move: Move) -> Effect:
        if not isinstance(move, Continue):
            raise IllegalMove("actions_over", "Your actions are over for this turn.")
        if any(seat != self.seat for seat in holders(game)):
            raise IllegalMove("table_held", "A teammate has asked the table to wait.")
        return release(game, self.seat) if game.player.holding else lambda: None

    def _playable(self, game: ContagionGame, seat: Seat, card: Card) -> bool:
        if not game.event_allowed(card, self.before):
            return False
        try:
            game.judge_event(seat, card)
        except IllegalMove:
            return False
        return True


def events_held(game: ContagionGame, seat: Seat) -> list[Card]:
    hand, is_event = game.state.players[seat].hand, game.board.event_ids.__contains__
    return [*filter(is_event, hand), *game.face_up_events(seat)]


def possible_events(game: ContagionGame, seat: Seat) -> list[Card]:
    """The Events that a seat may hold, on public information: a pause must not betray a hand."""
    state = game.state
    if state.open_hands or not state.players[seat].hand:
        return events_held(game, seat)
    elsewhere = {*state.player_discard, *state.player_removed}
    for other in game.seats:
        if other != seat:
            elsewhere.update(game.face_up_events(other))
    return [card for card in game.board.event_ids if card not in elsewhere]


def play_event(
    game: ContagionGame, decision: DecisionStep[ContagionGame], seat: Seat, card: Card
) -> Effect:
    if card not in game.face_up_events(seat):
        game.check_holds(seat, card)
    name = game.board.terms[card]
    game.board.check_event(card)
    if not decision.allows_events:
        raise IllegalMove("no_event_now", "Events must wait until the current choice is made.")
    if not game.event_allowed(card, decision.before if isinstance(decision, Pause) else None):
        raise IllegalMove("no_event_now", "{card} cannot be played during an Epidemic.", card=name)
    start = game.judge_event(seat, card)

    def effect() -> None:
        if card in game.state.players[seat].hand:
            game.show_card()
        start()

    return effect


def holders(game: ContagionGame) -> tuple[Seat, ...]:
    return tuple([seat for seat, player in enumerate(game.state.players) if player.holding])


def hold(game: ContagionGame, seat: Seat) -> Effect:
    player = game.state.players[seat]
    if player.holding:
        raise IllegalMove("already_holding", "You have already asked the table to wait.")

    def effect() -> None:
        player.holding = True
        game.tell(Held(seat))

    return effect


def release(game: ContagionGame, seat: Seat) -> Effect:
    player = game.state.players[seat]
    if not player.holding:
        raise IllegalMove("not_holding", "You have not asked the table to wait.")

    def effect() -> None:
        player.holding = False
        game.tell(Released(seat))

    return effect
