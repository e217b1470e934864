"""Standing orders and queued answers, in the game that has both."""

import pytest

from app.games.puerto_rico import GAME
from app.rooms.model.options import DAY
from app.rooms.model.standing_moves import standing_moves
from tests.games.puerto_rico.positions import Position
from tests.rooms.orders.table import Table


def farmers(**options):
    game = Position(**options)
    for seat in range(3):
        game.give(seat, "corn", "indigo_plant", empty=["office"])
    return Table(GAME, game.state, turn_seconds=DAY)


def settlers():
    game = Position().pick("settler")
    game.state.plantations = ["coffee", "corn", "corn", "sugar"]
    return Table(GAME, game.state, turn_seconds=DAY)


def test_an_order_answers_as_its_player_who_is_neither_awaited_nor_alerted():
    table = farmers()
    table.give(1, "always_produce")

    table.move(0, "pick_role", card="craftsman")
    table.move(0, "produce")

    assert [event["seat"] for event in table.told("produced")] == [0, 1]
    assert (table.awaited, table.alerted, table.told("timed_out")) == ([2], [2], [])


def test_orders_and_queued_answers_change_nothing_for_anyone_else():
    table = settlers()
    before = table.seen_by_all_but(1)

    for kind, fields in [
        ("set_orders", {"give": ["always_produce", "take_colonists"]}),
        ("set_orders", {"revoke": ["always_produce"]}),
        ("queue", {}),
        ("queue", {"move": {"type": "settle", "tile": "corn"}}),
        ("unqueue", {}),
    ]:
        table.send(1, kind, **fields)
        assert table.seen_by_all_but(1) == before

    assert table.orders(1)["given"] == ["take_colonists"]
    assert table.orders(None) is None


def test_an_order_given_at_its_question_answers_it_and_an_undo_does_not_set_it_off_again():
    table = farmers()
    table.move(0, "pick_role", card="craftsman")
    assert table.orders(0)["suggested"] == "always_produce"

    table.give(0, "always_produce")
    assert table.awaited == [1]
    table.send(0, "undo")
    table.give(2, "always_produce")

    assert (table.awaited, table.head.state.game.players[0].goods["corn"]) == ([0], 0)


def test_a_move_can_be_undone_with_the_orders_that_it_set_off():
    table = farmers()
    before = table.document(None)["state"]
    for seat in range(3):
        table.give(seat, "always_produce")

    table.move(0, "pick_role", card="craftsman")
    assert (len(table.told("extra_taken")), table.head.state.game.phase) == (1, None)
    table.send(0, "undo")

    assert table.document(None)["state"] == before


def test_with_optional_bonuses_the_order_takes_a_whole_share_of_colonists():
    table = farmers(optional_bonuses=True)
    table.give(1, "take_colonists")
    table.move(0, "pick_role", card="mayor")

    table.move(0, "welcome", count=1)

    assert table.awaited == [2]
    assert table.head.state.game.players[1].san_juan == 1


def test_a_queued_answer_is_played_in_its_turn_and_no_undo_can_profit_from_it():
    table = settlers()
    assert table.orders(1)["ahead"]["legal"] is None
    table.send(1, "queue")
    assert {"type": "settle", "tile": "coffee"} in table.orders(1)["ahead"]["legal"]
    table.queue(1, "settle", tile="coffee")

    table.move(0, "settle", tile="corn")

    assert [(e["seat"], e["tile"]) for e in table.told("settled")] == [(0, "corn"), (1, "coffee")]
    assert table.alerted == [2]
    assert table.refusal(0, "undo") == "undo_after_others"


def test_a_queued_answer_that_is_no_longer_legal_leaves_its_player_asked_and_told_why():
    table = settlers()
    table.queue(1, "settle", tile="coffee")

    table.move(0, "settle", tile="coffee")

    assert (table.alerted, table.orders(1)["missed"]["code"]) == ([1], "not_face_up")
    assert table.document(0)["you"]["undo"]
    table.move(1, "pass")
    assert table.orders(1)["missed"] is None


def test_a_queued_answer_lapses_when_the_rules_leave_no_choice():
    game = Position().give(0, corn=1).give(1, corn=1).pick("trader")
    table = Table(GAME, game.state)
    table.queue(1, "sell", good="corn")

    table.move(0, "sell", good="corn")

    assert table.orders(1)["missed"]["code"] == "no_choice"
    assert table.head.state.seats[1].orders.queued is None


def test_an_answer_queued_just_as_its_question_arrives_is_played():
    table = settlers()
    question = table.orders(1)["ahead"]["question"]
    table.move(0, "pass")

    table.send(1, "queue", move={"type": "settle", "tile": "sugar"}, question=question)

    assert table.awaited == [2]


def test_an_order_given_during_a_pause_answers_when_play_resumes():
    table = farmers()
    table.move(0, "pick_role", card="craftsman")
    table.send(1, "pause")

    table.give(0, "always_produce")
    assert table.told("produced") == []
    table.send(1, "resume")

    assert (len(table.told("produced")), table.alerted) == (1, [1])
    assert standing_moves(table.entries)[0].seq == table.head.seq


def test_resuming_does_not_set_off_an_order_that_was_undone():
    table = farmers()
    table.move(0, "pick_role", card="craftsman")
    table.give(0, "always_produce")
    table.send(0, "undo")
    moves = standing_moves(table.entries)

    table.send(1, "pause")
    table.send(1, "resume")

    assert (table.awaited, standing_moves(table.entries)) == ([0], moves)
    assert table.document(0)["you"]["undo"]


def test_a_seat_that_changes_hands_loses_its_orders():
    table = settlers()
    table.give(1, "always_produce")
    table.queue(1, "pass")

    table.send(1, "hand_over", seat=1, to="bot")
    table.send(1, "reclaim", seat=1)

    assert (table.orders(1)["given"], table.orders(1)["ahead"]["move"]) == ([], None)


@pytest.mark.parametrize(
    ("kind", "fields", "code"),
    [
        ("set_orders", {"give": ["always_win"]}, "unknown_order"),
        ("set_orders", {"give": ["always_produce"], "seat": 2}, "not_your_seat"),
        ("queue", {"move": {"type": "settle", "tile": "quarry"}}, "quarry_not_allowed"),
        ("queue", {"move": {"type": "fly"}}, "malformed_move"),
        ("queue", {"move": {"type": "pass"}, "question": "another"}, "stale"),
        ("more_time", {}, "stale"),
    ],
)
def test_bad_requests_are_refused(kind, fields, code):
    assert settlers().refusal(1, kind, **fields) == code


def test_nothing_can_be_queued_between_phases():
    assert farmers().refusal(1, "queue") == "nothing_ahead"


def test_undoing_the_move_that_spoiled_a_queued_answer_queues_it_again():
    table = settlers()
    table.queue(1, "settle", tile="coffee")
    table.move(0, "settle", tile="coffee")

    table.send(0, "undo")
    table.move(0, "settle", tile="corn")

    assert (table.told("settled")[-1]["tile"], table.awaited) == ("coffee", [2])
