"""Knocking at every route to a room."""

from app.site import create_app
from tests.admin.test_access import _routes
from tests.support.clients import command

BODIES = {
    "commands": command("chat", text="Hi"),
    "play_on": {"seq": 1},
    "routes": {"to": "paris"},
    "webhook": {"url": "nowhere"},
}


def code_at(visitor, room, path="", **query):
    return visitor.get(f"/api/rooms/{room}{path}", **query).json().get("code")


def check_closed(visitor, room, code):
    walked = []
    for path, methods in _routes(create_app().routes, ""):
        if "{room_id}" not in path or path.startswith("/admin"):
            continue
        walked.append(path)
        for method in set(methods) - {"HEAD"}:
            body = None if method == "GET" else BODIES.get(path.rpartition("/")[2], {})
            accept = {"accept": "application/json"}
            answer = visitor.request(method, path.format(room_id=room), accept, json=body)
            assert (answer.status_code, answer.json()["code"]) == (403, code), path
        if not methods:
            with visitor.socket(room) as socket:
                assert (path.rpartition("/")[2], socket.first["code"]) == ("socket", code)
    assert len(walked) > 20
