"""The prospector: a doubloon for the picker, and nothing for anyone else."""

from app.games.puerto_rico.events import Declined, Prospected
from app.games.puerto_rico.rules.game import PuertoRicoGame


def prospect(game: PuertoRicoGame, *, privilege: bool) -> None:
    seat = game.phase.picker
    if privilege:
        game.players[seat].doubloons += 1
        game.tell(Prospected(seat, 1))
    else:
        game.tell(Declined(seat, "prospector"))
