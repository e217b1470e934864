"""Building a view, by listing what its viewer may see."""

from collections import Counter

from msgspec.structs import asdict

from app.games.contagion.components import CityId, Colour
from app.games.contagion.rules.viewing import player_fields, shared_fields
from app.games.iberia.rules.game import IberiaGame
from app.games.iberia.state import NOWHERE
from app.games.iberia.view import Question, Teammate, View
from app.games.interface import Seat


def view_of(game: IberiaGame, seat: Seat | None) -> View:
    state = game.state
    shared = shared_fields(game, seat, from_bottom=game.season_is_good)
    if shared["step"]:
        shared["step"] = Question(**asdict(shared["step"]))
    protected = Counter[CityId]()
    for region, count in state.tokens.items():
        protected.update(dict.fromkeys(game.board.cities_of[region], count))
    return View(
        **shared,
        players=[_teammate(game, other, seat) for other in game.seats],
        researched=state.researched.copy(),
        hospitals=state.hospitals.copy(),
        rails=state.rails.copy(),
        rails_left=game.rails_left,
        tokens=state.tokens.copy(),
        tokens_left=state.tokens_left,
        tokens_reserved=game.tokens_reserved,
        prevention=state.prevention,
        prevented=list(game.prevented),
        protected=dict(protected),
        treat_costs={
            city: {Colour.RED: cost}
            for city in state.cubes
            if (cost := game.treat_cost(city, Colour.RED)) > 1
        },
        influx=state.influx,
        historical_diseases=state.historical_diseases.copy(),
        good_season=state.good_season,
        second_rail_used=state.second_rail_used,
    )


def _teammate(game: IberiaGame, seat: Seat, viewer: Seat | None) -> Teammate:
    fields = player_fields(game, seat, viewer)
    if fields["city"] == NOWHERE:
        fields["city"] = None
    return Teammate(**fields)
