"""Settling answers in advance, at the table."""

from playwright.sync_api import expect

from app.games.contagion.components import EPIDEMIC
from app.rooms.model.options import DAY
from tests.browser import site
from tests.browser.tables import Stage
from tests.games.lab.positions import A, B, facing
from tests.games.pandemic.positions import player, position
from tests.games.puerto_rico.positions import Position

NAMES = ("Ada", "Ben", "Cleo")


def thing(seat, name):
    return seat.page.locator(f'button[data-thing="{name}"]').first


def test_answers_are_queued_on_the_table_and_an_order_is_given_and_revoked(
    deployed_server, open_page
):
    game = Position().pick("settler").give(1, "corn").give(2, "corn")
    game.state.plantations = ["coffee", "corn", "sugar", "indigo"]
    stage = Stage(deployed_server, "puerto_rico")
    ada, ben, cleo = stage.sit(open_page, game, NAMES, watch=NAMES[1:])

    for seat, tile in ((ben, "sugar"), (cleo, "coffee")):
        seat.press("Answer now")
        seat.tap(thing(seat, f"plantation:{tile}"))
        expect(seat.prompt).to_contain_text("You will take")
    ada.tap(thing(ada, "plantation:coffee"))
    expect(cleo.prompt).to_contain_text("Your queued tile has been taken. Take a plantation.")
    cleo.press("Pass")

    ben.tap(thing(ben, "role:craftsman"))
    ben.press("Always produce")
    ben.choose("Always produce")
    expect(cleo.prompt).to_contain_text("You can produce")

    ben.tap(ben.page.get_by_role("button", name="Table", exact=True))
    switch = ben.dialog.get_by_role("switch", name="Always produce")
    expect(switch).to_be_checked()
    ben.tap(switch)
    expect(switch).not_to_be_checked()


def test_a_slow_table_asks_once_on_a_phone_and_then_waits_at_an_epidemic(
    deployed_server, open_page
):
    game = position(player(), player(hand=["airlift"]), draws=[EPIDEMIC], pause_seconds=0.05)
    stage = Stage(deployed_server, "pandemic")
    link, tokens = stage.room(game.state, NAMES[:2], turn_seconds=DAY)
    ben = stage.seat(open_page(phone=True), link, tokens["Ben"])
    ada = stage.seat(open_page(), link, tokens["Ada"])

    ben.tap(ben.page.get_by_role("button", name="Choose when"))
    ben.tap(ben.dialog.get_by_role("switch", name="An Epidemic"))
    ben.choose("Done")
    expect(ben.page.get_by_text("Should the table stop for you?")).to_have_count(0)
    ada.press("End actions")
    ada.choose("Give up")

    expect(ben.prompt).to_contain_text("The table is waiting for you.")
    expect(ada.prompt).to_contain_text("Waiting for Ben.")
    ben.press("I’m ready")
    expect(ada.prompt).to_contain_text("Ben’s turn")


def test_le_labs_window_is_passed_by_order(deployed_server, open_page):
    game = facing(
        "whooping_cough", {A: ["vaccine"], B: []}, seats=3, options={"reaction_seconds": 0}
    )
    stage = Stage(deployed_server, "lab")
    ada, ben, cleo = stage.sit(open_page, game, NAMES, watch=NAMES[1:])
    ada.tap(thing(ada, "card:0/vaccine"))
    ada.press("Play this card")
    site.reach(ben.page)

    ben.press("Pass when I hold no scheme")
    ben.choose("Pass when I hold no scheme")
    cleo.tap(cleo.page.get_by_role("button", name="Pass", exact=True))

    expect(ben.prompt).to_contain_text("Your turn")
