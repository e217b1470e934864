"""Playing several moves at a stroke, and proposing a turn."""

from random import Random

import pytest
from msgspec.structs import asdict

from app.games.registry import GAMES
from app.rooms.handlers.decide import NothingChanged
from app.rooms.model.delta import plain
from app.rooms.model.plans import planner_of
from tests.games.pandemic.positions import player, position
from tests.support.deciding import Sitting


def drives(*cities):
    return [{"type": "drive", "to": city} for city in cities]


TO_TOKYO = drives("chicago", "san-francisco", "tokyo")


def table(*players, **fields):
    room = Sitting(GAMES["pandemic"], 3, turn_seconds=60)
    players = [*players, *(player() for _ in range(3 - len(players)))]
    with room.rigged() as game:
        for name, value in asdict(position(*players, **fields).state).items():
            setattr(game, name, value)
    return room


def proposed(room):
    return [each.shown() for each in room.head.state.proposed_turns]


def at_a_stroke(moves):
    return {"move": moves[0], "then": moves[1:]}


def city(room):
    return room.head.state.game.players[0].city


def test_a_plan_is_one_entry_which_one_undo_takes_back():
    room = table()
    seq = room.head.seq

    room.send(0, "move", **at_a_stroke(TO_TOKYO))
    assert (city(room), room.head.seq) == ("tokyo", seq + 1)

    room.send(0, "undo")
    assert (city(room), room.head.state.game.actions_left) == ("atlanta", 4)


def test_a_plan_is_played_whole_or_not_at_all_and_never_past_a_draw():
    room = table()
    after_the_draw = [{"type": "end_actions"}, {"type": "discard", "card": "kinshasa"}]

    assert room.refusal(0, "move", **at_a_stroke(drives("chicago", "tokyo"))) == "not_linked"
    assert room.refusal(0, "move", **at_a_stroke(after_the_draw)) == "plan_stopped"
    assert room.refusal(1, "move", **at_a_stroke(TO_TOKYO)) == "not_your_turn"
    assert room.refusal(0, "move", **at_a_stroke(TO_TOKYO * 8)) == "malformed"
    assert city(room) == "atlanta"


def test_other_games_have_no_plans():
    room = Sitting(GAMES["puerto_rico"], 3)
    seat = room.head.owing[0]
    assert room.refusal(seat, "move", **at_a_stroke(room.legal(seat)[:2])) == "no_plans"
    assert room.refusal(seat, "propose_turn", moves=room.legal(seat)[:1]) == "no_plans"


def test_each_author_has_one_proposed_turn_and_may_withdraw_it():
    room = table()
    for seat, moves in ((1, TO_TOKYO), (2, TO_TOKYO), (1, drives("miami"))):
        room.send(seat, "propose_turn", moves=moves)
    assert [(each["seat"], each["actions"]) for each in proposed(room)] == [(2, 3), (1, 1)]
    with pytest.raises(NothingChanged):
        room.send(2, "propose_turn", moves=TO_TOKYO)

    room.send(2, "withdraw_turn")

    assert [each["seat"] for each in proposed(room)] == [1]
    assert room.refusal(2, "withdraw_turn", seat=1) == "not_your_seat"
    assert room.refusal(2, "propose_turn", moves=[]) == "empty_plan"
    assert room.refusal(2, "propose_turn", moves=TO_TOKYO, player=1) == "stale"


def test_it_is_followed_by_hand_through_an_undo_and_buys_no_time():
    room = table()
    room.send(0, "move", move=drives("washington")[0])
    deadlines, decision = room.deadlines(), room.head.seat_view(0).decision
    room.now = 30
    room.send(1, "propose_turn", moves=drives("new-york", "london"))
    assert (room.deadlines(), room.head.seat_view(0).decision) == (deadlines, decision)

    room.move(0, "drive", to="new-york")
    assert [(each["moves"], each["actions"]) for each in proposed(room)] == [(drives("london"), 1)]
    room.send(0, "undo")
    assert proposed(room)[0]["actions"] == 2
    room.send(0, "undo")
    assert (city(room), proposed(room)) == ("atlanta", [])


@pytest.mark.parametrize(
    ("who", "kind", "fields"),
    [
        (0, "move", at_a_stroke(TO_TOKYO)),
        (0, "move", {"move": drives("miami")[0]}),
        (0, "move", {"move": {"type": "end_actions"}}),
        (0, "mute", {"guest": "guest1"}),
        (1, "hand_over", {"seat": 1, "to": "bot", "level": "basic"}),
    ],
)
def test_it_lapses_when_it_no_longer_applies(who, kind, fields):
    room = table()
    room.send(1, "propose_turn", moves=TO_TOKYO)
    room.send(who, kind, **fields)
    assert proposed(room) == []


def test_the_muted_cannot_propose():
    room = table()
    room.send(0, "mute", guest="guest1")
    assert room.refusal(1, "propose_turn", moves=TO_TOKYO) == "muted"


def test_it_waits_out_a_teammates_event():
    room = table(player(), player(hand=["government_grant"]))
    room.send(1, "propose_turn", moves=TO_TOKYO)

    room.move(1, "play_event", card="government_grant")
    assert not proposed(room)[0]["ready"]
    assert room.refusal(0, "move", **at_a_stroke(TO_TOKYO)) == "plan_interrupted"
    room.move(1, "choose_city", city="lima")

    assert proposed(room)[0]["ready"]


def test_with_closed_hands_the_team_is_told_only_the_cards_that_a_plan_spends():
    room = table(player(hand=["paris", "lima"]), player(hand=["seoul"]), open_hands=False)
    room.send(0, "propose_turn", moves=[{"type": "direct_flight", "to": "paris"}])
    room.send(1, "propose_turn", moves=TO_TOKYO)

    told = str(proposed(room))
    assert [card for card in ("paris", "lima", "seoul") if card in told] == ["paris"]


@pytest.mark.parametrize(
    ("game", "options"), [("pandemic", {}), ("pandemic", {"hands": "closed"}), ("iberia", {})]
)
def test_random_plans_never_get_in_the_way_of_a_game(game, options):
    random, played = Random(0), 0
    for _ in range(4):
        room = Sitting(GAMES[game], 3, **options)
        planner = planner_of(room.head.edition)
        while room.head.playing:
            state, author, moves = room.head.state, random.randrange(3), []
            if (turn := planner.turn(state.game)) and not turn.interrupted:
                while len(moves) < 5 and (legal := planner.sketch(state.game, author, moves).legal):
                    moves.append(random.choice(legal))
                if not any(each.seat == author for each in state.proposed_turns):
                    refused = room.refusal(author, "propose_turn", moves=plain(moves))
                    assert refused in (None, "empty_plan")
            seat = room.head.owing[0]
            ready = [each["moves"] for each in proposed(room) if each["ready"]]
            if ready and random.random() < 0.3:
                # A teammate cannot know that the card to be asked for is in the asker's hand.
                assert room.refusal(seat, "move", **at_a_stroke(ready[0])) in (
                    None,
                    "nothing_to_share",
                )
                played += 1
            else:
                room.send(seat, "move", move=random.choice(room.legal(seat)))
        assert proposed(room) == []
    assert played > 5
