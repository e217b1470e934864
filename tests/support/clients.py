"""Outside programs, as the API's documentation describes them."""

import json
import secrets
import time
from contextlib import contextmanager

import httpx
import jsonpatch
from websockets.sync.client import connect

from app.games.options import Seconds
from app.games.registry import GAMES, IDS
from tests.support.services import PATIENCE

ANY_GAME = IDS[0]
_http = httpx.Client(trust_env=False, timeout=PATIENCE)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.02)
    return result


def untimed(game):
    """The options that turn off the timers of a game, given by its id or its manifest."""
    declared = (GAMES[game] if isinstance(game, str) else game).options.declared()
    return {key: 0 for key, option in declared.items() if isinstance(option, Seconds)}


def command(kind, **fields):
    return {"id": secrets.token_hex(8), "type": kind, **fields}


class Visitor:
    """A guest if given a name, and otherwise a spectator. It keeps all that it is sent."""

    def __init__(self, server, name=None, **headers):
        self.server = server
        self.headers = headers
        self.received = []
        if name:
            self.token = self.post("/api/guests", {"name": name}).json()["token"]
            self.headers["Authorization"] = f"Bearer {self.token}"

    def through(self, server):
        """The same guest, talking to another worker."""
        return Visitor(server, **self.headers)

    def request(self, method, path, headers=None, **arguments):
        request = httpx.Request(
            method, self.server.url + path, headers=self.headers | (headers or {}), **arguments
        )
        response = _http.send(request)
        self.received.append(response.text)
        return response

    def get(self, path, **params):
        return self.request("GET", path, params=params)

    def post(self, path, body):
        return self.request("POST", path, json=body)

    def create(self, game=ANY_GAME, seats=2, **more):
        response = self.post("/api/rooms", {"game": game, "seats": seats, **more})
        assert response.status_code == 200, response.text
        return response.json()["id"]

    def read(self, room, **params):
        return self.get(f"/api/rooms/{room}", **params).raise_for_status().json()

    def document(self, room, **params):
        return self.read(room, **params)["document"]

    def log(self, room):
        events, more = [], True
        while more:
            after = events[-1]["seq"] if events else 0
            page = self.get(f"/api/rooms/{room}/log", after=after).json()
            events, more = events + page["events"], page["more"]
        return events

    def send(self, room, message):
        return self.post(f"/api/rooms/{room}/commands", message)

    def do(self, room, kind, **fields):
        response = self.send(room, command(kind, **fields))
        assert response.status_code == 200, response.text
        return response.json()

    def refusal(self, room, kind, **fields):
        """The code with which a command is refused, having checked that it changed nothing."""
        before = self.read(room)
        message = command(kind, **fields)
        response = self.send(room, message)
        answer = response.json()
        assert 400 <= response.status_code < 500, answer
        assert (answer["type"], answer["id"]) == ("refused", message["id"])
        assert answer["message"]
        assert self.read(room) == before
        return answer["code"]

    @contextmanager
    def socket(self, room, query="", **arguments):
        url = f"{self.server.url.replace('http', 'ws')}/api/rooms/{room}/socket{query}"
        with connect(
            url, additional_headers=self.headers, proxy=None, max_queue=None, **arguments
        ) as connection:
            yield Socket(connection, self.received)


class Socket:
    """Keeps a document up to date with an independent implementation of JSON patches."""

    def __init__(self, connection, received):
        self.connection = connection
        self._received = received
        self.document = None
        self.seq = 0
        self.events = []
        self.messages = []
        self.first = self.receive()

    def receive(self):
        frame = self.connection.recv(PATIENCE)
        self._received.append(frame)
        self.messages.append(message := json.loads(frame))
        if message["type"] == "snapshot":
            self.document = json.loads(frame)["document"]
        elif message["type"] == "patch":
            self.document = jsonpatch.apply_patch(self.document, message["ops"])
            self.events += message["events"]
        if message["type"] in ("snapshot", "patch"):
            assert message["seq"] >= self.seq
            self.seq = message["seq"]
        return message

    def until(self, condition):
        while not condition(self):
            self.receive()
        return self.document

    def reach(self, seq):
        return self.until(lambda socket: socket.seq >= seq)

    def answer_to(self, frame):
        self.connection.send(json.dumps(frame) if isinstance(frame, dict) else frame)
        while (message := self.receive())["type"] not in ("ack", "refused"):
            pass
        return message


def seated(server, *names, start=True, **room):
    """A room, and the guests who sit in it. The first is its host."""
    guests = [Visitor(server, name) for name in names]
    room_id = guests[0].create(seats=len(names), **room)
    for guest in guests[1:]:
        guest.do(room_id, "sit")
    if start:
        guests[0].do(room_id, "start")
    return room_id, guests


def next_move(room, guests, random):
    """An awaited guest and a random legal command of theirs, or None once the game is over."""
    for seat in guests[0].document(room)["waiting_for"]:
        document = guests[seat].document(room)
        if document["owing"]:
            move = random.choice(document["legal"])
            return guests[seat], command("move", move=move, decision=document["decision"])
    return None


def play(room, guests, random, moves=100_000):
    """Play at random, to the end or for so many moves, and return the moves made."""
    made = []
    while len(made) < moves and (turn := next_move(room, guests, random)):
        guest, message = turn
        assert guest.send(room, message).status_code == 200
        made.append(message["move"])
    return made
