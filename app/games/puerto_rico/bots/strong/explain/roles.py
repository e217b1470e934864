"""Reasons to pick a role."""

from collections.abc import Iterator

from app.games.advice import Saying, Who, say
from app.games.puerto_rico.bots.basic.assessment import Assessment
from app.games.puerto_rico.bots.strong.choice import Choice
from app.games.puerto_rico.bots.strong.explain.barrels import can_sell, doomed_lot, room_for
from app.games.puerto_rico.components import FACTORY, HARBOR, QUARRY, WHARF, Kind, Role
from app.games.puerto_rico.moves import PickRole


def pick(assessment: Assessment, name: str, choice: Choice) -> Saying:
    cards, term = {card.card: card for card in assessment.view.roles}, assessment.box.term
    card = cards[name]
    if card.role is Role.CAPTAIN and (lot := doomed_lot(assessment, assessment.view.ships)):
        return say(
            "Pick the Captain: {player}’s {good} would spoil.", player=lot[0], good=term[lot[1]]
        )
    if card.doubloons > 1:
        return say(
            "Pick {role}: its card carries {count} doubloons.",
            role=term[card.role],
            count=card.doubloons,
        )
    if benefit := next(_benefits(assessment, card.role, choice.gains), None):
        return benefit
    if card.doubloons or card.role is Role.PROSPECTOR or not isinstance(choice.runner_up, PickRole):
        purse = assessment.me.doubloons + card.doubloons + (card.role is Role.PROSPECTOR)
        return say(
            "Pick {role}: it brings your doubloons to {count}.", role=term[card.role], count=purse
        )
    return say(
        "Pick {role}: {other} would do more for {player}.",
        role=term[card.role],
        other=term[cards[choice.runner_up.card].role],
        player=Who(choice.spared),
    )


def _benefits(assessment: Assessment, role: Role, gains: tuple[str, ...]) -> Iterator[Saying]:
    """What the role would do for the seat, the most telling first."""
    view, term = assessment.view, assessment.box.term
    match role:
        case Role.SETTLER:
            if QUARRY in gains:
                yield say(
                    "Pick the Settler, for a quarry: the supply has {count}.", count=view.quarries
                )
            for good in view.plantations:
                if good in gains:
                    yield say("Pick the Settler: {good} is on offer.", good=term[good])
        case Role.BUILDER:
            for building in gains:
                yield say("Pick the Builder: you can afford {building}.", building=term[building])
        case Role.MAYOR:
            yield from _mayor(assessment)
        case Role.CRAFTSMAN:
            yield from _craftsman(assessment)
        case Role.TRADER:
            yield from _trader(assessment)
        case Role.CAPTAIN:
            yield from _captain(assessment)


def _mayor(assessment: Assessment) -> Iterator[Saying]:
    box, view, me = assessment.box, assessment.view, assessment.me
    for lot in me.city:
        if box.building[lot.building].kind is Kind.LARGE_VIOLET and not lot.colonists:
            yield say(
                "Pick the Mayor: {building} scores no bonus while it is empty.",
                building=box.term[lot.building],
            )
    if not view.endings and view.colonist_supply <= len(view.players):
        yield say("Pick the Mayor: the colonists run out, and this round is the last.")
    if (empty := me.circles - me.colonists + me.san_juan) > 1:
        yield say("Pick the Mayor: you have {count} empty circles.", count=empty)
    elif empty:
        yield say("Pick the Mayor: you have an empty circle.")


def _craftsman(assessment: Assessment) -> Iterator[Saying]:
    box, made = assessment.box, assessment.me.production
    if FACTORY in assessment.staff(assessment.seat) and (pay := box.factory_doubloons[len(made)]):
        yield say("Pick the Craftsman: your factory would pay {count}.", count=pay)
    rivals = [assessment.view.players[seat] for seat in assessment.clockwise()[1:]]
    if (count := sum(made.values())) > max(sum(rival.production.values()) for rival in rivals):
        yield say("Pick the Craftsman: you would make more barrels than any rival.")
    if count > 1:
        yield say("Pick the Craftsman: you would make at least {count} barrels.", count=count)
    for good in made:
        yield say("Pick the Craftsman: you would make {good}.", good=box.term[good])


def _trader(assessment: Assessment) -> Iterator[Saying]:
    me = assessment.me
    for good in sorted(me.goods, key=me.sale_prices.__getitem__, reverse=True):
        if me.goods[good] and can_sell(assessment, assessment.seat, good):
            yield say(
                "Pick the Trader: your {good} would sell for {price}.",
                good=assessment.box.term[good],
                price=me.sale_prices[good] + 1,
            )


def _captain(assessment: Assessment) -> Iterator[Saying]:
    staff, ships = assessment.staff(assessment.seat), assessment.view.ships
    barrels, good = max(
        (count if WHARF in staff else min(count, room_for(ships, good)), good)
        for good, count in assessment.me.goods.items()
    )
    if barrels:
        yield say(
            "Pick the Captain: your {good} would ship for {points} VP.",
            good=assessment.box.term[good],
            points=barrels + 1 + staff[HARBOR],
        )
