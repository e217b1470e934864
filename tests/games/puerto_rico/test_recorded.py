"""Games that people played, replayed through the public interface. The files are kept elsewhere."""

import json
import os
from pathlib import Path

import msgspec
import pytest

from app.games.chance import Chance
from app.games.registry import find_game

ROOT = Path(__file__).parents[3]
FOLDER = ROOT / (os.environ.get("RECORDED_GAMES") or "../shared/games/puerto_rico/recorded")
ABSENT = pytest.mark.skip(reason=f"No recorded games in {FOLDER}: set RECORDED_GAMES.")
FILES = [pytest.param(path, id=path.stem) for path in sorted(FOLDER.glob("*.json"))]


class Replay:
    """Sends moves as JSON, and knows the game only by its views and events."""

    def __init__(self, record):
        self.game = find_game("puerto_rico")
        self.rules = self.game.rules(self.game.components)
        self.names = record["players"]
        chance = Chance.seeded(record["id"])
        chance.script = {"governor": [0], "plantation": list(record["plantation_draws"])}
        self.state, _ = self.rules.start(len(self.names), self.game.options.read({}), chance)
        self.events = []

    def view(self, seat=None):
        return self.rules.view(self.state, seat)

    def send(self, seat, move):
        played = self.rules.play(self.state, seat, self.game.read_move(move))
        self.events += msgspec.to_builtins(played.seen_by(None))

    def told(self, kind):
        return [event for event in self.events if event["type"] == kind]

    def play_phase(self, phase):
        self.events = []
        pick = {"type": "pick_role", "card": phase["role"]}
        if phase.get("take_privilege") is False and self.view().colonist_supply:
            pick["decline_colonist"] = True
        self.send(self.names.index(phase["chooser"]), pick)
        while (step := self.view().step) and step.type != "pick_role":
            self.send(step.seats[0], self.answer(phase, step.type, step.seats[0]) or PASS)

    def answer(self, phase, step, seat):
        own = next((move for move in phase["moves"] if move["player"] == self.names[seat]), {})
        drew = any(event["seat"] == seat for event in self.told("settled"))
        match step:
            case "settle" if own["hacienda"] and not drew:
                return {"type": "use_hacienda"}
            case "settle" if own["take"]:
                return {"type": "settle", "tile": own["take"], "hospice": own["hospice"]}
            case "place":
                return {"type": "place", "island": own["island"], "city": own["city"]}
            case "build" if own["build"]:
                return {"type": "build", "building": own["build"], "university": own["university"]}
            case "produce" if own["produce"]:
                return {"type": "produce"}
            case "take_extra" if phase["extra_good"]:
                return {"type": "take_extra", "good": phase["extra_good"]}
            case "sell" if own["sell"]:
                return {"type": "sell", "good": own["sell"]}
            case "load":
                return self.next_load(phase, seat)
            case "store":
                return {"type": "store", "keep": phase["keep"][seat]}
        return None

    def next_load(self, phase, seat):
        """Forced loads have played themselves, so the events say how far the list has got."""
        left = phase["moves"][len(self.told("loaded")) :]
        if not left or left[0]["player"] != self.names[seat]:
            return None
        if left[0]["ship"] == "wharf":
            return {"type": "use_wharf", "good": left[0]["good"]}
        return {"type": "load", "good": left[0]["good"], "ship": left[0]["ship"]}


PASS = {"type": "pass"}


def check_phase(replay, phase):
    players = [replay.view(seat).players[seat] for seat in range(len(replay.names))]
    assert replay.told("role_picked")[0]["doubloons"] == phase["role_doubloons"]
    assert [player.doubloons for player in players] == phase["doubloons_after"]
    assert [player.vp_chips for player in players] == phase["vp_chips_after"]
    if phase["role"] == "mayor":
        assert replay.view().colonist_ship == phase["colonist_ship_after"]
    if phase["role"] == "captain":
        loads = [(load["good"], load["barrels"]) for load in replay.told("loaded")]
        assert loads == [(move["good"], move["barrels"]) for move in phase["moves"]]
        kept = [{good: n for good, n in player.goods.items() if n} for player in players]
        assert kept == phase["keep"]


@pytest.mark.parametrize("path", FILES or [pytest.param(None, id="absent", marks=ABSENT)])
def test_a_recorded_game_gives_the_same_money_points_and_scores(path):
    record = json.loads(path.read_text(encoding="utf-8"))
    replay, final = Replay(record), record["final"]

    for number, phase in enumerate(record["phases"], 1):
        try:
            assert replay.view().round == phase["round"]
            replay.play_phase(phase)
            check_phase(replay, phase)
        except Exception as error:
            error.add_note(f"In phase {number}: round {phase['round']}, {phase['role']}.")
            raise

    view, outcome = replay.view(), replay.rules.outcome(replay.state)
    assert list(outcome.scores) == final["total"]
    assert {outcome.scores[seat] for seat in outcome.winners} == {max(final["total"])}
    assert (view.round, set(view.endings)) == (final["rounds"], set(final["end_conditions"]))
    assert [line.vp_chips for line in view.score_sheet] == final["vp_chips"]
    assert [line.building_vp for line in view.score_sheet] == final["building_vp"]
    assert [sum(line.bonuses.values()) for line in view.score_sheet] == final["bonus_vp"]
