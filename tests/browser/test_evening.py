"""What happens around a game in a real evening. It is the shell's, so one game stands for all."""

import re
from datetime import UTC, datetime
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser import site
from tests.browser.contagion import Seat, Stage
from tests.browser.evening import (
    answer_banner,
    badge,
    banner,
    follow,
    from_menu,
    log_lines,
    open_menu,
    send,
)
from tests.games.pandemic.positions import player, position
from tests.support.server import Server

LIT = re.compile(r"\blit\b")
URGENT = re.compile(r"\burgent\b")


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def sit(server, open_page):
    return partial(Stage(server, "pandemic").sit, open_page)


def undo_button(seat):
    return seat.page.get_by_role("button", name="Undo my last move")


def test_undo_goes_back_step_by_step_and_says_why_it_stops(sit):
    ada = sit(position(player("dispatcher"), player(at="paris")), names=["Ada", "Ada"])
    expect(undo_button(ada)).not_to_have_class(LIT)
    ada.tap(undo_button(ada))
    expect(ada.notices).to_contain_text("no move to take back")

    ada.tap_city("miami")
    ada.tap_city("bogota")
    expect(undo_button(ada)).to_have_class(LIT)
    ada.tap(undo_button(ada))
    ada.expect_in("miami", "Ada 1")
    ada.page.keyboard.press("Control+z")

    ada.expect_in("atlanta", "Ada 1")
    struck = [re.compile("Miami"), re.compile("Bogot")]
    expect(ada.log.locator("del")).to_have_text(struck)
    ada.page.reload()
    expect(ada.log.locator("del")).to_have_text(struck)
    expect(log_lines(ada).last).to_have_text("Ada 1 takes back a move.")


def test_pit_05_undo_stops_at_a_reveal_and_says_so(sit):
    ada = sit(position(player(hand=["forecast"]), pause_seconds=0))
    ada.tap_card("forecast")
    ada.choose("Play Forecast")

    ada.tap(undo_button(ada))
    expect(ada.notices).to_contain_text("Something hidden has been drawn or shown")
    expect(undo_button(ada)).not_to_have_class(LIT)


def test_a_consent_given_to_oneself_is_not_given_again_once_undone(sit):
    ada = sit(position(player(hand=["atlanta"]), player()), names=["Ada", "Ada"])
    ada.tap_card("atlanta")
    ada.choose("Give")
    expect(ada.cards).to_have_count(0)

    ada.tap(undo_button(ada))
    expect(ada.prompt).to_contain_text("Atlanta")
    ada.tap(undo_button(ada))

    expect(undo_button(ada)).not_to_have_class(LIT)
    expect(ada.cards).to_have_count(1)


def test_pit_08_the_countdown_ignores_the_device_pauses_and_lets_a_bot_play(server, open_page):
    page = open_page(phone=True)
    page.clock.set_system_time(datetime(2001, 1, 1, tzinfo=UTC))
    site.create_room(page, server.url, "Ada", "pandemic")
    site.take_another_seat(page)
    site.set_option(page, "undo", False)
    site.set_option(page, "turn_seconds", 3 * 86_400)
    expect(page.get_by_role("group", name="Slow").locator(":checked")).to_have_count(1)
    send(page, "configure", options={"turn_seconds": 4, "hands": "open"})
    site.start(page)
    ada = Seat(page)
    countdown = page.locator(".countdown")

    # By the device's clock there are years to go, so only the server's can bring it down.
    expect(countdown).to_have_text(re.compile("0:0[123]"))
    expect(page.locator(".badge-clock")).to_have_count(1)
    expect(undo_button(ada)).to_have_count(0)
    from_menu(ada, "Pause the game")
    expect(ada.prompt).to_have_text("The game is paused.")
    expect(page.get_by_role("timer")).to_have_count(0)
    assert site.scrolls(page) == (False, False)
    assert site.small_targets(page) == []

    answer_banner(ada, "Resume the game")
    expect(countdown).to_be_visible()
    expect(ada.log).to_contain_text("ran out of time: a bot plays this decision.")


def test_a_curtain_hides_each_hand_and_its_log_from_the_next_player(sit):
    hands = player(hand=["lima"]), player(hand=["tokyo"])
    rules = {"open_hands": False, "quiet_night": True, "pause_seconds": 1}
    game = position(*hands, draws=["osaka", "essen"], **rules)
    ada = sit(game, names=["Ada", "Ada"])
    page, curtain = ada.page, ada.page.locator(".curtain")
    expect(curtain).to_contain_text("Pass the device to player 1")
    curtain.get_by_role("button", name="I am player 1").click()
    ada.press("End")
    ada.choose("Give up")

    expect(curtain).to_contain_text("Pass the device to player 2")
    assert not re.search("Osaka|Lima|Tokyo", page.locator("body").aria_snapshot())
    expect(ada.cards.first).to_be_hidden()
    curtain.get_by_role("button", name="back to player 1").click()
    expect(log_lines(ada).filter(has_text="draws Osaka")).to_be_visible()

    page.get_by_role("button", name="Play as Ada 2").click()
    curtain.get_by_role("button", name="I am player 2").click()
    expect(log_lines(ada).last).to_be_visible()
    assert ada.hand() == ["tokyo"]
    expect(log_lines(ada).filter(has_text=re.compile("draws.*Osaka"))).to_have_count(0)

    page.get_by_role("button", name="Play as Ada 1").click()
    curtain.get_by_role("button", name="playing alone").click()
    expect(ada.cards).to_have_count(3)
    page.reload()
    expect(ada.cards.first).to_be_visible()


