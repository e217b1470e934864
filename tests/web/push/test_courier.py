import pytest
from sqlalchemy import select

from app.games.registry import GAMES
from app.i18n import languages
from app.storage.engine import connect
from app.storage.push import MOST_SUBSCRIPTIONS, push_subscriptions
from tests.support.clients import ANY_GAME, Visitor, eventually
from tests.support.push import PushService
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
