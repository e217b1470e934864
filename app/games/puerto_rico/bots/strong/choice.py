"""What the search found, as far as a hint needs to know."""

from dataclasses import dataclass

from app.games.interface import Seat
from app.games.puerto_rico.moves import PuertoRicoMove


@dataclass(frozen=True)
class Choice:
    move: PuertoRicoMove
    gains: tuple[str, ...] = ()
    """The tiles and buildings that the bot expects to get in this phase."""
    runner_up: PuertoRicoMove | None = None
    spared: Seat = 0
    """The rival whom the runner-up would have served most."""
