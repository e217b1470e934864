import json

import pytest

from app.games.registry import GAMES
from app.rooms.model import events
from app.rooms.model.delta import plain
from tests.archive.games import afterwards_of, documents, head_of, play, replay
from tests.support.clients import untimed
from tests.support.workers import in_event_loop, running_worker

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@every_game
@in_event_loop
async def test_a_whole_game_is_replayed_exported_imported_and_played_on(game, database_url):
    async with running_worker(database_url, game=game) as worker:
        afterwards = afterwards_of(worker)
        room, guests = await worker.table(people=game.seats[0], **untimed(game))
        seen = await play(worker, room, guests)
        head = await head_of(worker, room)

        replayed = await replay(afterwards, room, seat=1)
        shown = documents(replayed)
        assert {seq: document["state"] for seq, document in shown.items()} == {
            seq: plain(head.edition.rules.open_view(state, 1)) for seq, state in seen.items()
        }
        assert shown[head.seq]["outcome"] == plain(head.state.outcome)

        _, file = await afterwards.export(room)
        told = file.decode() + json.dumps(replayed["steps"])
        assert not [s for s in (head.state.game.chance.seed, room, guests[0].id) if s in told]
        copy = await afterwards.bring_in(file, guests[1])
        assert (await afterwards.export(copy))[1] == file
        assert (await worker.document(copy))["state"] == (await worker.document(room))["state"]
        again = list(documents(await replay(afterwards, copy, seat=1)).values())
        assert again[-1]["state"] == shown[head.seq]["state"]

        middle = len(again) // 2
        sequel = await afterwards.play_on(copy, guests[0], middle + 1, None)
        for guest in guests[1:]:
            await worker.send(sequel, guest, "sit")
        await worker.send(sequel, guests[0], "start")
        resumed = (await head_of(worker, sequel)).state.game
        assert plain(head.edition.rules.open_view(resumed, 1)) == again[middle]["state"]
        assert len(await play(worker, sequel, guests, moves=5)) > 1

        twin = await afterwards.play_on(room, guests[0], 0, None, same_deal=True)
        for guest in guests[1:]:
            await worker.send(twin, guest, "sit")
        await worker.send(twin, guests[0], "start")
        assert (await head_of(worker, twin)).state.game == next(iter(seen.values()))
        marks = [(await worker.document(each))["room"]["same_deal"] for each in (sequel, twin)]
        assert marks == [False, True]


@every_game
def test_no_event_of_a_game_has_the_name_of_a_rooms(game):
    of_rooms = {
        kind.__struct_config__.tag
        for kind in vars(events).values()
        if isinstance(kind, type) and issubclass(kind, events.Event)
    }
    assert "chat" in of_rooms
    assert "game_ended" in game.event_types
    assert not of_rooms & game.event_types.keys()
