"""Tables post to a stand-in on loopback, which the owner lists."""

import gzip
from random import Random

import pytest

from app.games.registry import GAMES
from app.rooms.model.options import DAY
from tests.support.backups import contents, saved
from tests.support.clients import Visitor, eventually, play, seated
from tests.support.owner import PASSWORD, Owner
from tests.support.server import Server
from tests.support.webhooks import ChatService, connect

GREETING = "Pandemic: this table will announce its turns and its ending here."
AGREED = "Pandemic: the game is over. The players agreed to end the game."


@pytest.fixture(scope="module")
def service():
    with ChatService() as running:
        yield running


@pytest.fixture(scope="module")
def server(backend, service):
    settings = {"TABLEE_WEBHOOK_ORIGINS": service.origin, "TABLEE_ADMIN_PASSWORD": PASSWORD}
    with Server(**backend, **settings) as running:
        yield running


def lobby(server, channel, names=("Ann", "Bob"), turn_seconds=DAY):
    options = {"turn_seconds": turn_seconds, "pause_seconds": 0}
    room, guests = seated(server, *names, start=False, game="pandemic", options=options)
    assert connect(guests[0], room, channel.url).status_code == 200
    assert channel.receive() == GREETING
    return room, guests


def awaited(room, guest):
    document = guest.document(room)
    return document["room"]["seats"][document["waiting_for"][0]]["name"]


def waiting_for(room, guest):
    return f"Pandemic: the table is waiting for {awaited(room, guest)}."


def hand_off(room, guests):
    first, random = awaited(room, guests[0]), Random(1)
    while awaited(room, guests[0]) == first:
        assert play(room, guests, random, moves=1)


def end(room, guests):
    for guest in guests:
        guest.do(room, "vote_end")


def webhook_of(room, guest):
    return guest.document(room)["room"]["webhook"]


def holding(server, channel):
    """The tables of the database in which the secret is."""
    return [name for name, rows in contents(server.database).items() if channel.secret in str(rows)]


def test_two_workers_announce_each_hand_off_once(launch, service, postgres_url, redis_url):
    shared = {"TABLEE_DATABASE_URL": postgres_url, "TABLEE_REDIS_URL": redis_url}
    one, other = (launch(**shared, TABLEE_WEBHOOK_ORIGINS=service.origin) for _ in range(2))
    room, (ann, bob) = lobby(one, channel := service.discord())
    guests = [ann, bob.through(other)]

    ann.do(room, "start")
    for _ in range(2):
        assert channel.receive() == waiting_for(room, ann)
        hand_off(room, guests)
    assert channel.receive() == waiting_for(room, ann)
    end(room, guests)

    assert channel.receive() == AGREED
    assert channel.link == f"<{one.url}/r/{room}>"
    assert channel.requests.empty()


def test_the_address_is_kept_in_one_place_until_its_tables_are_deleted(server, service):
    room, guests = lobby(server, channel := service.slack())
    ann, bob, owner = *guests, Owner(server)
    ann.do(room, "start")
    channel.receive()
    end(room, guests)
    assert channel.receive() == AGREED

    rematch = bob.post(f"/api/rooms/{room}/rematch", {}).json()["id"]
    bob.do(rematch, "start")

    assert channel.receive() == waiting_for(rematch, bob)
    assert channel.link == f"<{server.url}/r/{rematch}>"
    assert webhook_of(rematch, Visitor(server)) == {"service": "slack", "lost": False}
    for path in ("log", "replay", "export"):
        ann.get(f"/api/rooms/{room}/{path}").raise_for_status()
    owner.page(f"/rooms/{room}")
    assert channel.secret not in str([ann.received, bob.received, owner.received, server.output])
    assert holding(server, channel) == ["webhooks"]
    assert channel.secret.encode() in gzip.decompress(saved(server.database))
    for each in (room, rematch):
        owner.act(f"/rooms/{each}/delete")
    assert holding(server, channel) == []


def test_bots_are_not_announced_and_their_games_ending_says_why(server, service):
    ann, channel = Visitor(server, "Ann"), service.discord()
    room = ann.create("pandemic", sit=False, options={"pause_seconds": 0})
    connect(ann, room, channel.url)
    for _ in range(2):
        ann.do(room, "add_bot", level="random")

    ann.do(room, "start")

    assert channel.receive() == GREETING
    last = channel.receive()
    why = GAMES["pandemic"].endings[ann.document(room)["outcome"]["reason"]]
    assert last == f"Pandemic: the team loses. {why}"


def test_names_set_nothing_off_on_either_service(server, service):
    discord, slack, names = service.discord(), service.slack(), ["<!here> & @all"] * 2
    for channel in (discord, slack):
        room, (ann, _) = lobby(server, channel, names)
        ann.do(room, "start")

    assert discord.receive().endswith("\uff1c!here\uff1e & \uff20all.")
    assert (discord.body["allowed_mentions"], discord.body["flags"]) == ({"parse": []}, 4)
    assert discord.headers["User-Agent"].startswith("DiscordBot (")
    assert slack.receive().endswith("\uff1c!here\uff1e &amp; \uff20all.")
    assert slack.body["unfurl_links"] is False


