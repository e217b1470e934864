"""Telling one's cards in a room: clocks, undo, and bots that tell unasked."""

from app.games.registry import GAMES
from tests.support.clients import Visitor
from tests.support.deciding import Sitting


def pandemic(**options):
    table = Sitting(GAMES["pandemic"], hands="closed", **options)
    active = table.head.state.game.active
    return table, active, 1 - active


def drive(table, seat):
    table.send(seat, "move", move=next(m for m in table.legal(seat) if m["type"] == "drive"))


def unknown(table):
    return [each.hand_size - len(each.told) for each in table.head.seat_view(None).state.players]


def test_telling_buys_no_time_and_leaves_the_others_decision_as_it_is():
    table, active, other = pandemic(turn_seconds=60)
    decision = table.head.seat_view(active).decision

    table.now = 20
    table.move(other, "tell_cards")
    assert table.head.seat_view(active).decision == decision
    table.move(active, "tell_cards")

    assert table.deadlines() == {("turn", active): 60}


def test_telling_does_not_lengthen_a_pause():
    table, active, other = pandemic(pause_seconds=10)
    table.move(active, "end_actions")

    table.now = 4
    table.move(other, "tell_cards")

    assert table.deadlines() == {("pause", active): 10}


def test_no_undo_goes_back_over_what_was_told():
    table, active, _ = pandemic()
    drive(table, active)

    table.move(active, "tell_cards")

    assert table.refusal(active, "undo") == "undo_revealed"


def test_a_bot_that_is_given_a_seat_tells_at_the_next_draw_and_spoils_no_undo():
    table, active, other = pandemic(pause_seconds=0)
    table.send(other, "hand_over", seat=other, to="bot", level="basic")
    drive(table, active)
    table.send(active, "undo")
    assert unknown(table) == [4, 4]

    table.move(active, "end_actions")
    table.move(active, "continue")

    assert unknown(table)[other] == 0
    assert unknown(table)[active] >= 4


def test_a_bot_keeps_the_people_at_its_table_told_from_the_deal_on(launch):
    ada = Visitor(launch(), "Ada")
    room = ada.create("pandemic", 2, options={"hands": "closed"})
    ada.do(room, "add_bot", level="basic")

    ada.do(room, "start")

    own, bot = ada.document(room)["state"]["players"]
    assert (own["told"], bot["hand"], len(bot["told"])) == ([], None, bot["hand_size"])
