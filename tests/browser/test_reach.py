"""Any device, my games and turn alerts. The site is under a sub-path, the harder case."""

import json
import random

import pytest
from playwright.sync_api import expect

from app.web.http.caller import GUEST_COOKIE
from tests.browser import site
from tests.support.clients import Visitor, eventually, next_move, play, seated
from tests.support.push import SUBSCRIBE_TO, PushService
from tests.support.server import Server

NEEDS_NOTIFICATIONS = True
LISTEN = """
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { window.notes += 1; start.call(this, when); };
"""
NOTES_IN_A_CHIME = 2
HIDE = "Object.defineProperty(document, 'hidden', { value: true })"
SHOWN = """async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body, data }) => [title, body, data]);
}"""
NOTE_WHEN_DRAWN = """() => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (...what) => show(...what).then(() => { self.drawn = true; });
}"""


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(service):
    server = Server(TABLEE_PUSH_ORIGINS=service.origin)
    server.env["TABLEE_PUBLIC_URL"] = f"{server.url}/games"
    with server:
        server.url += "/games"
        yield server


def visit(page, guest, path="/"):
    url = guest.server.url
    cookie = {"name": GUEST_COOKIE, "value": guest.token, "domain": "127.0.0.1", "path": "/games"}
    page.context.add_cookies([cookie])
    page.goto(url + path)
    return page


def switch(page, name):
    return page.get_by_role("switch", name=name)


def turn_on(page, *names):
    page.context.grant_permissions(["notifications"])
    page.get_by_role("button", name="Turn alerts").click()
    for name in names:
        switch(page, name).click()
        expect(switch(page, name)).to_be_checked()


def shown_after(page, cause):
    """Chromium forgets a notification if asked for the list while drawing it, so this asks once."""
    [worker] = page.context.service_workers
    worker.evaluate(NOTE_WHEN_DRAWN)
    cause()
    eventually(lambda: worker.evaluate("self.drawn"))
    return page.evaluate(SHOWN)


def test_a_link_carries_a_player_to_their_table_on_another_device(server, open_page):
    room, (ann, bob) = seated(server, "Ann <b>", "Bob")
    laptop = visit(open_page(), ann)
    laptop.get_by_role("button", name="Play on another device").click()
    expect(laptop.get_by_role("img", name="QR code")).to_be_visible()
    link = laptop.get_by_label("Your private link").input_value()

    phone = visit(open_page(phone=True), bob, link.removeprefix(server.url))
    expect(phone.get_by_role("alert")).to_contain_text("now plays as Bob, who has 1 game")
    phone.get_by_role("button", name="Continue as Ann <b>").click()
    expect(phone.locator(".my-game")).to_contain_text("With Bob")
    phone.goto(link)
    expect(phone.get_by_role("alert")).to_contain_text("has been used")

    from_table = bob.post("/api/guests/me/links", {"room": room}).json()["url"]
    phone.goto(from_table)
    phone.get_by_role("button", name="Continue as Bob").click()
    site.at_table(phone)
    assert phone.url == f"{server.url}/r/{room}"


def enter(page, text):
    if not page.get_by_role("dialog").count():
        page.get_by_role("button", name="Code or link").click()
    page.get_by_role("textbox", name="Code or link").fill(text)
    page.keyboard.press("Enter")


def test_a_typed_code_carries_a_player_to_an_app_that_gets_no_links(server, open_page):
    _, (ann, _) = seated(server, "Ann", "Bob")
    laptop, app = visit(open_page(), ann), open_page(phone=True)
    laptop.get_by_role("button", name="Play on another device").click()
    code = laptop.locator(".device-code").inner_text()
    app.goto(f"{server.url}/")

    enter(app, "AAA-AAA-AAA")
    expect(app.get_by_role("alert")).to_contain_text("This code is wrong")
    enter(app, code.lower().replace("-", " "))
    app.get_by_role("button", name="Continue as Ann").click()

    expect(app.locator(".my-game")).to_contain_text("With Bob")


def test_a_pasted_link_leads_to_its_page_and_never_off_the_site(server, open_page):
    room, (ann, _) = seated(server, "Ann", "Bob")
    app = open_page(phone=True)
    app.goto(f"{server.url}/")

    enter(app, "https://other.example/")
    expect(app.get_by_role("alert")).to_contain_text("not the link to a table")
    enter(app, f"Come and play: https://other.example/r/{room}.")
    expect(app).to_have_url(f"{server.url}/r/{room}")

    app.goto(f"{server.url}/")
    enter(app, ann.post("/api/guests/me/links", {}).json()["url"])
    expect(app.get_by_role("button", name="Continue as Ann")).to_be_visible()


def test_the_server_keeps_the_language_in_place_of_a_scripts_cookie(
    server, open_page, on_home_network
):
    page = open_page()
    page.goto(on_home_network(f"{server.url}/"))
    # Not by a script: Chromium stores that a moment later, and a reload can overtake it.
    old = {"name": "tablee_language", "value": "fr", "path": "/games/"}
    page.context.add_cookies([old | {"domain": page.evaluate("location.hostname")}])
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "fr")

    page.locator(".languages summary").click()
    page.get_by_role("button", name="English").click()

    expect(page.locator("html")).to_have_attribute("lang", "en")
    [cookie] = page.context.cookies()
    assert (cookie["value"], cookie["path"], cookie["httpOnly"]) == ("en", "/games", True)


