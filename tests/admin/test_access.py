import re
import subprocess

from app.admin import access, groups, guests, metrics, overview, policy, records, rooms, sign_in
from app.admin.access import Access
from app.site import create_app
from tests.support.clients import Visitor, seated
from tests.support.owner import PASSWORD, Owner, try_password
from tests.support.server import TABLEE
from tests.support.workers import code_of, in_event_loop, migrated

OPEN_TO_ALL = {"/admin", "/admin/sign-in"}


def every_route(room, guest):
    """From the application itself, so that a new route is walked too."""
    for path, methods in _routes(create_app().routes, ""):
        if path.startswith(("/admin", "/metrics")) and path not in OPEN_TO_ALL:
            unknown = dict.fromkeys(("fault_id", "group_id", "member_id"), "0")
            yield methods, path.format(room_id=room, guest_id=guest, **unknown)


def _routes(routes, prefix):
    for route in routes:
        if inner := getattr(route, "original_router", None):
            yield from _routes(inner.routes, prefix + route.include_context.prefix)
        else:
            yield prefix + route.path, getattr(route, "methods", ())


def test_a_guest_gets_nothing_from_any_route(server, owner):
    room, (ann, _) = seated(server, "Annabelle", "Bob")
    before, deeds = ann.read(room), owner.deeds()
    fields = {"csrf": owner.csrf, "seat": 0, "seq": 2, "banner": "x", "on": "on"}
    strangers = [ann, Visitor(server), Visitor(server, Cookie=f"tablee_admin={ann.token}")]
    walked = list(every_route(room, before["document"]["you"]["guest"]))

    for methods, path in walked:
        for method in methods:
            for stranger in strangers:
                answer = stranger.request(method, path, data=fields)
                assert answer.status_code == 401, path
                assert not re.search(f"Annabelle|{room}|{owner.csrf}|tablee_", answer.text)

    modules = (groups, guests, metrics, overview, policy, records, rooms, sign_in)
    assert len(walked) + len(OPEN_TO_ALL) == sum(len(m.router.routes) for m in modules)
    assert 'type="password"' in ann.get("/admin").text
    assert (ann.read(room), owner.deeds()) == (before, deeds)


def test_every_action_needs_this_sessions_csrf_token_and_our_origin(server, owner):
    room, (ann, _) = seated(server, "Ann", "Bob")
    before, other = ann.read(room), Owner(server)
    actions = [path for methods, path in every_route(room, "0") if "POST" in methods]
    deeds = owner.deeds()

    for path in actions:
        for form in ({}, {"csrf": other.csrf}):
            assert owner.request("POST", path, data=form).status_code == 403, path
        foreign = {"Origin": "https://elsewhere.example"}
        assert owner.request("POST", path, foreign, data={"csrf": owner.csrf}).status_code == 403

    assert (ann.read(room), owner.deeds()) == (before, deeds)


def test_signing_out_ends_the_session_and_the_cookie_is_hidden_from_scripts(server):
    cookie = try_password(server, PASSWORD).headers["set-cookie"].lower()
    leaving = Owner(server)

    assert leaving.attempt("/sign-out").status_code == 303

    assert leaving.get("/admin/rooms").status_code == 401
    assert "httponly" in cookie
    assert "samesite" in cookie


def test_metrics_take_the_session_or_the_token(server, owner):
    assert owner.get("/metrics").status_code == 200
    assert Visitor(server, Authorization="Bearer scraper").get("/metrics").status_code == 200
    assert Visitor(server, Authorization="Bearer scrape").get("/metrics").status_code == 401
    assert Visitor(server, Authorization="Bearer scraper").get("/admin/rooms").status_code == 401


def test_the_first_password_is_shown_once_throttled_and_can_be_reset(launch):
    server = launch()
    (password,) = re.findall(r"shown only once: (\S+)", server.output)
    server.restart()
    first = Owner(server, password)
    assert server.output.count("shown only once") == 1
    assert Visitor(server, Authorization="Bearer").get("/metrics").status_code == 401

    statuses = [try_password(server, guess).status_code for guess in ["", *"admin", password]]
    assert statuses == [401] * 5 + [429] * 2

    reset = subprocess.run(
        [TABLEE, "reset-password"], env=server.env, capture_output=True, text=True, check=True
    )
    assert first.get("/admin/rooms").status_code == 401
    assert try_password(server, password).status_code == 401
    deeds = Owner(server, reset.stdout.split()[-1]).deeds()
    assert deeds[:4] == ["signed_in", "sign_in_failed", "password_reset", "sign_in_failed"]
    stored = b"".join(path.read_bytes() for path in server.database.parent.iterdir())
    assert b"$argon2id$" in stored
    assert password.encode() not in stored


@in_event_loop
async def test_sessions_and_attempts_expire_and_a_new_setting_signs_everyone_out(database_url):
    now = 1000.0
    async with migrated(database_url) as database:
        door = Access(database, lambda: now)
        await door.establish("one")
        for _ in range(access.ATTEMPTS_PER_ADDRESS):
            assert await door.sign_in("two", "here") is None
        assert await code_of(door.sign_in("one", "here")) == "too_many_attempts"
        early = await door.sign_in("one", "elsewhere")

        now += access.SESSION_SECONDS
        late = await door.sign_in("one", "here")
        await door.establish("one")
        assert [await door.is_signed_in(token) for token in (early, late)] == [False, True]

        await door.establish("two")
        assert not await door.is_signed_in(late)
