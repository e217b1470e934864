"""What the view tells of the decks, and the odds that follow from it."""

import pytest

from app.games.contagion.bots.strong.risk import draw_odds
from app.games.contagion.moves import Arrange, EndActions, PlayEvent
from app.games.pandemic.bots.strong.playbook import PandemicPlaybook
from app.games.pandemic.components import FORECAST, WORLD
from tests.games.pandemic.positions import REDS, RULES, epidemic_in, player, position, start


def seen(game, seat=None):
    return RULES.view(game.state, seat)


def odds(view):
    """Each city's for this turn, then for the next two."""
    book = PandemicPlaybook(WORLD, view, 0)
    now, soon, *_ = draw_odds(book.outlook, book.atlas.size).tolist()
    return [dict(zip(book.atlas.ids, row, strict=False)) for row in (now, soon)]


def test_the_cards_that_an_epidemic_puts_back_are_a_known_layer():
    game = epidemic_in("lima", infection_discards=["tokyo", "paris"])

    view = seen(game.play(EndActions()))

    assert view.infection_layers == [["lima", "paris", "tokyo"]]
    assert [odds(view)[0][city] for city in ("lima", "essen")] == pytest.approx(
        [2 / 3, 0], abs=0.04
    )


@pytest.mark.parametrize(
    ("open_hands", "layers"), [(True, [[city] for city in REDS[:6]]), (False, [])]
)
def test_a_forecast_is_public_only_with_open_hands(open_hands, layers):
    game = position(
        player(hand=[FORECAST]), infections=REDS, open_hands=open_hands, infection_layers=[45]
    )

    game.play(PlayEvent(FORECAST)).play(Arrange(REDS[5::-1]))

    assert seen(game).infection_layers == layers


def test_each_pile_holds_one_epidemic():
    view = seen(start(seats=2))

    assert view.player_piles == [12, 12, 12, 13]
    outlook = PandemicPlaybook(WORLD, view, 0).outlook
    assert [*outlook.next_epidemic(7)] == pytest.approx([2 / 13] * 6 + [1 / 13])


def test_a_discarded_city_comes_up_only_after_an_epidemic():
    view = seen(start(seats=2))

    now, soon = odds(view)

    assert now[view.infection_discard[0]] == pytest.approx(2 / 13 * 2 / 10)
    assert sum(soon.values()) == pytest.approx(4, abs=0.2)


def test_no_card_comes_up_in_a_quiet_night():
    view = seen(position(quiet_night=True))

    assert set(odds(view)[0].values()) == {0}
