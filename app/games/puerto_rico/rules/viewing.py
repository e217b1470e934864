"""Building a view, by listing what its viewer may see."""

from app.games.interface import Seat
from app.games.puerto_rico.components import CUSTOMS_HOUSE, GOODS, BuildingId
from app.games.puerto_rico.moves import Load, UseWharf
from app.games.puerto_rico.rules.game import PuertoRicoGame
from app.games.puerto_rico.rules.roles.builder import price
from app.games.puerto_rico.rules.roles.captain import load_result, warehouse_kinds
from app.games.puerto_rico.rules.roles.craftsman import capacity, from_supply
from app.games.puerto_rico.rules.roles.mayor import colonists_needed
from app.games.puerto_rico.rules.roles.trader import sale_prices
from app.games.puerto_rico.rules.rounds import ROUND_LIMIT
from app.games.puerto_rico.rules.scoring import bonuses, building_vp, score_sheet
from app.games.puerto_rico.state import Player, RoleCard, Ship, Step
from app.games.puerto_rico.view import LoadOffer, Lot, PlayerView, Plot, Prompt, View


def view_of(game: PuertoRicoGame, viewer: Seat | None, *, all_chips: bool = False) -> View:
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
        step=prompt_of(game),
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


def prompt_of(game: PuertoRicoGame) -> Prompt | None:
    step = game.state.step
    if step is None:
        return None
    prompt = Prompt(step, game.state.asked)
    if step is Step.LOAD:
        seat = prompt.seats[0]
        moves = game.legal_moves(seat)
        loads = [
            load_result(game, seat, move) for move in moves if isinstance(move, Load | UseWharf)
        ]
        prompt.loads = [LoadOffer(load.good, load.ship, load.barrels, load.vp) for load in loads]
    return prompt


def _player(game: PuertoRicoGame, seat: Seat, *, shows_chips: bool) -> PlayerView:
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
