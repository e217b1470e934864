"""Pandemic's own `strong` bot, in a room with a person."""

import pytest

from app.games.pandemic import GAME
from app.rooms.handlers import listening
from app.rooms.handlers.lobby import new_room
from app.rooms.model.edition import standard_edition
from tests.games.pandemic.positions import BLUES, player, position
from tests.support.workers import in_event_loop, until

TO_MIAMI = [{"type": "drive", "to": "miami"}, {"type": "treat", "colour": "yellow"}]


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """However slow the machine, a suggestion is still fresh when the bot wakes."""
    monkeypatch.setattr(listening, "SHORTLY_BEFORE_SECONDS", 3600)


async def suggested(worker, game, *, moves=(), things=()):
    """The reply of the bot in seat 0 to the person in seat 1, and the cities that it treats."""
    ann = await worker.newcomer()
    lobby = new_room(worker.game, ann.id, 2, {}, sit=False)
    lobby.preset = game.state
    room_id = await worker.rooms.add(standard_edition(worker.game), lobby)
    await worker.send(room_id, ann, "add_bot", level="strong")
    await worker.send(room_id, ann, "sit")
    await worker.send(room_id, ann, "start", bots_wait=True)
    if moves:
        await worker.send(room_id, ann, "propose_turn", moves=moves)
    else:
        async with worker.rooms.open(room_id) as room:
            await room.point(ann.id, None, things)
    await worker.send(room_id, ann, "wake_bots")
    await until(lambda: worker.told(room_id, "cards_drawn"))
    replied, *_ = await worker.told(room_id, "bot_replied")
    return replied["reply"]["sentence"], [e["city"] for e in await worker.told(room_id, "treated")]


@in_event_loop
async def test_it_heeds_a_suggestion_unless_it_is_plainly_bad_and_then_says_why(local_worker):
    def quiet():
        return position(cubes={"chicago": 2, "miami": 1}, actions_left=2, cards_left=30)

    collecting = position(player(hand=BLUES), actions_left=2, cards_left=30)
    flight = [{"type": "direct_flight", "to": "essen"}]

    async with local_worker(game=GAME) as one:
        pointed = await suggested(one, quiet(), things=["city:miami"])
        proposed = await suggested(one, quiet(), moves=TO_MIAMI)
        declined = await suggested(one, collecting, moves=flight)

    assert pointed == ("I am seeing to what {player} pointed at.", ["miami"])
    assert proposed == ("I am following {player}’s plan.", ["miami"])
    assert declined == ("I would rather use my set in {city} this turn.", [])
