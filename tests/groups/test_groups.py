"""Groups through the API, on SQLite and on PostgreSQL."""

import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed, InvalidStatus

from app.groups.service import MOST_FOUNDED
from app.storage import tables
from app.storage.backup import restore
from tests.groups.kit import Club, refusal
from tests.support.backups import contents, execute, saved, transaction
from tests.support.clients import Visitor
from tests.support.owner import PASSWORD, Owner
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(backend):
    with Server(**backend, TABLEE_ADMIN_PASSWORD=PASSWORD) as running:
        yield running


@pytest.fixture(scope="module")
def owner(server):
    return Owner(server)


@pytest.fixture
def club(server):
    return Club(Visitor(server, "Ann"))


def claim(guest, code):
    return guest.post("/api/ways_back/claim", {"code": code})


def store_result(server, club, room, name):
    """A finished table of a meeting, at which one member played."""
    seat = {"seat": 0, "member": club.member(name)["id"], "moves": 1, "bot_moves": 0}
    game = {"game": "lab", "options": "{}"}
    meeting = {"id": room, "group": club.id, "seats": 2, "same_deal": False, "chat": True}
    result = {"room": room, "reason": "cured", "resumed": False, "finished_at": 0}
    result["imported"] = False
    with transaction(server.database) as db:
        db.execute(tables.meetings.insert(), game | meeting | {"created_at": 0})
        db.execute(tables.meeting_tables.insert(), {"room": room, "meeting": room, "number": 1})
        db.execute(tables.results.insert(), game | result | {"imported": False})
        db.execute(tables.result_seats.insert(), seat | {"room": room})


def credited(server, room):
    with transaction(server.database) as db:
        return db.scalars(select(tables.result_seats.c.member).filter_by(room=room)).all()


def test_joining_takes_no_body_and_only_members_see_the_roster(server, club):
    (bob,) = club.gather("Bobbie")
    before, stranger = club.document(), Visitor(server, "Cy")

    assert club.join(bob, name="Robert").json()["name"] == "Bobbie"
    assert refusal(club.ask("GET", by=stranger)) == "not_member"
    for page in (f"/g/{club.id}", f"/join/{club.code.lower()}"):
        assert "Tuesday club" in stranger.get(page).text
        assert "Bobbie" in bob.get(page).text
    assert not any("Bobbie" in text or club.code in text for text in stranger.received)
    assert club.document() == before
    assert [member["present"] for member in before["members"]] == [True, True]
    assert club.document(bob)["invitation"] is None
    assert refusal(club.ask("PATCH", by=bob, open=False)) == "not_organiser"
    assert refusal(bob.get("/api/groups/%00")) == "no_group"


def test_a_renewed_or_closed_link_admits_nobody_new(server, club):
    (bob,), cy, old_code = club.gather("Bob"), Visitor(server, "Cy"), club.code
    renewed = club.ask("POST", "/renew").json()

    assert refusal(club.join(cy)) == refusal(club.join(cy, key="guess")) == "old_link"
    assert refusal(cy.post("/api/groups/code", {"code": old_code})) == "wrong_code"
    assert cy.get(f"/g/{club.id}/qr.svg").status_code == 404
    assert renewed["key"] not in cy.get(f"/g/{club.id}").text
    assert cy.post("/api/groups/code", {"code": renewed["code"]}).json() == renewed
    club.ask("PATCH", open=False)
    assert refusal(club.join(cy, key=renewed["key"])) == "group_closed"
    assert club.join(bob).is_success
    club.ask("PATCH", open=True)
    assert club.join(cy, key=renewed["key"]).is_success


def test_one_who_was_removed_waits_to_be_let_back_and_one_who_left_does_not(club):
    bob, cy = club.gather("Bob", "Cy")
    before = club.document()["members"]

    club.revise("Bob", role="removed")
    club.ask("DELETE", "/members/me", cy)

    assert club.names() == ["Ann"]
    assert refusal(club.join(bob)) == "removed"
    assert refusal(club.revise("Ann", name="bob")) == "name_taken"
    club.revise("Bob", role="member")
    club.join(cy)
    assert club.document()["members"] == before


def test_a_group_always_has_a_founder_whom_no_co_organiser_can_touch(club):
    bob, _ = club.gather("Bob", "Cy")
    assert refusal(club.ask("DELETE", "/members/me")) == "last_organiser"
    club.revise("Bob", role="organiser")

    assert club.revise("Cy", bob, name="Cyril").is_success
    assert refusal(club.revise("Ann", bob, role="removed")) == "not_founder"
    assert refusal(club.way_back("Ann", bob)) == "not_founder"
    assert refusal(club.ask("DELETE", by=bob)) == "not_founder"
    assert club.ask("DELETE", "/members/me").is_success
    assert club.document(bob)["you"]["role"] == "founder"


def test_a_way_back_gives_the_place_once_and_takes_in_a_duplicate(server, club):
    lost, found = club.gather("Bob", "Bob")
    bob, room = club.member("Bob")["id"], lost.create()
    store_result(server, club, room, "Bob 2")
    code = club.way_back("Bob").json()["code"]

    assert refusal(claim(club.founder, code)) == "own_device"
    assert found.post("/api/ways_back/preview", {"code": code}).json()["replaces"] == "Bob 2"
    assert claim(found, code.lower()).json()["id"] == club.id

    assert club.names() == ["Ann", "Bob"]
    assert [club.document(found)["you"]["id"]] == [bob] == credited(server, room)
    assert found.get("/api/guests/me/rooms").json() == []
    assert refusal(club.ask("GET", by=lost)) == "not_member"
    assert refusal(claim(lost, code)) == "wrong_code"


