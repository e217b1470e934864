"""Who won each of my games, and the code that brings them back."""

import random

import pytest

from tests.support.clients import Visitor, play, seated, untimed
from tests.support.owner import PASSWORD, Owner
from tests.support.server import Server

HOPELESS = {"epidemics": 6, "pause_seconds": 0}
NAMES = ("Ann", "Bob", "Cy")


@pytest.fixture(scope="module")
def server():
    with Server(TABLEE_ADMIN_PASSWORD=PASSWORD) as running:
        yield running


def verdicts(guest):
    fields = ("won", "score", "winners", "ending")
    listed = guest.get("/api/guests/me/rooms").json()
    return {room["id"]: [room[field] for field in fields if field in room] for room in listed}


def test_finished_games_say_who_won_and_null_if_nobody_did(server):
    lost, (ann, bob) = seated(server, "Ann", "Bob", game="pandemic", options=HOPELESS)
    play(lost, [ann, bob], random.Random(1))
    early, lobby = ann.create("pandemic"), ann.create()
    ann.do(early, "sit", seat=1)
    ann.do(early, "start")
    ann.do(early, "vote_end", agree=True)

    assert verdicts(ann) == {
        lost: [None, None, [], "played_out"],
        early: [None, None, [], "cut_short"],
        lobby: [],
    }
    assert ann.get("/api/guests/me/record").json() == [
        {"game": "pandemic", "title": "Pandemic", "played": 1, "won": 0, "best_score": None}
    ]


def test_players_are_told_their_win_and_score_and_an_importer_has_won_nothing(server):
    room, guests = seated(server, *NAMES, game="lab", options=untimed("lab"))
    for seat, guest in enumerate(guests):
        guest.do(room, "hand_over", seat=seat, to="bot", level="random")
    with guests[0].socket(room) as socket:
        outcome = socket.until(lambda socket: socket.document["outcome"])["outcome"]
    winners = [NAMES[seat] for seat in outcome["winners"]]
    namesake = Visitor(server, "Ann")
    file = namesake.get(f"/api/rooms/{room}/export").content
    imported = namesake.request("POST", "/api/imports", content=file).json()["id"]

    for seat, guest in enumerate(guests):
        won = seat in outcome["winners"] if winners else None
        assert verdicts(guest) == {room: [won, outcome["scores"][seat], winners, "played_out"]}
    assert verdicts(namesake)[imported] == [False if winners else None, None, winners, "played_out"]
    assert namesake.get("/api/guests/me/record").json() == []


def recovered(server, code):
    stranger = Visitor(server)
    secret = stranger.post("/api/links/code", code).raise_for_status().json()
    token = stranger.post("/api/links/claim", secret).json()["token"]
    return Visitor(server, Authorization=f"Bearer {token}")


def test_a_recovery_code_works_again_and_again_until_it_is_replaced(server):
    ann, stranger = Visitor(server, "Ann"), Visitor(server)
    assert ann.get("/api/guests/me/recovery").json() == {"created_at": None}
    assert stranger.post("/api/guests/me/recovery", {}).json()["code"] == "no_guest"
    code, me = ann.post("/api/guests/me/recovery", {}).json(), ann.get("/api/guests/me").json()

    for _ in range(2):
        assert recovered(server, code).get("/api/guests/me").json() == me
    assert ann.get("/api/guests/me/recovery").json()["created_at"]
    half_way = stranger.post("/api/links/code", code).json()
    newer = ann.post("/api/guests/me/recovery", {}).json()

    assert stranger.post("/api/links/code", code).json()["code"] == "wrong_code"
    assert stranger.post("/api/links/claim", half_way).json()["code"] == "link_spent"
    assert recovered(server, newer).get("/api/guests/me").json() == me
    assert code["code"] not in server.output


def test_a_blocked_guest_comes_back_blocked_and_an_erased_one_has_no_code(server):
    ann, owner = Visitor(server, "Ann"), Owner(server)
    code, me = ann.post("/api/guests/me/recovery", {}).json(), ann.get("/api/guests/me").json()

    owner.act(f"/guests/{me['id']}/block")
    refused = recovered(server, code).post("/api/rooms", {"game": "lab", "seats": 2})
    owner.act(f"/guests/{me['id']}/erase")

    assert refused.json()["code"] == "blocked"
    assert Visitor(server).post("/api/links/code", code).json()["code"] == "wrong_code"
