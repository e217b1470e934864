"""Sketching, proposing and playing a turn, and going somewhere far in one tap."""

from playwright.sync_api import expect

from tests.browser import axe, site
from tests.browser.contagion import Stage
from tests.games.iberia import positions as iberia
from tests.games.pandemic.positions import player, position


def test_a_turn_is_proposed_on_one_worker_and_played_on_a_phone_on_another(
    launch, postgres_url, redis_url, open_page
):
    settings = {"TABLEE_DATABASE_URL": postgres_url, "TABLEE_REDIS_URL": redis_url}
    one, other = (Stage(launch(**settings), "pandemic") for _ in range(2))
    game = position(player(hand=["paris", "lima"]), cubes={"essen": 3})
    link, tokens = one.room(game.state, ["Ada", "Ben"])
    ada = one.seat(open_page(phone=True), link, tokens["Ada"])
    ben = other.seat(open_page(), link.replace(one.url, other.url), tokens["Ben"])

    ben.use("Sketch a turn")
    expect(ben.prompt).to_contain_text("Sketch for Ada: 4 actions left.")
    ben.tap_city("miami")
    ben.expect_in("miami", "Ada")
    ben.use("Step back")
    ben.expect_in("atlanta", "Ada")
    ben.tap_city("essen")
    expect(ben.dialog.locator(".action")).to_have_text(
        [
            "By way of Paris 2 actions and the Paris card",
            "By way of Washington, New York and London 4 actions, no card",
        ]
    )
    ben.choose("By way of Paris")
    ben.press("Treat blue")
    expect(ben.page.locator(".plan-strip")).to_contain_text("3 actions and the Paris card")
    ben.expect_in("essen", "2 blue cubes")
    ada.expect_in("essen", "3 blue cubes")
    assert axe.violations(ben.page) == []
    ben.use("Propose")

    ben.expect_in("essen", "3 blue cubes")
    expect(ben.log).to_contain_text("Ben proposes a turn for Ada.")
    expect(ada.page.locator(".trail text")).to_have_text(["1", "2", "3"])
    assert site.small_targets(ada.page) == []
    ada.use("Ben’s plan")
    expect(ada.dialog.get_by_role("listitem")).to_have_text(
        [
            "Ada flies to Paris, spending Paris.",
            "Ada goes to Essen.",
            "Ada treats 1 blue cube in Essen.",
        ]
    )
    ada.choose("Preview")
    ada.expect_in("essen", "Ada")
    ada.use("Cancel the sketch")
    ada.expect_in("atlanta", "Ada")
    ada.use("Play")

    ben.expect_in("essen", "2 blue cubes and Ada")
    expect(ada.prompt).to_contain_text("1 action left")
    assert ada.hand() == ["lima"]
    expect(ben.page.locator(".trail, .plan-strip")).to_have_count(0)


def test_the_nurse_takes_a_route_then_places_her_token_in_a_sketch(deployed_server, open_page):
    game = iberia.position(iberia.player("nurse"))
    ada, ben = Stage(deployed_server, "iberia").sit(open_page, game, watch=["Ben"])
    ben.use("Sketch a turn")
    expect(ben.prompt).to_contain_text("4 actions left")

    ada.tap_city("valencia")
    ada.choose("By way of Cuenca")

    for seat in (ada, ben):
        expect(seat.prompt).to_contain_text("Tap a region beside Valencia")
    ben.page.locator('.ground [role="button"]').first.press("Enter")
    expect(ben.prompt).to_contain_text("Sketch for Ada: 2 actions left.")
    ben.use("Propose")
    ada.use("Play")
    expect(ada.prompt).to_contain_text("Your turn: 2 actions left.")
