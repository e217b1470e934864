"""Reasons to produce, sell, ship and keep barrels."""

from collections.abc import Mapping, Sequence

from app.games.advice import Saying, Who, say
from app.games.interface import Seat
from app.games.puerto_rico.bots.basic.assessment import Assessment
from app.games.puerto_rico.components import GOODS, OFFICE, WHARF, Good
from app.games.puerto_rico.moves import PuertoRicoMove, Sell, UseWharf
from app.games.puerto_rico.state import Ship


def room_for(ships: Sequence[Ship], good: Good) -> int:
    """The most barrels of a good that a cargo ship would take."""
    carriers = [s for s in ships if s.good == good] or [s for s in ships if s.good is None]
    return max((ship.capacity - ship.barrels for ship in carriers), default=0)


def can_sell(assessment: Assessment, seat: Seat, good: Good) -> bool:
    house = assessment.view.trading_house
    has_room = len(house) < assessment.box.trading_house_spaces
    return has_room and (good not in house or OFFICE in assessment.staff(seat))


def doomed_lot(assessment: Assessment, ships: Sequence[Ship]) -> tuple[Who, Good] | None:
    """A rival's barrels that nothing can save, if the ships are like this: the largest lot."""
    lots = [
        (count, Who(seat), good)
        for seat in assessment.clockwise()[1:]
        if not assessment.view.players[seat].warehouse_kinds and WHARF not in assessment.staff(seat)
        for good, count in assessment.view.players[seat].goods.items()
        if count > 1 and not room_for(ships, good)
    ]
    return max(lots)[1:] if lots else None


def yet_to_act(assessment: Assessment) -> list[Seat]:
    """The rivals whose turn in this phase comes after the seat's."""
    rivals, picker = assessment.clockwise()[1:], assessment.view.picker
    return rivals[: rivals.index(picker)] if picker in rivals else rivals


def produce(assessment: Assessment) -> Saying:
    made = assessment.me.production
    if (count := sum(made.values())) > 1:
        return say("Produce: your colonists make {count} barrels.", count=count)
    return say("Produce: your colonists make {good}.", good=assessment.box.term[next(iter(made))])


def take_extra(assessment: Assessment, good: Good) -> Saying:
    me, term = assessment.me, assessment.box.term[good]
    if me.sale_prices[good] > 1 and can_sell(assessment, assessment.seat, good):
        price = me.sale_prices[good]
        return say("Take {good}: the trading house pays {price} for it.", good=term, price=price)
    if room_for(assessment.view.ships, good) > me.goods[good]:
        return say("Take {good}: a ship has room for one more.", good=term)
    return say("Take {good}: your lot grows to {count}.", good=term, count=me.goods[good] + 1)


def sell(assessment: Assessment, good: Good) -> Saying:
    term, price = assessment.box.term[good], assessment.me.sale_prices[good]
    for rival in yet_to_act(assessment):
        if assessment.view.players[rival].goods[good] and OFFICE not in assessment.staff(rival):
            return say(
                "Sell {good} for {price}: then {player} cannot sell any.",
                good=term,
                price=price,
                player=Who(rival),
            )
    if not price:
        return say("Sell {good}: it takes up a space in the trading house.", good=term)
    purse = assessment.me.doubloons + price
    return say("Sell {good}: it brings your doubloons to {count}.", good=term, count=purse)


def load(assessment: Assessment, good: Good, capacity: int) -> Saying:
    term, ships = assessment.box.term, assessment.view.ships
    count, points = _offer(assessment, good, capacity)
    loaded = [
        Ship(s.capacity, good, s.barrels + count) if s.capacity == capacity else s for s in ships
    ]
    if (lot := doomed_lot(assessment, loaded)) and room_for(ships, lot[1]):
        return say(
            "Load {good}: then {player}’s {other} has no ship, and spoils.",
            good=term[good],
            player=lot[0],
            other=term[lot[1]],
        )
    return say(
        "Load {good} on the ship with {ship} holds: it earns you {points} VP.",
        good=term[good],
        ship=capacity,
        points=points,
    )


def use_wharf(assessment: Assessment, good: Good) -> Saying:
    term, (count, points) = assessment.box.term[good], _offer(assessment, good, None)
    if room_for(assessment.view.ships, good) < count:
        return say("Ship {good} by your wharf: no cargo ship can take it all.", good=term)
    return say("Ship {good} by your wharf: it earns you {points} VP.", good=term, points=points)


def _offer(assessment: Assessment, good: Good, ship: int | None) -> tuple[int, int]:
    """The barrels and the VP of a load."""
    loads = assessment.view.step and assessment.view.step.loads
    return next((x.barrels, x.vp) for x in loads or () if (x.good, x.ship) == (good, ship))


def store(assessment: Assessment, keep: Mapping[Good, int]) -> Saying:
    dearest = max(keep, key=GOODS.index)
    term, price = assessment.box.term[dearest], assessment.me.sale_prices[dearest]
    if (count := sum(keep.values())) > 1:
        return say("Keep these: your warehouse lets you save {count} barrels.", count=count)
    if price and can_sell(assessment, assessment.seat, dearest):
        return say("Keep {good}: the trading house pays {price} for it.", good=term, price=price)
    return say("Keep {good} to ship: the trading house would not pay for it now.", good=term)


def hold_back(assessment: Assessment, runner_up: PuertoRicoMove | None) -> Saying:
    term = assessment.box.term
    match runner_up:
        case Sell(good):
            price = assessment.me.sale_prices[good]
            return say("Pass: your {good} would fetch only {price}.", good=term[good], price=price)
        case UseWharf(good):
            points = _offer(assessment, good, None)[1]
            return say(
                "Pass: your {good} would ship for only {points} VP.", good=term[good], points=points
            )
    return say("Pass: you have no barrel to take, sell or ship here.")
