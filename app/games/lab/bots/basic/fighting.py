"""Playing treatments, as the patient or as a helper."""

from collections.abc import Sequence

from app.games.lab.bots.basic.assessment import Assessment
from app.games.lab.bots.basic.forecast import Dose, total
from app.games.lab.components import Kind
from app.games.lab.moves import Ask, Done, GiveUp, LabMove, Play, Refuse

HELP_EXPECTED = 3
"""The strength that a player not yet asked may be hoped to bring."""


def treat_self(assessment: Assessment) -> LabMove:
    """Cure alone at the least cost; or else go as far as possible, then ask those who trail."""
    held, standing, forecast = _held(assessment), assessment.standing(), assessment.forecast
    if cure := forecast.cheapest_cure(held, assessment.evaluator.cost, standing):
        return weakest_first(assessment, cure)
    asks = assessment.offered(Ask)
    if not _desperate(assessment):
        asks = [ask for ask in asks if not _would_win(assessment, ask)]
    if not asks:
        return GiveUp()
    # Without a card of their own in the fight, the patient earns nothing and each helper double.
    within_reach = forecast.shortfall([*standing, *held]) <= HELP_EXPECTED * (len(asks) + 1)
    if within_reach and (useful := _useful(assessment, held)):
        return weakest_first(assessment, useful)
    players = assessment.view.players
    return min(asks, key=lambda ask: (players[ask.seat].cure, -players[ask.seat].hand_count))


def answer_request(assessment: Assessment) -> LabMove:
    """Help when the points outweigh the rivals', and the fight can be won."""
    decline = Done() if Done() in assessment.legal else Refuse()
    if assessment.fight.cured or assessment.cure_worth(joining=True) <= 0:
        return decline
    fight, held, cost = assessment.fight, _held(assessment), assessment.evaluator.cost
    standing = assessment.standing()
    if cure := assessment.forecast.cheapest_cure(held, cost, standing):
        return weakest_first(assessment, cure)
    unasked = set(assessment.rivals) - {fight.patient, *fight.asked}
    useful = _useful(assessment, held)
    if decline == Done() or not useful:
        return decline
    # One card earns as much as several, if the others finish the job.
    stake = min(useful, key=lambda dose: cost[dose.card])
    hopeful = assessment.forecast.shortfall([*standing, stake]) <= HELP_EXPECTED * len(unasked)
    return Play(stake.card) if hopeful else decline


def _held(assessment: Assessment) -> list[Dose]:
    """The playable cards, but for those whose side effects might be fatal."""
    playable = {move.card for move in assessment.offered(Play)}
    giving_up = assessment.infection_cost if assessment.fight.patient == assessment.seat else 0
    bearable = max(giving_up, assessment.gain(assessment.seat, assessment.earns))
    return assessment.forecast.doses(
        card
        for card in assessment.hand
        if card.id in playable
        and card.group not in assessment.fight.blocked  # Learning mode offers those too.
        and assessment.complication_cost(total(card.effects, Kind.COMPLICATION)) <= bearable
    )


def _useful(assessment: Assessment, held: Sequence[Dose]) -> list[Dose]:
    standing, shortfall = assessment.standing(), assessment.forecast.shortfall
    missing = shortfall(standing)
    return [dose for dose in held if shortfall([*standing, dose]) < missing]


def weakest_first(assessment: Assessment, doses: Sequence[Dose]) -> Play:
    """The weakest first, so that a scheme played meanwhile cannot cancel the best."""
    return Play(max(doses, key=lambda dose: assessment.forecast.shortfall([dose])).card)


def _desperate(assessment: Assessment) -> bool:
    """Whether the cure is worth a rival's victory: giving up is fatal, or this seat wins too."""
    view, me = assessment.view, assessment.me
    return me.infection + 1 >= view.threshold or me.cure + 1 >= view.cure_to_win


def _would_win(assessment: Assessment, ask: Ask) -> bool:
    cure = assessment.view.players[ask.seat].cure
    earns = 1 if _held(assessment) else assessment.fight.helper_earns
    return cure + earns >= assessment.view.cure_to_win
