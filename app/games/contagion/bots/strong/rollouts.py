"""A second opinion on close plans: draw the cards to come, and let every player take a turn.

Every plan meets the same cards, so that luck cancels out of the comparison.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from app.games.contagion.bots.strong.assessment import Outlook
from app.games.contagion.bots.strong.evaluate import DECIDED, Evaluator, chance, is_decided
from app.games.contagion.bots.strong.nodes import Plan, SearchNode, added
from app.games.contagion.bots.strong.numbered_map import members
from app.games.contagion.bots.strong.playbook import AnyPlaybook
from app.games.contagion.bots.strong.search import NARROWEST, Search
from app.games.contagion.rules.infection import FULL
from app.games.contagion.rules.turn import ACTIONS, CARDS_DRAWN

RIVALS = 3
CLOSE = 0.1
"""A plan that is worth this much less than the best is no rival to it."""
SETTLED = 4.5
"""Beyond this worth, either way, the game is too far gone for rollouts to matter."""
SAMPLES = 3
TRUST = 0.4
"""The rollouts' share in the verdict. The rest is the evaluation's, which no luck sways."""
FADING = 0.5
"""Each turn of a rollout counts for this much of the one before, as more luck has gone into it."""


class Luck(NamedTuple):
    """What the end of a turn brings."""

    cards: int
    infections: list[tuple[int, int]]
    """Each city, and its cubes."""
    outlook: Outlook
    """That of the next turn."""


def best_of(playbook: AnyPlaybook, plans: Sequence[Plan], random: Random, effort: float) -> Plan:
    """`plans` has the best first. Only the first move is played, so rivals differ in that."""
    best, samples = plans[0], int(effort * SAMPLES)
    openings: dict[object, Plan] = {}
    for plan in plans:
        if plan.worth < best.worth - CLOSE or len(openings) == RIVALS:
            break
        openings.setdefault(plan.moves[:1], plan)
    rivals = list(openings.values())
    if len(rivals) == 1 or not samples or abs(best.worth) > SETTLED:
        return best
    # The next player's turn tells most, so each rollout is half as long as the one before.
    lengths = (max(1, len(playbook.traits) >> number) for number in range(samples))
    turns = [turn for length in lengths for turn in roll_out(playbook, rivals, length, random)]
    waits, chances = zip(*turns, strict=True)
    results = np.average(chances, axis=0, weights=FADING ** np.array(waits))
    verdicts = (1 - TRUST) * np.array([chance(plan.worth) for plan in rivals]) + TRUST * results
    return rivals[int(verdicts.argmax())]


def roll_out(
    playbook: AnyPlaybook, plans: Sequence[Plan], turns: int, random: Random
) -> Iterator[tuple[int, list[float]]]:
    """For each of the next turns, its number and each plan's chance of winning after it."""
    outlook = playbook.outlook
    for wait in range(min(turns, outlook.turns_left)):
        luck = sample(outlook, len(playbook.traits), random)
        outlook = luck.outlook
        plans = replies(Evaluator(playbook.later(outlook), outlook), plans, luck)
        yield wait, [chance(plan.worth) for plan in plans]


def replies(evaluator: Evaluator, plans: Sequence[Plan], luck: Luck) -> list[Plan]:
    """The next player's best plan after each of these. The evaluator is that player's."""
    book = evaluator.playbook
    previous = (book.seat - 1) % len(book.traits)
    nodes = [
        None if is_decided(plan) else _suffer(book, plan.node, previous, luck) for plan in plans
    ]
    starts = ([Plan((), node, ACTIONS)] if node else [] for node in nodes)
    found = Search(book, evaluator.worths, book.seat, NARROWEST).side_by_side(starts)
    return [
        best[0] if best else plan if is_decided(plan) else Plan((), plan.node, 0, -DECIDED)
        for plan, best in zip(plans, found, strict=True)
    ]


def sample(outlook: Outlook, seats: int, random: Random) -> Luck:
    piles, layers = list(outlook.piles), [list(layer) for layer in outlook.layers]
    discards, unseen = list(outlook.discards), list(members(outlook.unseen))
    cards, epidemics, infections = 0, 0, []

    def infect(layer: int, cubes: int) -> None:
        if layers:
            city = layers[layer].pop(random.randrange(len(layers[layer])))
            layers[:] = filter(None, layers)
            discards.append(city)
            infections.append((city, cubes))

    for _ in range(outlook.draws):
        left = outlook.epidemics_left - epidemics
        if len(piles) <= left and not random.randrange(piles[-1]):
            epidemics += 1
            infect(-1, FULL)
            layers.insert(0, discards.copy())
            discards.clear()
        elif (place := random.randrange(max(1, sum(piles) - left, len(unseen)))) < len(unseen):
            cards |= 1 << unseen.pop(place)  # Any other card is an Event, which is left out.
        piles[-1] -= 1
        piles = list(filter(None, piles))
    as_usual = outlook.infections == outlook.rate()
    for _ in range(outlook.rate(epidemics) if as_usual else outlook.infections):
        infect(0, 1)
    following = Outlook(
        (outlook.active + 1) % seats,
        CARDS_DRAWN,
        outlook.rate(epidemics),
        tuple(piles),
        outlook.epidemics_left - epidemics,
        outlook.unseen & ~cards,
        outlook.rates[epidemics:] or outlook.rates[-1:],
        tuple(map(tuple, layers)),
        tuple(discards),
    )
    return Luck(cards, infections, following)


def _suffer(book: AnyPlaybook, node: SearchNode, seat: int, luck: Luck) -> SearchNode | None:
    """The node after a turn's cards, or None if they lose the game."""
    node = book.within_limit(book.toggled(node, seat, luck.cards), seat)
    atlas = book.atlas
    for origin, count in luck.infections:
        colour, arrivals, broken_out = atlas.colour[origin], [origin] * count, set()
        for city in arrivals:
            if city in broken_out or book.immune(node, city, colour):
                continue
            if node.tokens and (tokens := _token_spent(book, node.tokens, city)):
                node = replace(node, tokens=tokens)
            elif node.cubes[spot := atlas.spot(city, colour)] < FULL:
                node = book.treated(node, spot, -1)
            else:
                broken_out.add(city)
                arrivals += atlas.links[city]
        node = replace(node, outbreaks=node.outbreaks + len(broken_out))
        on_map = sum(node.cubes[atlas.spot(0, colour) : atlas.spot(0, colour + 1)])
        if node.outbreaks >= book.board.outbreak_limit or on_map > book.board.cubes_per_colour:
            return None
    return replace(node, power_used=False, looked_ahead=False)


def _token_spent(book: AnyPlaybook, tokens: bytes, city: int) -> bytes | None:
    regions = (
        region for region, count in enumerate(tokens) if count and book.regions[region, city]
    )
    return next((added(tokens, region, -1) for region in regions), None)
