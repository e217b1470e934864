"""How a pause waits for the bots that may play an Event in it."""

import pytest

from app.games.pandemic import GAME
from app.games.words import Refusal
from app.rooms.handlers.draft import CLOCK, Sender, bot_at
from app.rooms.model.commands import BotMove, BotPass, HandOver
from app.rooms.model.deadlines import next_due, next_interjector
from app.rooms.model.teammates import moves_made, yet_to_ask
from tests.games.pandemic.positions import player, position
from tests.rooms.orders.table import Table
from tests.rooms.teammates.bots import pandemic
from tests.support.deciding import PACE

TEAMWORK = pandemic()


def in_a_pause(*cards, game=TEAMWORK, orders=(), **facts):
    """Seat 0 has ended its actions, and a bot holds each of these cards."""
    state = position(player(), *(player(hand=[card]) for card in cards), **facts).state
    table = Table(game, state, bots=range(1, len(cards) + 1))
    table.give(0, *orders)
    table.move(0, "end_actions")
    return table


def waiting(table):
    return yet_to_ask(table.head.edition, table.head.state, table.head.timed)


def lets_go(table, seat, asked_at=None):
    table.take(CLOCK, BotPass("a", seat, asked_at or moves_made(table.head.state)))


def plays(table, seat, card):
    move, moment = {"type": "play_event", "card": card}, moves_made(table.head.state)
    table.take(bot_at(seat), BotMove("a", move, interjects_at=moment))


@pytest.mark.parametrize("seconds", [0, 4])
def test_each_bot_with_an_event_is_asked_at_once_and_a_pass_shows_nothing(seconds):
    table = in_a_pause("airlift", "paris", "forecast", pause_seconds=seconds)
    before = table.seen_by_all_but(1)
    assert (waiting(table), next_due(table.head, PACE)) == ([1, 3], 0)

    lets_go(table, 1)
    lets_go(table, 3)

    assert (waiting(table), next_due(table.head, PACE)) == ([], seconds or None)
    assert table.seen_by_all_but(1) == before
    assert table.document(0)["you"]["undo"]


def test_a_bot_of_another_level_is_not_asked():
    assert waiting(in_a_pause("airlift", game=GAME)) == []


def test_a_bot_that_stands_in_for_an_absent_person_is_not_asked():
    table = Table(TEAMWORK, position(player(), player(hand=["airlift"])).state)
    table.take(Sender(table.guests[1]), HandOver("a", 1, "open"))
    table.now = PACE.grace
    table.move(0, "end_actions")

    assert (table.head.timed.kind, waiting(table)) == ("pause", [])


@pytest.mark.parametrize("orders", [(), ("no_pauses",)])
def test_a_person_in_a_hurry_goes_on_as_soon_as_the_bots_have_passed(orders):
    table = in_a_pause("airlift", "forecast", orders=orders)
    if not orders:
        table.move(0, "continue")

    lets_go(table, 1)
    assert table.told("cards_drawn") == []
    lets_go(table, 2)

    assert (len(table.told("cards_drawn")), waiting(table)) == (1, [1, 2])


def test_an_event_is_followed_by_its_choices_and_by_a_pause_of_its_own():
    table = in_a_pause("airlift", "government_grant")
    table.move(0, "continue")
    lets_go(table, 1)

    plays(table, 2, "government_grant")
    assert (table.head.owing, waiting(table)) == ((2,), [])
    table.take(bot_at(2), BotMove("a", {"type": "choose_city", "city": "lima"}))
    assert waiting(table) == [1]
    lets_go(table, 1)

    assert (table.head.timed.kind, table.told("cards_drawn")) == ("pause", [])


def test_a_bot_that_gives_up_its_event_is_not_asked_again():
    table = in_a_pause("airlift")

    plays(table, 1, "airlift")
    table.take(bot_at(1), BotMove("a", {"type": "cancel"}))

    assert (table.head.timed.kind, waiting(table)) == ("pause", [])


def test_a_hold_puts_off_the_question_and_does_not_repeat_it():
    table = in_a_pause("airlift", "forecast")
    lets_go(table, 1)
    table.move(0, "continue")

    table.move(0, "hold")
    assert waiting(table) == []
    table.move(0, "release")
    assert waiting(table) == [2]
    lets_go(table, 2)

    assert table.told("cards_drawn") == []


def test_after_an_undo_the_bots_are_asked_afresh_and_a_late_answer_is_refused():
    table = in_a_pause("airlift", "forecast")
    asked_at = moves_made(table.head.state)
    lets_go(table, 1)

    table.send(0, "undo")
    table.move(0, "end_actions")

    assert waiting(table) == [1, 2]
    with pytest.raises(Refusal, match="moved on"):
        lets_go(table, 2, asked_at)


def test_a_second_answer_is_refused_and_so_is_one_at_a_paused_table():
    table = in_a_pause("airlift", "forecast")
    lets_go(table, 1)
    with pytest.raises(Refusal, match="moved on"):
        plays(table, 1, "airlift")

    table.send(0, "pause")
    assert next_due(table.head, PACE) is None
    with pytest.raises(Refusal, match="paused"):
        lets_go(table, 2)
    table.send(0, "resume")

    assert next_interjector(table.head) == 2


def test_with_closed_hands_a_bot_is_waited_for_only_once_it_has_told_its_cards():
    def handed_over(card):
        game = position(player(), player(hand=[card]), open_hands=False, cards_left=20)
        table = Table(TEAMWORK, game.state)
        table.move(0, "end_actions")
        table.send(1, "hand_over", seat=1, to="bot")
        return table

    with_event, without = handed_over("airlift"), handed_over("paris")
    assert next_due(with_event.head, PACE) == next_due(without.head, PACE) == 4
    assert with_event.document(0) == without.document(0)

    with_event.move(0, "continue")

    assert (with_event.told("cards_told")[0]["cards"], waiting(with_event)) == (["airlift"], [1])


def test_these_bots_tell_their_cards_even_with_no_person_at_the_table():
    state = position(player(), player(hand=["airlift"]), open_hands=False).state
    table = Table(TEAMWORK, state)
    for seat in (0, 1):
        table.send(seat, "hand_over", seat=seat, to="bot")
    for kind in ("end_actions", "continue"):
        table.take(bot_at(0), BotMove("a", {"type": kind}))

    assert waiting(table) == [1]
    with pytest.raises(Refusal, match="moved on"):
        table.take(bot_at(0), BotMove("a", {"type": "continue"}))
