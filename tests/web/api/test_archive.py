import json
from random import Random
from unicodedata import normalize

import jsonpatch
import pytest

from tests.support.clients import Visitor, next_move, play, seated


@pytest.fixture(scope="module")
def finished(server):
    """A short game with an undo and a chat line in it, ended by agreement."""
    room, guests = seated(server, "Ana", "Bo <b>")
    random = Random(0)
    while True:
        guest, move = next_move(room, guests, random)
        assert guest.send(room, move).status_code == 200
        if guest.document(room)["you"]["undo"]:
            break
    guest.do(room, "undo")
    guest.do(room, "chat", text="entre nous")
    play(room, guests, random, moves=4)
    for guest in guests:
        guest.do(room, "vote_end", agree=True)
    return room, guests


@pytest.fixture(scope="module")
def file(finished):
    room, (ana, _) = finished
    return ana.get(f"/api/rooms/{room}/export").content


def upload(guest, content, **headers):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    return guest.request("POST", "/api/imports", content=data, headers=headers)


def test_a_game_that_is_not_over_tells_nothing(server):
    for start in (False, True):
        room, (ana, _) = seated(server, "Ana", "Bo", start=start)
        for answer in (
            ana.get(f"/api/rooms/{room}/replay"),
            ana.get(f"/api/rooms/{room}/export"),
            ana.post(f"/api/rooms/{room}/rematch", None),
            ana.post(f"/api/rooms/{room}/play_on", {"seq": 3}),
        ):
            assert (answer.status_code, answer.json()["code"]) == (409, "not_finished")
            assert answer.json().keys() == {"type", "id", "code", "message"}


def test_anyone_with_the_link_gets_the_replay_undos_included(server, finished):
    room, _ = finished
    replay = Visitor(server).get(f"/api/rooms/{room}/replay", seat=1).json()

    shown = [replay["document"]]
    for step in replay["steps"]:
        shown.append(jsonpatch.apply_patch(shown[-1], step["ops"]))
    told = [[event["type"] for event in step["events"]] for step in replay["steps"]]
    undo = told.index(["move_undone"]) + 1
    assert shown[undo] == shown[undo - 2] != shown[undo - 1]
    assert told[-1] == ["game_abandoned"]
    assert shown[-1]["room"] == shown[0]["room"] | {"status": "finished"}
    assert (shown[0]["you"]["seat"], shown[-1]["outcome"]["reason"]) == (1, "agreed")
    assert Visitor(server).get(f"/api/rooms/{room}/replay", seat=2).json()["code"] == "no_such_seat"


def test_a_rematch_and_playing_on_lead_to_lobbies(server, finished):
    room, (ana, bo) = finished
    link = bo.post(f"/api/rooms/{room}/rematch", None).json()
    assert ana.post(f"/api/rooms/{room}/rematch", None).json() == link
    assert link["url"] == f"{server.url}/r/{link['id']}"
    bo.do(link["id"], "start")

    cy = Visitor(server, "Cy")
    sequel = cy.post(f"/api/rooms/{room}/play_on", {"seq": 0, "seat": 1}).json()["id"]
    lobby = cy.document(sequel)
    assert (lobby["room"]["resumed"], lobby["you"]["seats"], lobby["state"]) == (True, [1], None)
    assert Visitor(server).post(f"/api/rooms/{room}/play_on", {"seq": 0}).status_code == 401
    twin = cy.post(f"/api/rooms/{room}/play_on", {"seq": 0, "same_deal": True}).json()["id"]
    assert (lobby["room"]["same_deal"], cy.document(twin)["room"]["same_deal"]) == (False, True)


def test_an_export_is_a_download_that_holds_nothing_private(finished):
    room, (ana, _) = finished
    answer = ana.get(f"/api/rooms/{room}/export")

    assert answer.headers["content-disposition"].startswith("attachment")
    assert answer.json()["players"] == [{"name": "Ana"}, {"name": "Bo <b>"}]
    private = [room, ana.token, ana.document(room)["you"]["guest"], "entre nous", '"seed"']
    assert [word for word in private if word in answer.text] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_imports_as_the_same_game(server, file, encoding):
    cy = Visitor(server, "Cy")
    text = json.dumps(json.loads(file), indent=2, ensure_ascii=False)
    saved = normalize("NFD", text).replace("\n", "\r\n").encode(encoding)

    room = upload(cy, saved).raise_for_status().json()["id"]

    assert cy.get(f"/api/rooms/{room}/export").content == file
    document = cy.document(room)
    assert (document["room"]["status"], document["you"]["seats"]) == ("finished", [])
    assert [seat["name"] for seat in document["room"]["seats"]] == ["Ana", "Bo <b>"]
    assert {"started", "move_undone", "game_abandoned"} < {event["type"] for event in cy.log(room)}
    rematch = cy.post(f"/api/rooms/{room}/rematch", None).json()["id"]
    assert [seat["kind"] for seat in cy.document(rematch)["room"]["seats"]] == ["open", "open"]


def test_a_broken_file_is_refused_with_its_step_in_the_readers_language(server, file):
    broken = json.loads(file)
    broken["steps"][1]["events"].append({"type": "chat", "seat": 0})
    cy = Visitor(server, "Cy")

    answer = upload(cy, broken, **{"Accept-Language": "fr"})

    refusal = answer.json()
    assert (answer.status_code, refusal["code"], refusal["step"]) == (400, "bad_event", 2)
    assert refusal["message"].startswith("Étape 2")
    assert "événement" in refusal["message"]
    assert upload(Visitor(server), file).status_code == 401
    assert upload(cy, file + b" " * 5 * 1024**2).status_code == 413


def test_reading_whole_games_is_rate_limited(launch):
    visitor = Visitor(launch(TABLEE_RATE_LIMITS="true"))
    statuses = [visitor.get("/api/rooms/none/replay").status_code for _ in range(120)]
    assert (statuses[0], 429 in statuses) == (404, True)
