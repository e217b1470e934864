"""The trader: one barrel each may be sold to the trading house."""

from collections.abc import Iterable

from app.games.interface import Seat
from app.games.puerto_rico.components import GOODS, LARGE_MARKET, OFFICE, SMALL_MARKET, Good, Role
from app.games.puerto_rico.events import Sold, TradingHouseEmptied
from app.games.puerto_rico.moves import Pass, Sell
from app.games.puerto_rico.rounds import end_phase
from app.games.puerto_rico.state import Step
from app.games.puerto_rico.table import Decision, Table
from app.games.words import N_, IllegalMove

Answer = Sell | Pass


def sale_prices(game: Table, seat: Seat) -> dict[Good, int]:
    staff = game.players[seat].staff
    markets = (SMALL_MARKET in staff) + 2 * (LARGE_MARKET in staff)
    bonus = markets + game.privileged(seat, Role.TRADER)
    return {good.id: good.price + bonus for good in game.box.goods}


class Selling(Decision[Answer]):
    answers = (Sell, Pass)
    reminder = N_("The trader is in play: sell a barrel, or pass.")

    def candidates(self, game: Table, seat: Seat) -> Iterable[Answer]:
        return *map(Sell, reversed(GOODS)), Pass()

    def refusal(self, game: Table, seat: Seat, move: Answer) -> IllegalMove | None:
        if isinstance(move, Pass):
            return None
        player, house = game.players[seat], game.state.trading_house
        if not player.goods[move.good]:
            return game.no_barrel(move.good)
        if len(house) >= game.box.trading_house_spaces:
            return IllegalMove("house_full", "The trading house is full.")
        if move.good in house and OFFICE not in player.staff:
            return IllegalMove(
                "kind_in_house",
                "The trading house already holds that kind. You would need an occupied office.",
            )
        return None

    def apply(self, game: Table, seat: Seat, move: Answer) -> None:
        if isinstance(move, Pass):
            game.tell_pass(seat, Step.SELL)
            return
        player, doubloons = game.players[seat], sale_prices(game, seat)[move.good]
        player.goods[move.good] -= 1
        player.doubloons += doubloons
        game.state.trading_house.append(move.good)
        game.tell(Sold(seat, move.good, doubloons))

    def finish(self, game: Table) -> None:
        state = game.state
        if len(state.trading_house) >= game.box.trading_house_spaces:
            game.tell(TradingHouseEmptied(tuple(state.trading_house)))
            for good in state.trading_house:
                state.supply[good] += 1
            state.trading_house = []
        end_phase(game)
