"""The trader: one barrel each may be sold to the trading house."""

from collections.abc import Iterable
from functools import partial

from app.games.decisions import Effect
from app.games.interface import Move, Seat
from app.games.puerto_rico.components import GOODS, OFFICE, Good, Role
from app.games.puerto_rico.events import Sold, TradingHouseEmptied
from app.games.puerto_rico.moves import Pass, Sell
from app.games.puerto_rico.rules.game import PuertoRicoGame, QueuedDecision
from app.games.puerto_rico.rules.rounds import end_phase
from app.games.puerto_rico.state import Bonus, Step
from app.games.words import N_, IllegalMove


def sale_prices(game: PuertoRicoGame, seat: Seat) -> dict[Good, int]:
    player = game.players[seat]
    markets = player.enjoys("small_market") + 2 * player.enjoys("large_market")
    bonus = markets + game.privileged(seat, Role.TRADER)
    return {good.id: good.price + bonus for good in game.box.goods}


class Selling(QueuedDecision):
    reminder = N_("The trader is in play: sell a barrel, or pass.")

    def offers(self, game: PuertoRicoGame, seat: Seat) -> Iterable[Move]:
        goods = game.players[seat].goods
        return *(Sell(good) for good in reversed(GOODS) if goods[good]), Pass()

    def bonuses(self, game: PuertoRicoGame, seat: Seat) -> dict[Bonus, bool]:
        player = game.players[seat]
        return {
            "trader": game.privileged(seat, Role.TRADER),
            "small_market": player.enjoys("small_market"),
            "large_market": player.enjoys("large_market"),
        }

    def judge(self, game: PuertoRicoGame, seat: Seat, move: Move) -> Effect:
        if isinstance(move, Pass):
            return partial(game.tell_pass, seat, Step.SELL)
        if not isinstance(move, Sell):
            raise self.off_topic()
        player, house = game.players[seat], game.state.trading_house
        game.check_barrel(player, move.good)
        if len(house) >= game.box.trading_house_spaces:
            raise IllegalMove("house_full", "The trading house is full.")
        if move.good in house and OFFICE not in player.staff:
            raise IllegalMove(
                "kind_in_house",
                "The trading house already holds that kind. You would need an occupied office.",
            )
        return partial(self._sell, game, seat, move)

    def _sell(self, game: PuertoRicoGame, seat: Seat, move: Sell) -> None:
        player, doubloons = game.players[seat], sale_prices(game, seat)[move.good]
        player.goods[move.good] -= 1
        player.doubloons += doubloons
        game.state.trading_house.append(move.good)
        game.tell(Sold(seat, move.good, doubloons))

    def finish(self, game: PuertoRicoGame) -> None:
        state = game.state
        if len(state.trading_house) >= game.box.trading_house_spaces:
            game.tell(TradingHouseEmptied(tuple(state.trading_house)))
            for good in state.trading_house:
                state.supply[good] += 1
            state.trading_house = []
        end_phase(game)
