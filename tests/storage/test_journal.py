import asyncio

from app.storage.records import Entry, Snapshot, Summary, Taken, Write
from app.storage.rooms import RoomStore
from tests.support.workers import in_event_loop, migrated


def write(room, number, command_id, **more):
    return Write(
        Entry(room, number, number, 1, "ann", command_id, "{}", "[]", "[]", False, 0.5), **more
    )


async def store_with(database, *rooms):
    store = RoomStore(database)
    await store.pin("digest", "{}")
    for room in rooms:
        await store.create(
            "game", "digest", Snapshot(room, 0, 0, 1, "{}"), Summary("waiting", None), {"ann"}, 0
        )
    return store


@in_event_loop
async def test_one_taken_key_in_a_batch_costs_the_other_entries_nothing(database_url):
    async with migrated(database_url) as database:
        store = await store_with(database, "a", "b", "c", "d")
        await store.append(write("a", 1, "first"))
        await store.append(write("b", 1, "first"))

        results = await asyncio.gather(
            store.append(write("a", 1, "same number")),
            store.append(write("b", 2, "first")),
            store.append(write("c", 1, "first")),
            return_exceptions=True,
        )

        assert [type(result) for result in results] == [Taken, Taken, type(None)]
        assert await store.heads(["a", "b", "c", "d"]) == {"a": 1, "b": 1, "c": 1, "d": 0}


@in_event_loop
async def test_an_entry_and_its_deadline_are_committed_together_or_not_at_all(database_url):
    async with migrated(database_url) as database:
        store = await store_with(database, "a")
        await store.append(write("a", 1, "won", summary=Summary("playing", 1_800_000_000.125)))

        lost = store.append(write("a", 1, "lost", summary=Summary("finished", None)))
        await asyncio.gather(lost, return_exceptions=True)

        assert await store.due_before(2e9) == {"a": 1_800_000_000.125}
        assert await store.due_before(1e9) == {}
