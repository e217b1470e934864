"""Why `strong` makes a move, and what it is up to."""

from app.games.advice import Advice, Saying, Who, say
from app.games.contagion.board import CityId
from app.games.contagion.infection import FULL
from app.games.contagion.moves import (
    Accept,
    Arrange,
    Cancel,
    ChooseCard,
    ChooseCity,
    ChoosePawn,
    ChooseRole,
    Decline,
    Discard,
    EndActions,
    GiveCard,
    PlayEvent,
    TakeCard,
    Treat,
)
from app.games.iberia import board
from app.games.iberia.board import Peninsula
from app.games.iberia.bots.strong.position import Judge, Position, Step
from app.games.iberia.bots.strong.suits import Purpose
from app.games.iberia.moves import (
    BuildHospital,
    BuildRailroad,
    ChooseCube,
    ChooseLine,
    ChooseRegion,
    Done,
    IberiaMove,
    LookAhead,
    PlaceToken,
    Purify,
    Research,
    SwapCard,
    Travel,
)
from app.games.iberia.view import Question, View
from app.games.interface import Move, Situation

WORTH_TELLING = 1.5
"""The promise, in points, from which a place to end the turn in counts as an errand."""


def for_plan(judge: Judge, plan: Position, move: Move) -> Advice[Move]:
    ahead = _errand_ahead(judge, plan)
    goals = [*plan.steps, *([ahead] if ahead else [])]
    aim = next(filter(None, (_aim(judge, goal) for goal in goals)), None)
    if isinstance(move, PlayEvent):
        reason = _event(judge.board, move)
    elif isinstance(move, Travel) and plan.departure:
        goal = next((step for step in goals if step.purpose is not Purpose.RAIL), None)
        reason = _journey(judge.board, move.to, goal)
    elif isinstance(move, Travel) and (rider := plan.steps[0].partner) is not None:
        city = judge.board.terms[move.to]
        reason = say("Go to {city}, and take {player} along.", city=city, player=Who(rider))
    elif not plan.steps and ahead and ahead.partner is not None:
        reason = say("Wait here for {player}, to pass a card.", player=Who(ahead.partner))
    else:
        reason = _deed(judge.board, judge.view, move)
    return Advice(move, reason, aim)


def for_move(situation: Situation[Peninsula, IberiaMove, View], move: Move) -> Advice[Move]:
    """For a move that is not the start of a plan."""
    peninsula, view = situation.components, situation.view
    assert view.step
    if view.step.type == "actions" and not isinstance(move, PlayEvent | Travel):
        return Advice(move, _deed(peninsula, view, move))
    return Advice(move, _answer(peninsula, view.step, move))


def _errand_ahead(judge: Judge, plan: Position) -> Step | None:
    """What the pawn ends its turn nearer to."""
    me = judge.actor
    promises = [
        (suit.promise(errand, plan.places), errand)
        for suit in plan.suits
        if suit.errands
        for errand in [max(suit.errands, key=lambda each: suit.promise(each, plan.places))]
        if me in (errand.seat, errand.partner)
    ]
    if not promises:
        return None
    promise, errand = max(promises, key=lambda pair: pair[0])
    away = judge.team.atlases[me][errand.city]
    if promise < WORTH_TELLING or away[plan.places[me]] >= max(1, away[judge.start.places[me]]):
        return None
    partner = errand.seat if errand.partner == me else errand.partner
    return Step(EndActions(), errand.purpose, errand.city, partner)


def _aim(judge: Judge, step: Step) -> Saying | None:
    city = judge.board.terms.get(step.city, "")
    match step.purpose:
        case Purpose.RESEARCH:
            return say("Research a disease in {city}.", city=city)
        case Purpose.HOSPITAL:
            return say("Build a hospital in {city}.", city=city)
        case Purpose.MEETING if step.partner is not None:
            return say(
                "Meet {player} in {city} to pass a card.", player=Who(step.partner), city=city
            )
        case Purpose.GIFT:
            return say("Send a teammate the {city} card from that city.", city=city)
        case Purpose.RECOVERY:
            return say("Recover a discarded card in {city}.", city=city)
        case Purpose.TREATMENT if _is_full(judge.view, step.city):
            return say("Prevent an outbreak in {city}.", city=city)
    return None


def _is_full(view: View, city: CityId) -> bool:
    return max(view.cubes[city].values()) >= FULL


