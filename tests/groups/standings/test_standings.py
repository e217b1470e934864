"""Standings, seasons and exports through the API, on SQLite and on PostgreSQL."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from python_calamine import CalamineWorkbook

from app.groups.service import Groups
from tests.groups.kit import Club, refusal
from tests.groups.standings.kit import hold_meeting, member_ids, ranked, team
from tests.support.clients import Visitor
from tests.support.meetings import Lesson
from tests.support.owner import PASSWORD, Owner
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(backend):
    with Server(**backend, TABLEE_ADMIN_PASSWORD=PASSWORD) as running:
        yield running


@pytest.fixture
def club(server):
    return Club(Visitor(server, "Ann"))


def figures(rows):
    return [(row["name"], row["played"], row["won"], row["rating"]) for row in rows]


def current(club):
    return figures(club.document()["standings"])


def board(club, query=()):
    return club.founder.get(f"{club.path}/standings", **dict(query)).raise_for_status().json()


def test_a_game_counts_once_its_end_is_acknowledged_and_until_the_owner_deletes_it(server):
    lesson = Lesson(server, count=4)
    club = Club(lesson.teacher, group_id=lesson.id)
    for room in lesson.rooms:
        lesson.teacher.do(room, "start")

    with club.socket(lesson.pupils[0]) as socket:
        assert socket.document["standings"] == []
        lesson.teacher.do(lesson.rooms[0], "end_now")
        assert current(club) == [(name, 1, 0, None) for name in club.names() if name[-1] in "01"]
        with ThreadPoolExecutor(6) as pool:  # Endings and joinings want the same lock.
            jobs = [pool.submit(lesson.teacher.do, room, "end_now") for room in lesson.rooms[1:]]
            jobs += [pool.submit(club.gather, name) for name in "XYZ"]
        for job in jobs:
            job.result()
        assert len(current(club)) == 8
        socket.until(lambda socket: len(socket.document["standings"]) == 8)

    Owner(server).act(f"/rooms/{lesson.rooms[0]}/delete")
    assert len(current(club)) == 6


def test_seasons_start_afresh_and_can_be_taken_back(club):
    (bob,) = club.gather("Bob")
    a, b = member_ids(club)
    assert refusal(club.ask("POST", "/seasons", name="")) == "season_empty"
    hold_meeting(club, "lab", ranked(a, b))
    assert refusal(club.ask("POST", "/seasons", bob, name="Mine")) == "not_organiser"

    new = club.ask("POST", "/seasons", name="Spring").json()["id"]
    assert (current(club), board(club)["game"]) == ([], None)
    assert refusal(club.ask("POST", "/seasons", name="Spring")) == "season_empty"
    hold_meeting(club, "lab", ranked(b, a))
    first = club.document()["seasons"][0]["id"]
    club.ask("PATCH", f"/seasons/{first}", name="Winter").raise_for_status()

    listed = [(each["name"], each["games"]) for each in club.document(bob)["seasons"]]
    assert listed == [("Winter", 1), ("Spring", 1)]
    assert current(club) == [("Ann", 1, 0, 895), ("Bob", 1, 1, 1105)]
    assert figures(board(club, {"season": first})["rows"])[0] == ("Ann", 1, 1, 1105)
    # Bob's chance was 1 / (1 + e^(5.27 / 12.84)) = 0.399, so he gains 40 * 65.06 / 12.84 * 0.601.
    ever = board(club, {"season": "all"})["rows"]
    assert [row["history"] for row in ever] == [[None, 895, 1016], [None, 1105, 984]]

    assert refusal(club.ask("DELETE", f"/seasons/{first}")) == "season_stays"
    club.ask("DELETE", f"/seasons/{new}").raise_for_status()
    assert current(club) == [("Ann", 2, 1, 984), ("Bob", 2, 1, 1016)]
    assert refusal(club.founder.get(f"{club.path}/standings", season=new)) == "no_season"
    assert refusal(club.ask("GET", "/standings", Visitor(bob.server, "Eve"))) == "not_member"


def test_standings_follow_members_who_are_renamed_merged_removed_or_gone(club):
    _, again, cy = club.gather("Bob", "Bob again", "Cy")
    a, b, duplicate, c = member_ids(club)
    guest = club.member("Bob again")["guest"]
    hold_meeting(club, "pandemic", team(a, duplicate, c, won=True), options={"epidemics": 5})
    assert [name for name, *_ in current(club)] == ["Ann", "Bob again", "Cy"]

    again.post("/api/ways_back/claim", {"code": club.way_back("Bob").json()["code"]})
    assert [name for name, *_ in current(club)] == ["Ann", "Bob", "Cy"]
    # This game was on as they were merged, and is stored after one that ended later.
    hold_meeting(club, "pandemic", [{"member": duplicate, "guest": guest, "won": False}], at=1)
    club.revise("Ann", name="Anne")
    club.ask("DELETE", "/members/me", cy)
    assert current(club) == [("Anne", 1, 1, None), ("Bob", 2, 1, None), ("Cy", 1, 1, None)]

    club.revise("Bob", role="removed")
    shown = board(club)
    assert [(row["rank"], row["left"]) for row in shown["rows"]] == [(1, False), (1, True)]
    assert b not in str(shown)
    assert [(each["won"], each["lost"]) for each in shown["levels"]] == [(0, 1), (1, 0), (0, 0)]


def test_ratings_for_dealing_outlast_a_season_and_leave_out_the_unrated(server):
    lesson = Lesson(server, count=1)
    club, (a, b, late) = Club(lesson.teacher, group_id=lesson.id), lesson.pupils
    seats = ranked(a.member, b.member, late.member)
    seats[2]["bot_moves"] = 9
    hold_meeting(club, "lab", seats)
    club.ask("POST", "/seasons", name="").raise_for_status()

    def ratings(game):
        return lesson.in_worker(lambda w: Groups(w.database, w).standings.ratings(club.id, game))

    assert ratings("lab") == pytest.approx({a.member: 1105.4, b.member: 894.6}, abs=0.1)
    assert ratings("pandemic") == {}


def test_names_stay_text_in_both_exports(server):
    club = Club(Visitor(server, "Zoé"), name='../"Échecs" & co')
    awkward = ["=1+1", "+33", "-", "@x", "007", "1/2", "April 2"]
    member, *_ = club.gather(*awkward)
    bot = {"member": None, "bot": "basic", "won": False, "score": -3}
    hold_meeting(club, "lab", [*ranked(*member_ids(club)), bot], at=86_400)

    answer = club.ask("GET", "/results.csv")
    rows = list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))
    assert answer.content.startswith(b"\xef\xbb\xbf")
    assert answer.headers["content-disposition"].endswith('filename="echecs-co-results.csv"')
    assert [row["Name"] for row in rows] == ["Zoé", *(f"'{name}" for name in awkward), "Bot"]
    assert (rows[0]["Win"], rows[1]["Win"], rows[-1]["Score"]) == ("1", "0", "-3")
    assert rows[0]["Ended (UTC)"] == "1970-01-02 00:00"
    french = club.founder.request("GET", f"{club.path}/results.csv", {"accept-language": "fr"})
    assert "Saison 1;1;1;" in french.text

    workbook = CalamineWorkbook.from_filelike(io.BytesIO(club.ask("GET", "/results.xlsx").content))
    for title in ("Results", "Standings"):
        header, *cells = workbook.get_sheet_by_name(title, load_merged_cells=False).to_python()
        assert [row[header.index("Name")] for row in cells[:8]] == ["Zoé", *awkward]
    for path in ("/results.csv", "/results.xlsx"):
        assert refusal(club.ask("GET", path, member)) == "not_organiser"
