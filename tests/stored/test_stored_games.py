"""What any version stored opens whole, replays to its result and can be finished."""

import json
from collections import Counter
from dataclasses import replace

import jsonpatch
import pytest

from app.archive.service import Archive
from app.games.registry import GAMES
from app.games.words import IllegalMove
from app.rooms.model.delta import plain
from app.storage.archive import ArchiveStore
from app.storage.results import ResultStore
from tests.daily.kit import results
from tests.groups.kit import Club
from tests.stored import databases
from tests.support.clients import Visitor
from tests.support.workers import in_event_loop, migrated, running_worker

STORED = sorted(databases.FOLDER.glob(f"*{databases.SUFFIX}"))


@pytest.fixture(params=STORED, ids=lambda path: path.name.removesuffix(databases.SUFFIX))
def stored(request):
    return databases.read(request.param)


def as_in(then, now):
    """`now`, less the fields that were added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_in(then[key], now[key]) for key in then if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [as_in(*pair) for pair in zip(then, now, strict=True)]
    return now


def test_there_is_a_stored_running_and_finished_game_of_each_kind():
    rooms = [room for path in STORED for room in databases.read(path)["rooms"]]

    assert {(room["game"], room["finished"]) for room in rooms} == {
        (game, finished) for game in GAMES for finished in (False, True)
    }


def test_there_is_a_stored_group():
    assert any("group" in databases.read(path) for path in STORED)


def check_group(group, server):
    """Its organiser, with only a recovery code left, finds it whole and ends its meeting."""
    stranger = Visitor(server)
    link = stranger.post("/api/links/code", {"code": group["recovery_code"]}).raise_for_status()
    token = stranger.post("/api/links/claim", link.json()).raise_for_status().json()["token"]
    club = Club(Visitor(server, Authorization=f"Bearer {token}"), group_id=group["id"])

    for path, seen in group["seen"].items():
        assert as_in(seen, club.founder.request("GET", path).json()) == seen
    then, now = group["document"], club.document()
    # Who is present and what is recent depend on the day.
    for each in (*then["members"], *then["removed"], *then["meetings"]):
        each.pop("present", None)
        each.pop("recent", None)
    for part in (
        "name",
        "you",
        "invitation",
        "members",
        "removed",
        "presets",
        "seasons",
        "meetings",
    ):
        assert as_in(then[part], now[part]) == then[part]
    assert stranger.post("/api/groups/code", {"code": club.code}).json()["id"] == club.id

    assert club.ask("POST", f"/meetings/{group['running']}/stop").json()["failed"] == []
    assert [line["played"] for line in club.document()["standings"]] == [1, 1, 1]


def test_stored_games_open_replay_and_finish(stored, database_url, launch):
    databases.restore(stored, database_url)
    server = launch(TABLEE_DATABASE_URL=database_url)
    spectator = Visitor(server)
    if "group" in stored:
        check_group(stored["group"], server)
    if daily := stored.get("daily"):
        guest = Visitor(server, Authorization=f"Bearer {daily['token']}")
        assert as_in(daily["seen"], results(guest, day=daily["seen"]["day"])) == daily["seen"]
        review = guest.get(f"/api/rooms/{daily['seen']['bot']['room']}/review").json()
        assert as_in(daily["review"], review) == daily["review"]

    for room in stored["rooms"]:
        guests = [Visitor(server, Authorization=f"Bearer {token}") for token in room["tokens"]]
        for viewer, seen in zip([*guests, spectator], room["seen"], strict=True):
            now = viewer.read(room["id"])
            assert now["seq"] == seen["seq"]
            for part in ("state", "waiting_for", "outcome"):
                then = seen["document"][part]
                assert as_in(then, now["document"][part]) == then
        assert as_in(room["log"], guests[0].log(room["id"])) == room["log"]
        if not room["finished"]:
            for seat, guest in enumerate(guests):
                guest.do(room["id"], "hand_over", seat=seat, to="bot")

    for room in stored["rooms"]:
        with spectator.socket(room["id"]) as socket:
            outcome = socket.until(lambda socket: socket.document["outcome"])["outcome"]
        assert (
            last_document(spectator.get(f"/api/rooms/{room['id']}/replay").json())["outcome"]
            == outcome
        )


@in_event_loop
async def test_finished_games_get_their_results_and_a_damaged_one_stops_nothing(
    stored, database_url
):
    damaged, *whole = (room for room in stored["rooms"] if room["finished"])
    for snapshot in stored["tables"]["snapshots"]:
        if snapshot["room"] == damaged["id"]:
            snapshot["state"] = snapshot["state"][:-9]
    sent = Counter((entry["room"], entry["sender"]) for entry in stored["tables"]["entries"])
    databases.restore(stored, database_url)

    async with migrated(database_url) as database:
        found = await ResultStore(database).of_rooms([room["id"] for room in stored["rooms"]])

    if "results" in stored["tables"]:  # They were stored as the games ended, and need no snapshot.
        whole.append(damaged)
    assert found.keys() == {room["id"] for room in whole}
    for room in whole:
        result, then = found[room["id"]], room["seen"][0]["document"]
        outcome, seats = then["outcome"], result.seats
        assert (result.game, result.reason) == (room["game"], outcome["reason"])
        assert json.loads(result.options) == then["room"]["options"]
        assert [seat.name for seat in seats] == ["Ann", "Éloi", "李"][: len(room["tokens"])]
        assert [seat.won for seat in seats] == [seat.seat in outcome["winners"] for seat in seats]
        assert [seat.score for seat in seats] == (outcome["scores"] or [None] * len(seats))
        firsts = [seat.seat for seat in seats if seat.place == 1]
        assert firsts == ([] if GAMES[room["game"]].cooperative else outcome["winners"])
        for seat in seats:
            assert 0 < seat.bot_moves == sent[room["id"], f"bot:{seat.seat}"] <= seat.moves
        assert any(seat.bot_moves < seat.moves for seat in seats)


def last_document(replay):
    ops = [op for step in replay["steps"] for op in step["ops"]]
    return jsonpatch.apply_patch(replay["document"], ops)


@in_event_loop
async def test_rules_that_now_forbid_every_stored_move_still_open_and_replay_them(stored, tmp_path):
    def forbid(rules, state, seat, move):
        raise IllegalMove("forbidden", "A later version forbids this.")

    address = f"sqlite:///{tmp_path}/db"
    databases.restore(stored, address)
    for room in stored["rooms"]:
        game = GAMES[room["game"]]
        stricter = replace(game, rules=type("Stricter", (game.rules,), {"play": forbid}))
        then = room["seen"][-1]["document"]
        async with running_worker(address, game=stricter) as one, migrated(address) as database:
            assert as_in(then["state"], (await one.document(room["id"]))["state"]) == then["state"]
            if room["finished"]:
                replay = await Archive(one.rooms, ArchiveStore(database), one.pace).replay(
                    room["id"], 0
                )
                assert last_document(plain(replay))["outcome"] == then["outcome"]
