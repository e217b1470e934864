import pytest
from sqlalchemy import select

from app.games.registry import GAMES
from app.guests.alerts.deliveries import AT_ONCE
from app.i18n.catalogues import languages
from app.storage.engine import connect
from app.storage.push import MOST_SUBSCRIPTIONS, push_subscriptions
from tests.support.clients import ANY_GAME, Visitor, eventually
from tests.support.push import PushService, claims_of
from tests.support.server import Server

SLOW = {"turn_seconds": 24 * 3600}


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(backend, service):
    with Server(**backend, TABLEE_PUSH_ORIGINS=service.origin) as running:
        yield running


def key_of(server):
    return Visitor(server).get("/api/push/key").json()["key"]


def subscribed(server, *inboxes, **headers):
    guest = Visitor(server, "Ann", **headers)
    for inbox in inboxes:
        assert guest.post("/api/push/subscribe", inbox.subscription).status_code == 204
    return guest


def give_a_turn(guest, options=SLOW):
    room = guest.create(seats=2, options=options)
    guest.do(room, "sit", seat=1)
    guest.do(room, "start")
    return room


def is_kept(server, inbox):
    in_folder = f"sqlite:///{server.env['TABLEE_DATA_DIR']}/tablee.sqlite3"
    engine = connect(server.env.get("TABLEE_DATABASE_URL", in_folder))
    with engine.connect() as db:
        endpoints = db.scalars(select(push_subscriptions.c.endpoint)).all()
    engine.dispose()
    return inbox.subscription["endpoint"] in endpoints


def test_a_turn_in_a_slow_game_reaches_each_browser_in_its_language(server, service):
    phone, laptop = service.inbox(), service.inbox()
    ann = subscribed(server, laptop)
    ann.request("POST", "/api/push/subscribe", {"Accept-Language": "fr"}, json=phone.subscription)

    room = give_a_turn(ann)

    title, french = GAMES[ANY_GAME].title, languages()["fr"]
    assert laptop.receive(key_of(server)) == {"room": room, "title": "Your turn", "body": title}
    assert phone.receive(key_of(server))["title"] == french.gettext("Your turn") != "Your turn"
    assert room not in str(phone.headers)
    assert phone.headers["Topic"] != laptop.headers["Topic"]


def test_a_live_game_pushes_nothing(server, service):
    ann = subscribed(server, inbox := service.inbox())

    give_a_turn(ann, {"turn_seconds": 120})
    slow = give_a_turn(ann)

    assert inbox.receive(key_of(server))["room"] == slow
    assert inbox.requests.empty()


def test_a_service_that_hangs_holds_up_no_command_and_no_other_push(server, service):
    stuck, other = service.inbox(), service.inbox()
    stuck.answering.clear()

    give_a_turn(subscribed(server, stuck))
    stuck.receive(key_of(server))
    room = give_a_turn(subscribed(server, other))

    assert other.receive(key_of(server))["room"] == room
    stuck.answering.set()


def test_only_a_subscription_that_is_gone_is_dropped_and_no_redirect_is_followed(server, service):
    inboxes = {status: service.inbox(status) for status in (500, 307, 404, 410)}

    give_a_turn(subscribed(server, *inboxes.values()))

    eventually(lambda: not is_kept(server, inboxes[404]) and not is_kept(server, inboxes[410]))
    eventually(lambda: "status 307" in server.output and "status 500" in server.output)
    assert is_kept(server, inboxes[500])
    assert service.redirected.requests.empty()
    assert "/push/" + inboxes[500].path.split("/")[-1] not in server.output


def test_pushes_to_one_service_share_a_token_that_names_no_local_address(server, service):
    ann = subscribed(server, first := service.inbox(), second := service.inbox())

    give_a_turn(ann)

    assert first.receive(key_of(server)) == second.receive(key_of(server))
    assert first.headers["Authorization"] == second.headers["Authorization"]
    assert "sub" not in claims_of(first.headers["Authorization"])


