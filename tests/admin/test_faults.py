"""A server whose rules have a fault in them."""

import re
import subprocess
import sys

from tests.support.clients import seated
from tests.support.owner import PASSWORD, Owner
from tests.support.server import TABLEE

FAULTY = """
from app.cli import main
from app.games.registry import GAMES

rules = GAMES["pandemic"].rules
sound = rules.play

def play(self, state, seat, move):
    played = sound(self, state, seat, move)
    return {}["<secret card>"] if getattr(move, "to", None) == "miami" else played

rules.play = play
main()
"""


def test_a_fault_is_refused_shown_once_and_reproduced(launch, tmp_path):
    faulty = (sys.executable, "-c", FAULTY)
    server = launch(
        command=(*faulty, "serve"), allow_tracebacks=True, TABLEE_ADMIN_PASSWORD=PASSWORD
    )
    room, guests = seated(server, "Ann", "Bob", game="pandemic")
    player = guests[guests[0].document(room)["waiting_for"][0]]

    for _ in range(2):
        assert player.refusal(room, "move", move={"type": "drive", "to": "miami"}) == "rule_fault"
    player.do(room, "move", move={"type": "drive", "to": "chicago"})

    owner = Owner(server)
    assert "KeyError: '<secret card>'" in owner.text(f"/rooms/{room}")
    assert "secret card" not in server.output
    assert owner.figure("errors") == "2"
    (path,) = re.findall(r'action="/admin(/faults/\w+/download)"', owner.page("/faults"))
    file = tmp_path / "fault.json"
    file.write_bytes(owner.attempt(path).content)
    assert room not in file.read_text()

    def reproduce(*program):
        run = subprocess.run([*program, "reproduce", file], capture_output=True, text=True)
        return run.returncode, (run.stdout + run.stderr).splitlines()[-1]

    assert reproduce(*faulty) == (1, "KeyError: '<secret card>'")
    assert reproduce(TABLEE) == (0, "It no longer fails.")
    file.write_text("{}")
    assert reproduce(TABLEE)[0] == 2