def test_the_host_mutes_removes_and_locks_and_a_latecomer_takes_the_seat(sit, open_page):
    ada, ben = sit(position(), watch=["Ben"])
    from_menu(ada, "Options for Ben", "Mute Ben")
    expect(ada.dialog).to_contain_text("Muted")
    site.say(ben.page, "Let me speak")
    expect(ben.notices).to_contain_text("muted")

    follow(ada, "Options for Ben", "Remove Ben", "Remove Ben", "Lock the table")
    expect(banner(ben)).to_contain_text("removed you")
    expect(ada.dialog).to_contain_text("Unlock the table")
    late = open_page(phone=True)
    late.goto(ada.page.url)
    site.at_table(late)
    cleo = Seat(late)
    expect(banner(cleo)).to_be_empty()

    follow(ada, "Unlock the table")
    answer_banner(cleo, "Join the game")
    late.get_by_role("textbox", name="Your name").fill("Cleo")
    follow(cleo, "Take a seat")

    expect(badge(ada, 1)).to_have_text("Cleo")
    expect(ada.log).to_contain_text("The host removed Ben.")
    expect(log_lines(ada).last).to_have_text("Cleo joins the game.")


def test_pit_11_a_game_ends_only_when_everyone_agrees(sit):
    ada, ben = sit(position(), watch=["Ben"])
    from_menu(ada, "Propose to end the game")
    expect(banner(ben)).to_contain_text("Ada proposes to end the game.")
    answer_banner(ben, "Keep playing")
    expect(banner(ada)).to_be_empty()

    from_menu(ben, "Propose to end the game")
    answer_banner(ada, "Agree to end")

    for seat in (ada, ben):
        expect(seat.prompt).to_have_text("The players agreed to end the game.")
        expect(seat.dialog).to_be_visible()


def test_a_player_leaves_a_bot_covers_and_they_return_on_another_device(launch, open_page):
    stage = Stage(launch(TABLEE_GRACE_SECONDS=1), "pandemic")
    ada, ben = stage.sit(open_page, position(pause_seconds=0), names=["Ben", "Ada"], watch=["Ben"])
    ben.tap_city("miami")
    from_menu(ben, "Continue on another device")
    link = ben.page.get_by_role("textbox", name="Your private link").input_value()
    ben.page.close()

    expect(banner(ada)).to_contain_text("Ben has been away.")
    expect(ada.log).to_contain_text("Ada is now the host.")
    answer_banner(ada, "Let a bot play")
    expect(badge(ada, 0)).to_have_text("Bot for Ben")
    expect(log_lines(ada).filter(has_text=re.compile("^Bot for Ben")).first).to_be_visible()
    ada.page.reload()
    expect(log_lines(ada).filter(has_text="Miami").filter(has_text="Ben").first).to_have_text(
        re.compile("^Ben ")
    )

    phone = open_page(phone=True)
    phone.goto(link)
    phone.get_by_role("button", name="Continue as Ben").tap()
    site.at_table(phone)
    ben = Seat(phone)
    expect(banner(ben)).to_contain_text("A bot is playing for you.")
    answer_banner(ben, "Take my seat back")

    expect(badge(ada, 0)).to_have_text("Ben")
    expect(ada.log).to_contain_text("Ben takes their seat back.")
    expect(log_lines(ben).filter(has_text=re.compile("^Bot for Ben")).first).to_be_attached()
    open_menu(ben)
    assert site.small_targets(phone) == []
    follow(ben, "Step away", "Open the seat to a newcomer")
    expect(phone.get_by_role("textbox", name="Link to this table")).to_be_visible()
    expect(banner(ada)).to_contain_text("A seat is free.")


def test_a_player_gives_their_seat_to_a_bot_and_takes_it_back(sit):
    ada, ben = sit(position(), watch=["Ben"])
    from_menu(ben, "Step away", "Let a bot play", "Basic bot")
    expect(badge(ada, 1)).to_have_text("Bot for Ben")

    answer_banner(ben, "Take my seat back")
    expect(badge(ada, 1)).to_have_text("Ben")
