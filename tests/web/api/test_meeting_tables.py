import json

import pytest

from app.rooms.model.commands import SeatMember, Unseat
from app.storage import tables
from tests.support.clients import Visitor
from tests.support.meetings import Lesson
from tests.support.room_routes import check_closed, code_at


def test_every_route_to_a_table_of_the_same_deal_is_closed_to_outsiders(server):
    lesson = Lesson(server, deal="secret")
    (first, second), rival = lesson.rooms, lesson.pupils[2]
    for room in lesson.rooms:
        lesson.teacher.do(room, "start")
    lesson.teacher.do(first, "end_now")

    check_closed(rival, first, "same_deal")
    assert code_at(Visitor(server), first) == code_at(rival, first, seat="none") == "same_deal"
    assert code_at(lesson.pupils[0], second) == "same_deal"
    assert code_at(lesson.pupils[0], first, seat="none") is code_at(lesson.teacher, second) is None
    lesson.teacher.do(second, "end_now")
    assert code_at(Visitor(server), first, "/replay") is None
    assert "secret" not in "".join(lesson.teacher.received)


def test_a_table_closes_to_those_who_come_to_play_at_another(server):
    lesson = Lesson(server, deal="secret")
    (first, second), moved, teacher = lesson.rooms, lesson.pupils[0], lesson.teacher

    with moved.socket(first, "?seat=none") as socket:
        lesson.submit(first, Unseat("a", moved.id))
        teacher.do(first, "start")
        socket.until(lambda socket: socket.messages[-1]["type"] == "refused")
    assert (socket.messages[-1]["code"], socket.document["state"]) == ("same_deal", None)

    for pupil in lesson.pupils[2:4]:
        lesson.submit(second, Unseat(pupil.id, pupil.id))
    lesson.submit(second, SeatMember("b", teacher.id, teacher.member))
    assert (code_at(teacher, first), code_at(teacher, second)) == ("same_deal", None)


def test_a_lobby_that_never_starts_holds_the_others_for_a_while_only(server):
    lesson = Lesson(server, deal="secret")
    (first, idle), passer_by = lesson.rooms, Visitor(server)
    lesson.teacher.do(first, "start")
    lesson.teacher.do(first, "end_now")
    assert code_at(passer_by, first) == "same_deal"

    lesson.write(
        tables.rooms.update().filter_by(id=idle).values(updated_at=tables.rooms.c.updated_at - 3601)
    )

    assert (code_at(passer_by, first), code_at(passer_by, idle)) == (None, "same_deal")


def test_a_table_shows_the_groups_names_and_keeps_its_organiser_out_of_the_way(server):
    lesson = Lesson(server, count=1)
    (room,), teacher, (pupil, absent, late) = lesson.rooms, lesson.teacher, lesson.pupils
    late.read(room)
    lesson.submit(room, Unseat("a", absent.id))
    lesson.submit(room, SeatMember("b", late.id, late.member))
    renaming = tables.group_members.update().filter_by(id=pupil.member).values(name="Ada")
    lesson.write(renaming)
    pupil.request("PATCH", "/api/guests/me", json={"name": "Rude"})
    teacher.do(room, "announce", text="Quiet, please")

    shown = teacher.document(room)
    assert [seat["name"] for seat in shown["room"]["seats"]] == ["Ada", "Our Pupil 2"]
    assert (shown["you"]["host"], shown["room"]["host"]) == (True, "Our Teacher")
    assert (shown["room"]["away"], shown["room"]["meeting"]["table"]) == ([], 1)
    assert teacher.get("/api/guests/me/rooms").text.count(room) == 0
    assert "Teacher" not in pupil.get("/api/guests/me/rooms").text
    assert pupil.log(room)[-1]["text"] == "Quiet, please"
    lesson.write(tables.chat_lines.delete().filter_by(room=room))
    assert pupil.log(room)[-1]["type"] != "announced"


@pytest.mark.parametrize("kept_scores", [True, False])
def test_a_file_keeps_the_ranking_and_nothing_of_the_meeting(server, kept_scores):
    lesson = Lesson(server, count=1)
    (room,), pupil = lesson.rooms, lesson.pupils[0]
    for kind in ("start", "call_last_round", "end_now"):
        lesson.teacher.do(room, kind)
    played = pupil.document(room)
    assert pupil.post(f"/api/rooms/{room}/rematch", {}).json()["code"] == "at_meeting"

    file = pupil.get(f"/api/rooms/{room}/export").json()
    assert file["outcome"] == played["outcome"]
    assert played["outcome"]["scores"] == played["room"]["ranking"]["scores"] == [0, 0]
    assert lesson.id not in json.dumps(file)
    if not kept_scores:
        file["outcome"] = {"winners": [], "scores": None, "reason": "agreed"}
    copy = pupil.post("/api/imports", file).json()["id"]

    shown = pupil.get(f"/api/rooms/{copy}/replay").json()["document"]["room"]
    assert (shown["ranking"], shown["meeting"]) == (played["room"]["ranking"], None)
    assert pupil.get(f"/api/rooms/{copy}/export").json() == file
