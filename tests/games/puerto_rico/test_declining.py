"""The option that lets players decline bonuses and colonists, and keep no barrel."""

from random import Random

import pytest

from app.games.advice import Advice
from app.games.interface import Situation
from app.games.puerto_rico import GAME
from app.games.puerto_rico.events import ColonistsDeclined, ColonistShipFilled, Declined, Loaded
from app.games.puerto_rico.moves import (
    Build,
    Decline,
    Load,
    Pass,
    PickRole,
    Produce,
    Sell,
    Store,
    Welcome,
)
from app.games.puerto_rico.state import Step
from app.games.words import Malformed
from tests.games.puerto_rico.positions import RULES, Position


def table(seats=3):
    return Position(seats, optional_bonuses=True)


def mayor(aboard):
    game = table()
    game.state.colonist_ship = aboard
    return game.pick("mayor", decline_colonist=True)


def colonists(game):
    return [player.colonists for player in game.players]


def declinable(game):
    return [move.bonus for move in game.legal() if isinstance(move, Decline)]


def test_without_the_option_nothing_can_be_declined():
    game = Position(4).give(0, "quarry")
    assert game.refused(PickRole("prospector", decline_doubloon=True)) == "bonuses_automatic"

    game.pick("builder")

    assert declinable(game) == []
    assert game.refused(Decline("quarry")) == "bonuses_automatic"


def test_each_discount_is_declined_apart_and_for_one_purchase():
    game = table().give(0, "quarry", "quarry", doubloons=6).pick("builder")
    assert declinable(game) == ["builder", "quarry"]

    assert game.play(Decline("quarry")).view(0).prices["office"] == 4
    assert game.refused(Decline("quarry")) == "nothing_to_decline"
    assert game.refused(Decline("builder"), seat=1) == "not_your_turn"
    game.play(Decline("builder"), Build("office"))

    assert game.players[0].doubloons == 1
    assert game.view(0).prices["hospice"] == 1


def test_a_seat_that_can_only_pass_is_not_asked_about_its_bonuses():
    game = table().give(0, "small_market", "harbor").give(1, corn=1).pick("trader")

    assert game.asked == [1]


@pytest.mark.parametrize(
    ("bonus", "earned"), [("trader", 7), ("small_market", 7), ("large_market", 6)]
)
def test_a_sale_goes_without_the_bonus_declined(bonus, earned):
    game = table().give(0, "small_market", "large_market", doubloons=0, coffee=1).pick("trader")

    game.play(Decline(bonus), Sell("coffee"))

    assert game.players[0].doubloons == earned
    assert game.told(Declined) == [Declined(0, bonus)]


def test_a_factory_is_declined_only_when_it_would_pay():
    assert declinable(table().give(0, "factory", "corn").pick("craftsman")) == []
    game = table().give(0, "factory", "corn", "sugar", "sugar_mill", doubloons=0)

    game.pick("craftsman").play(Decline("factory"), Produce())

    assert (game.players[0].doubloons, game.goods(0)) == (0, {"corn": 1, "sugar": 1})


def test_the_captains_point_is_lost_once_declined_and_the_harbor_serves_the_next_load():
    game = table().give(0, "harbor", corn=2, sugar=1).pick("captain")

    game.play(Decline("captain"), Decline("harbor"), Load("corn", 4))
    assert declinable(game) == ["harbor"]
    game.play(Load("sugar", 5))

    assert [load.vp for load in game.told(Loaded)] == [2, 2]


def test_declining_a_bonus_does_not_excuse_loading():
    game = table().give(0, corn=2).cargo(corn=(4, 1)).pick("captain")
    assert game.refused(Pass()) == "must_load"

    game.play(Decline("captain"))

    assert game.players[0].vp_chips == 2


def test_a_prospector_may_take_only_what_lies_on_the_card():
    game = table(4).give(0, doubloons=0)
    game.card("prospector").doubloons = 2
    assert game.refused(PickRole("trader", decline_doubloon=True)) == "nothing_to_decline"

    game.pick("prospector", decline_doubloon=True)

    assert game.players[0].doubloons == 2


def test_when_nobody_declines_each_is_asked_once_and_gets_the_usual_share():
    game = table()
    game.state.colonist_ship = 7
    game.pick("mayor")
    assert game.legal() == [Welcome(3), Welcome(2), Welcome(1), Welcome(0)]
    assert game.refused(Welcome(4)) == game.refused(Welcome(-1)) == "not_your_share"

    game.play(Welcome(3), Welcome(2), Welcome(2))

    assert colonists(game) == [4, 2, 2]


def test_declined_colonists_go_as_if_dealt_one_at_a_time():
    random = Random(0)
    for _ in range(200):
        aboard, wanted = random.randint(1, 12), [random.randint(0, 5) for _ in range(3)]
        turns = [seat for lap in range(5) for seat in range(3) if lap < wanted[seat]][:aboard]
        game = mayor(aboard)

        while game.state.step is Step.WELCOME:
            [seat] = game.asked
            game.play(Welcome(min(game.legal()[0].count, wanted[seat] - colonists(game)[seat])))

        assert colonists(game) == [turns.count(seat) for seat in range(3)], (aboard, wanted)


def test_colonists_whom_nobody_wants_stay_aboard_and_count_towards_the_refill():
    game = mayor(3)
    game.state.colonist_supply = 1

    game.play(Welcome(0), Welcome(1), Welcome(0))

    assert [event.count for event in game.told(ColonistsDeclined)] == [1, 1, 2]
    assert game.told(ColonistShipFilled) == [ColonistShipFilled(1, 1)]
    assert (game.state.colonist_ship, game.state.endings) == (3, [])


@pytest.mark.parametrize("keep", [{}, {"corn": 1}, {"corn": 2, "sugar": 1}])
def test_a_player_may_keep_less_than_fits_or_nothing(keep):
    game = table().give(0, "small_warehouse", corn=2, sugar=1)
    game.cargo(corn=(4, 4), indigo=(5, 5), sugar=(6, 6)).pick("captain")
    assert game.legal() == [Store({"corn": 2, "sugar": 1}), Store({})]

    game.play(Store(keep))

    assert game.goods(0) == keep


def test_a_player_still_cannot_keep_more_than_fits():
    game = table().give(0, corn=2).cargo(corn=(4, 4)).pick("captain")

    assert game.refused(Store({"corn": 2})) == "too_much_kept"


@pytest.mark.parametrize("move", [PickRole("mayor"), PickRole("builder")])
def test_a_position_that_declines_without_the_option_is_malformed(move):
    game = table().play(move)
    if move.card == "builder":
        game.play(Decline("builder"))
    RULES.check_pieces(game.state)

    game.state.optional_bonuses = False

    with pytest.raises(Malformed):
        RULES.check_pieces(game.state)


@pytest.mark.parametrize("level", ["basic", "strong"])
def test_a_bot_is_offered_every_refusal_and_takes_none(level):
    game, offered = table(4), set()

    while not game.outcome:
        seat, legal = game.asked[0], game.legal()
        situation = Situation(GAME.components, seat, game.view(seat), legal, Random(0), effort=0)
        answer = GAME.bots[level](situation)
        move = answer.move if isinstance(answer, Advice) else answer
        offered.update(map(type, legal))
        assert move != Store({})
        game.play(move)

    assert {Decline, Welcome, Store} <= offered
    assert game.told(Declined | ColonistsDeclined) == []