def test_a_refused_token_with_no_subject_tells_the_owner_what_to_set(server, service):
    give_a_turn(subscribed(server, service.inbox(403)))

    eventually(lambda: "status 403. It may want TABLEE_PUSH_CONTACT" in server.output)


def test_the_owners_contact_is_the_subject(launch, service):
    contact = "mailto:ann@example.org"
    server = launch(TABLEE_PUSH_ORIGINS=service.origin, TABLEE_PUSH_CONTACT=contact)

    give_a_turn(subscribed(server, inbox := service.inbox()))

    inbox.receive(key_of(server))
    assert claims_of(inbox.headers["Authorization"])["sub"] == contact


def test_a_busy_service_is_tried_again_when_it_says(server, service):
    inbox = service.inbox(429, 503, 201, retry_after=0)

    room = give_a_turn(subscribed(server, inbox))

    assert [inbox.receive(key_of(server))["room"] for _ in range(3)] == [room] * 3
    assert "status 429. Trying again in 0 s." in server.output
    assert "status 503. Trying again in 0 s." in server.output


def test_a_service_that_keeps_failing_is_tried_four_times(server, service):
    give_a_turn(subscribed(server, inbox := service.inbox(502, retry_after=0)))

    eventually(lambda: "status 502. Giving up." in server.output)
    assert inbox.requests.qsize() == 4
    assert is_kept(server, inbox)


def test_pushes_that_wait_for_another_try_hold_up_no_other(server, service):
    busy = [service.inbox(429, retry_after=3000) for _ in range(AT_ONCE)]
    give_a_turn(subscribed(server, *busy))
    eventually(lambda: server.output.count("Trying again in 3000 s.") == AT_ONCE)

    room = give_a_turn(subscribed(server, other := service.inbox()))

    assert other.receive(key_of(server))["room"] == room
    assert [inbox.requests.qsize() for inbox in busy] == [1] * AT_ONCE


def test_a_guest_keeps_their_latest_subscriptions_and_alone_may_end_them(server, service):
    oldest, *others, newest = (service.inbox() for _ in range(MOST_SUBSCRIPTIONS + 1))
    ann = subscribed(server, oldest, *others, newest)

    Visitor(server, "Bob").post("/api/push/unsubscribe", others[0].subscription)
    ann.post("/api/push/unsubscribe", newest.subscription)

    assert [is_kept(server, one) for one in (oldest, others[0], newest)] == [False, True, False]


def test_a_subscription_that_could_not_be_used_is_refused(server, service):
    ann, good = Visitor(server, "Ann"), service.inbox().subscription

    def code(guest, **changes):
        return guest.post("/api/push/subscribe", good | changes).json()["code"]

    assert code(Visitor(server)) == "no_guest"
    assert code(ann, endpoint=f"{server.url}/healthz") == "unknown_push_service"
    assert code(ann, keys=good["keys"] | {"p256dh": "AAAA"}) == "bad_push_keys"
    assert code(ann, keys=good["keys"] | {"auth": "A"}) == "bad_push_keys"
    assert code(ann, keys=None) == "malformed"


def test_a_restart_keeps_the_key_and_applies_the_owners_new_list(launch, service, tmp_path):
    with PushService() as other:
        both = f"{service.origin},{other.origin}"
        server = launch(TABLEE_DATA_DIR=tmp_path, TABLEE_PUSH_ORIGINS=both)
        allowed, struck_off = service.inbox(), other.inbox()
        ann, key = subscribed(server, allowed, struck_off), key_of(server)
        server.env["TABLEE_PUSH_ORIGINS"] = service.origin
        server.restart()

        room = give_a_turn(ann)

        assert allowed.receive(key)["room"] == room
        eventually(lambda: not is_kept(server, struck_off))
        assert struck_off.requests.empty()
