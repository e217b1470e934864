"""Who sits where before the start. Nothing here is stored or sent."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from random import Random
from statistics import median

from msgspec import Struct

from app.refusals import Conflict
from app.rooms.model.commands import Place

MOST_TABLES = 100

Plan = dict[int, list[Place]]
"""The seats of each table, by its number."""


class Shape(Struct, frozen=True):
    """What each table of a plan must be like."""

    fewest: int
    most: int
    bot: Place
    equal: bool
    """A deal is the same only for the same number of players."""


def people_at(seats: Sequence[Place]) -> list[Place]:
    return [place for place in seats if place.guest]


def everyone(plan: Plan) -> list[Place]:
    return [person for seats in plan.values() for person in people_at(seats)]


def deal(people: Sequence[Place], seats: int, ratings: Mapping[str, float], random: Random) -> Plan:
    """As few tables as will do, whose sizes differ by one at most."""
    count = -(-len(people) // seats)
    check_table_count(count)
    size, larger = divmod(len(people), count)
    sizes = {number: size + (number <= larger) for number in range(1, count + 1)}
    return _share_out(people, sizes, ratings, random)


def deal_again(plan: Plan, ratings: Mapping[str, float], random: Random) -> Plan:
    """Each table keeps its size and its bots."""
    sizes = {number: len(people_at(seats)) for number, seats in plan.items()}
    dealt = _share_out(everyone(plan), sizes, ratings, random)
    return {n: dealt[n] + [place for place in seats if place.bot] for n, seats in plan.items()}


def settled(plan: Plan, shape: Shape) -> Plan:
    """Without the tables that nobody is at, and with the bots that the others need."""
    kept = {number: seats for number, seats in plan.items() if people_at(seats)}
    largest = max(map(len, kept.values()), default=0)
    if largest > shape.most:
        raise table_full()
    size = max(shape.fewest, largest if shape.equal else 0)
    return {number: seats + [shape.bot] * (size - len(seats)) for number, seats in kept.items()}


def without(plan: Plan, guests: Collection[str | None]) -> Plan:
    return {n: [p for p in seats if p.guest not in guests] for n, seats in plan.items()}


def move(plan: Plan, person: Place, table: int) -> Plan:
    """To a bot's seat if the table has one, and otherwise to a new seat."""
    if person in plan.get(table, ()):
        return plan
    plan = without(plan, [person.guest])
    seats = plan.setdefault(table, [])
    seat = next((n for n, place in enumerate(seats) if place.bot), len(seats))
    seats[seat : seat + 1] = [person]
    return plan


def swap(plan: Plan, one: Place, other: Place) -> Plan:
    """If one of them has no seat, the other is left with none."""
    changed = {one.guest: other, other.guest: one}
    return {n: [changed.get(place.guest, place) for place in seats] for n, seats in plan.items()}


def remove_bot(plan: Plan, table: int, shape: Shape) -> Plan:
    """From every table, if they must stay equal."""
    changed = dict(plan)
    for number in plan if shape.equal else [table]:
        seats = plan[number]
        bots = [n for n, place in enumerate(seats) if place.bot]
        if not bots or len(seats) <= shape.fewest:
            raise Conflict("bot_needed", "Without this bot, the table would have too few players.")
        changed[number] = seats[: bots[-1]] + seats[bots[-1] + 1 :]
    return changed


def check_table_count(count: int) -> None:
    if count > MOST_TABLES:
        raise Conflict(
            "too_many_tables",
            "A meeting has at most {most} tables. Choose larger tables.",
            most=MOST_TABLES,
        )


def table_full() -> Conflict:
    return Conflict("table_full", "That table has no seat left. Choose another, or a new one.")


def _share_out(
    people: Sequence[Place], sizes: Mapping[int, int], ratings: Mapping[str, float], random: Random
) -> Plan:
    """Those of like rating sit together, the best at the first table. Seats are drawn by lot."""
    middling = median(ratings.values()) if ratings else 0
    shuffled = random.sample(people, len(people))
    queue = iter(sorted(shuffled, key=lambda person: -ratings.get(person.member or "", middling)))
    return {n: random.sample([*islice(queue, size)], size) for n, size in sizes.items()}
