from random import Random

import pytest

from app.groups.meetings import plan
from app.refusals import Conflict
from app.rooms.model.commands import Place

BOT = Place(bot="basic")
FREE, EQUAL = (plan.Shape(3, 5, BOT, equal) for equal in (False, True))


def people(count):
    return [Place(f"guest{n}", f"member{n}") for n in range(count)]


def dealt(count, seats, ratings=None):
    return plan.deal(people(count), seats, ratings or {}, Random(count))


def sizes(tables):
    return [(len(plan.people_at(seats)), seats.count(BOT)) for seats in tables.values()]


@pytest.mark.parametrize(
    ("count", "seats", "expected"),
    [(7, 4, [4, 3]), (9, 4, [3, 3, 3]), (30, 5, [5] * 6), (1, 4, [1])],
)
def test_tables_are_as_few_and_as_even_as_can_be(count, seats, expected):
    tables = dealt(count, seats)

    assert [len(table) for table in tables.values()] == expected
    assert set(plan.everyone(tables)) == set(people(count))


def test_bots_only_make_up_the_minimum_or_an_equal_table():
    assert sizes(plan.settled(dealt(5, 4), FREE)) == [(3, 0), (2, 1)]
    assert sizes(plan.settled(dealt(7, 4), FREE)) == [(4, 0), (3, 0)]
    assert sizes(plan.settled(dealt(7, 4), EQUAL)) == [(4, 0), (3, 1)]


def test_by_rating_the_unrated_sit_in_the_middle():
    tables = dealt(6, 2, {"member0": 1, "member1": 2, "member4": 8, "member5": 9})

    assert [set(seats) for seats in tables.values()] == [
        set(people(6)[n : n + 2]) for n in (4, 2, 0)
    ]


def test_a_move_takes_a_bots_seat_and_an_emptied_table_goes():
    ann, bob = people(2)

    moved = plan.move({1: [ann, BOT, BOT], 2: [bob, BOT, BOT]}, bob, 1)

    assert plan.settled(moved, FREE) == {1: [ann, bob, BOT]}


def test_equal_tables_lose_their_bots_together_or_not_at_all():
    ann, bob, *others = people(6)
    tables = {1: [ann, BOT, BOT, BOT], 2: [bob, BOT, BOT, BOT]}

    assert sizes(plan.remove_bot(tables, 1, EQUAL)) == [(1, 2), (1, 2)]
    with pytest.raises(Conflict, match="too few"):
        plan.remove_bot(tables | {3: others}, 1, EQUAL)


def test_tables_and_seats_have_ceilings():
    with pytest.raises(Conflict):
        dealt(2 * plan.MOST_TABLES + 1, 2)
    with pytest.raises(Conflict):
        plan.settled({1: people(6)}, FREE)
