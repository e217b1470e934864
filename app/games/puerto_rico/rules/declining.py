"""Going without a discount or a bonus, at a table whose options allow it.

Declining is a move of its own, made just before the one that the bonus would apply to. The seat is
then asked again, and sees its new prices.
"""

from functools import partial

from app.games.decisions import Effect
from app.games.interface import Seat
from app.games.puerto_rico.events import Declined
from app.games.puerto_rico.moves import Decline, Pass
from app.games.puerto_rico.rules.game import PuertoRicoGame, QueuedDecision
from app.games.puerto_rico.state import Bonus
from app.games.words import IllegalMove


def declinable(game: PuertoRicoGame, decision: QueuedDecision, seat: Seat) -> list[Bonus]:
    """Nothing for a seat that can only pass, which would otherwise be asked for no purpose."""
    bonuses = [bonus for bonus, applies in decision.bonuses(game, seat).items() if applies]
    return bonuses if bonuses and _can_act(game, decision, seat) else []


def judge_decline(
    game: PuertoRicoGame, decision: QueuedDecision, seat: Seat, move: Decline
) -> Effect:
    game.check_declining()
    if move.bonus not in declinable(game, decision, seat):
        raise IllegalMove("nothing_to_decline", "You have no such bonus to decline now.")
    return partial(_decline, game, seat, move.bonus)


def _decline(game: PuertoRicoGame, seat: Seat, bonus: Bonus) -> None:
    game.players[seat].declined.append(bonus)
    game.tell(Declined(seat, bonus))
    game.state.queue.insert(0, seat)


def _can_act(game: PuertoRicoGame, decision: QueuedDecision, seat: Seat) -> bool:
    for move in decision.offers(game, seat):
        try:
            decision.judge(game, seat, move)
        except IllegalMove:
            continue
        if not isinstance(move, Pass):
            return True
    return False
