"""Going along with a person who proposes a turn or points at something, unless it is plainly bad.

The bot meets a suggestion afresh at each action. So pointing adds a *pull* that depends only on
where a plan ends, and never on the way there: the plan that wins once goes on winning.
"""

from collections.abc import Iterable, Sequence

from app.games.advice import Saying, Suggestion, Who, say
from app.games.contagion.bots.strong.choices import Choices
from app.games.contagion.bots.strong.evaluate import is_plainly_worse
from app.games.contagion.bots.strong.explain import Explainer
from app.games.contagion.bots.strong.nodes import Kind, Plan, PlanStep, SearchNode
from app.games.contagion.bots.strong.numbered_map import distances, members
from app.games.contagion.bots.strong.playbook import AnyPlaybook
from app.games.contagion.components import COLOURS
from app.games.contagion.moves import EndActions
from app.games.interface import Move

CUBE_PULL, STEP_PULL, EVENT_PULL = 0.5, 0.25, 1.0
"""The worth of each cube treated there, each step towards it, and playing an Event pointed at."""


def heed(
    choices: Choices, best: Plan, suggestions: Sequence[Suggestion[Move]]
) -> tuple[Plan | None, Saying | None]:
    """The plan that goes along with the latest suggestion, if one will do, and the reply."""
    latest, book = suggestions[-1], choices.playbook
    player = Who(latest.seat)
    if latest.moves:
        if latest.moves[0] not in choices.legal:
            return None, None
        if not (plans := follow(choices, latest.moves)):
            # What the bot cannot judge, it takes on trust.
            trusted = PlanStep(Kind.PASS, latest.moves, book.root)
            plans = [Plan((trusted,), book.root, 0, best.worth)]
        agreement = say("I am following {player}’s plan.", player=player)
    elif choices.prompt.type == "pause":
        return None, None
    else:
        pull = Pull(book, [thing for each in suggestions for thing in each.things])
        if not (pull.cities or pull.events):
            return None, None
        if not (plans := pull.plans(choices)):
            return None, say("I see nothing that I can do there this turn.")
        agreement = say("I am seeing to what {player} pointed at.", player=player)
    for plan in plans:
        if not is_plainly_worse(plan.worth, best.worth):
            return plan, agreement
    return None, Explainer(book, best).objection(max(plans, key=lambda plan: plan.worth))


def follow(choices: Choices, moves: Sequence[Move]) -> list[Plan]:
    """The plans that begin with these moves, the best first. None, if the first is unknown."""
    book, plan, rest = choices.playbook, choices.root, tuple(moves)
    starts, actor = [], book.view.active
    with book.thoroughly():
        while rest:
            acting = bool(plan.steps) or choices.prompt.type == "actions"
            steps = (
                book.actions(plan.node, actor)
                if acting
                else book.answers(choices.prompt, choices.legal)
            )
            fitting = [step for step in steps if step.moves[: len(rest)] == rest[: len(step.moves)]]
            if whole := [step for step in fitting if len(step.moves) <= len(rest)]:
                step = max(whole, key=lambda step: len(step.moves))
                plan, rest = plan.then(step), rest[len(step.moves) :]
                starts = [plan]
            elif fitting:
                starts, rest = [plan.then(step) for step in fitting], ()
            elif rest[0] == EndActions():
                starts, rest = [Plan(plan.steps, plan.node, 0)], ()
            else:
                # Plans leave out small answers, such as where the Nurse puts her token.
                rest = rest[1:] if plan.steps else ()
    return choices.search(starts)


class Pull:
    """How far a node is from doing what was pointed at."""

    def __init__(self, book: AnyPlaybook, things: Iterable[str]) -> None:
        self.book, atlas, root = book, book.atlas, book.root
        self.cities: set[int] = set()
        self.meeting_places: set[int] = set()
        self.events = 0
        # Once treated, a city must not start to pull as a place to stand in.
        never_infected = book.outlook.layers[-1] if book.outlook.layers else ()
        teammates = {city for seat, city in enumerate(root.pawns) if seat != book.seat}
        of_use = {*never_infected, *teammates, *members(sum(root.hands))}
        for kind, _, name in (thing.partition(":") for thing in things):
            cities = book.cities_meant(kind, name)
            self.cities.update(cities)
            if kind in ("station", "hospital", "pawn", "player"):
                self.meeting_places.update(cities)
            elif kind in ("city", "card"):
                self.meeting_places.update(of_use.intersection(cities))
            if kind == "card" and name in book.board.event_ids:
                self.events |= root.hands[book.seat] & 1 << atlas.number[name]

    def __call__(self, node: SearchNode) -> float:
        atlas = self.book.atlas
        ways = distances(atlas, node.works.networks)[node.pawns[self.book.seat]].tolist()
        cubes = {
            city: sum(node.cubes[atlas.spot(city, colour)] for colour in range(len(COLOURS)))
            for city in self.cities
        }
        ahead = (ways[city] for city in self.cities if cubes[city] or city in self.meeting_places)
        kept = (node.hands[self.book.seat] & self.events).bit_count()
        return float(
            CUBE_PULL * sum(cubes.values()) + STEP_PULL * min(ahead, default=0) + EVENT_PULL * kept
        )

    def plans(self, choices: Choices) -> list[Plan]:
        """Those that get nearer to it, or stay where they are wanted, the most willing first."""
        book, before = self.book, self(self.book.root)
        book.pointed = self.cities
        book.timely_events = {
            *book.timely_events,
            *(book.atlas.ids[c] for c in members(self.events)),
        }

        def judge(nodes: Sequence[SearchNode]) -> list[float]:
            worths = choices.evaluator.worths(nodes)
            return [worth - self(node) for worth, node in zip(worths, nodes, strict=True)]

        plans = choices.search(choices.starts(), judge) if before or self.meeting_places else []
        for plan in plans:
            plan.worth += self(plan.node)
        return [plan for plan in plans if self(plan.node) < before or not self(plan.node)]
