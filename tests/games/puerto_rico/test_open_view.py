"""What a replay shows of Puerto Rico."""

from app.games.chance import Chance
from app.games.puerto_rico import GAME
from tests.games.puerto_rico.positions import RULES


def test_a_replay_shows_everyone_s_chips_which_need_no_curtain():
    state, _ = RULES.start(3, GAME.options.read({}), Chance.seeded(0))
    state.players[1].vp_chips = 7

    assert [player.vp_chips for player in RULES.view(state, 0).players] == [0, None, None]
    assert [player.vp_chips for player in RULES.open_view(state, 0).players] == [0, 7, 0]
    assert not RULES.hides_hands(state)
