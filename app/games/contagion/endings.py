"""Why a team has lost, in a sentence for those who do not have the board before them."""

from app.games.contagion.events import Ending
from app.games.words import N_

DEFEATS: dict[str, str] = {
    Ending.OUTBREAKS: N_("There were too many outbreaks."),
    Ending.CUBES: N_("A disease spread too far, and its cubes ran out."),
    Ending.CARDS: N_("The Player deck ran out."),
}
