"""The daily deal, on a real server."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from app.games.registry import IDS
from tests.daily.kit import daily, give_up, results
from tests.groups.kit import Club, refusal
from tests.support.clients import Visitor
from tests.support.room_routes import check_closed, code_at
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(backend):
    # The bots have no time to move, so each table stays as it was dealt.
    with Server(**backend, TABLEE_BOT_DELAY=60) as running:
        yield running


def dealt(guest, room):
    return guest.get(f"/api/rooms/{room}/export").json()["start"]["state"]


@pytest.mark.parametrize("game", IDS)
def test_everyone_gets_the_same_cards_at_a_table_of_their_own(server, game):
    ann, bob = Visitor(server, "Ann"), Visitor(server, "Bob")

    anns, bobs = give_up(ann, game), give_up(bob, game)

    assert anns != bobs
    assert dealt(ann, anns) == dealt(bob, bobs)
    table = ann.document(anns)["room"]
    assert [seat["kind"] for seat in table["seats"]] == ["human", "bot", "bot"]
    assert table["daily"] == {"day": results(ann, game)["day"], "counts": True}
    assert table["options"]["hints"] is False


def test_a_guest_has_one_try_however_they_tap(server):
    ann = Visitor(server, "Ann")

    with ThreadPoolExecutor(4) as taps:
        (room,) = set(taps.map(lambda _: daily(ann), range(4)))

    assert ann.refusal(room, "hand_over", seat=0, to="bot", level="strong") == "daily_is_set"
    assert give_up(ann) == daily(ann) == room
    assert [each["id"] for each in ann.get("/api/guests/me/rooms").json()] == [room]


def test_every_route_to_anothers_table_is_closed_until_ones_own_is_finished(server):
    ann, bob = Visitor(server, "Ann"), Visitor(server, "Bob")
    room = give_up(ann)
    again = ann.post(f"/api/rooms/{room}/play_on", {"seq": 0, "same_deal": True}).json()["id"]
    rooms = [room, again, results(ann)["bot"]["room"]]
    daily(bob)

    check_closed(bob, room, "daily_deal")
    for visitor in (bob, Visitor(server)):
        assert [code_at(visitor, each) for each in rooms] == ["daily_deal"] * 3
    assert results(bob)["bot"] is None

    give_up(bob)

    assert [code_at(bob, each) for each in rooms] == [None] * 3
    assert ann.document(again)["room"]["daily"]["counts"] is False


def test_a_groups_finished_tries_show_to_its_members_who_have_finished(server):
    ann, outsider = Visitor(server, "Ann"), Visitor(server, "Zed")
    club = Club(ann, "Tuesday club")
    bob, cy, dee = club.gather("Bob", "Cy", "Dee")
    club.revise("Dee", role="removed").raise_for_status()
    daily(cy)

    rooms = [give_up(guest) for guest in (ann, bob, dee, outsider)]

    (group,) = results(bob)["groups"]
    assert (group["id"], group["name"]) == (club.id, "Tuesday club")
    listed = [(each["name"], each["room"], each["yours"], each["won"]) for each in group["tries"]]
    assert listed == [("Ann", rooms[0], False, None), ("Bob", rooms[1], True, None)]
    assert [results(guest)["groups"] for guest in (cy, dee, outsider)] == [[], [], []]


def test_bad_requests_are_refused(server):
    ann = Visitor(server, "Ann")

    assert refusal(ann.post("/api/games/chess/daily", {})) == "unknown_game"
    assert refusal(ann.get("/api/games/lab/daily", day="2026-02-30")) == "malformed"
    assert refusal(Visitor(server).post("/api/games/lab/daily", {})) == "no_guest"
