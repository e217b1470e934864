"""Meetings, as an outside program runs them."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tests.conftest import deployed_settings
from tests.groups.kit import Club, refusal
from tests.support.backups import execute
from tests.support.clients import Visitor, eventually, play, untimed
from tests.support.server import Server


@pytest.fixture(scope="module")
def workers(request):
    with deployed_settings(request) as settings:
        settings = settings | {"TABLEE_RATE_LIMITS": "true", "TABLEE_GUESTS_PER_MINUTE": "1000"}
        settings |= {"TABLEE_BOT_DELAY": "60"}  # No table moves between two looks at it.
        with Server(**settings) as one, Server(**settings) as other:
            yield one, other


class Evening(Club):
    def __init__(self, server, count):
        super().__init__(Visitor(server, "Ann"))
        self.people = {}
        self.arrive(*(f"P{n}" for n in range(count)))

    def arrive(self, *names):
        guests = [Visitor(self.founder.server, name) for name in names]
        for guest in guests:
            joined = self.join(guest).raise_for_status().json()
            guest.id, guest.member = joined["guest"], joined["id"]
            self.people[guest.id] = guest
        return guests

    def deal(self, game="puerto_rico", seats=4, **more):
        answer = self.ask("POST", "/meetings", game=game, seats=seats, **more)
        assert answer.status_code == 200, answer.text
        self.meeting, self.rooms = answer.json()["id"], answer.json()["rooms"]
        return answer.json()

    def act(self, action, by=None, **body):
        return self.ask("POST", f"/meetings/{self.meeting}/{action}", by, **body)

    def do(self, action, **body):
        answer = self.act(action, **body)
        assert answer.is_success, answer.text
        assert answer.status_code == 204 or answer.json()["failed"] == []

    def tables(self):
        return [self.founder.document(room)["room"] for room in self.rooms]

    def seated(self):
        return [[self.people.get(s["guest"]) for s in table["seats"]] for table in self.tables()]

    def overview(self, guest=None):
        return self.document(guest)["overview"][self.meeting]


def test_a_meeting_is_dealt_once_and_run_as_one(workers):
    club = Evening(workers[0], 7)
    pupil, elsewhere = next(iter(club.people.values())), club.founder.through(workers[1])
    body = {"game": "puerto_rico", "seats": 4}
    with ThreadPoolExecutor(2) as pool:
        taps = pool.map(lambda by: club.ask("POST", "/meetings", by, **body), (None, elsewhere))
        assert [tap.json() for tap in taps] == [club.deal()] * 2
    assert [len(table) for table in club.seated()] == [4, 3]
    assert refusal(club.ask("POST", "/meetings", pupil, **body)) == "not_organiser"
    for action in ("start", "pause", "resume", "finish", "stop", "message", "seating"):
        assert refusal(club.act(action, pupil)) == "not_organiser"

    with club.socket(elsewhere) as screen, club.socket(pupil) as phone:
        for action in ("pause", "start", "start", "resume", "pause", "pause"):
            club.do(action)
        assert [table["paused"] for table in club.tables()] == [True, True]
        for _ in range(2):
            club.do("message", text="Five minutes", id="once")
            club.do("finish")
        club.ask("PATCH", f"/meetings/{club.meeting}", chat=False).raise_for_status()
        for table in club.tables():
            assert (table["paused"], table["last_round"]) == (False, True)
            assert not table["meeting"]["chat"]
            told = [e["text"] for e in club.founder.log(table["id"]) if e["type"] == "announced"]
            assert told == ["Five minutes"]

        def shown(socket):
            return socket.document["overview"][club.meeting]

        screen.until(lambda s: all(t["last_round"] and t["status"] == "playing" for t in shown(s)))
        (awaited,) = club.founder.document(club.rooms[0])["waiting_for"]
        waits = [bool(seat["awaited_since"]) for seat in shown(screen)[0]["seats"]]
        assert waits == [seat == awaited for seat in range(4)]
        play(club.rooms[1], club.seated()[1], Random(1), moves=1)
        club.do("seating", type="stand_in", member=shown(screen)[0]["seats"][awaited]["member"])
        screen.until(lambda s: shown(s)[0]["seats"][awaited]["kind"] == "bot")
        club.do("stop")
        (ended,) = phone.until(lambda s: s.document["meetings"][0]["finished"] == 2)["meetings"]
    assert ended["status"] == "finished"
    assert not any("awaited_since" in text for text in pupil.received)


def test_bad_deals_are_refused_and_leave_nothing(workers):
    club = Evening(workers[0], 0)
    own = [club.document()["you"]["guest"]]
    for code, more in {
        "nobody_to_deal": {},
        "no_member": {"members": ["stranger"]},
        "bad_seat_count": {"members": own, "seats": 0},
        "unknown_game": {"game": "chess"},
        "unknown_level": {"members": own, "bot_level": "genius"},
        "unknown_deck": {"members": own, "deck": "none"},
        "bad_option": {"members": own, "options": {"target": 99}},
    }.items():
        assert refusal(club.ask("POST", "/meetings", **{"game": "lab", "seats": 4} | more)) == code
    assert club.document()["meetings"] == []

    club.deal("lab", members=own * 2)
    assert [seat["kind"] for seat in club.tables()[0]["seats"]] == ["human", "bot", "bot"]
    for _ in range(2):
        club.do("finish")
    assert club.founder.get(f"/api/rooms/{club.rooms[0]}").status_code == 404
    assert club.ask("GET", "/meetings").json()[0]["status"] == "finished"


def test_seats_change_by_hand_and_latecomers_take_a_bots(workers):
    club = Evening(workers[0], 5)
    club.deal(seats=3)
    (a, b, c), (d, e) = club.seated()
    club.do("seating", type="swap", member=a.member, other=d.member)
    club.do("seating", type="move", member=b.member, table=2)
    club.do("seating", type="take_out", member=c.member)
    assert club.seated() == [[d, None], [a, e, b]]
    assert refusal(club.act("seat", c)) == "no_seat"
    assert refusal(club.act("seating", type="remove_bot", table=1)) == "bot_needed"
    club.do("seating", type="deal_again")
    club.do("start")
    assert refusal(club.act("seating", type="move", member=a.member)) == "already_started"

    late, later = club.arrive("Late", "Later")
    assert club.seated()[0][1] is late
    assert club.act("seat", late).json() == {"room": club.rooms[0]}
    assert refusal(club.act("seat", later)) == "no_seat"
    club.do("seating", type="move", member=later.member)
    club.do("start")
    assert club.document(later)["table"]["status"] == "playing"

    club.do("stop")
    assert late.get(f"/api/rooms/{club.rooms[0]}/replay").is_success
    file = late.get(f"/api/rooms/{club.rooms[0]}/export").raise_for_status()
    assert late.request("POST", "/api/imports", content=file.content).is_success


def test_one_who_asks_two_workers_gets_one_seat(workers):
    club = Evening(workers[0], 4)
    *_, absent = club.people.values()
    execute(
        workers[0].database, f"UPDATE group_members SET seen_at = 0 WHERE id = '{absent.member}'"
    )
    club.deal(seats=2, bots=True)
    club.do("seating", type="add_bot", table=1)

    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda w: club.act("seat", absent.through(w)).json(), workers * 2)
        assert list(answers) == [{"room": club.rooms[1]}] * 4
    assert [absent in table for table in club.seated()] == [False, True]


def test_tables_follow_the_roster(workers):
    club = Evening(workers[0], 3)
    club.deal(bots=True)
    club.do("start")
    a, b, c = club.people.values()
    seat_of = {guest: club.seated()[0].index(guest) for guest in (a, b, c)}

    club.revise("P0", name="Léa", role="organiser").raise_for_status()
    (new_phone,) = club.arrive("P2 again")
    code = club.way_back("P2").json()["code"]
    new_phone.post("/api/ways_back/claim", {"code": code}).raise_for_status()
    club.revise("P1", role="removed").raise_for_status()

    seats = club.tables()[0]["seats"]
    assert a.document(club.rooms[0])["you"]["host"]
    assert new_phone.document(club.rooms[0])["you"]["seats"] == [seat_of[c]]
    assert [seats[seat_of[guest]]["name"] for guest in (a, b, c)] == ["Léa", "Bot", "P2"]


def test_a_new_deal_empties_lobbies_and_spares_running_games(workers):
    club = Evening(workers[0], 4)
    club.deal()
    first = club.deal("pandemic", members=list(club.people)[:2])
    club.do("start")
    second = club.deal("iberia")

    assert set(club.seated()[0]) == set(list(club.people.values())[2:])
    listed = [(meeting["id"], meeting["status"]) for meeting in club.document()["meetings"]]
    assert listed == [(second["id"], "waiting"), (first["id"], "playing")]
    club.ask("DELETE", f"/meetings/{second['id']}").raise_for_status()
    assert refusal(club.ask("DELETE", f"/meetings/{first['id']}")) == "already_started"


def test_the_same_deal_tells_a_playing_organiser_nothing(workers):
    club = Evening(workers[0], 5)
    organiser, *_ = club.people.values()
    club.revise("P0", role="organiser").raise_for_status()
    club.deal("pandemic", 3, same_deal=True, members=list(club.people))
    club.do("start")

    one, other = (club.founder.document(room)["state"] for room in club.rooms)
    assert one == other
    assert all(table["gauges"] for table in club.overview())
    assert not any(table["gauges"] for table in club.overview(organiser))
    founder = club.document()["you"]["id"]
    assert refusal(club.act("seating", type="move", member=founder, table=2)) == "seen_the_deal"

    def exported(guest):
        return len(club.ask("GET", "/results.csv", guest).raise_for_status().text.splitlines()[1:])

    (elsewhere,) = set(club.rooms) - {club.document(organiser)["table"]["room"]}
    club.founder.do(elsewhere, "end_now")
    assert (exported(club.founder), exported(organiser)) == (3, 0)
    club.do("stop")
    assert exported(organiser) == 6


def test_forty_tables_are_dealt_at_once_and_a_sick_one_stops_no_other(workers):
    club = Evening(workers[0], 80)
    club.deal(seats=2)
    sick, deleted = club.rooms[:2]
    execute(
        workers[0].database,
        f"UPDATE snapshots SET format = 99 WHERE room = '{sick}'",
        f"DELETE FROM rooms WHERE id = '{deleted}'",
    )

    assert club.act("start").json()["failed"] == [1]
    assert [table["status"] for table in club.overview()] == ["failing", "gone"] + ["playing"] * 38


def test_a_lesson_ends_by_its_clock_with_a_quiz(launch):
    server = launch()
    club = Evening(server, 3)
    club.deal("lab", 3, options=untimed("lab") | {"minutes": 10, "learning": True})
    club.do("start")
    (room,), (pupils,) = club.rooms, club.seated()
    assert club.overview()[0]["time_limit"]["ends"]

    # The bell is brought forward, in the entry that set it.
    bell = "json_array(json_object('op', 'replace', 'path', '/last_round_at', 'value', 1))"
    server.stop()
    execute(
        server.database,
        f"UPDATE entries SET patch = json_insert(patch, '$[#]', json_extract({bell}, '$[0]'))",
    )
    server.start()
    eventually(lambda: club.overview()[0]["last_round"])
    random = Random(3)
    while [clock["kind"] for clock in club.founder.document(room)["clocks"]] != ["quiz"]:
        assert play(room, pupils, random, moves=1)
    assert all(seat["awaited_since"] for seat in club.overview()[0]["seats"])
    play(room, pupils, random)

    assert club.founder.document(room)["state"]["round"] == 1
    assert club.document()["meetings"][0]["finished"] == 1
