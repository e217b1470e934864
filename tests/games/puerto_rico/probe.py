"""What the contract test needs to know about Puerto Rico."""

from collections import Counter

from app.games.puerto_rico.components import QUARRY
from app.games.puerto_rico.moves import Place, Store
from app.games.puerto_rico.staffing import circles
from tests.games.contract.table import Probe


def pieces(box, state):
    players = state.players
    barrels = Counter(state.supply) + Counter(state.trading_house)
    tiles = Counter([*state.plantation_deck, *state.plantations, *state.plantation_discard])
    tiles[QUARRY] = state.quarries
    buildings = Counter(state.stock)
    for ship in state.ships:
        barrels += {ship.good: ship.barrels}
    for player in players:
        barrels.update(player.goods)
        tiles.update(player.island)
        buildings.update(player.city)
    waiting = state.colonist_supply + state.colonist_ship
    piles = [state.quarries, state.colonist_supply, state.colonist_ship]
    return {
        "colonists": waiting + sum(player.colonists for player in players),
        "barrels": barrels,
        "tiles": tiles,
        "buildings": buildings,
        "vp chips": state.vp_left + sum(player.vp_chips for player in players),
        "no pile is overdrawn": min(*piles, *state.supply.values(), *state.stock.values()) >= 0,
        "no ship is overloaded": all(ship.barrels <= ship.capacity for ship in state.ships),
        "the trading house fits": len(state.trading_house) <= box.trading_house_spaces,
        "every board is in order": all(_in_order(box, player) for player in players),
    }


def _in_order(box, player):
    room = circles(box, player)
    return (
        min(player.doubloons, player.san_juan, *player.goods.values()) >= 0
        and len(player.island) <= box.island_spaces
        and len(set(player.city)) == len(player.city)
        and sum(box.building[building].size for building in player.city) <= box.city_spaces
        and all(0 < count <= room.get(post, 0) for post, count in player.staff.items())
    )


def disguise(state, viewer, random):
    """Shuffle the deck, and share out the other players' VP chips afresh."""
    random.shuffle(state.plantation_deck)
    others = [player for seat, player in enumerate(state.players) if seat != viewer]
    chips = sum(player.vp_chips for player in others)
    for player in others[1:]:
        player.vp_chips = random.randint(0, chips)
        chips -= player.vp_chips
    others[0].vp_chips = chips


PROBE = Probe(
    option_sets=[{}, {"swap_factory_university": True, "corn_start_penalty": True}],
    pieces=pieces,
    disguise=disguise,
    arrangements=(Place, Store),
)
