"""These addresses are only ever read: nothing is sent to any of them."""

import pytest

from app.guests.alerts.push.endpoints import trusted_origin
from app.settings import SetupError, read_settings


@pytest.mark.parametrize(
    ("origin", "rest"),
    [
        ("https://fcm.googleapis.com", "/fcm/send/a-b:APA91_c"),
        ("https://fcm.googleapis.com", ":443/wp/a"),
        ("https://jmt17.google.com", "/fcm/send/a"),
        ("https://updates.push.services.mozilla.com", "/wpush/v2/gAAA="),
        ("https://web.push.apple.com", "/QGx"),
        ("https://wns2-par02p.notify.windows.com", "/w/?token=BQ%2b%2f"),
    ],
)
def test_the_browsers_push_services_are_trusted(origin, rest):
    assert trusted_origin(origin + rest) == origin


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://storage.googleapis.com/a",
        "https://notpush.apple.com/a",
        "https://.push.apple.com/a",
        "https://fcm.googleapis.com.example.test/a",
        "https://fcm.googleapis.com@example.test/a",
        "https://example.test\\@fcm.googleapis.com/a",
        "https://example.test#.push.apple.com/a",
        "https://example.test/fcm.googleapis.com/a",
        "https://ｆcm.googleapis.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/" + "a" * 2000,
        "https://127.0.0.1/a",
    ],
    ids=lambda endpoint: repr(endpoint[:50]),
)
def test_nothing_else_is(endpoint):
    assert trusted_origin(endpoint) is None


def test_the_owner_adds_exact_origins(monkeypatch):
    monkeypatch.setenv("TABLEE_PUSH_ORIGINS", "https://Push.example.test/, http://box.test:81")
    listed = read_settings().push_origins

    assert trusted_origin("https://push.example.test/a", listed) == "https://push.example.test"
    assert trusted_origin("http://box.test:81/a", listed) == "http://box.test:81"
    for other in ("http://box.test:810", "http://box.test", "https://a.push.example.test"):
        assert trusted_origin(f"{other}/a", listed) is None


def test_a_listed_origin_with_no_scheme_stops_the_server(monkeypatch):
    monkeypatch.setenv("TABLEE_PUSH_ORIGINS", "push.example.test")

    with pytest.raises(SetupError, match="TABLEE_PUSH_ORIGINS is wrong"):
        read_settings()
