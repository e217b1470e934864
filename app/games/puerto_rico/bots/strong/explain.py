"""One line on why a move is good, for a player who asks for a hint."""

from app.games.advice import Saying, say
from app.games.puerto_rico.bots.basic.assessment import Assessment
from app.games.puerto_rico.bots.basic.colonists import CLOSING_ROUNDS
from app.games.puerto_rico.components import CORN, QUARRY, Kind, Role, Tile
from app.games.puerto_rico.moves import (
    Build,
    Load,
    PickRole,
    Place,
    Produce,
    PuertoRicoMove,
    Sell,
    Settle,
    Store,
    TakeExtra,
    UseHacienda,
    UseWharf,
    Welcome,
)
from app.games.puerto_rico.rules.scoring import BONUSES


def reason(assessment: Assessment, move: PuertoRicoMove) -> Saying:
    term = assessment.box.term
    match move:
        case PickRole(card):
            return _role(assessment, card)
        case UseHacienda():
            return say("Draw with your hacienda: the extra plantation is free.")
        case Settle(tile):
            return _tile(assessment, tile)
        case Welcome():
            return say("Take your whole share: those you leave go to your rivals.")
        case Place(_, city) if assessment.rounds_left <= CLOSING_ROUNDS and city.keys() & BONUSES:
            return say("Staff your large buildings: empty, they score no bonus.")
        case Place():
            return say("Put your colonists where they earn most, each plantation with its plant.")
        case Build(building):
            return _building(assessment, building)
        case Produce():
            return say("Produce: the barrels cost you nothing.")
        case TakeExtra(good):
            return say("Take {good}: it is the extra barrel of most use to you.", good=term[good])
        case Sell(good):
            price = assessment.me.sale_prices[good]
            return say("Sell {good} for {price}, to build with.", good=term[good], price=price)
        case Load(good, ship):
            return say(
                "Load {good} on the ship with {ship} holds: it leaves you best placed.",
                good=term[good],
                ship=ship,
            )
        case UseWharf(good):
            return say("Ship {good} by your wharf, which takes every barrel.", good=term[good])
        case Store():
            return say("Keep the barrels that you can best sell or ship next.")
    return _passing(assessment.view.role)


def _role(assessment: Assessment, name: str) -> Saying:
    card = next(card for card in assessment.view.roles if card.card == name)
    me, holds_barrels = assessment.me, any(assessment.me.goods.values())
    if card.doubloons > 1:
        return say(
            "Pick {role}: its card carries {count} doubloons.",
            role=assessment.box.term[card.role],
            count=card.doubloons,
        )
    match card.role:
        case Role.SETTLER if len(me.island) < assessment.box.island_spaces:
            return say("Pick the Settler, for the first choice of tiles.")
        case Role.MAYOR if me.circles > me.colonists - me.san_juan:
            return say("Pick the Mayor, to fill your empty circles.")
        case Role.BUILDER if me.city_spaces < assessment.box.city_spaces:
            return say("Pick the Builder, to buy first and for a doubloon less.")
        case Role.CRAFTSMAN if me.production:
            return say("Pick the Craftsman, to produce first and take an extra barrel.")
        case Role.TRADER if holds_barrels:
            return say("Pick the Trader, to sell first and for a doubloon more.")
        case Role.CAPTAIN if holds_barrels:
            return say("Pick the Captain, to load first and earn an extra VP.")
        case Role.PROSPECTOR:
            return say("Pick the Prospector: you gain a doubloon, and your rivals nothing.")
    return say("Pick {role}: it helps your rivals least.", role=assessment.box.term[card.role])


def _tile(assessment: Assessment, tile: Tile) -> Saying:
    if tile == QUARRY:
        return say("Take a quarry: it makes buildings cheaper.")
    if tile == CORN:
        return say("Take corn: it needs no plant.")
    circles, good = assessment.circles(assessment.seat), assessment.box.term[tile]
    if assessment.plant_circles(circles, tile) > circles[tile]:
        return say("Take {good}: your plant has room for it.", good=good)
    return say("Take {good}: of these tiles, it promises you most.", good=good)


def _building(assessment: Assessment, name: str) -> Saying:
    building, term = assessment.box.building[name], assessment.box.term[name]
    if assessment.me.city_spaces + building.size >= assessment.box.city_spaces:
        return say("Buy {building}: it fills your city and ends the game.", building=term)
    if building.kind is Kind.LARGE_VIOLET:
        return say("Buy {building}, for its points and its final bonus.", building=term)
    if assessment.rounds_left <= 2:
        return say("Buy {building} for its points: the end is near.", building=term)
    if building.good and assessment.circles(assessment.seat)[building.good]:
        return say("Buy {building}: you have a plantation to supply it.", building=term)
    return say("Buy {building}: there is time for it to pay its way.", building=term)


def _passing(role: Role | None) -> Saying:
    if role is Role.BUILDER:
        return say("Pass, and save your doubloons for a better building.")
    if role is Role.SETTLER:
        return say("Pass: none of these tiles is worth a space on your island.")
    return say("Pass: your barrels are worth more in hand.")
