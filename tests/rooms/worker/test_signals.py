"""What is told to a room and never stored."""

from sqlalchemy import text

from app.rooms.worker import assembly
from tests.live.workers import becomes
from tests.support.workers import in_event_loop, running_worker, until


@in_event_loop
async def test_another_worker_relays_pointing_after_earlier_entries_with_no_database(
    postgres_url, redis_url, monkeypatch
):
    monkeypatch.setattr(assembly, "SWEEP_SECONDS", 3600)
    async with (
        running_worker(postgres_url, redis_url) as one,
        running_worker(postgres_url, redis_url) as other,
    ):
        room_id, (ann, bob) = await one.table()
        async with other.watch(room_id, bob) as messages, one.rooms.open(room_id) as room:
            await becomes(one.live, room_id, {bob.id})
            seq = await one.send(room_id, ann, "pause")

            # This game names no things, so it has only its players.
            await room.point(ann.id, None, ["player:1"])
            await until(lambda: messages[-1]["type"] == "pointed")
            assert messages[-2]["seq"] == seq

            rename = text("ALTER TABLE chat_lines RENAME TO out_of_reach")
            await one.database.write(lambda db: db.execute(rename))
            one.live.publish_signal(room_id, b'{"type": "pointed", "seat": 1, "things": []}')
            await until(lambda: messages[-1]["seat"] == 1)
