"""The prospector: a doubloon for the picker, and nothing for anyone else."""

from app.games.puerto_rico.events import Prospected
from app.games.puerto_rico.table import Table


def prospect(game: Table) -> None:
    seat = game.phase.picker
    game.players[seat].doubloons += 1
    game.tell(Prospected(seat, 1))
