"""Playing treatments, as the patient or as a helper."""

from collections.abc import Sequence

from app.games.lab.bots.forecast import Dose, total
from app.games.lab.bots.outlook import Outlook
from app.games.lab.components import Kind
from app.games.lab.moves import Ask, Done, GiveUp, LabMove, Play, Refuse

HELP_EXPECTED = 3
"""The strength that a player not yet asked may be hoped to bring."""


def treat_self(outlook: Outlook) -> LabMove:
    """Cure alone at the least cost; or else go as far as possible, then ask those who trail."""
    held, standing, forecast = _held(outlook), outlook.standing(), outlook.forecast
    if cure := forecast.cheapest_cure(held, outlook.appraisal.cost, standing):
        return weakest_first(outlook, cure)
    asks = outlook.offered(Ask)
    if not _desperate(outlook):
        asks = [ask for ask in asks if not _would_win(outlook, ask)]
    if not asks:
        return GiveUp()
    # Without a card of their own in the fight, the patient earns nothing and each helper double.
    within_reach = forecast.shortfall([*standing, *held]) <= HELP_EXPECTED * (len(asks) + 1)
    if within_reach and (useful := _useful(outlook, held)):
        return weakest_first(outlook, useful)
    players = outlook.view.players
    return min(asks, key=lambda ask: (players[ask.seat].cure, -players[ask.seat].hand_count))


def answer_request(outlook: Outlook) -> LabMove:
    """Help when the points outweigh the rivals', and the fight can be won."""
    decline = Done() if Done() in outlook.legal else Refuse()
    if outlook.fight.cured or outlook.cure_worth(joining=True) <= 0:
        return decline
    fight, held, cost = outlook.fight, _held(outlook), outlook.appraisal.cost
    standing = outlook.standing()
    if cure := outlook.forecast.cheapest_cure(held, cost, standing):
        return weakest_first(outlook, cure)
    unasked = set(outlook.rivals) - {fight.patient, *fight.asked}
    useful = _useful(outlook, held)
    if decline == Done() or not useful:
        return decline
    # One card earns as much as several, if the others finish the job.
    stake = min(useful, key=lambda dose: cost[dose.card])
    hopeful = outlook.forecast.shortfall([*standing, stake]) <= HELP_EXPECTED * len(unasked)
    return Play(stake.card) if hopeful else decline


def _held(outlook: Outlook) -> list[Dose]:
    """The playable cards, but for those whose side effects might be fatal."""
    playable = {move.card for move in outlook.offered(Play)}
    giving_up = outlook.infection_cost if outlook.fight.patient == outlook.seat else 0
    bearable = max(giving_up, outlook.gain(outlook.seat, outlook.earns))
    return outlook.forecast.doses(
        card
        for card in outlook.hand
        if card.id in playable
        and outlook.complication_cost(total(card.effects, Kind.COMPLICATION)) <= bearable
    )


def _useful(outlook: Outlook, held: Sequence[Dose]) -> list[Dose]:
    standing, shortfall = outlook.standing(), outlook.forecast.shortfall
    missing = shortfall(standing)
    return [dose for dose in held if shortfall([*standing, dose]) < missing]


def weakest_first(outlook: Outlook, doses: Sequence[Dose]) -> Play:
    """The weakest first, so that a scheme played meanwhile cannot cancel the best."""
    return Play(max(doses, key=lambda dose: outlook.forecast.shortfall([dose])).card)


def _desperate(outlook: Outlook) -> bool:
    """Whether the cure is worth a rival's victory: giving up is fatal, or this seat wins too."""
    view, me = outlook.view, outlook.me
    return me.infection + 1 >= view.threshold or me.cure + 1 >= view.cure_to_win


def _would_win(outlook: Outlook, ask: Ask) -> bool:
    cure = outlook.view.players[ask.seat].cure
    earns = 1 if _held(outlook) else outlook.fight.helper_earns
    return cure + earns >= outlook.view.cure_to_win
