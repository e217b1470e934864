"""Counting Puerto Rico's pieces."""

from collections import Counter

from app.games.census import (
    MOST,
    check_count,
    check_counts,
    check_distinct,
    check_fields,
    check_known,
    check_next_step,
    check_range,
)
from app.games.puerto_rico.components import GOODS, QUARRY, Box
from app.games.puerto_rico.rules.setup import (
    barrels_for,
    buildings_for,
    plantations_for,
    role_cards,
)
from app.games.puerto_rico.rules.staffing import circles
from app.games.puerto_rico.state import Player, State, Step


def check_pieces(box: Box, state: State) -> None:
    players, seats = state.players, len(state.players)
    check_range("players", seats, max(box.setup), min(box.setup))
    check_fields(state, seat=range(seats), building=box.building, balance=range(-MOST, MOST))
    setup = box.setup[seats]
    check_count("supply", len(state.supply), len(GOODS))
    check_count("stock", len(state.stock), len(box.buildings))
    check_count("costs", len(state.costs), len(box.buildings))
    check_range("trading_house", len(state.trading_house), box.trading_house_spaces)
    check_range("picks", state.picks, seats * setup.picks_each)
    check_counts(
        "roles",
        Counter(f"{card.role}/{card.card}" for card in state.roles),
        {f"{card.role}/{card.card}": 1 for card in role_cards(setup)},
    )
    check_distinct("queue", state.queue)
    check_next_step(state.step is None or bool(state.queue))
    check_next_step(state.step in (None, Step.PICK_ROLE) or state.phase is not None)
    check_next_step(state.optional_bonuses or state.step is not Step.WELCOME)
    for seat, player in enumerate(players):
        check_distinct("players/declined", player.declined)
        check_next_step(not player.declined or (state.optional_bonuses and seat in state.asked))

    check_counts("ships", Counter(s.capacity for s in state.ships), Counter(setup.cargo_ships))
    barrels, buildings = state.supply.copy(), state.stock.copy()
    tiles = Counter[str](state.plantation_deck + state.plantations + state.plantation_discard)
    tiles[QUARRY] = state.quarries
    for good in state.trading_house:
        barrels[good] += 1
    for ship in state.ships:
        check_range("ships/barrels", ship.barrels, ship.capacity if ship.good else 0)
        if ship.good:
            barrels[ship.good] += ship.barrels
    for player in players:
        _check_board(box, player)
        tiles.update(player.island)
        for good, count in player.goods.items():
            barrels[good] += count
        for building in player.city:
            buildings[building] += 1
    check_counts("barrels", barrels, barrels_for(box, seats))
    check_counts("tiles", tiles, {**plantations_for(box, seats), QUARRY: setup.quarries})
    check_counts("buildings", buildings, buildings_for(box, seats))

    colonists = state.colonist_supply + state.colonist_ship + sum(p.colonists for p in players)
    check_count("colonists", colonists, setup.colonist_supply + setup.colonist_ship)
    check_count("vp_chips", state.vp_left + sum(p.vp_chips for p in players), setup.vp_chips)


def _check_board(box: Box, player: Player) -> None:
    check_count("players/goods", len(player.goods), len(GOODS))
    check_range("players/island", len(player.island), box.island_spaces)
    check_distinct("players/city", player.city)
    built_on = sum(box.building[building].size for building in player.city)
    check_range("players/city", built_on, box.city_spaces)
    room = circles(box, player)
    for post, count in player.staff.items():
        check_known("players/staff", post, room)
        check_range("players/staff", count, room[post], 1)
