"""Doing without pauses, and being stopped for, in Pandemic and Iberia."""

from random import Random

import pytest

from app.games.chance import Chance
from app.games.contagion.components import EPIDEMIC
from app.games.iberia import GAME as IBERIA
from app.games.pandemic import GAME
from app.rooms.model.deadlines import Pace, next_bot_turn
from app.rooms.model.delta import plain
from app.rooms.model.options import DAY
from tests.games.pandemic.positions import BLUES, player, position
from tests.rooms.orders.table import Table

STOPS = ("stop_epidemic", "stop_outbreak", "stop_cure", "stop_draw")


def table_with(*orders, card="airlift", own=(), slow=True, **facts):
    """Seat 1 holds `card`, and has given these orders."""
    game = position(player(hand=own), player(hand=[card]), **facts)
    table = Table(GAME, game.state, turn_seconds=DAY if slow else 0)
    table.give(1, *orders)
    return table


def stops_in_a_turn(table):
    """What each stop comes before, and how many Infection cards have been drawn by then."""
    stops = []
    table.move(0, "end_actions")
    while (game := table.head.state.game).turn == 1:
        if table.head.state.clock:
            table.wait(table.head.state.clock.ends)
        else:
            assert table.awaited == [1]
            stops.append((game.agenda[-1].before.value, game.infections_drawn))
            table.move(1, "release")
    return stops


def test_pauses_go_once_all_whom_they_are_for_have_waived_them():
    table = table_with("no_pauses", own=["forecast"], slow=False)
    table.move(0, "end_actions")
    table.move(0, "continue")
    assert table.orders(0)["suggested"] == "no_pauses"

    table.give(0, "no_pauses")

    assert (table.head.state.game.turn, table.head.state.clock) == (2, None)


def test_a_teammates_waiver_leaves_the_active_player_their_moment_to_undo():
    table = table_with("no_pauses", slow=False)

    table.move(0, "end_actions")
    assert table.document(0)["you"]["undo"]
    table.wait(4)

    assert table.head.state.game.turn == 2


def test_a_player_who_has_waived_pauses_can_still_ask_the_table_to_wait():
    table = table_with("no_pauses", slow=False)
    table.give(0, "no_pauses")

    table.move(1, "hold")
    table.move(0, "end_actions")

    assert (table.awaited, table.told("cards_drawn")) == ([1], [])


def test_a_bot_keeps_its_pause_but_does_not_linger_for_someone_who_waived_it():
    game = position(player(hand=["airlift"]), player(hand=["forecast"]))
    table = Table(GAME, game.finish_turn().state, bots=[1])
    table.give(0, "no_pauses")
    with table.rigged() as state:
        state.actions_left = 0
        table.head.edition.rules.resume(state).advance()
    table.move(0, "hold")
    table.move(0, "release")

    assert table.head.timed.kind == "pause"
    assert next_bot_turn(table.head, Pace(1, 60)) == (1, 1)


@pytest.mark.parametrize(
    ("order", "facts", "expected"),
    [
        ("stop_draw", {}, [("draw", 0), ("infection", 0), ("infection", 1)]),
        ("stop_epidemic", {}, []),
        ("stop_epidemic", {"draws": [EPIDEMIC]}, [("infection", 0)]),
        ("stop_epidemic", {"draws": [EPIDEMIC] * 2}, [("epidemic", 0), ("infection", 0)]),
        (
            "stop_epidemic",
            {"draws": [EPIDEMIC], "card": "resilient_population"},
            [("intensify", 0)],
        ),
        ("stop_outbreak", {}, []),
        ("stop_outbreak", {"cubes": {"lima": 3}, "infection_discards": ["lima"]}, []),
        ("stop_outbreak", {"cubes": {"lima": 3}}, [("infection", 0)]),
        (
            "stop_outbreak",
            {"cubes": {"lima": 3}, "infections": ["lima"]},
            [("infection", 0), ("infection", 1)],
        ),
    ],
)
def test_the_table_stops_where_it_was_asked_to(order, facts, expected):
    table = table_with(order, "no_pauses", **facts)

    assert stops_in_a_turn(table) == expected


def test_the_table_stops_before_the_card_that_follows_a_cure():
    table = table_with("stop_cure", own=BLUES)

    table.move(0, "cure", colour="blue", cards=BLUES)

    assert stops_in_a_turn(table) == [("draw", 0)]


def test_a_stop_alerts_its_player_and_ends_with_the_turn_timer_without_a_bot():
    table = table_with("stop_epidemic", draws=[EPIDEMIC])
    table.move(0, "end_actions")
    table.wait(4)
    assert (table.awaited, table.alerted) == ([1], [1])

    table.wait(DAY + 3)
    assert table.awaited == [1]
    table.wait(DAY + 20)

    assert (table.head.state.game.turn, table.told("timed_out")) == (2, [])
    assert table.head.state.seats[1].late


def test_a_stop_takes_no_undo_away():
    table = table_with("stop_draw")

    table.move(0, "end_actions")
    table.send(0, "undo")

    assert (table.awaited, table.head.state.game.players[1].holding) == ([0], False)


def test_nobody_is_stopped_for_when_everyone_can_see_that_they_hold_no_event():
    assert stops_in_a_turn(table_with(*STOPS, card="paris", draws=[EPIDEMIC])) == []


@pytest.mark.parametrize("order", ["no_pauses", *STOPS])
def test_with_closed_hands_others_get_the_same_whatever_the_hand(order):
    def observed(card):
        facts = {"draws": [EPIDEMIC], "cubes": {"lima": 3}, "bottom": ["lima"]}
        table = table_with(order, card=card, open_hands=False, **facts)
        table.move(0, "end_actions")
        seen = []
        while table.head.state.game.turn == 1:
            seen.append((table.seen_by_all_but(1), table.awaited))
            clock = table.head.state.clock
            table.wait(clock.ends if clock else table.now + DAY)
        return seen, table.now, table.alerted

    assert observed("airlift") == observed("resilient_population") == observed("forecast")
    assert observed("paris")[1:] == observed("airlift")[1:]


def test_a_slow_table_asks_each_player_once():
    table = table_with("no_pauses")
    assert table.orders(1)["ask_stops"]

    table.send(1, "set_orders")

    assert (table.orders(0)["ask_stops"], table.orders(1)["ask_stops"]) == (True, False)


def test_iberia_plays_to_its_end_with_every_stop_asked_for():
    rules, random = IBERIA.rules(IBERIA.components), Random(1)
    state, _ = rules.start(3, IBERIA.options.read({"influx": True}), Chance.seeded(1))
    table = Table(IBERIA, state, turn_seconds=DAY)
    table.give(0, "no_pauses")
    for seat in (1, 2):
        table.give(seat, *STOPS)

    while table.head.playing:
        seat = table.head.owing[0]
        moves = [m for m in table.legal(seat) if m["type"] not in ("hold", "play_event")]
        table.send(seat, "move", move=plain(random.choice(moves)))

    assert {event["seat"] for event in table.told("held")} <= {1, 2}
    assert table.told("held")
