"""Pandemic with small bots. They think in another process, so this imports little."""

from dataclasses import replace

from app.games.advice import Advice, say
from app.games.contagion.moves import Continue, EndActions, PlayEvent
from app.games.pandemic import GAME

QUIET_NIGHT = PlayEvent("one_quiet_night")


def idle(situation):
    return next(move for move in situation.legal if move in (EndActions(), Continue()))


def eager(situation):
    """Plays One Quiet Night before the first Infection card."""
    if situation.view.step.before == "infection" and QUIET_NIGHT in situation.legal:
        return Advice(QUIET_NIGHT)
    return None


def eager_in_turn(situation):
    return (situation.view.step.type == "pause" and eager(situation)) or idle(situation)


def crashing(situation):
    raise ValueError(f"I was told {[*situation.suggestions]}")


def obliging(situation):
    """Follows a proposed turn, and answers with what it was shown."""
    if not situation.suggestions:
        return idle(situation)
    latest = situation.suggestions[-1]
    move = latest.moves[0] if latest.moves else idle(situation)
    return Advice(move, reply=say("{things}", things=" ".join(latest.things)))


def pandemic(bot=idle, interjection=eager):
    return replace(GAME, bots={"basic": bot}, interjections={"basic": interjection})
