"""Three friends on two workers take a break, sit through a sick server, and finish their game."""

import time
from random import Random

from playwright.sync_api import expect

from tests.browser import site
from tests.browser.contagion import Seat, answer
from tests.browser.evening import answer_banner, badge, banner, from_menu, send
from tests.browser.tables import in_step

GRACE = 1
PAST_THE_COUNTDOWN = 7 * GRACE
NAMES = ("Ada", "Ben", "Cleo")
MOST_MOVES = 600


def awaited(seats):
    in_step(*seats)
    return next((seat for seat in seats if seat.page.locator(".prompt.mine").count()), None)


def play(seats, random, moves):
    for _ in range(moves):
        if not (seat := awaited(seats)):
            return
        answer(seat, random)


def expect_everyone_in_their_seat(seats):
    for seat in seats:
        for number, name in enumerate(NAMES):
            expect(badge(seat, number)).to_contain_text(name)
        room = seat.page.request.get(seat.page.url.replace("/r/", "/api/rooms/")).json()
        room = room["document"]["room"]
        assert (room["status"], room["host"]) == ("playing", "Ada")
        assert [(s["online"], s["replaceable"]) for s in room["seats"]] == [(True, False)] * 3


def test_three_friends_finish_a_game(
    launch, postgres_url, postgres_service, redis_url, redis_service, open_page
):
    settings = {"TABLEE_DATABASE_URL": postgres_url, "TABLEE_REDIS_URL": redis_url}
    one, other = (launch(**settings, TABLEE_GRACE_SECONDS=GRACE) for _ in range(2))
    pages, random = [open_page() for _ in NAMES], Random(0)
    link = site.create_room(pages[0], one.url, "Ada", "pandemic")
    links = [link, *[link.replace(one.url, other.url)] * 2]
    for page, link, name in list(zip(pages, links, NAMES, strict=True))[1:]:
        site.join(page, link, name)
    send(pages[0], "configure", options={"pause_seconds": 0, "turn_seconds": 600})
    site.start(*pages)
    seats = ada, ben, cleo = [Seat(page) for page in pages]
    play(seats, random, 3)

    # Dinner. Ben is back first, and cannot end the game on the others.
    from_menu(ada, "Pause the game")
    for page in pages:
        page.goto("about:blank")
    ben.page.goto(links[1])
    from_menu(ben, "Propose to end the game")
    time.sleep(PAST_THE_COUNTDOWN)
    expect(banner(ben)).to_contain_text("During a pause, nobody is passed over.")
    for seat, link in ((ada, links[0]), (cleo, links[2])):
        seat.page.goto(link)
    answer_banner(ada, "Keep playing")
    answer_banner(cleo, "Resume the game")
    play(seats, random, 3)

    # With no Redis, Ada's worker cannot see the other two, and must not pass them over.
    with redis_service.outage():
        from_menu(ada, "Propose to end the game")
        time.sleep(PAST_THE_COUNTDOWN)
        expect_everyone_in_their_seat(seats)
        answer_banner(ben, "Keep playing")
    play(seats, random, 3)

    # A tap on a hung database is explained, and takes effect once it is back.
    ada.page.get_by_role("button", name="Table", exact=True).click()
    with postgres_service.hung():
        ada.dialog.get_by_role("button", name="Pause the game").click()
        expect(ada.page.locator("#connection")).to_contain_text("cannot reach its database")
        told, bar = (ada.page.locator(part).bounding_box() for part in ("#connection", ".bar"))
        assert told["y"] >= bar["y"] + bar["height"]
    answer_banner(ben, "Resume the game")
    expect(ada.page.locator("#connection")).to_be_empty()
    expect_everyone_in_their_seat(seats)

    play(seats, random, MOST_MOVES)
    for seat in seats:
        expect(seat.dialog).to_contain_text("The team loses")
