from random import Random

from app.web.http.limits import PAGES_PER_MINUTE
from tests.support.clients import Visitor, play, seated, untimed


def test_a_running_game_has_a_history_for_each_seat_and_for_spectators(server):
    room, (ana, bo, cleo) = seated(server, "Ana", "Bo", "Cleo", game="lab", options=untimed("lab"))
    path, dealt = f"/api/rooms/{room}/history", bo.read(room)
    play(room, [ana, bo, cleo], Random(0), moves=6)

    own = bo.get(path).json()
    assert list(own) == ["seq", "document", "steps", "more"]
    assert (own["seq"], own["more"]) == (dealt["seq"], False)
    assert own["document"]["state"] == dealt["document"]["state"]
    assert own == bo.get(path, seat=1, after=dealt["seq"]).json()
    assert bo.get(path, seat="none").json() == Visitor(server).get(path).json() != own
    beyond = bo.get(path, after=10**30).json()
    assert (beyond["seq"], beyond["steps"]) == (bo.read(room)["seq"], [])


def test_what_cannot_be_shown_is_refused(server):
    room, (ana, _) = seated(server, "Ana", "Bo", start=False)

    def refusal(who, room=room, **query):
        answer = who.get(f"/api/rooms/{room}/history", **query)
        return answer.status_code, answer.json()["code"]

    assert refusal(ana) == (409, "not_started")
    ana.do(room, "start")
    assert refusal(ana, seat=1) == refusal(ana, seat=99) == (403, "not_your_seat")
    assert refusal(Visitor(server), seat=0) == (403, "not_your_seat")
    assert refusal(ana, "nowhere") == (404, "no_room")
    for query in ({"after": -1}, {"after": "soon"}, {"seat": -1}, {"seat": "mine"}):
        assert refusal(ana, **query) == (400, "malformed")


def test_a_guest_learns_of_their_own_last_command_only(server):
    room, (ana, bo) = seated(server, "Ana", "Bo")
    path = f"/api/rooms/{room}/last_command"
    said = bo.do(room, "chat", text="Back tomorrow")["seq"]
    ana.do(room, "chat", text="See you")

    assert bo.get(path).json() == {"seq": said}
    assert Visitor(server, "Cleo").get(path).json() == {"seq": 0}
    assert Visitor(server).get(path).status_code == 401


def test_one_guest_who_reads_too_fast_slows_nobody_else(launch):
    room, (ana, bo) = seated(launch(TABLEE_RATE_LIMITS="true"), "Ana", "Bo", start=False)
    path = f"/api/rooms/{room}/history"

    assert any(ana.get(path).status_code == 429 for _ in range(10 * PAGES_PER_MINUTE))
    assert bo.get(path).json()["code"] == "not_started"
