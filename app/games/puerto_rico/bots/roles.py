"""What each role would bring to every seat if the bot picked it now."""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean

from app.games.puerto_rico.bots.cargo import Voyage
from app.games.puerto_rico.bots.colonists import CLOSING_ROUNDS
from app.games.puerto_rico.bots.growth import Estate
from app.games.puerto_rico.bots.outlook import Outlook
from app.games.puerto_rico.components import CONSTRUCTION_HUT, FACTORY, OFFICE, QUARRY, Role, Tile
from app.games.puerto_rico.scoring import BONUSES
from app.games.puerto_rico.state import RoleCard

RIVALRY = 0.8
"""How much the rivals' mean gain counts against the bot's own."""
SOONER = 0.4
"""Tiles, colonists and buildings come anyway when a rival picks the role: the share at stake."""


def lead(outlook: Outlook, gains: Sequence[float]) -> float:
    rivals = [gain for seat, gain in enumerate(gains) if seat != outlook.seat]
    return gains[outlook.seat] - RIVALRY * fmean(rivals)


def card_worth(outlook: Outlook, card: RoleCard) -> float:
    return card.doubloons * outlook.doubloon + lead(outlook, GAINS[card.role](outlook))


def _settler(outlook: Outlook) -> list[float]:
    view = outlook.view
    gains = [0.0] * len(view.players)
    row: list[Tile] = [*view.plantations]
    for seat in outlook.clockwise():
        may_quarry = seat == outlook.seat or CONSTRUCTION_HUT in outlook.staff(seat)
        tiles: list[Tile] = [*row, QUARRY] if may_quarry and view.quarries else row
        if tiles and len(view.players[seat].island) < outlook.box.island_spaces:
            estate = Estate(outlook, seat)
            worth, tile = max((estate.tile_worth(tile), tile) for tile in set(tiles))
            gains[seat] = SOONER * worth
            if tile in row:
                row.remove(tile)
    return gains


def _mayor(outlook: Outlook) -> list[float]:
    view = outlook.view
    gains = [0.0] * len(view.players)
    each, spare = divmod(view.colonist_ship, len(view.players))
    for place, seat in enumerate(outlook.clockwise()):
        estate, staff = Estate(outlook, seat), outlook.staff(seat)
        arriving = each + (place < spare) + (place == 0 and view.colonist_supply > 0)
        vacant = estate.circles - staff
        staffed = min(1.0, (arriving + estate.player.san_juan) / max(1, vacant.total()))
        gains[seat] = SOONER * staffed * (estate.earnings - outlook.earnings(seat, staff))
        if outlook.rounds_left <= CLOSING_ROUNDS:
            unclaimed = sum(estate.bonus(post) for post in vacant if post in BONUSES)
            gains[seat] += unclaimed / (1 + outlook.rounds_left)
    return gains


def _builder(outlook: Outlook) -> list[float]:
    share = SOONER if outlook.rounds_left > 1 else 1
    gains = [
        share * max([0.0, *Estate(outlook, seat).purchases(discount=seat == outlook.seat)])
        for seat in range(len(outlook.view.players))
    ]
    if gains[outlook.seat]:
        gains[outlook.seat] += (1 - share) * outlook.doubloon
    return gains


def _craftsman(outlook: Outlook) -> list[float]:
    view = outlook.view
    gains = [0.0] * len(view.players)
    supply = dict(view.supply)
    for seat in outlook.clockwise():
        capacity = view.players[seat].capacity
        made = {good: min(count, supply[good]) for good, count in capacity.items() if supply[good]}
        for good, count in made.items():
            supply[good] -= count
            gains[seat] += count * outlook.barrel(good)
        if FACTORY in outlook.staff(seat):
            gains[seat] += outlook.box.factory_doubloons[len(made)] * outlook.doubloon
    # The extra barrel counts for little: the next player gets first call on ships and trade.
    extras = [good for good in outlook.me.production if supply[good]]
    gains[outlook.seat] += 0.3 * max(map(outlook.barrel, extras), default=0.0)
    return gains


def _trader(outlook: Outlook) -> list[float]:
    view = outlook.view
    gains = [0.0] * len(view.players)
    house = list(view.trading_house)
    for seat in outlook.clockwise():
        player, office = view.players[seat], OFFICE in outlook.staff(seat)
        goods = [good for good, n in player.goods.items() if n and (office or good not in house)]
        if goods and len(house) < outlook.box.trading_house_spaces:
            good = max(goods, key=player.sale_prices.__getitem__)
            price = player.sale_prices[good] + (seat == outlook.seat)
            gains[seat] = max(0.0, price * outlook.doubloon - outlook.barrel(good))
            if gains[seat]:
                house.append(good)
    return gains


def _captain(outlook: Outlook) -> list[float]:
    voyage = Voyage(outlook)
    held = dict(voyage.goods[outlook.seat])
    gains = voyage.sail(outlook.clockwise())
    gains[outlook.seat] += voyage.goods[outlook.seat] != held
    return gains


def _prospector(outlook: Outlook) -> list[float]:
    return [outlook.doubloon * (seat == outlook.seat) for seat in range(len(outlook.view.players))]


GAINS: Mapping[Role, Callable[[Outlook], list[float]]] = {
    Role.SETTLER: _settler,
    Role.MAYOR: _mayor,
    Role.BUILDER: _builder,
    Role.CRAFTSMAN: _craftsman,
    Role.TRADER: _trader,
    Role.CAPTAIN: _captain,
    Role.PROSPECTOR: _prospector,
}
