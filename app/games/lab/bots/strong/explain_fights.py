"""The reason for a move in a fight: as its patient, as a helper, or with a scheme."""

from dataclasses import replace

from app.games.advice import Saying, Who, say
from app.games.interface import Seat
from app.games.lab.bots.basic.assessment import Assessment
from app.games.lab.bots.basic.forecast import Dose, total
from app.games.lab.components import Card, Kind
from app.games.lab.moves import Ask, Done, GiveUp, LabMove, Pass, Play, Scheme


def standing_of(assessment: Assessment, seat: Seat) -> dict[str, int]:
    """What fills "{player}, who has {cure} of the {target} points"."""
    view = assessment.view
    return {"player": Who(seat), "cure": view.players[seat].cure, "target": view.cure_to_win}


def explain_fight(assessment: Assessment, move: LabMove) -> Saying:
    match move:
        case Play():
            return _play(assessment, assessment.deck.card[move.card])
        case Ask():
            return say(
                "Ask {player}, who has {cure} of the {target} points and a hand of {held}.",
                held=assessment.view.players[move.seat].hand_count,
                **standing_of(assessment, move.seat),
            )
        case GiveUp():
            return _give_up(assessment)
        case Scheme():
            return _scheme(assessment, move)
        case Pass():
            return _pass(assessment)
        case Done() if assessment.fight.cured:
            return say("Hand the fight back: it stands cured.")
        case Done():
            return say("Hand the fight back: you already share in any cure.")
    return _refuse(assessment)


def _held(assessment: Assessment) -> list[Dose]:
    forecast = assessment.forecast
    return forecast.doses(card for card in assessment.hand if card.group not in forecast.blocked)


def _has_a_stake(assessment: Assessment) -> bool:
    cards = assessment.fight.cards
    return any(laid.seat == assessment.seat and not laid.cancelled for laid in cards)


def _winner(assessment: Assessment, *, joining: bool = False) -> Seat | None:
    """A rival whom the cure would take to the target: as it stands, or once this seat joins."""
    fight, view = assessment.fight, assessment.view
    for seat in (laid.seat for laid in fight.cards if not laid.cancelled):
        earns = fight.helper_earns
        if seat == fight.patient:
            earns = 1 if joining else fight.patient_earns
        if seat != assessment.seat and view.players[seat].cure + earns >= view.cure_to_win:
            return seat
    return None


def _play(assessment: Assessment, card: Card) -> Saying:
    fight, me, forecast = assessment.fight, assessment.me, assessment.forecast
    standing = assessment.standing()
    missing = forecast.shortfall([*standing, *forecast.doses([card])])
    effects = [effect for effect in card.effects if effect.covers(forecast.microbe)]
    if not missing and not fight.cured:
        return say(
            "Play this card: it completes a cure that takes you to {cure} of the {target} points.",
            cure=min(me.cure + assessment.earns, assessment.view.cure_to_win),
            target=assessment.view.cure_to_win,
        )
    if total(effects, Kind.RELIEVE) and me.complication:
        return say("Play this card: it also rids you of a complication.")
    if total(effects, Kind.DRAW):
        return say("Play this card: you will draw another for it.")
    if fight.cured:
        return say("Add this card, in case a scheme strikes the cure.")
    if not forecast.shortfall([*standing, *_held(assessment)]):
        return say(
            "Play this card: it leaves the cure short by {missing}, which your hand can make up.",
            missing=missing,
        )
    if _has_a_stake(assessment):
        return say("Play this card: it leaves the cure short by {missing}.", missing=missing)
    return say(
        "Play this card to share in the cure, if others make up the missing {missing}.",
        missing=missing,
    )


def _give_up(assessment: Assessment) -> Saying:
    fight, players = assessment.fight, assessment.view.players
    if fight.askable and not _has_a_stake(assessment) and not _held(assessment):
        return say("Give up: with no card of yours in the cure, each helper would score double.")
    if fight.askable:
        return say(
            "Give up: help would score for a rival, and even {player} has {cure} of the {target} "
            "points.",
            **standing_of(assessment, min(fight.askable, key=lambda seat: players[seat].cure)),
        )
    if missing := assessment.forecast.shortfall([*assessment.standing(), *_held(assessment)]):
        return say(
            "Give up, and keep your cards: they fall short by {missing}, and you can ask nobody.",
            missing=missing,
        )
    return say("Give up: the cards that would cure it bring complications of their own.")


def _refuse(assessment: Assessment) -> Saying:
    if not (held := _held(assessment)):
        return say("Refuse: none of your cards works on this microbe.")
    if (winner := _winner(assessment, joining=True)) is not None:
        return say("Refuse: the cure would give {player} their last point.", player=Who(winner))
    if missing := assessment.forecast.shortfall([*assessment.standing(), *held]):
        return say(
            "Refuse, and keep your cards: they would leave the cure short by {missing}.",
            missing=missing,
        )
    return say(
        "Refuse, and keep your cards: they would cure {player}, who has {cure} of the {target} "
        "points.",
        **standing_of(assessment, assessment.fight.patient),
    )


def _missing_after(assessment: Assessment, move: Scheme) -> int:
    forecast = assessment.forecast
    effects = (e for e in assessment.deck.card[move.card].effects if e.covers(forecast.microbe))
    worse = replace(forecast, modifier=forecast.modifier + total(effects, Kind.VIRULENCE))
    return worse.shortfall(assessment.standing(without=move.cancel))


def _scheme(assessment: Assessment, move: Scheme) -> Saying:
    fight, missing = assessment.fight, _missing_after(assessment, move)
    if fight.cured and missing:
        if (winner := _winner(assessment)) is not None:
            return say(
                "Undo this cure: it would give {player} their last point.", player=Who(winner)
            )
        if _held(assessment) and not fight.no_help:
            return say(
                "Undo this cure: {player} will be short by {missing}, and may ask for your help.",
                player=Who(fight.patient),
                missing=missing,
            )
    if move.cancel is not None:
        return say(
            "Cancel this card of {player}, who has {cure} of the {target} points.",
            **standing_of(assessment, fight.cards[move.cancel].seat),
        )
    return say(
        "Play this scheme against {player}, who has {cure} of the {target} points.",
        **standing_of(assessment, fight.patient),
    )


def _pass(assessment: Assessment) -> Saying:
    fight, schemes = assessment.fight, assessment.offered(Scheme)
    if _has_a_stake(assessment):
        return say("Pass: this cure scores for you too.")
    if not any(_missing_after(assessment, move) for move in schemes):
        return say("Pass: none of your cards would undo this cure.")
    return say(
        "Pass, and keep your scheme: {player} has {cure} of the {target} points.",
        **standing_of(assessment, fight.patient),
    )