def test_the_home_page_puts_the_games_that_await_me_first(server, open_page):
    over, (ann, bob) = seated(server, "Ann", "Bob")
    mine = ann.create()
    ann.do(mine, "sit", seat=1)
    ann.do(mine, "start")
    ann.create()
    play(over, [ann, bob], random.Random(1))

    page = visit(open_page(phone=True), ann)
    page.get_by_text("Finished games").click()

    expect(page.locator(".my-game .chip")).to_have_text(["Your turn", "Not started", "Finished"])
    expect(page.locator(".my-game").first).to_have_attribute("href", f"/games/r/{mine}")
    assert not site.scrolls(page)[0]


def test_my_games_come_with_the_page_so_that_nothing_moves_under_a_finger(server, open_page):
    _, (ann, _) = seated(server, "Ann", "<b>Bob</b>")
    page = open_page(phone=True)
    page.route("**/api/**", lambda route: route.abort())

    visit(page, ann)

    expect(page.locator(".my-game")).to_contain_text("With <b>Bob</b>")


def test_a_game_is_imported_from_the_home_page_or_refused_with_its_cause(server, open_page):
    room, guests = seated(server, "Ann", "Bob")
    play(room, guests, random.Random(1))
    exported = guests[0].get(f"/api/rooms/{room}/export").raise_for_status().content
    page = open_page()
    page.goto(f"{server.url}/")

    def choose(content):
        file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
        page.get_by_label("Import a game").set_input_files(file)

    choose(exported[:100])
    page.get_by_role("dialog").get_by_role("textbox").fill("Cleo")
    page.keyboard.press("Enter")
    expect(page.locator("#import .caution")).to_contain_text("game.json was not imported.")
    choose(exported)
    page.wait_for_url(f"{server.url}/r/**")


def test_my_turn_reaches_me_once_by_title_sound_and_notification(server, open_page):
    room, guests = seated(server, "Ann", "Bob")
    seat = 1 - guests[0].document(room)["waiting_for"][0]
    page, chance = open_page(), random.Random(1)
    page.add_init_script(LISTEN)
    turn_on(visit(page, guests[seat]), "Show a notification")

    def go_to_table():
        page.goto(f"{server.url}/r/{room}")
        site.at_table(page)
        page.keyboard.press("a")

    def play_until(awaited):
        while (now := guests[0].document(room))["clocks"] or awaited != (
            seat in now["waiting_for"]
        ):
            guest, move = next_move(room, guests, chance)
            seq = guest.send(room, move).json()["seq"]
            site.reach(page, seq)
        assert page.title().startswith("● Your turn") == awaited

    go_to_table()
    play_until(awaited=True)
    assert page.evaluate(SHOWN) == []
    play_until(awaited=False)
    assert page.evaluate("notes") == NOTES_IN_A_CHIME

    turn_on(visit(page, guests[seat]))
    switch(page, "Play sounds").click()
    go_to_table()
    page.evaluate(HIDE)
    [(title, _, link)] = shown_after(page, lambda: play_until(awaited=True))
    assert (title, link) == ("Your turn", page.url)
    assert page.evaluate("notes") == 0


def test_a_push_goes_from_the_switch_to_a_notification(server, service, open_page):
    ann, inbox = Visitor(server, "Ann"), service.inbox()
    room = ann.create(options={"turn_seconds": 24 * 3600})
    page = open_page()
    page.add_init_script(f"({SUBSCRIBE_TO})({json.dumps(inbox.subscription)})")
    turn_on(visit(page, ann), "Show a notification", "Even when the tab is closed")
    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda update: registrations.extend(update["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    eventually(lambda: page.title() and registrations)

    ann.do(room, "sit", seat=1)
    ann.do(room, "start")
    message = inbox.receive(ann.get("/api/push/key").json()["key"])
    push = {
        "origin": server.url.removesuffix("/games"),
        "registrationId": registrations[0]["registrationId"],
        "data": json.dumps(message),
    }

    shown = shown_after(page, lambda: devtools.send("ServiceWorker.deliverPushMessage", push))
    assert shown == [["Your turn", message["body"], f"{server.url}/r/{room}"]]
    assert registrations[0]["scopeURL"] == f"{server.url}/"


def test_plain_http_says_why_it_has_no_notifications(server, open_page, on_home_network):
    ann, page = Visitor(server, "Ann"), open_page()
    ann.create()
    url = on_home_network(f"{server.url}/")
    page.context.add_cookies([{"name": GUEST_COOKIE, "value": ann.token, "url": url}])
    page.goto(url)

    page.get_by_role("button", name="Turn alerts").click()

    expect(page.get_by_role("dialog")).to_contain_text("only over HTTPS")
    expect(switch(page, "Show a notification")).to_be_disabled()
    expect(switch(page, "Play sounds")).to_be_checked()
