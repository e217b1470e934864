"""The documentation's example, run as its reader would."""

import subprocess
import sys

from tests.support.clients import ANY_GAME, Visitor, eventually, untimed
from tests.support.server import ROOT, environment
from tests.support.services import PATIENCE


def test_the_example_bot_sits_and_plays_to_the_end_or_says_why_not(launch):
    server = launch(TABLEE_RATE_LIMITS="true")
    host = Visitor(server, "Ann")
    room = host.create(sit=False, options=untimed(ANY_GAME))
    host.do(room, "add_bot", level="random")
    command = [sys.executable, ROOT / "examples" / "bot.py", f"{server.url}/r/{room}"]
    how = {"env": environment(no_proxy="127.0.0.1"), "text": True}

    with subprocess.Popen(command, stdout=subprocess.PIPE, **how) as bot:
        eventually(lambda: host.document(room)["room"]["seats"][1]["name"] == "Dice")
        latecomer = subprocess.run(command, capture_output=True, timeout=PATIENCE, **how)
        host.do(room, "start")
        printed, _ = bot.communicate(timeout=PATIENCE)

    assert printed == f"Game over: {host.document(room)['outcome']['reason']}\n"
    assert latecomer.stderr == "The table is full, but you can stay and watch.\n"
