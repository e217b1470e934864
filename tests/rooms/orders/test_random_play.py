"""Orders and undos at random: no fault, no stuck table, and no order on show."""

from contextlib import suppress
from random import Random

import pytest

from app.games.chance import Chance
from app.games.registry import GAMES
from app.rooms.handlers.decide import NothingChanged
from app.rooms.model.options import DAY
from tests.rooms.orders.table import Table
from tests.support.seeding import seed_of

STEPS = 200


def meddle(table, random):
    seat = random.randrange(len(table.guests))
    orders = table.orders(seat)
    candidates = (orders["ahead"] or {}).get("legal")
    kind, fields = random.choice(
        [
            (
                "set_orders",
                {random.choice(["give", "give", "revoke"]): [random.choice(orders["offered"])]},
            ),
            ("queue", {"move": random.choice(candidates)} if candidates else {}),
            ("more_time", {}),
            ("undo", {}),
        ]
    )
    seq, before = table.head.seq, table.seen_by_all_but(seat)
    with suppress(NothingChanged):
        assert table.refusal(seat, kind, **fields) != "rule_fault"
    assert table.head.seq > seq or table.seen_by_all_but(seat) == before


@pytest.mark.parametrize(
    "game", [g for g in GAMES.values() if g.rules(g.components).orders.declared], ids=lambda g: g.id
)
def test_random_play_with_orders(game, request):
    seed = seed_of(request.node)
    random = Random(seed)
    state, _ = game.rules(game.components).start(3, game.options.read({}), Chance.seeded(seed))
    table = Table(game, state, turn_seconds=DAY)
    for _ in range(STEPS):
        if not table.head.playing:
            break
        table.entries.clear()
        due, clock = table.head.answers_due.values(), table.head.state.clock
        if random.random() < 0.5:
            meddle(table, random)
        elif (due or clock) and not any(answer.stop for answer in due):
            table.tick(min(answer.at for answer in due) if due else clock.ends)
        else:
            seat = random.choice(table.head.owing)
            with suppress(NothingChanged):  # The answer that is already held back.
                table.send(seat, "move", move=random.choice(table.legal(seat)))
        assert not table.head.playing or table.head.owing
