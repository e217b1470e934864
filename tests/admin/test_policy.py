import pytest

from app.games.registry import IDS
from tests.admin.ageing import age
from tests.support.clients import Visitor, eventually, seated
from tests.support.owner import PASSWORD, Owner


@pytest.fixture(autouse=True)
def open_house(owner):
    yield
    for part in ("banner", "maintenance", "passphrase"):
        owner.act(f"/site/{part}")
    owner.act("/site/games", game=IDS)


def creating(guest, game=IDS[0], **more):
    answer = guest.post("/api/rooms", {"game": game, "seats": 3, **more})
    return answer.json().get("code", "created")


def test_a_banner_reaches_every_table_as_text_on_every_worker(server, owner, launch):
    other = launch(**server.env)
    room, (ann, _) = seated(server, "Ann", "Bob")

    with ann.through(other).socket(room) as socket:
        owner.act("/site/banner", banner=" <b>Pizza</b>\n at 8 ")
        document = socket.until(lambda socket: socket.document["site"]["banner"])

    assert document["site"]["banner"] == "<b>Pizza</b> at 8"
    assert "&lt;b&gt;Pizza" in ann.get("/").text
    assert owner.attempt("/site/banner", banner="x" * 501).status_code == 400


def test_maintenance_lets_running_games_finish_and_starts_none(server, owner):
    running, guests = seated(server, "Ann", "Bob")
    lobby, (cy, _) = seated(server, "Cy", "Di", start=False)

    owner.act("/site/maintenance", on="on")

    assert creating(cy) == "maintenance"
    assert cy.send(lobby, {"id": "1", "type": "start"}).json()["code"] == "maintenance"
    for seat, guest in enumerate(guests):
        guest.do(running, "hand_over", seat=seat, to="bot", level="random")
    eventually(lambda: cy.document(running)["outcome"])
    assert guests[0].post(f"/api/rooms/{running}/rematch", {}).json()["code"] == "maintenance"
    owner.act("/site/maintenance")
    cy.do(lobby, "start")
    assert owner.deeds()[:2] == ["maintenance_off", "maintenance_on"]


def test_a_game_that_is_off_leaves_the_shelf_but_not_its_tables(server, owner):
    room, (ann, _) = seated(server, "Ann", "Bob")

    owner.act("/site/games", game=IDS[1:])

    assert tuple(game["id"] for game in ann.get("/api/games").json()) == IDS[1:]
    assert f'data-game="{IDS[0]}"' not in ann.get("/").text
    assert (creating(ann), creating(ann, IDS[1])) == ("game_off", "created")
    assert ann.get(f"/r/{room}").status_code == 200


def test_the_passphrase_is_asked_once_of_whoever_opens_a_table(server, owner):
    finished, (ann, bob) = seated(server, "Ann", "Bob")
    owner.act(f"/rooms/{finished}/stop")
    file = ann.get(f"/api/rooms/{finished}/export").content

    owner.act("/site/passphrase", passphrase="Sésame ouvre-toi")

    assert creating(ann) == "passphrase_needed"
    assert creating(ann, passphrase="sesame") == "wrong_passphrase"
    assert ann.request("POST", "/api/imports", content=file).status_code == 403
    assert ann.post(f"/api/rooms/{finished}/play_on", {"seq": 0}).status_code == 403
    assert creating(ann, passphrase=" se\u0301same  OUVRE-TOI") == "created"
    bob.do(ann.create(), "sit")
    assert not any("ouvre-toi" in text for text in (bob.get("/").text, owner.page("/audit")))
    owner.act("/site/passphrase", passphrase="another")
    assert creating(ann) == "passphrase_needed"


def test_a_blocked_guest_can_only_watch_even_on_an_open_socket(server, owner):
    room, (_, troll) = seated(server, "Ann", "Troll")
    guest = troll.document(room)["you"]["guest"]

    with troll.socket(room) as socket:
        owner.act(f"/guests/{guest}/block")
        answer = socket.answer_to({"id": "1", "type": "chat", "text": "Boo"})

    assert answer["code"] == creating(troll) == "blocked"
    assert troll.request("PATCH", "/api/guests/me", json={"name": "Boo"}).status_code == 403
    assert "Troll Blocked" in owner.text("/guests", blocked="on")
    owner.act(f"/guests/{guest}/unblock")
    troll.do(room, "chat", text="Sorry")
    assert owner.attempt("/guests/nobody/block").status_code == 404


def test_erasing_a_guest_leaves_their_moves_and_others_words(server, owner):
    room, (ann, rude) = seated(server, "Ann", "Rudeness")
    rude.do(room, "chat", text="Rudeness itself")
    ann.do(room, "chat", text="Now, now")
    owner.act(f"/rooms/{room}/stop")
    guest = rude.document(room)["you"]["guest"]
    owner.act(f"/guests/{guest}/block")

    owner.act(f"/guests/{guest}/erase")

    ann.received.clear()
    assert [event["text"] for event in ann.log(room) if event["type"] == "chat"] == ["Now, now"]
    for part in ("", "/export", "/replay"):
        ann.get(f"/api/rooms/{room}{part}").raise_for_status()
    pages = [owner.page(path) for path in ("/audit", "/rooms", "/guests", f"/rooms/{room}")]
    assert not any("Rudeness" in text for text in ann.received + pages)


def test_lobbies_expire_and_games_go_only_by_the_owners_retention(launch, database_url):
    server = launch(TABLEE_DATABASE_URL=database_url, TABLEE_ADMIN_PASSWORD=PASSWORD)
    ann, owner = Visitor(server, "Ann"), Owner(server)
    old_lobby, lobby = ann.create(), ann.create()
    old_game, game = (seated(server, "Ann", "Bob")[0] for _ in range(2))
    for room, days in ((old_lobby, 8), (lobby, 6), (old_game, 4000), (game, 29)):
        age(server, room, hours=24 * days)

    server.restart()
    eventually(lambda: old_lobby not in owner.rooms())
    for days in ("0", "-1", "soon", "1.5"):
        assert owner.attempt("/site/retention", lobby_days=7, retention_days=days).is_client_error
    assert owner.rooms() == [lobby, game, old_game]

    owner.act("/site/retention", lobby_days=7, retention_days=30)
    eventually(lambda: owner.rooms() == [lobby, game])
