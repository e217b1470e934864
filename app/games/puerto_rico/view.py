"""What a seat sees. These names are public.

Only the order of the plantation deck and the other players' VP chips are hidden.
"""

import msgspec

from app.games.interface import Seat
from app.games.puerto_rico.components import CUSTOMS_HOUSE, GOODS, BuildingId, Good, Role, Tile
from app.games.puerto_rico.moves import Pass
from app.games.puerto_rico.roles.builder import price
from app.games.puerto_rico.roles.captain import Loading, load_result, warehouse_kinds
from app.games.puerto_rico.roles.craftsman import capacity, from_supply
from app.games.puerto_rico.roles.mayor import colonists_needed
from app.games.puerto_rico.roles.trader import sale_prices
from app.games.puerto_rico.rounds import ROUND_LIMIT
from app.games.puerto_rico.scoring import ScoreLine, bonuses, building_vp, score_sheet
from app.games.puerto_rico.state import Ending, Player, RoleCard, Ship, Step
from app.games.puerto_rico.table import Table


class LoadOffer(msgspec.Struct):
    good: Good
    ship: int | None
    """None for the wharf."""
    barrels: int
    vp: int


class Prompt(msgspec.Struct, omit_defaults=True):
    """The decision that the table is waiting on."""

    type: Step
    seats: list[Seat]
    """One seat, except in `place` and `store`: all who have yet to answer."""
    loads: list[LoadOffer] | None = None
    """In `load`: what each of that seat's legal loads would ship and earn."""


class Plot(msgspec.Struct):
    tile: Tile
    colonists: int


class Lot(msgspec.Struct):
    building: BuildingId
    colonists: int


class PlayerView(msgspec.Struct):
    doubloons: int
    goods: dict[Good, int]
    """Every kind, zeros included."""
    island: list[Plot]
    """In the order taken. Among tiles of one kind, the earliest are the occupied ones."""
    city: list[Lot]
    city_spaces: int
    """How many are built on."""
    san_juan: int
    colonists: int
    """All of them, San Juan included."""
    circles: int
    capacity: dict[Good, int]
    """What the colonists can make, without zeros."""
    production: dict[Good, int]
    """As much of that as the supply now holds."""
    sale_prices: dict[Good, int]
    """With markets, and with the privilege during the player's own trader phase."""
    warehouse_kinds: int
    wharf_used: bool
    vp_chips: int | None
    """None when hidden from the viewer."""
    building_vp: int
    bonuses: dict[BuildingId, int | None]
    """For each large building: 0 while empty, None if it would tell hidden chips."""
    score: int
    """The sum of the parts that the viewer can see."""


class View(msgspec.Struct):
    round: int
    round_limit: int
    governor: Seat
    picks_left: int
    """Roles still to be picked in this round."""
    role: Role | None
    picker: Seat | None
    """Who picked `role`. Both are None between phases."""
    step: Prompt | None
    """None once the game is over."""
    roles: list[RoleCard]
    players: list[PlayerView]
    plantations: list[Good]
    plantation_deck: int
    plantation_discard: list[Good]
    quarries: int
    costs: dict[BuildingId, int]
    """Before any discount, under this table's options."""
    prices: dict[BuildingId, int]
    """For the viewer: less quarries, and the privilege during their own builder phase."""
    stock: dict[BuildingId, int]
    supply: dict[Good, int]
    trading_house: list[Good]
    ships: list[Ship]
    colonist_ship: int
    colonist_supply: int
    colonists_needed: int
    """What the ship would take if it were refilled now. A smaller supply ends the game."""
    vp_left: int
    city_spaces_left: int
    """In the fullest city."""
    endings: list[Ending]
    """Those triggered so far. If there is one, this round is the last."""
    score_sheet: list[ScoreLine] | None
    """In seat order, once the game is over."""


def view_of(game: Table, viewer: Seat | None, *, all_chips: bool = False) -> View:
    box, state, phase = game.box, game.state, game.state.phase
    over = state.step is None
    players = [
        _player(game, seat, shows_chips=all_chips or over or seat == viewer)
        for seat in range(len(game.players))
    ]
    costs = {building.id: state.costs[building.id] for building in box.buildings}
    return View(
        round=state.round,
        round_limit=ROUND_LIMIT,
        governor=state.governor,
        picks_left=len(players) * game.setup.picks_each - state.picks,
        role=phase.role if phase else None,
        picker=phase.picker if phase else None,
        step=_prompt(game),
        roles=[RoleCard(c.card, c.role, c.doubloons, c.taken_by) for c in state.roles],
        players=players,
        plantations=list(state.plantations),
        plantation_deck=len(state.plantation_deck),
        plantation_discard=list(state.plantation_discard),
        quarries=state.quarries,
        costs=costs,
        prices=dict(costs)
        if viewer is None
        else {building.id: price(game, viewer, building) for building in box.buildings},
        stock={building: state.stock[building] for building in costs},
        supply={good: state.supply[good] for good in GOODS},
        trading_house=list(state.trading_house),
        ships=[Ship(ship.capacity, ship.good, ship.barrels) for ship in state.ships],
        colonist_ship=state.colonist_ship,
        colonist_supply=state.colonist_supply,
        colonists_needed=colonists_needed(game),
        vp_left=max(0, state.vp_left),
        city_spaces_left=box.city_spaces - max(player.city_spaces for player in players),
        endings=list(state.endings),
        score_sheet=score_sheet(box, state) if over else None,
    )


def _prompt(game: Table) -> Prompt | None:
    step = game.state.step
    if step is None:
        return None
    prompt = Prompt(step, game.state.asked)
    if step is Step.LOAD:
        seat = prompt.seats[0]
        moves = Loading().legal(game, seat)
        loads = [load_result(game, seat, move) for move in moves if not isinstance(move, Pass)]
        prompt.loads = [LoadOffer(load.good, load.ship, load.barrels, load.vp) for load in loads]
    return prompt


def _player(game: Table, seat: Seat, *, shows_chips: bool) -> PlayerView:
    box, player, phase = game.box, game.players[seat], game.state.phase
    chips = player.vp_chips if shows_chips else None
    extra: dict[BuildingId, int | None] = {**bonuses(box, player)}
    if not shows_chips and CUSTOMS_HOUSE in player.staff:
        extra[CUSTOMS_HOUSE] = None
    printed, made = building_vp(box, player), capacity(box, player)
    return PlayerView(
        doubloons=player.doubloons,
        goods={good: player.goods[good] for good in GOODS},
        island=_plots(player),
        city=[Lot(building, player.staff.get(building, 0)) for building in player.city],
        city_spaces=game.city_spaces(player),
        san_juan=player.san_juan,
        colonists=player.colonists,
        circles=len(player.island) + sum([box.building[each].circles for each in player.city]),
        capacity=made,
        production=from_supply(game, made),
        sale_prices=sale_prices(game, seat),
        warehouse_kinds=warehouse_kinds(player),
        wharf_used=phase is not None and seat in phase.wharves_used,
        vp_chips=chips,
        building_vp=printed,
        bonuses=extra,
        score=(chips or 0) + printed + sum(filter(None, extra.values())),
    )


def _plots(player: Player) -> list[Plot]:
    left, plots = dict(player.staff), []
    for tile in player.island:
        occupied = left.get(tile, 0) > 0
        if occupied:
            left[tile] -= 1
        plots.append(Plot(tile, int(occupied)))
    return plots