def test_a_way_back_ends_with_its_day_a_promotion_or_its_giver_s_role(server, club):
    bob, *_ = club.gather("Bob", "Cy", "Di")
    stranger = Visitor(server, "Eve")
    club.revise("Bob", role="organiser")
    for_cy, for_di = (club.way_back(name, bob).json()["code"] for name in ("Cy", "Di"))

    club.revise("Cy", role="organiser")
    assert refusal(claim(stranger, for_cy)) == "wrong_code"
    club.revise("Bob", role="member")
    assert refusal(claim(stranger, for_di)) == "wrong_code"
    old = club.way_back("Di").json()["code"]
    execute(server.database, "UPDATE group_members SET way_back_until = way_back_until - 86400")
    assert refusal(claim(stranger, old)) == "wrong_code"


def test_the_socket_follows_the_group_and_marks_its_member_present(server, club):
    (bob,) = club.gather("Bob")
    away = f"UPDATE group_members SET seen_at = 0 WHERE id = '{club.member('Bob')['id']}'"
    execute(server.database, away)
    assert not club.member("Bob")["present"]

    with club.socket(bob) as socket:
        socket.until(lambda s: s.document["members"][1]["present"])
        assert club.code not in "".join(bob.received)
        club.revise("Bob", role="organiser", name="Robert")
        assert socket.until(lambda s: s.document["invitation"]) == club.document(bob)
        club.revise("Robert", role="removed")
        with pytest.raises(ConnectionClosed) as closing:
            socket.until(lambda _: False)

    assert closing.value.rcvd.code == 4404
    with club.socket(bob) as socket:
        assert socket.messages[-1]["code"] == "not_member"
    with pytest.raises(InvalidStatus), club.socket(Visitor(server), origin="http://other.test"):
        pass


def test_deleting_a_group_erases_its_tables_and_results(server, club):
    room = club.founder.create()
    store_result(server, club, room, "Ann")

    with club.socket(club.founder) as socket:
        assert club.ask("DELETE").status_code == 204
        socket.until(lambda s: s.messages[-1].get("code") == "no_group")

    assert refusal(club.founder.get(f"/api/rooms/{room}")) == "no_room"
    assert credited(server, room) == []
    assert club.id not in str(contents(server.database))


def test_the_site_s_policy_applies(server, owner, club):
    bob = Visitor(server, "Bob")

    owner.act("/site/maintenance", on="on")
    assert refusal(bob.post("/api/groups", {"name": "x"})) == "maintenance"
    owner.act("/site/maintenance")
    owner.act("/site/passphrase", passphrase="sesame")
    assert refusal(bob.post("/api/groups", {"name": "x"})) == "passphrase_needed"
    owner.act("/site/passphrase", passphrase="")
    owner.act(f"/guests/{bob.get('/api/guests/me').json()['id']}/block")
    assert refusal(club.join(bob)) == "blocked"


def test_a_guest_starts_only_so_many_groups(server):
    ann = Visitor(server, "Ann")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: ann.post("/api/groups", {"name": "x"}), range(MOST_FOUNDED + 2)))

    assert len(ann.get("/api/guests/me/groups").json()) == MOST_FOUNDED


def test_the_owner_finds_a_group_erases_a_name_helps_its_founder_and_deletes_it(
    server, owner, club
):
    club.gather("Éloi")
    assert club.id in owner.page("/groups", q="éloi")
    assert club.id not in owner.page("/groups", q="nobody")

    owner.act(f"/guests/{club.member('Éloi')['guest']}/erase")
    assert club.names() == ["Ann", "•••"]
    assert "Ann Main organiser" in owner.text(f"/groups/{club.id}")
    answer = owner.act(f"/groups/{club.id}/members/{club.member('Ann')['id']}/way_back")
    claim(new_phone := Visitor(server, "Ann"), answer["way_back"]["code"])
    assert club.document(new_phone)["you"]["role"] == "founder"
    owner.act(f"/groups/{club.id}/delete")

    assert refusal(club.ask("GET", by=new_phone)) == "no_group"
    assert owner.deeds()[:2] == ["group_deleted", "way_back_issued"]


def test_a_member_s_games_go_by_their_name_in_the_group_until_it_is_erased(server, owner, club):
    rude, bob = club.gather("Rude", "Bob")
    lost = club.member("Rude")["guest"]
    club.revise("Rude", name="Paul").raise_for_status()
    meeting = club.ask("POST", "/meetings", game="puerto_rico", seats=2).json()
    (room,), path = meeting["rooms"], f"/meetings/{meeting['id']}"

    def listed():
        (game,) = bob.get("/api/guests/me/rooms").json()
        return game

    assert listed()["others"] == ["Paul"]
    for action in ("start", "stop"):
        club.ask("POST", f"{path}/{action}").raise_for_status()
    execute(server.database, f"UPDATE result_seats SET won = true WHERE guest = '{lost}'")
    claim(Visitor(server, "New phone"), club.way_back("Paul").json()["code"]).raise_for_status()
    assert listed()["others"] == listed()["winners"] == ["Paul"]

    owner.act(f"/guests/{lost}/erase")

    assert listed()["others"] == listed()["winners"] == ["•••"]
    assert "Paul" not in rude.get(f"/api/rooms/{room}").text
    assert "Paul" not in club.ask("GET", "/results.csv").raise_for_status().text


def test_a_backup_carries_groups(server, club, tmp_path):
    club.gather("Bob")
    club.ask("POST", "/renew")
    club.way_back("Bob")

    restore(copy := tmp_path / "copy.sqlite", io.BytesIO(saved(server.database)))

    original, restored = contents(server.database), contents(copy)
    for table in ("groups", "group_members"):
        assert club.id in str(restored[table])
        assert restored[table] == original[table]
