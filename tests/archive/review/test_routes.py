"""A review, on a real server."""

from tests.archive.review.kit import review_of, thrown_away
from tests.groups.kit import refusal
from tests.support.clients import Visitor, seated


def test_a_review_is_worked_out_once_and_names_the_move_that_lost(launch, database_url):
    server = launch(TABLEE_DATABASE_URL=database_url)
    room, ada = thrown_away(server)
    path = f"/api/rooms/{room}/review"

    first = ada.get(path)
    review = review_of(ada, room)

    assert (first.status_code, first.json()) == (202, {"progress": 0})
    (point,) = review["turning_points"]
    assert (point["seat"], point["played"], point["cost"]) == (0, {"type": "end_actions"}, 1)
    assert point["better"] == {"type": "drive", "to": "atlanta"}
    assert point["better"] in point["legal"]
    assert "Atlanta" in point["reason"]["terms"].values()
    assert "chance" not in point["state"]
    assert review["chances"][-2:] == [
        {"seq": point["before"], "by_seat": [1, 1]},
        {"seq": point["seq"], "by_seat": [0, 0]},
    ]
    assert (review["seats"], review_of(ada, room, seat=1)["turning_points"]) == ([0], [])
    assert review_of(Visitor(server), room)["turning_points"] == [point]

    def retry(seq=point["seq"], **move):
        return ada.post(f"{path}/retry", {"seq": seq, "move": move})

    assert retry(type="drive", to="atlanta").json() == {"cost": 0}
    assert retry(type="drive", to="washington").status_code == 409
    assert retry(type="drive", to="montreal").json() == {"cost": 0}  # There is time for a detour.
    assert retry(type="direct_flight", to="osaka").json() == {"cost": 1}
    assert refusal(retry(seq=1, type="end_actions")) == "no_turning_point"
    assert refusal(ada.get(path, seat=2)) == "no_such_seat"

    server.restart()
    assert ada.get(path).json() == review


def test_a_running_game_has_no_review(server):
    room, (ann, _) = seated(server, "Ann", "Bob")

    assert refusal(ann.get(f"/api/rooms/{room}/review")) == "not_finished"
