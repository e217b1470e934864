"""Sketches, routes and plans, as an outside program meets them."""

from app.web.http.limits import SKETCH_BURST
from tests.support.clients import Visitor, command, seated

TO_TOKYO = [{"type": "drive", "to": city} for city in ("chicago", "san-francisco", "tokyo")]


def test_a_route_is_found_sketched_and_played_once(deployed_server):
    room, guests = seated(deployed_server, "Ada", "Ben", game="pandemic")
    active = guests[0].document(room)["state"]["active"]
    player, teammate = guests[active], guests[1 - active]
    before = player.read(room)

    routes = teammate.post(f"/api/rooms/{room}/routes", {"to": "tokyo"}).json()["routes"]
    assert (routes[-1]["moves"], routes[-1]["cards"]) == (TO_TOKYO, [])
    sketch = teammate.post(f"/api/rooms/{room}/sketch", {"moves": TO_TOKYO}).json()
    assert (sketch["state"]["players"][active]["city"], sketch["actions"]) == ("tokyo", 3)
    assert player.read(room) == before

    plan = {"move": TO_TOKYO[0], "then": TO_TOKYO[1:], "decision": before["document"]["decision"]}
    message = command("move", **plan)
    assert player.send(room, message).json() == player.send(room, message).json()
    assert player.refusal(room, "move", **plan) == "stale"
    moved = [event["to"] for event in teammate.log(room) if event["type"] == "pawn_moved"]
    assert moved == ["chicago", "san-francisco", "tokyo"]


def test_a_played_plan_is_one_step_of_the_past_of_a_replay_and_of_an_import(deployed_server):
    room, guests = seated(deployed_server, "Ada", "Ben", game="pandemic")
    active = guests[0].document(room)["state"]["active"]
    player, teammate = guests[active], guests[1 - active]
    teammate.do(room, "propose_turn", moves=TO_TOKYO)
    assert (
        player.get(f"/api/rooms/{room}/history").json()["document"]["room"]["proposed_turns"] == []
    )

    player.do(room, "move", move=TO_TOKYO[0], then=TO_TOKYO[1:])
    for guest in guests:
        guest.do(room, "vote_end")
    file = player.get(f"/api/rooms/{room}/export").content
    imported = player.request("POST", "/api/imports", content=file).raise_for_status().json()["id"]

    for path in (f"{room}/history", f"{room}/replay", f"{imported}/replay"):
        steps = player.get(f"/api/rooms/{path}").json()["steps"]
        journeys = [
            [e["to"] for e in step["events"] if e["type"] == "pawn_moved"] for step in steps
        ]
        assert [*filter(None, journeys)] == [["chicago", "san-francisco", "tokyo"]]


def test_refusals_and_the_limit(launch):
    server = launch(TABLEE_RATE_LIMITS="true")
    room, (ada, ben) = seated(server, "Ada", "Ben", game="pandemic", start=False)

    def code(guest, path="sketch", **body):
        return guest.post(f"/api/rooms/{room}/{path}", body).json().get("code")

    assert code(ada) == "nothing_to_plan"
    ada.do(room, "start")
    assert code(Visitor(server)) == "no_guest"
    assert code(Visitor(server, "Cy")) == "not_seated"
    assert code(ada, seat=1) == "not_your_seat"
    assert code(ada, moves=[{"type": "fly"}]) == "malformed_move"
    assert code(ada, moves=TO_TOKYO * 7) == "malformed"
    assert code(ada, "routes", to="oz") == "unknown_city"
    assert code(ada, "routes", to="atlanta") == "already_there"
    assert "rate_limited" in (code(ben) for _ in range(10 * SKETCH_BURST))
