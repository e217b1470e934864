"""A beam search for the rest of a turn: after each action, only the most promising plans go on."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from operator import attrgetter

from app.games.contagion.bots.strong.nodes import ALL_CURED, Plan, PlanStep, SearchNode
from app.games.contagion.bots.strong.numbered_map import journeys, members
from app.games.contagion.bots.strong.playbook import AnyPlaybook
from app.games.interface import Seat

NARROWEST, WIDEST = 2, 20
ALIKE = 2
"""The most plans kept that leave the pawns in the same cities."""
HOPEFUL = 6
"""So many times more plans than are kept try what can be done on the spot."""
LEADING = 10
"""One kept plan in so many also tries the seat's Events."""

Judge = Callable[[Sequence[SearchNode]], Sequence[float]]


def width_for(effort: float) -> int:
    return NARROWEST + round(effort * (WIDEST - NARROWEST))


class Search:
    def __init__(self, playbook: AnyPlaybook, judge: Judge, actor: Seat, width: int) -> None:
        self.playbook, self.judge, self.actor, self.width = playbook, judge, actor, width
        self.last_turn = playbook.outlook.turns_left < len(playbook.traits)

    def plans(self, starts: Iterable[Plan]) -> list[Plan]:
        """These plans and the best ways to go on from them, the best first."""
        return self.side_by_side([starts])[0]

    def side_by_side(self, searches: Iterable[Iterable[Plan]]) -> list[list[Plan]]:
        """Several searches at once: the fewer batches there are to judge, the quicker."""
        beams = [self._beam(starts) for starts in searches]
        found: list[list[Plan]] = [[] for _ in beams]
        for batches in zip_longest(*beams, fillvalue=()):
            fresh = [plan for batch in batches for plan in batch]
            worths = self.judge([plan.node for plan in fresh]) if fresh else ()
            for plan, worth in zip(fresh, worths, strict=True):
                plan.worth = worth
            for plans, batch in zip(found, batches, strict=True):
                plans += batch
        return [ranked(plans) for plans in found]

    def _beam(self, starts: Iterable[Plan]) -> Iterator[Sequence[Plan]]:
        """Ever longer plans. Each batch must be given its worths before the next is asked for."""
        reached: dict[SearchNode, int] = {}
        fresh, waiting, previous = self._new(starts, reached), list[Plan](), None
        while fresh or waiting:
            yield fresh
            # Only plans with as many actions left can be compared.
            waiting += [plan for plan in fresh if plan.actions_left]
            if not waiting or any(plan.node.cured == ALL_CURED for plan in fresh):
                return
            left = max(plan.actions_left for plan in waiting)
            peers = ranked(plan for plan in waiting if plan.actions_left == left)
            if self.last_turn:
                peers.sort(key=self._readiness, reverse=True)
            waiting = [plan for plan in waiting if plan.actions_left < left]
            # An Event takes no action, so the plans that play one come up after their peers.
            width = 1 + self.width // 3 if left == previous else self.width
            fresh, previous = self._new(self._longer(peers, width), reached), left

    def _readiness(self, plan: Plan) -> tuple[bool, bool]:
        """Whether the actor can use a set this turn, and whether they hold one.

        In a player's last turn, a worth shows neither: the set is wasted if the plan ends there.
        """
        atlas, node, size = (
            self.playbook.atlas,
            plan.node,
            self.playbook.traits[self.actor].set_size,
        )
        to_site = journeys(atlas, node.works)[node.pawns[self.actor], atlas.size :]
        ways = [
            int(to_site[colour])
            for colour in members(ALL_CURED ^ node.cured)
            if (node.hands[self.actor] & atlas.suits[colour]).bit_count() >= size
        ]
        return any(way < plan.actions_left for way in ways), bool(ways)

    def _new(self, plans: Iterable[Plan], reached: dict[SearchNode, int]) -> list[Plan]:
        """Without those that overspend, or get somewhere no sooner than another."""
        new = []
        for plan in plans:
            if plan.actions_left > reached.get(plan.node, -1):
                reached[plan.node] = plan.actions_left
                new.append(plan)
        return new

    def _longer(self, peers: Sequence[Plan], width: int) -> Iterator[Plan]:
        """A journey is judged by what is done at its end, so plans that have only walked go on."""
        book, actor, kept = self.playbook, self.actor, Counter[tuple[int, ...]]()
        for rank, plan in enumerate(peers):
            if rank >= HOPEFUL * width and not plan.roaming:
                continue
            keep = kept.total() < width and kept[plan.node.pawns] < ALIKE
            yield from map(plan.then, book.tasks(plan.node, actor))
            if keep or (plan.roaming and plan.actions_left > 1):
                yield from (plan.then(step, walk=True) for step in book.walks(plan.node, actor))
            flies = keep or (plan.roaming and rank < 2 * width)
            if not rank or (flies and plan.actions_left > 1):
                yield from map(plan.then, book.fares(plan.node, actor))
            if keep:
                kept[plan.node.pawns] += 1
                yield from map(plan.then, self._rarer_steps(plan, best=rank <= width // LEADING))

    def _rarer_steps(self, plan: Plan, *, best: bool) -> Iterator[PlanStep]:
        book, node, actor = self.playbook, plan.node, self.actor
        yield from book.escorts(node, actor)
        yield from book.investments(node, actor)
        if best and plan.actions_left == 1:
            yield from book.last_resorts(node, actor)
        if best and actor == book.seat:
            yield from book.events(node, book.timely_events)


def ranked(plans: Iterable[Plan]) -> list[Plan]:
    return sorted(plans, key=attrgetter("worth"), reverse=True)
