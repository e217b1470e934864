"""Orders with nobody connected, on a worker that did not take them."""

from app.games.pandemic import GAME
from app.rooms.model.options import DAY
from tests.support.workers import in_event_loop, until


@in_event_loop
async def test_a_stop_outlives_its_worker_and_alerts_its_player(worker):
    async with worker(game=GAME) as first:
        room, guests = await first.table(turn_seconds=DAY, hands="closed", pause_seconds=0.05)
        (active,) = (await first.document(room))["waiting_for"]
        mover, other = guests[active], guests[1 - active]
        await first.send(room, other, "set_orders", give=["stop_draw"])

    async with worker(game=GAME) as second:
        await second.move(room, mover, "end_actions")
        assert [turn.guests for turn in second.turns] == [{other.id}]
        await second.send(room, other, "set_orders", give=["no_pauses"], revoke=["stop_draw"])
        await second.move(room, other, "release")

        async def next_turn():
            return (await second.document(room))["state"]["turn"] == 2

        await until(next_turn)
