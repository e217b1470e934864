"""Pointing, as an outside program sees it, with the players on two workers."""

import json

import pytest

from app.rooms.viewers.pointing import MOST_THINGS
from app.web.http.limits import POINT_BURST
from tests.conftest import deployed_settings
from tests.support.clients import Visitor, command, seated, untimed
from tests.support.owner import PASSWORD, Owner
from tests.support.server import Server

ROUTE = ["city:paris", "city:milan"]


@pytest.fixture(scope="module")
def workers(request):
    with (
        deployed_settings(request) as shared,
        Server(**shared, TABLEE_ADMIN_PASSWORD=PASSWORD) as one,
        Server(**shared) as other,
    ):
        yield one, other


def table(server, **more):
    options = untimed("pandemic") | {"hands": "closed"}
    return seated(server, "Ada", "Ben", game="pandemic", options=options, **more)


def point(socket, things):
    """What the sender hears back."""
    socket.connection.send(json.dumps({"type": "point", "things": things}))
    return heard(socket)


def heard(socket):
    while (message := socket.receive())["type"] not in ("pointed", "refused"):
        pass
    return message


def test_everyone_is_told_and_nothing_is_stored_or_acknowledged(workers):
    one, other = workers
    room, (ada, ben) = table(one)
    with (
        ben.socket(room) as bens,
        ada.through(other).socket(room) as adas,
        Visitor(other).socket(room) as watching,
    ):
        bens.until(lambda socket: socket.document["room"]["watching"] == 1)
        before = ada.read(room)["seq"], ada.log(room)

        told = [point(bens, ROUTE), heard(adas), heard(watching)]

        assert told == [{"type": "pointed", "seat": 1, "things": ROUTE}] * 3
        assert (ada.read(room)["seq"], ada.log(room)) == before
        assert bens.answer_to(command("chat", text="Go"))["seq"] == before[0] + 1
        assert [message["type"] for message in bens.messages].count("ack") == 1


def test_a_bad_one_is_refused_and_reaches_nobody(workers):
    room, (ada, ben) = table(workers[0])
    bad = [
        ("city:paris", "malformed"),
        ([1], "malformed"),
        (None, "malformed"),
        ([], "bad_point"),
        (["city:paris"] * (MOST_THINGS + 1), "bad_point"),
        (["city:paris", "city:buy-my-coins"], "not_public"),
        (["player:2"], "not_public"),
        (["player:01"], "not_public"),
        (["\0"], "not_public"),
    ]
    with ada.socket(room) as adas, ben.socket(room) as bens:
        answers = [point(adas, things) for things, _ in bad]
        point(adas, ["city:paris"] * MOST_THINGS)

        assert [(each["id"], each["code"]) for each in answers] == [(None, c) for _, c in bad]
        assert heard(bens)["things"] == ["city:paris"] * MOST_THINGS


def test_a_card_is_refused_alike_in_my_hand_in_another_and_in_the_deck(workers):
    room, guests = table(workers[0])
    hands = [g.document(room)["state"]["players"][n]["hand"] for n, g in enumerate(guests)]
    cities = guests[0].get(f"/api/rooms/{room}/components").json()["cities"]
    in_deck = next(city["id"] for city in cities if city["id"] not in hands[0] + hands[1])
    with guests[0].socket(room) as adas:
        mine, *others = (point(adas, [f"card:{c}"]) for c in (hands[0][0], hands[1][0], in_deck))

        assert mine["code"] == "not_public"
        assert others == [mine, mine]
        assert point(adas, ["hand:0"])["type"] == "pointed"


def test_only_a_seated_player_who_may_speak_can_point(workers):
    one, other = workers
    room, (ada, ben) = table(one, start=False)
    guest = ben.get("/api/guests/me").json()["id"]
    with ben.through(other).socket(room) as bens:
        assert point(bens, ["player:0"])["code"] == "not_started"
        ada.do(room, "start")
        ada.do(room, "mute", guest=guest)
        assert point(bens, ROUTE)["code"] == "muted"
        ada.do(room, "mute", guest=guest, muted=False)
        assert point(bens, ROUTE)["type"] == "pointed"
        ada.do(room, "remove", guest=guest)
        assert point(bens, ROUTE)["code"] == "removed"
    with Visitor(one, "Cleo").socket(room) as named, Visitor(one).socket(room) as nameless:
        assert point(named, ROUTE)["code"] == "not_seated"
        assert point(nameless, ROUTE)["code"] == "no_guest"
    with ada.socket(room) as adas:
        Owner(one).act(f"/guests/{adas.document['you']['guest']}/block")
        assert point(adas, ROUTE)["code"] == "blocked"


def test_a_guest_with_two_seats_points_from_the_one_in_view(workers):
    ada = Visitor(workers[0], "Ada")
    room = ada.create("pandemic")
    ada.do(room, "sit", seat=1)
    ada.do(room, "start")
    with ada.socket(room, "?seat=1") as second:
        assert point(second, ROUTE)["seat"] == 1


def test_it_has_a_rate_of_its_own_which_costs_no_command(launch):
    room, (ada, _) = table(launch(TABLEE_RATE_LIMITS="true"))
    with ada.socket(room) as adas:
        codes = [point(adas, ROUTE).get("code") for _ in range(8 * POINT_BURST)]

        assert codes[:POINT_BURST] == [None] * POINT_BURST
        assert set(codes) == {None, "rate_limited"}
        assert adas.answer_to(command("chat", text="Sorry"))["type"] == "ack"
