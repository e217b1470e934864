"""Pandemic's table options."""

from typing import Annotated

from app.games.contagion.options import ContagionOptions
from app.games.options import Choice
from app.games.words import N_


class Options(ContagionOptions, frozen=True):
    hands: Annotated[
        str,
        Choice(
            N_("Hands"),
            {
                "by_difficulty": N_("Open in the introductory game only"),
                "open": N_("Open to everyone"),
                "closed": N_("Hidden from other players"),
            },
        ),
    ] = "by_difficulty"

    @property
    def open_hands(self) -> bool:
        return self.epidemics == 4 if self.hands == "by_difficulty" else self.hands == "open"
