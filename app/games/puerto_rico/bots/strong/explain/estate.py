"""Reasons to take a tile, buy a building or arrange the colonists."""

from collections.abc import Iterator

from app.games.advice import Saying, Who, say
from app.games.puerto_rico import components as ids
from app.games.puerto_rico.bots.basic.assessment import Assessment
from app.games.puerto_rico.bots.strong.explain.barrels import yet_to_act
from app.games.puerto_rico.components import CORN, QUARRY, Building, Good, Tile
from app.games.puerto_rico.moves import Build, Place, PuertoRicoMove
from app.games.puerto_rico.rules.scoring import BONUSES
from app.games.puerto_rico.state import Player

MARKETS = {ids.SMALL_MARKET: 1, ids.LARGE_MARKET: 2}


def hacienda(assessment: Assessment) -> Saying:
    land = _land(assessment)
    return say("Draw with your hacienda: your island has {count} free spaces.", count=land)


def settle(assessment: Assessment, tile: Tile) -> Saying:
    term, owned = assessment.box.term[tile], assessment.circles(assessment.seat)[tile]
    if tile == "quarry":
        if not owned:
            return say("Take a quarry: you have none to make buildings cheaper.")
    elif _idle_plant(assessment, assessment.seat, tile):
        return say("Take {good}: your plant has room for it.", good=term)
    elif saying := next(_rivalries(assessment, tile), None):
        return saying
    elif not owned:
        return say("Take {good}: it is a crop that you lack.", good=term)
    return say("Take {tile}: your island will have {count} such tiles.", tile=term, count=owned + 1)


def _rivalries(assessment: Assessment, good: Good) -> Iterator[Saying]:
    term = assessment.box.term[good]
    for rival in yet_to_act(assessment):
        if assessment.view.plantations.count(good) == 1 and _idle_plant(assessment, rival, good):
            yield say(
                "Take {good}: {player} has a plant waiting for it.", good=term, player=Who(rival)
            )
    if not any(assessment.circles(rival)[good] for rival in assessment.clockwise()[1:]):
        yield say("Take {good}: no rival grows it.", good=term)


def _idle_plant(assessment: Assessment, seat: int, good: Good) -> bool:
    circles = assessment.circles(seat)
    return assessment.plant_circles(circles, good) > circles[good]


def welcome(assessment: Assessment, count: int) -> Saying:
    colonists = assessment.me.colonists + count
    return say("Take your whole share: it brings your colonists to {count}.", count=colonists)


def place(assessment: Assessment, move: Place) -> Saying:
    term, before = assessment.box.term, assessment.staff(assessment.seat)
    for name in move.city:
        if name in BONUSES and name not in before:
            points = _bonus(assessment, name)
            return say(
                "Staff {building}: its bonus is {points} VP.", building=term[name], points=points
            )
    made = assessment.output(dict([*move.island.items(), *move.city.items()]))
    if (count := sum(made.values())) > 1:
        return say(
            "Place them like this: you can then make {count} barrels a harvest.", count=count
        )
    if made:
        return say("Place them like this: you can then make {good}.", good=term[next(iter(made))])
    if move.island.get(QUARRY):
        return say("Place them like this: a worked quarry makes your next building cheaper.")
    for name in move.city:
        if not assessment.box.building[name].good:
            return say("Place them like this: {building} is then at work.", building=term[name])
    return say("Place them like this: they cannot make a barrel yet.")


def build(assessment: Assessment, name: str) -> Saying:
    building, term = assessment.box.building[name], assessment.box.term[name]
    if _fills_city(assessment, building):
        return say("Buy {building}: it fills your city and ends the game.", building=term)
    if name in BONUSES:
        points = building.vp + _bonus(assessment, name)
        return say(
            "Buy {building}: occupied, it is worth {points} VP.", building=term, points=points
        )
    if not assessment.view.endings and (use := next(_uses(assessment, building), None)):
        return use
    return say(
        "Buy {building}: it scores {points} VP, and costs you {price}.",
        building=term,
        points=building.vp,
        price=assessment.view.prices[name],
    )


def _uses(assessment: Assessment, building: Building) -> Iterator[Saying]:
    """What the seat's estate would give a building to do."""
    box, name, term = assessment.box, building.id, assessment.box.term[building.id]
    circles = assessment.circles(assessment.seat)
    crops = assessment.output(circles)
    if good := building.good:
        if circles[good] > assessment.plant_circles(circles, good):
            yield say("Buy {building}: you have a plantation to supply it.", building=term)
        if good in assessment.view.plantations and _land(assessment):
            yield say("Buy {building}: a plantation for it is on offer.", building=term)
    elif name == ids.FACTORY and (pay := box.factory_doubloons[len(crops)]):
        yield say(
            "Buy {building}: your crops can earn {count} a harvest.", building=term, count=pay
        )
    elif name == ids.HARBOR and len(crops) > 1:
        yield say(
            "Buy {building}: you have {count} crops to load.", building=term, count=len(crops)
        )
    elif name in (ids.WHARF, ids.SMALL_WAREHOUSE, ids.LARGE_WAREHOUSE):
        if (count := sum(crops.values())) > 1:
            yield say(
                "Buy {building}: you can make {count} barrels a harvest, which may spoil.",
                building=term,
                count=count,
            )
    elif name in MARKETS:
        dearest = max(crops, key=ids.GOODS.index, default=None)
        if dearest and dearest != CORN:
            yield say(
                "Buy {building}: your {good} would sell for {price}.",
                building=term,
                good=box.term[dearest],
                price=assessment.me.sale_prices[dearest] + MARKETS[name],
            )
    elif name in (ids.HACIENDA, ids.HOSPICE, ids.CONSTRUCTION_HUT) and _land(assessment) > 1:
        land = _land(assessment)
        yield say("Buy {building}: your island has {count} free spaces.", building=term, count=land)


def go_without(assessment: Assessment, runner_up: PuertoRicoMove | None) -> Saying:
    if not isinstance(runner_up, Build):
        return say("Pass: nothing on offer is within your reach.")
    name = runner_up.building
    term, price = assessment.box.term[name], assessment.view.prices[name]
    if _fills_city(assessment, assessment.box.building[name]):
        return say("Pass: {building} would fill your city, and end the game.", building=term)
    if not price:
        room = assessment.box.city_spaces - assessment.me.city_spaces
        return say("Pass, and keep your city’s free spaces ({count}) for better.", count=room)
    left = assessment.me.doubloons - price
    return say(
        "Pass: {building} would bring your doubloons down to {count}.", building=term, count=left
    )


def _land(assessment: Assessment) -> int:
    return assessment.box.island_spaces - len(assessment.me.island)


def _fills_city(assessment: Assessment, building: Building) -> bool:
    fills = assessment.me.city_spaces + building.size >= assessment.box.city_spaces
    return fills and not assessment.view.endings


def _bonus(assessment: Assessment, name: str) -> int:
    """What a large building would add to the seat's score now, if it stood occupied in its city."""
    me = assessment.me
    city = [*dict.fromkeys([*(lot.building for lot in me.city), name])]
    island, chips = [plot.tile for plot in me.island], me.vp_chips or 0
    owner = Player(me.doubloons, island, me.goods, city, san_juan=me.colonists, vp_chips=chips)
    return BONUSES[name](assessment.box, owner)
