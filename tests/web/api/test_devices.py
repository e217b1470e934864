import random
from concurrent.futures import ThreadPoolExecutor

from app.guests.codes import GUESSES_PER_ADDRESS
from tests.support.clients import Visitor, play, seated


def new_link(guest, room=None):
    url = guest.post("/api/guests/me/links", {"room": room}).json()["url"]
    page, secret = url.split("#")
    assert page == f"{guest.server.url}/link"
    return {"secret": secret}


def test_a_link_carries_a_guest_once_and_both_devices_then_work(server):
    room, (_, bob) = seated(server, "Ann", "Bob")
    link = new_link(bob, room)

    arrival = Visitor(server).post("/api/links/claim", link).json()

    phone = Visitor(server, Authorization=f"Bearer {arrival['token']}")
    assert (arrival["name"], arrival["room"]) == ("Bob", room)
    assert phone.document(room)["you"]["seats"] == bob.document(room)["you"]["seats"] == [1]
    assert Visitor(server).post("/api/links/claim", link).json()["code"] == "link_spent"
    assert link["secret"] not in server.output


def test_a_preview_says_who_comes_and_who_would_go_and_spends_nothing(server):
    room, (ann, bob) = seated(server, "Ann", "Bob")
    link = new_link(ann)

    def preview(visitor):
        return visitor.post("/api/links/preview", link).json()

    plain = {"name": "Ann", "room": None, "already": False, "replaces": None}
    assert preview(Visitor(server)) == plain
    assert preview(ann) == plain | {"already": True}
    assert preview(bob) == plain | {"replaces": {"name": "Bob", "games": 1, "groups": 0}}
    bob.post("/api/groups", {"name": "Tuesday club"})
    assert preview(bob)["replaces"]["groups"] == 1
    assert bob.document(room)["you"]["seats"] == [1]
    assert Visitor(server).post("/api/links/claim", link).status_code == 200


def test_of_many_who_claim_a_link_at_once_only_one_gets_in(server):
    link = new_link(Visitor(server, "Ann"))

    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda _: Visitor(server).post("/api/links/claim", link), range(6))

    assert sorted(answer.status_code for answer in answers) == [200, *[404] * 5]


def test_links_that_cannot_be_made_or_used_are_refused(server):
    ann, stranger = Visitor(server, "Ann"), Visitor(server)
    replaced, link = new_link(ann), new_link(ann)
    other_site = Visitor(server, Origin="https://elsewhere.test")

    assert stranger.post("/api/guests/me/links", {}).json()["code"] == "no_guest"
    assert ann.post("/api/guests/me/links", {"room": "../x"}).status_code == 404
    assert stranger.post("/api/links/claim", replaced).json()["code"] == "link_spent"
    assert stranger.post("/api/links/claim", {"secret": 1}).json()["code"] == "malformed"
    assert other_site.post("/api/links/claim", link).json()["code"] == "foreign_origin"


def test_my_games_are_those_that_await_me_then_the_others_then_the_finished(server):
    over, (ann, bob) = seated(server, "Ann", "Bob")
    mine = ann.create()
    ann.do(mine, "sit", seat=1)
    ann.do(mine, "start")
    lobby = ann.create()
    play(over, [ann, bob], random.Random(1))

    listed = ann.get("/api/guests/me/rooms").json()

    assert [(one["id"], one["status"], one["awaited"], one["others"]) for one in listed] == [
        (mine, "playing", True, []),
        (lobby, "waiting", False, []),
        (over, "finished", False, ["Bob"]),
    ]
    assert Visitor(server).get("/api/guests/me/rooms").status_code == 401


def new_code(guest):
    offer = guest.post("/api/guests/me/links", {}).json()
    return {"code": offer["code"]}, {"secret": offer["url"].partition("#")[2]}


def test_a_code_and_its_link_let_one_device_in_between_them(server):
    ann, stranger = Visitor(server, "Ann"), Visitor(server)
    code, link = new_code(ann)

    traded = stranger.post("/api/links/code", code).json()
    assert stranger.post("/api/links/code", code).json()["code"] == "wrong_code"
    assert stranger.post("/api/links/claim", traded).json()["name"] == "Ann"
    assert stranger.post("/api/links/claim", link).json()["code"] == "link_spent"
    assert code["code"] not in server.output

    code, link = new_code(ann)
    assert stranger.post("/api/links/claim", link).status_code == 200
    assert stranger.post("/api/links/code", code).json()["code"] == "wrong_code"


def test_codes_that_cannot_be_used_are_refused(server):
    ann, stranger = Visitor(server, "Ann"), Visitor(server)
    (replaced, _), (code, _) = new_code(ann), new_code(ann)
    other_site = Visitor(server, Origin="http://other.example")

    assert stranger.post("/api/links/code", replaced).json()["code"] == "wrong_code"
    assert stranger.post("/api/links/code", {"code": "ACD"}).json()["code"] == "bad_code"
    assert other_site.post("/api/links/code", code).json()["code"] == "foreign_origin"


def test_workers_share_the_limit_on_wrong_codes_even_all_at_once(launch, postgres_url, redis_url):
    settings = {"TABLEE_DATABASE_URL": postgres_url, "TABLEE_REDIS_URL": redis_url}
    workers = [launch(**settings), launch(**settings)]

    def guess(worker):
        return Visitor(worker).post("/api/links/code", {"code": "AAAAAAAAA"}).status_code

    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(pool.map(guess, workers * GUESSES_PER_ADDRESS))

    assert statuses == [404] * GUESSES_PER_ADDRESS + [429] * GUESSES_PER_ADDRESS
