"""A beam search for the rest of a turn: after each step, only the most promising plans go on."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from operator import attrgetter

from app.games.contagion.bots.strong.nodes import ALL_CURED, Plan, PlanStep, SearchNode
from app.games.contagion.bots.strong.numbered_map import distances, members
from app.games.contagion.bots.strong.playbook import AnyPlaybook
from app.games.interface import Seat

NARROWEST, WIDEST = 3, 18
ALIKE = 2
"""The most plans kept that leave the pawns in the same cities."""
LEADING = 4
"""One kept plan in so many also tries the steps that are seldom worth their price."""
HOPEFUL = 4
"""So many times more plans than are kept try what can be done on the spot."""
LURE, CURE_LURE = 0.04, 0.8
"""About what it is worth to treat a city that has two cubes, and to use a full set."""

Judge = Callable[[Sequence[SearchNode]], Sequence[float]]


def width_for(effort: float) -> int:
    return NARROWEST + round(effort * (WIDEST - NARROWEST))


class Search:
    def __init__(self, playbook: AnyPlaybook, judge: Judge, actor: Seat, width: int) -> None:
        self.playbook, self.judge, self.actor, self.width = playbook, judge, actor, width
        atlas, root = playbook.atlas, playbook.root
        self._ways: list[list[int]] = distances(atlas, root.works.networks).tolist()
        self._set_size = playbook.traits[actor].set_size
        self._collected = members(ALL_CURED ^ root.cured)
        sick = (
            (spot % atlas.size, spot, count) for spot, count in enumerate(root.cubes) if count > 1
        )
        self._lures = sorted(
            (
                (LURE * (1 + playbook.danger(root, city)) * (count - 1) ** 2, city, spot, count)
                for city, spot, count in sick
            ),
            reverse=True,
        )

    def plans(self, starts: Iterable[Plan]) -> list[Plan]:
        """These plans and the best ways to go on from them, the best first."""
        return self.side_by_side([starts])[0]

    def side_by_side(self, searches: Iterable[Iterable[Plan]]) -> list[list[Plan]]:
        """Several searches at once: the fewer batches there are to judge, the quicker."""
        beams = [self._beam(starts) for starts in searches]
        found: list[list[Plan]] = [[] for _ in beams]
        for batches in zip_longest(*beams, fillvalue=()):
            fresh = [plan for batch in batches for plan in batch]
            for plan, worth in zip(fresh, self.judge([plan.node for plan in fresh]), strict=True):
                plan.worth = worth
            for plans, batch in zip(found, batches, strict=True):
                plans += batch
        return [ranked(plans) for plans in found]

    def _beam(self, starts: Iterable[Plan]) -> Iterator[Sequence[Plan]]:
        """Ever longer plans. Each batch must be given its worths before the next is asked for."""
        reached: dict[SearchNode, int] = {}
        fresh = growing = self._new(starts, reached)
        if len(fresh) == 1:
            # A lone plan goes on whatever it is worth, so it can be judged with its successors.
            growing = self._new(self._longer(fresh), reached)
            fresh = fresh + growing
        while fresh:
            yield fresh
            if any(plan.node.cured == ALL_CURED for plan in fresh):
                return
            fresh = growing = self._new(self._longer(growing), reached)

    def _new(self, plans: Iterable[Plan], reached: dict[SearchNode, int]) -> list[Plan]:
        """Without those that overspend, or get somewhere no sooner than another."""
        new = []
        for plan in plans:
            if plan.actions_left > reached.get(plan.node, -1):
                reached[plan.node] = plan.actions_left
                new.append(plan)
        return new

    def _longer(self, plans: Sequence[Plan]) -> Iterator[Plan]:
        book, actor = self.playbook, self.actor
        # Only plans with as many actions left can be compared. An Event leaves more than the rest.
        for place, left in enumerate(sorted({plan.actions_left for plan in plans} - {0})):
            lagging = place or any(not plan.actions_left for plan in plans)
            width = 1 + self.width // 2 if lagging else self.width
            peers = sorted((plan for plan in plans if plan.actions_left == left), key=self._promise)
            # A journey is judged by what can be done at the end of it, so all may try that.
            for plan in peers[: width * HOPEFUL]:
                yield from map(plan.then, book.tasks(plan.node, actor))
            kept = _varied(peers, width) if left > 1 else ranked(peers)[: 1 + width // LEADING]
            for rank, plan in enumerate(kept):
                yield from map(plan.then, self._steps(plan, rank * LEADING < width, not rank))

    def _steps(self, plan: Plan, leading: bool, first: bool) -> Iterator[PlanStep]:
        book, node, actor = self.playbook, plan.node, self.actor
        yield from book.walks(node, actor)
        if first or plan.actions_left > 1:
            yield from book.fares(node, actor)
        if leading:
            yield from book.investments(node, actor)
        if first and plan.actions_left == 1:
            yield from book.last_resorts(node, actor)
        if first and actor == book.seat:
            yield from book.events(node, book.timely_events)

    def _promise(self, plan: Plan) -> float:
        """The lower the better. A plan that is on its way to a task has not been paid yet."""
        node, left = plan.node, plan.actions_left
        ways = self._ways[node.pawns[self.actor]]
        for colour in self._collected:
            cards = node.hands[self.actor] & self.playbook.atlas.suits[colour]
            sites = members(node.works.sites[colour])
            if cards.bit_count() >= self._set_size and any(ways[site] < left for site in sites):
                return -plan.worth - CURE_LURE
        for lure, city, spot, count in self._lures:
            if ways[city] < left and node.cubes[spot] == count:
                return -plan.worth - lure
        return -plan.worth


def ranked(plans: Iterable[Plan]) -> list[Plan]:
    return sorted(plans, key=attrgetter("worth"), reverse=True)


def _varied(plans: Sequence[Plan], width: int) -> list[Plan]:
    kept: list[Plan] = []
    alike = Counter[tuple[int, ...]]()
    for plan in plans:
        alike[plan.node.pawns] += 1
        if alike[plan.node.pawns] <= ALIKE:
            kept.append(plan)
            if len(kept) == width:
                break
    return kept
