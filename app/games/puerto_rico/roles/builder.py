"""The builder: one building each, a doubloon cheaper for the picker."""

from collections.abc import Iterator

from app.games.interface import Seat
from app.games.puerto_rico.components import QUARRY, UNIVERSITY, Building, Role
from app.games.puerto_rico.events import Built
from app.games.puerto_rico.moves import Build, Pass
from app.games.puerto_rico.rounds import end_phase
from app.games.puerto_rico.state import Ending, Step
from app.games.puerto_rico.table import Decision, Table
from app.games.words import N_, IllegalMove

Answer = Build | Pass


def price(game: Table, seat: Seat, building: Building) -> int:
    quarries = min(game.players[seat].staff.get(QUARRY, 0), building.quarry_column)
    return max(0, game.state.costs[building.id] - quarries - game.privileged(seat, Role.BUILDER))


class Buying(Decision[Answer]):
    answers = (Build, Pass)
    reminder = N_("The builder is in play: buy a building, or pass.")

    def candidates(self, game: Table, seat: Seat) -> Iterator[Answer]:
        university = UNIVERSITY in game.players[seat].staff
        for building in game.box.buildings:
            if university:
                yield Build(building.id, university=True)
            yield Build(building.id)
        yield Pass()

    def refusal(self, game: Table, seat: Seat, move: Answer) -> IllegalMove | None:
        if isinstance(move, Pass):
            return None
        player, building = game.players[seat], game.box.building.get(move.building)
        if building is None:
            return IllegalMove("unknown_building", "There is no such building.")
        if building.id in player.city:
            return IllegalMove("already_owned", "You already own that building.")
        if not game.state.stock[building.id]:
            return IllegalMove("out_of_stock", "That building is sold out.")
        if game.city_spaces(player) + building.size > game.box.city_spaces:
            return IllegalMove("no_room", "Your city has no room for that building.")
        if (cost := price(game, seat, building)) > player.doubloons:
            return IllegalMove(
                "too_dear",
                "That building costs you {price} and you have {doubloons}: you are {short} short.",
                price=cost,
                doubloons=player.doubloons,
                short=cost - player.doubloons,
            )
        return game.newcomer_refusal(player, UNIVERSITY) if move.university else None

    def apply(self, game: Table, seat: Seat, move: Answer) -> None:
        if isinstance(move, Pass):
            game.tell_pass(seat, Step.BUILD)
            return
        player = game.players[seat]
        paid = price(game, seat, game.box.building[move.building])
        player.doubloons -= paid
        game.state.stock[move.building] -= 1
        player.city.append(move.building)
        colonist = game.bring_newcomer(player, move.building) if move.university else None
        game.tell(Built(seat, move.building, paid, colonist))
        if game.city_spaces(player) == game.box.city_spaces:
            game.trigger_end(Ending.CITY, seat)

    def finish(self, game: Table) -> None:
        end_phase(game)
