"""The builder: one building each, a doubloon cheaper for the picker."""

from collections.abc import Iterator
from functools import partial

from app.games.decisions import Effect
from app.games.interface import Move, Seat
from app.games.puerto_rico.components import QUARRY, UNIVERSITY, Building, Role
from app.games.puerto_rico.events import Built
from app.games.puerto_rico.moves import Build, Pass
from app.games.puerto_rico.rules.game import PuertoRicoGame, QueuedDecision
from app.games.puerto_rico.rules.rounds import end_phase
from app.games.puerto_rico.state import Bonus, Ending, Step
from app.games.words import N_, IllegalMove


def price(game: PuertoRicoGame, seat: Seat, building: Building) -> int:
    player = game.players[seat]
    quarries = min(player.staff[QUARRY], building.quarry_column) if player.enjoys("quarry") else 0
    return max(0, game.state.costs[building.id] - quarries - game.privileged(seat, Role.BUILDER))


class Buying(QueuedDecision):
    reminder = N_("The builder is in play: buy a building, or pass.")

    def offers(self, game: PuertoRicoGame, seat: Seat) -> Iterator[Move]:
        player = game.players[seat]
        university = UNIVERSITY in player.staff
        for building in game.box.buildings:
            if price(game, seat, building) <= player.doubloons:
                if university:
                    yield Build(building.id, university=True)
                yield Build(building.id)
        yield Pass()

    def bonuses(self, game: PuertoRicoGame, seat: Seat) -> dict[Bonus, bool]:
        return {
            "builder": game.privileged(seat, Role.BUILDER),
            "quarry": game.players[seat].enjoys("quarry"),
        }

    def judge(self, game: PuertoRicoGame, seat: Seat, move: Move) -> Effect:
        if isinstance(move, Pass):
            return partial(game.tell_pass, seat, Step.BUILD)
        if not isinstance(move, Build):
            raise self.off_topic()
        player, building = game.players[seat], game.box.building.get(move.building)
        if building is None:
            raise IllegalMove("unknown_building", "There is no such building.")
        if building.id in player.city:
            raise IllegalMove("already_owned", "You already own that building.")
        if not game.state.stock[building.id]:
            raise IllegalMove("out_of_stock", "That building is sold out.")
        if game.city_spaces(player) + building.size > game.box.city_spaces:
            raise IllegalMove("no_room", "Your city has no room for that building.")
        if (cost := price(game, seat, building)) > player.doubloons:
            raise IllegalMove(
                "too_dear",
                "That building costs you {price} and you have {doubloons}: you are {short} short.",
                price=cost,
                doubloons=player.doubloons,
                short=cost - player.doubloons,
            )
        if move.university:
            game.check_newcomer(player, UNIVERSITY)
        return partial(self._build, game, seat, move, cost)

    def _build(self, game: PuertoRicoGame, seat: Seat, move: Build, paid: int) -> None:
        player = game.players[seat]
        player.doubloons -= paid
        game.state.stock[move.building] -= 1
        player.city.append(move.building)
        colonist = game.bring_newcomer(player, move.building) if move.university else None
        game.tell(Built(seat, move.building, paid, colonist))
        if game.city_spaces(player) == game.box.city_spaces:
            game.trigger_end(Ending.CITY, seat)

    def finish(self, game: PuertoRicoGame) -> None:
        end_phase(game)