def _journey(peninsula: Peninsula, to: CityId, goal: Step | None) -> Saying:
    city = peninsula.terms[to]
    if goal and goal.purpose is Purpose.TREATMENT:
        if goal.city == to:
            return say("Go to {city}, to treat it.", city=city)
        sick = peninsula.terms[goal.city]
        return say("Go to {city}, on the way to treat {goal}.", city=city, goal=sick)
    match goal and goal.purpose:
        case Purpose.RESEARCH:
            return say("Go to {city}, on the way to research a disease.", city=city)
        case Purpose.HOSPITAL:
            return say("Go to {city}, on the way to build a hospital.", city=city)
        case Purpose.MEETING | Purpose.GIFT:
            return say("Go to {city}, on the way to pass a card.", city=city)
        case Purpose.RECOVERY:
            return say("Go to {city}, on the way to recover a discard.", city=city)
        case Purpose.WATER:
            return say("Go to {city}, on the way to purify water.", city=city)
        case Purpose.LIFT:
            return say("Go to {city}, on the way to give a teammate a lift.", city=city)
    return say("Go to {city}, to be well placed for your next turn.", city=city)


def _deed(peninsula: Peninsula, view: View, move: Move) -> Saying:
    """An action in the active player's own city."""
    terms, here = peninsula.terms, view.players[view.active].city or ""
    city = terms[here]
    match move:
        case GiveCard():
            player = Who(move.seat)
            return say("Give {card} to {player}, to speed a research.", card=city, player=player)
        case TakeCard():
            player = Who(move.seat)
            return say("Take {card} from {player}, to speed a research.", card=city, player=player)
        case SwapCard():
            return say("Swap {card} for a discard that you need more.", card=terms[move.card])
        case BuildRailroad():
            return say("Lay a rail to {city}, to shorten later journeys.", city=terms[move.to])
        case Research():
            return say("Research this disease: you hold the cards for it.")
        case BuildHospital():
            return say("Build a hospital in {city}, to research its disease there.", city=city)
        case Purify() | PlaceToken():
            return say("Purify this region: its cities are likely to be infected.")
        case LookAhead():
            return say("Look at the next Player cards, to send each to the right hand.")
        case Treat() if _is_full(view, here):
            return say("Treat {city} before it breaks out.", city=city)
        case Treat():
            return say("Treat {city} before its cubes pile up.", city=city)
    return say("End your actions: you are well placed here.")


def _event(peninsula: Peninsula, move: PlayEvent) -> Saying:
    card = peninsula.terms[move.card]
    match move.card:
        case board.NEW_RAILS | board.RING_RAILROADS:
            return say("Play {card}: early rails shorten the most journeys.", card=card)
        case board.MAIL_CORRESPONDENCE | board.TELEGRAPH_MESSAGE | board.SECOND_CHANCE:
            return say("Play {card} to bring a hand nearer to a set.", card=card)
        case (
            board.GOOD_SEASON
            | board.PURIFY_WATER
            | board.OVERSEAS_MIGRATION
            | board.SCIENCE_TRIUMPH
        ):
            return say("Play {card} to hold the diseases back.", card=card)
    return say("Play {card} to save the team some actions.", card=card)


def _answer(peninsula: Peninsula, prompt: Question, move: Move) -> Saying:
    terms = peninsula.terms
    match move:
        case PlayEvent():
            return _event(peninsula, move)
        case Discard():
            return say("Discard {card}: the team needs it least.", card=terms[move.card])
        case ChooseCard() if prompt.type in ("ship", "purify"):
            return say("Pay with {card}: the team needs it least.", card=terms[move.card])
        case ChooseCard():
            return say("Choose {card}: it helps the team most.", card=terms[move.card])
        case ChoosePawn():
            return say("Choose {player}: it helps the team most.", player=Who(move.pawn))
        case ChooseRole():
            return say("Choose {role}: it helps any team.", role=terms[move.role])
        case ChooseCube():
            return say(
                "Remove a cube from {city}, where it is most dangerous.", city=terms[move.city]
            )
        case ChooseLine():
            return say(
                "Lay the rail between {a} and {b}: it is a busy line.",
                a=terms[move.a],
                b=terms[move.b],
            )
        case ChooseCity() if prompt.type in ("start_city", *peninsula.event_ids):
            return say(
                "Choose {city}: it is the best placed for the work ahead.", city=terms[move.city]
            )
        case ChooseCity():
            return say("Choose {city}, to limit the harm.", city=terms[move.city])
        case Travel():
            return _journey(peninsula, move.to, None)
    return _plain_answer(prompt, move)


def _plain_answer(prompt: Question, move: Move) -> Saying:
    match move:
        case ChooseRegion() if prompt.type == "spend_token":
            return say("Take the token from this region, which needs it least.")
        case ChooseRegion():
            return say("Choose this region: its cities are in most danger.")
        case Arrange():
            return say("Put the cards in this order, so that each reaches the right hand.")
        case Accept():
            return say("Agree: it costs the team little or nothing.")
        case Decline():
            return say("Decline: it would set a research well back.")
        case Done() | Cancel():
            return say("Leave it there: nothing more would help.")
    return say("Carry on: no Event is needed now.")
