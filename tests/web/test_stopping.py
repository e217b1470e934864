"""SIGTERM, as a service manager or Docker sends it."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import ANY_GAME, command, eventually, seated, untimed

SERVICE_RESTART = 1012


@pytest.mark.parametrize("workers", [1, 2])
def test_a_stop_closes_sockets_loses_nothing_and_exits_cleanly(launch, request, workers):
    shared = {"TABLEE_DATABASE_URL": "postgres_url", "TABLEE_REDIS_URL": "redis_url"}
    settings = {name: request.getfixturevalue(url) for name, url in shared.items() if workers > 1}
    server = launch("--workers", workers, **settings)
    room, (ann, bob) = seated(server, "Ann", "Bob", options=untimed(ANY_GAME))
    process, acks, unanswered = server.process, {}, []

    def talk(voice, send, hung_up):
        """Chat until the server goes, and return how it went."""
        for line in range(5000):
            message = command("chat", text=f"{voice} {line}")
            try:
                acks[message["text"]] = send(message)["seq"]
            except hung_up as error:
                unanswered.append(message)
                return error
        return None

    def post(message):
        return ann.send(room, message).json()

    with ann.socket(room) as busy, bob.socket(room) as idle, ThreadPoolExecutor(2) as voices:
        talkers = [
            voices.submit(talk, "http", post, httpx.TransportError),
            voices.submit(talk, "socket", busy.answer_to, ConnectionClosed),
        ]
        eventually(lambda: {"http 10", "socket 10"} <= acks.keys())
        server.stop()
        with pytest.raises(ConnectionClosed) as closed:
            idle.until(lambda _: False)

    assert all(talker.result() for talker in talkers)
    assert closed.value.rcvd.code == SERVICE_RESTART
    assert process.returncode == 0
    # Had anything held the stop up, uvicorn would have logged an error on cancelling it.
    assert '"level": "error"' not in server.output
    server.start()
    for message in unanswered:
        acks[message["text"]] = post(message)["seq"]
    said = [(event["text"], event["seq"]) for event in ann.log(room) if event["type"] == "chat"]
    assert sorted(said) == sorted(acks.items())
