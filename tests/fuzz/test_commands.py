"""Damaged commands, from their bytes to the rules, in real positions of each game."""

import copy
import json
from itertools import pairwise
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import event, given
from hypothesis import strategies as st
from msgspec.json import encode
from msgspec.structs import replace

from app.games.chance import Chance
from app.games.registry import GAMES
from app.games.words import Refusal
from app.rooms.handlers.decide import NothingChanged, RuleFault, decide
from app.rooms.handlers.draft import CommandContext, Sender
from app.rooms.handlers.lobby import new_room
from app.rooms.model.commands import read_command
from app.rooms.model.deadlines import Pace
from app.rooms.model.delta import plain
from app.rooms.model.edition import standard_edition
from app.rooms.model.position import Position
from app.web.http.bodies import check_limits, parse
from tests.fuzz.damage import (
    EFFORT,
    SEED,
    check_explained,
    damage_bytes,
    damage_json,
    fuzzing,
    vocabulary,
)
from tests.support.clients import untimed

GUESTS = ["ann", "bob", "cy"]
NOW = CommandContext(0, Pace(0, 60), [*GUESTS, "stranger"], replaceable=[1])
ROOM_COMMANDS = [
    {"type": "sit", "seat": 2},
    {"type": "add_bot", "level": "basic", "seat": 2},
    {"type": "leave", "seat": 1},
    {"type": "chat", "text": "Hi"},
    {"type": "hand_over", "seat": 1, "to": "bot", "level": "basic"},
    {"type": "reclaim", "seat": 1},
    {"type": "vote_end", "agree": True},
    {"type": "remove", "guest": "bob"},
    {"type": "mute", "guest": "bob", "muted": True},
    {"type": "lock", "locked": True},
    {"type": "propose_turn", "moves": [{"type": "end_actions"}], "seat": 0, "player": 0},
    {"type": "withdraw_turn", "seat": 0},
    {"type": "set_orders", "give": ["always_produce"], "revoke": ["no_pauses"], "seat": 0},
    {"type": "queue", "move": {"type": "pass"}, "seat": 0},
    *({"type": kind} for kind in ("unqueue", "more_time")),
    *({"type": kind} for kind in ("start", "undo", "pause", "resume", "wake_bots")),
]


def send(position, guest, data, earlier=None):
    check_limits(message := parse(data), data)
    now = replace(NOW, earlier=earlier)
    return decide("room", position, Sender(guest), read_command(message), now)[0]


def walk(game, seed):
    """The positions of a random game, from its empty lobby on."""

    def do(guest, kind, **fields):
        found.append(send(found[-1], guest, encode({"id": "a", "type": kind, **fields})))

    random, lobby = Random(seed), new_room(game, "ann", 3, untimed(game.id), sit=True)
    found = [Position(standard_edition(game), 0, 0, lobby)]
    do("bob", "sit")
    do("cy", "sit")
    with patch.object(Chance, "fresh", lambda: Chance.seeded(seed)):
        do("ann", "start")
    while found[-1].playing and len(found) < 150 * EFFORT:
        seat = random.choice(found[-1].owing)
        do(GUESTS[seat], "move", move=plain(random.choice(found[-1].seat_view(seat).legal)))
    return found


@pytest.fixture(scope="module", params=GAMES)
def played(request):
    """Positions, each legal move under its type with where it was legal, and the game's words."""
    walks = [walk(GAMES[request.param], SEED + n) for n in range(min(EFFORT, 6))]
    positions = [position for each in walks for position in each]
    previous = {after: before for each in walks for before, after in pairwise(each)}
    moves = {}
    for position in positions:
        for seat in range(len(GUESTS)):
            for move in plain(position.seat_view(seat).legal):
                moves.setdefault(move["type"], []).append((position, GUESTS[seat], move))
    samples = [move for kind in moves.values() for *_, move in kind[:: len(kind) // 100 + 1]]
    return positions, previous, list(moves.values()), vocabulary(samples, ROOM_COMMANDS)


def test_a_damaged_command_is_played_or_refused_and_never_a_fault(played):
    @fuzzing(300)
    @given(data=st.data(), random=st.randoms(use_true_random=True))
    def fuzz(data, random):
        try_a_command(data, random, *played)

    fuzz()


def try_a_command(data, random, positions, previous, moves, words):
    position, guest, move = random.choice(random.choice(moves))
    if random.random() < 0.7:
        message = {"id": "a", "type": "move", "move": (target := copy.deepcopy(move))}
    else:
        position = random.choice([*positions[:3], position])
        options = position.state.options
        configure = {"type": "configure", "options": options, "seats": 3, "order": [2, 0, 1]}
        chosen = random.choice([*ROOM_COMMANDS, *[configure] * 4])
        message = target = {"id": "a"} | copy.deepcopy(chosen)
    if random.random() < 0.3:
        position, guest = random.choice(positions), random.choice(NOW.known)
    for _ in range(random.choice([0, 1, 1, 1, 2])):
        damage_json(data, random, target, words)
    sent = json.dumps(message).encode()
    if random.random() < 0.1:
        sent = damage_bytes(data, random, sent)
    before = encode(position.state)

    try:
        after = send(position, guest, sent, previous.get(position))
    except RuleFault as fault:
        raise AssertionError(sent) from fault.cause
    except NothingChanged:
        event("changed nothing")
    except Refusal as refusal:
        check_explained(refusal)
    else:
        event("played")
        if after.state.game is not None:
            after.edition.rules.check_pieces(after.state.game)
    assert encode(position.state) == before
