"""From a plan to a move. A step that takes several moves is planned again at each of them."""

from collections.abc import Iterable

from app.games.advice import Advice, say
from app.games.contagion.board import COLOURS
from app.games.contagion.moves import (
    Cancel,
    ChooseCity,
    ChoosePawn,
    EndActions,
    GiveCard,
    PlayEvent,
    TakeCard,
    Treat,
)
from app.games.contagion.view import Prompt
from app.games.interface import Move
from app.games.pandemic.board import AIRLIFT, GOVERNMENT_GRANT
from app.games.pandemic.bots.strong.atlas import members
from app.games.pandemic.bots.strong.position import Position
from app.games.pandemic.bots.strong.search import Plan, Search
from app.games.pandemic.bots.strong.steps import Kind, Option, Step
from app.games.pandemic.bots.strong.words import Words
from app.games.pandemic.moves import (
    Build,
    CharterFlight,
    Cure,
    DirectFlight,
    Dispatch,
    Drive,
    JoinPawn,
    OperationsFlight,
    ShuttleFlight,
    StoreEvent,
)


def act(search: Search) -> Advice[Move]:
    plan = search.best()
    return told(
        search, plan, opening(search.position, plan.steps[0]) if plan.steps else EndActions()
    )


def follow_up(search: Search, prompt: Prompt) -> Advice[Move]:
    """Go on with a dispatch, an Airlift or a Government Grant."""
    position, steps = search.position, search.steps
    options: Iterable[Option]
    if prompt.type == "dispatch":
        pawns = [seat for seat in position.willing if seat == prompt.pawn]
        options = (option for seat in pawns for option in steps.walks(position.layout, seat))
    else:
        kind = Kind.AIRLIFT if prompt.type == AIRLIFT else Kind.GRANT
        options = (
            (step, layout)
            for step, layout in steps.events(position.layout)
            if step.kind is kind and prompt.pawn in (None, step.seat)
        )
    plan = search.best_after(options, actions=int(prompt.type == "dispatch"))
    if plan is None:
        return give_up()
    step = plan.steps[0]
    if prompt.type == "dispatch":
        return told(search, plan, _walk(position, step))
    if prompt.type == AIRLIFT and prompt.pawn is None:
        return told(search, plan, ChoosePawn(step.seat))
    return told(search, plan, ChooseCity(position.atlas.ids[step.city]))


def give_up() -> Advice[Move]:
    return Advice(Cancel(), say("Cancel: this gains nothing for now."))


def told(search: Search, plan: Plan, move: Move) -> Advice[Move]:
    words = Words(search.appraisal, plan)
    return Advice(move, words.reason(), words.aim() if search.position.actions else None)


def opening(position: Position, step: Step) -> Move:
    """The first move of a step."""
    ids = position.atlas.ids
    match step.kind:
        case Kind.WALK | Kind.JOIN:
            return _walk(position, step) if step.seat == position.seat else Dispatch(step.seat)
        case Kind.DIRECT:
            return DirectFlight(ids[step.city])
        case Kind.CHARTER:
            return CharterFlight(ids[step.city])
        case Kind.OPERATIONS:
            return OperationsFlight(ids[step.city])
        case Kind.AIRLIFT:
            return PlayEvent(AIRLIFT)
        case Kind.GRANT:
            return PlayEvent(GOVERNMENT_GRANT)
        case Kind.TREAT:
            return Treat(COLOURS[position.spots[step.what][1]])
        case Kind.BUILD:
            return Build()
        case Kind.CURE:
            cards = [ids[card] for card in members(step.what)]
            # In the order of the hand, as the legal moves list them.
            hand = position.view.players[position.seat].hand or []
            return Cure(position.world.colour_of[cards[0]], tuple(c for c in hand if c in cards))
        case Kind.GIVE:
            return GiveCard(step.seat, ids[step.what])
        case Kind.TAKE:
            return TakeCard(step.seat, ids[step.what])
        case Kind.STORE:
            return StoreEvent(ids[step.what])


def _walk(position: Position, step: Step) -> Move:
    city = position.atlas.ids[step.city]
    if step.kind is Kind.JOIN:
        return JoinPawn(city)
    linked = step.city in position.atlas.links[position.layout.pawns[step.seat]]
    return Drive(city) if linked else ShuttleFlight(city)