def test_set_in_mid_game_it_says_who_is_awaited_in_the_hosts_language(server, service):
    room, (ann, _) = seated(server, "Ann", "Bob", game="pandemic")
    channel = service.discord()

    connect(ann, room, f" {channel.url}\n", **{"Accept-Language": "fr"})

    assert "cette table annoncera" in channel.receive()
    assert channel.receive().endswith(f"la table attend {awaited(room, ann)}.")


def test_a_live_table_does_not_announce_one_turn_after_another(server, service):
    room, guests = lobby(server, channel := service.discord(), turn_seconds=0)
    guests[0].do(room, "start")
    assert channel.receive() == waiting_for(room, guests[0])

    hand_off(room, guests)
    end(room, guests)

    assert channel.receive() == AGREED


def test_players_who_are_at_the_table_are_not_announced(server, service):
    room, (ann, bob) = lobby(server, channel := service.discord())

    with ann.socket(room), bob.socket(room):
        ann.do(room, "start")
        hand_off(room, [ann, bob])
        end(room, [ann, bob])

    assert channel.receive() == AGREED


def test_a_tab_that_was_left_open_only_delays_the_message(launch, service):
    server = launch(TABLEE_WEBHOOK_ORIGINS=service.origin, TABLEE_GRACE_SECONDS=0.2)
    room, (ann, bob) = lobby(server, channel := service.discord())

    with ann.socket(room), bob.socket(room):
        ann.do(room, "start")

        assert channel.receive() == waiting_for(room, ann)


def test_a_busy_service_is_tried_again_when_it_says(server, service):
    room, (ann, _) = lobby(server, channel := service.discord(200, 429, 200, retry_after=0))

    ann.do(room, "start")

    assert channel.receive() == channel.receive() == waiting_for(room, ann)
    assert "did not take a message: status 429. Trying again in 0 s." in server.output


def test_a_deleted_webhook_is_dropped_and_the_table_is_told(server, service):
    room, (ann, _) = lobby(server, channel := service.discord(200, 404))

    ann.do(room, "start")

    eventually(lambda: webhook_of(room, ann)["lost"])
    assert ann.log(room)[-1]["type"] == "webhook_lost"
    assert holding(server, channel) == []
    assert channel.secret not in server.output
    connect(ann, room, service.slack().url)
    assert webhook_of(room, ann) == {"service": "slack", "lost": False}


def test_erasing_a_guest_drops_the_address_that_they_gave(server, service):
    room, (ann, _) = lobby(server, channel := service.slack())

    Owner(server).act(f"/guests/{ann.get('/api/guests/me').json()['id']}/erase")

    assert holding(server, channel) == []
    ann.do(room, "start")
    eventually(lambda: webhook_of(room, ann)["lost"])


def test_only_the_host_sets_tests_and_removes_it(server, service):
    room, (ann, bob) = lobby(server, channel := service.slack())
    path = f"/api/rooms/{room}/webhook"

    refused = [connect(bob, room, channel.url), bob.post(f"{path}/test", {})]
    refused.append(bob.request("DELETE", path))
    assert [each.json()["code"] for each in refused] == ["not_host"] * 3
    assert ann.refusal(room, "set_webhook", service="slack") == "unknown_command"
    assert channel.requests.empty()

    assert ann.post(f"{path}/test", {}).status_code == 204
    assert channel.receive() == GREETING
    assert ann.request("DELETE", path).status_code == 204
    assert (webhook_of(room, bob), holding(server, channel)) == (None, [])
    assert ann.post(f"{path}/test", {}).json()["code"] == "no_webhook"


def test_an_address_that_does_not_work_is_refused_and_changes_nothing(server, service):
    room, (ann, _) = lobby(server, channel := service.slack())

    def code(url):
        return connect(ann, room, url).json()["code"]

    with ChatService() as unlisted:
        assert code((elsewhere := unlisted.slack()).url) == code("hello") == "bad_webhook"
    assert code(None) == "malformed"
    for status in (302, 400, 401, 404):
        assert code(service.discord(status).url) == "webhook_refused"
    assert code(service.discord(503).url) == "webhook_unreachable"
    assert elsewhere.requests.empty()
    assert service.redirected.requests.empty()
    assert holding(server, channel) == ["webhooks"]


def test_tests_are_limited_and_an_origin_that_is_struck_off_gets_no_more(launch, service):
    server = launch(TABLEE_WEBHOOK_ORIGINS=service.origin, TABLEE_RATE_LIMITS="true")
    room, (ann, _) = lobby(server, channel := service.slack())
    assert 429 in [connect(ann, room, "hello").status_code for _ in range(20)]
    del server.env["TABLEE_WEBHOOK_ORIGINS"]
    server.restart()

    ann.do(room, "start")

    eventually(lambda: webhook_of(room, ann)["lost"])
    assert channel.requests.empty()
