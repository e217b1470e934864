"""The rules of membership, with no database."""

import pytest

from app.games.words import Refusal
from app.groups import roster
from app.storage.groups.records import PRESENT_SECONDS, Group, Role


def group_of(*names):
    founder = roster.new_member("founder", "Ann", Role.FOUNDER, 0)
    group = Group("id", "Club", "ACDEFG", None, True, 1, 0, 0, (founder,))
    for number, name in enumerate(names):
        group = roster.join(group, f"guest {number}", name, None, 0)
    return group


def test_names_that_look_alike_are_numbered_within_the_length_of_a_name():
    group = group_of("ann", "A\u200bnn", "x" * 40, "x" * 40)

    names = [member.name for member in group.members]

    assert names == ["Ann", "ann 2", "A\u200bnn 3", "x" * 40, "x" * 38 + " 2"]


def test_a_full_group_takes_nobody_in_and_lets_nobody_back():
    group = group_of("Bob")
    group = roster.set_role(group, group.members[1], Role.REMOVED)
    crowd = (
        roster.new_member(str(n), str(n), Role.MEMBER, 0) for n in range(1, roster.MOST_MEMBERS)
    )
    group = group.with_members(*crowd)

    with pytest.raises(Refusal) as joining:
        roster.join(group, "late", "Zoe", None, 0)
    with pytest.raises(Refusal) as returning:
        roster.set_role(group, group.members[1], Role.MEMBER)

    assert joining.value.code == returning.value.code == "group_full"


def test_presence_wears_off():
    (ann,) = group_of().members

    assert ann.is_present(PRESENT_SECONDS - 1)
    assert not ann.is_present(PRESENT_SECONDS)
