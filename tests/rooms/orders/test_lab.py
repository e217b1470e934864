"""Passing and being stopped for in Le Lab's reaction window, without betraying a hand."""

from itertools import product

import pytest

from app.games.lab import GAME
from app.games.lab.rules.orders import SHORT_SECONDS
from app.rooms.model.options import DAY
from tests.games.lab.positions import FILLER, A, B, C, facing, position
from tests.rooms.orders.table import Table

ANTIVAX = {"card": "antivax", "cancel": 0}


def window(card, *orders, seconds=10, hands=None, cure=0, **options):
    """A is about to be cured. B holds `card`, and has given these orders."""
    hands = {A: ["vaccine"], B: [card]} | (hands or {})
    timing = {"reaction_seconds": seconds}
    game = facing("whooping_cough", hands, seats=3, options=timing, cure={A: cure})
    table = Table(GAME, game.state, **options)
    table.give(B, *orders)
    table.move(A, "play", card="vaccine")
    return table


def closed(table):
    return bool(table.told("window_closed"))


@pytest.mark.parametrize(
    ("seconds", "turn_seconds", "order"),
    [
        *product((0, 2, 10), (0, 60, DAY), ["pass_without_scheme"]),
        *product((0, 10), [DAY], ["stop_cure"]),
    ],
)
def test_what_others_get_and_when_is_the_same_whatever_the_hand(seconds, turn_seconds, order):
    def observed(card, answer, rival_passes_at):
        table = window(card, order, seconds=seconds, turn_seconds=turn_seconds)
        seen = []
        for moment in (0, 1, 1.9, 2.1, 2.9, 3.1, 5, 9.9, 10.1):
            table.wait(moment)
            if moment == 1 and answer:
                table.send(B, "move", move=answer)
            if moment == rival_passes_at and not closed(table):
                table.move(C, "pass")
            seen.append((table.seen_by_all_but(B), table.awaited, [*table.alerted]))
        return seen

    passes = [{"type": "pass"}, {"type": "pass_turn", "on": True}]
    answers = [None, *passes] if order == "pass_without_scheme" else [None]
    for rival_passes_at in (0, 5, None):
        with_none = observed(FILLER, None, rival_passes_at)
        for answer in answers:
            assert observed("antivax", answer, rival_passes_at) == with_none


def test_a_seat_with_no_scheme_is_not_asked_and_passes_after_the_short_time():
    table = window(FILLER, "pass_without_scheme")
    table.move(C, "pass")
    assert table.document(B)["owing"] == []

    table.wait(SHORT_SECONDS - 0.1)
    assert not closed(table)
    table.wait(SHORT_SECONDS)

    assert closed(table)
    assert table.told("timed_out") == []


@pytest.mark.parametrize("seconds", [2, 10])
def test_a_holder_is_asked_and_their_scheme_is_played_when_the_short_time_is_up(seconds):
    table = window("antivax", "pass_without_scheme", seconds=seconds)
    assert table.document(B)["owing"] == [B]
    table.move(C, "pass")

    table.move(B, "scheme", **ANTIVAX)
    assert (closed(table), table.orders(B)["held"]["card"]) == (False, "antivax")
    table.wait(SHORT_SECONDS)

    assert [event["seat"] for event in table.told("scheme_played")] == [B]
    assert table.orders(B)["held"] is None


@pytest.mark.parametrize("card", ["antivax", FILLER])
def test_a_winning_cure_gets_its_whole_window_whatever_the_orders(card):
    table = window(card, "pass_without_scheme", cure=9)
    table.move(C, "pass")

    table.wait(9.9)

    assert (closed(table), table.document(B)["owing"]) == (False, [B])


def test_an_illegal_answer_is_refused_at_once():
    table = window(FILLER, "pass_without_scheme")

    assert table.refusal(B, "move", move={"type": "scheme", **ANTIVAX}) == "missing_card"


@pytest.mark.parametrize("card", ["antivax", FILLER])
def test_any_hand_may_ask_for_the_whole_window(card):
    table = window(card, "pass_without_scheme")
    table.move(C, "pass")

    table.send(B, "more_time")
    table.wait(9.9)

    assert (closed(table), table.document(B)["owing"]) == (False, [B])
    table.move(B, "pass")
    assert closed(table)


def test_a_slow_table_waits_for_whoever_asked_up_to_the_turn_timer():
    table = window(FILLER, "stop_cure", turn_seconds=DAY)
    assert (table.awaited, table.alerted) == ([B], [B])
    assert table.deadlines()["turn", B] == DAY

    table.wait(DAY - 1)
    assert not closed(table)
    table.wait(DAY)

    assert closed(table)
    assert table.told("timed_out") == []
    assert not table.head.state.seats[B].late


def test_the_others_may_react_for_as_long_as_a_stop_lasts_and_hold_nothing_up():
    table = window(FILLER, "stop_cure", hands={C: ["antivax"]}, turn_seconds=DAY)
    table.wait(3600)
    assert {"type": "scheme", **ANTIVAX} in table.legal(C)

    table.move(B, "pass")
    table.wait(3600)

    assert closed(table)


def test_a_stop_asked_for_during_a_window_leaves_that_one_as_it_was():
    table = window(FILLER, turn_seconds=DAY)
    before = table.seen_by_all_but(B)

    table.give(B, "stop_cure")

    assert table.seen_by_all_but(B) == before
    table.wait(10)
    assert closed(table)


def test_a_quick_table_has_no_stops():
    table = window(FILLER, turn_seconds=60)

    assert not table.orders(B)["ask_stops"]
    assert table.refusal(B, "set_orders", give=["stop_cure"]) == "unknown_order"


def second_window():
    """B is passing for the turn. C's scheme leaves the cure standing, so another window opens."""
    table = window(FILLER, seconds=0, hands={C: ["mutation"]}, turn_seconds=60)
    table.move(B, "pass_turn", on=True)
    table.give(B, "pass_without_scheme")
    table.wait(1)
    table.move(C, "scheme", card="mutation")
    return table


def test_a_second_windows_clocks_do_not_show_who_is_passing():
    assert second_window().deadlines() == {("turn", B): 61, ("turn", C): 61}


def test_an_order_answers_for_someone_who_stops_passing_in_a_second_window():
    table = second_window()
    table.move(B, "pass_turn", on=False)
    table.move(C, "pass")

    table.wait(1 + SHORT_SECONDS)

    assert len(table.told("window_closed")) == 2


def test_a_held_answer_is_played_only_once():
    table = window(FILLER, "pass_without_scheme")
    table.move(B, "pass_turn", on=True)
    table.wait(SHORT_SECONDS)

    table.move(B, "pass_turn", on=False)
    table.wait(SHORT_SECONDS + 1)

    assert not table.head.state.game.players[B].passing


@pytest.mark.parametrize(("order", "seconds"), [("stop_trim", DAY), ("stop_cure", 30)])
def test_a_slow_table_waits_for_a_dead_player_who_asked_to_trim(order, seconds):
    game = position("kuru")
    game.state.eliminated = [B]
    game.finish_round()
    table = Table(GAME, game.state, turn_seconds=DAY)
    table.give(B, order)
    while not table.head.timed:
        table.move(table.head.owing[0], "discard", cards=[])
    stopped = order == "stop_trim"
    assert table.awaited == ([B] if stopped else [])

    table.wait(seconds - 1)
    assert table.told("trimmed") == []
    table.wait(seconds)

    assert (len(table.told("trimmed")), table.head.state.seats[B].late) == (1, stopped)
