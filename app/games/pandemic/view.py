"""What a seat sees of a game of Pandemic. These names are public."""

from collections.abc import Sequence

from app.games.contagion.board import Card, CityId, Colour
from app.games.contagion.view import PlayerView, TableView
from app.games.pandemic.board import Disease


class Teammate(PlayerView):
    stored_event: Card | None
    cards_to_cure: int


class View(TableView):
    players: list[Teammate]
    diseases: dict[Colour, Disease]
    stations: list[CityId]
    protected: dict[CityId, Sequence[Colour]]
    quiet_night: bool
    operations_flight_used: bool
