"""What a replay shows of Le Lab."""

from tests.games.lab.positions import A, B, position


def test_only_a_replay_shows_the_other_hands_and_the_round_hand():
    game = position("tetanus", {A: ["vaccine"], B: ["mutation"]})
    hands = [tuple(player.hand) for player in game.state.players]

    in_play, replayed = game.view(B), game.rules.open_view(game.state, B)

    assert [player.hand for player in in_play.players] == [None, hands[B], None, None]
    assert in_play.round_hand is None
    assert [player.hand for player in replayed.players] == hands
    assert "tetanus" in replayed.round_hand
    assert game.rules.hides_hands(game.state)
