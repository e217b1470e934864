"""One line on why a move is good, for a player who asks for a hint.

A reason is a fact that anyone can check on the table, or else names the move that came second.
A sentence that counts things is used only for two or more, so that it needs no singular.
"""

from app.games.advice import Saying
from app.games.puerto_rico.bots.basic.assessment import Assessment
from app.games.puerto_rico.bots.strong.choice import Choice
from app.games.puerto_rico.bots.strong.explain import barrels, estate, roles
from app.games.puerto_rico.components import Role
from app.games.puerto_rico.moves import (
    Build,
    Load,
    PickRole,
    Place,
    Produce,
    Sell,
    Settle,
    Store,
    TakeExtra,
    UseHacienda,
    UseWharf,
    Welcome,
)


def reason(assessment: Assessment, choice: Choice) -> Saying:
    match choice.move:
        case PickRole(card):
            return roles.pick(assessment, card, choice)
        case UseHacienda():
            return estate.hacienda(assessment)
        case Settle(tile):
            return estate.settle(assessment, tile)
        case Welcome(count):
            return estate.welcome(assessment, count)
        case Place() as move:
            return estate.place(assessment, move)
        case Build(building):
            return estate.build(assessment, building)
        case Produce():
            return barrels.produce(assessment)
        case TakeExtra(good):
            return barrels.take_extra(assessment, good)
        case Sell(good):
            return barrels.sell(assessment, good)
        case Load(good, ship):
            return barrels.load(assessment, good, ship)
        case UseWharf(good):
            return barrels.use_wharf(assessment, good)
        case Store(keep):
            return barrels.store(assessment, keep)
    if assessment.view.role in (Role.BUILDER, Role.SETTLER):
        return estate.go_without(assessment, choice.runner_up)
    return barrels.hold_back(assessment, choice.runner_up)
