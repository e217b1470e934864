"""Setting the table."""

from app.games.chance import Chance
from app.games.puerto_rico.components import CORN, GOODS, Box, BuildingId, Good, Role, Setup
from app.games.puerto_rico.options import Options
from app.games.puerto_rico.rules.game import PuertoRicoGame
from app.games.puerto_rico.rules.roles.settler import reveal_plantations
from app.games.puerto_rico.rules.rounds import begin_round
from app.games.puerto_rico.state import Player, RoleCard, Ship, State

DUEL = 2
"""Two players leave some pieces in the box."""


def first_state(box: Box, seats: int, options: Options, chance: Chance) -> State:
    setup = box.setup[seats]
    governor = chance.pick("governor", range(seats))
    deck = [good for good, count in plantations_for(box, seats).items() for _ in range(count)]
    players = []
    for seat in range(seats):
        tile = setup.starting_plantations[(seat - governor) % seats]
        deck.remove(tile)
        penalty = box.corn_start_penalty if options.corn_start_penalty and tile == CORN else 0
        players.append(Player(setup.doubloons - penalty, [tile], dict.fromkeys(GOODS, 0)))
    chance.shuffle(deck)

    costs = {building.id: building.cost for building in box.buildings}
    return State(
        chance=chance,
        players=players,
        governor=governor,
        roles=role_cards(setup),
        costs=costs | box.swapped_costs if options.swap_factory_university else costs,
        stock=buildings_for(box, seats),
        supply=barrels_for(box, seats),
        ships=[Ship(capacity) for capacity in setup.cargo_ships],
        quarries=setup.quarries,
        colonist_supply=setup.colonist_supply,
        colonist_ship=setup.colonist_ship,
        vp_left=setup.vp_chips,
        plantation_deck=deck,
        optional_bonuses=options.optional_bonuses,
    )


def begin(game: PuertoRicoGame) -> None:
    reveal_plantations(game)
    begin_round(game)


def plantations_for(box: Box, seats: int) -> dict[Good, int]:
    duel = seats == DUEL
    return {g.id: g.plantation_tiles_2p if duel else g.plantation_tiles for g in box.goods}


def barrels_for(box: Box, seats: int) -> dict[Good, int]:
    return {good.id: good.barrels_2p if seats == DUEL else good.barrels for good in box.goods}


def buildings_for(box: Box, seats: int) -> dict[BuildingId, int]:
    return {each.id: each.copies_2p if seats == DUEL else each.copies for each in box.buildings}


def role_cards(setup: Setup) -> list[RoleCard]:
    prospectors = ("prospector", "prospector_2")[: setup.prospectors]
    return [
        *(RoleCard(role.value, role) for role in Role if role is not Role.PROSPECTOR),
        *(RoleCard(card, Role.PROSPECTOR) for card in prospectors),
    ]
