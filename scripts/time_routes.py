"""Time the search for routes, and the sketch of the first found, in positions from random games."""

import time
from collections.abc import Iterator
from random import Random
from statistics import median
from typing import Any

from app.games.chance import Chance
from app.games.interface import AnyGame
from app.games.registry import GAMES

SEEDS = range(25)


def turns(game: AnyGame, random: Random) -> Iterator[Any]:
    rules = game.rules(game.components)
    for seed in SEEDS:
        state, _ = rules.start(3, game.options.read({}), Chance.seeded(seed))
        while not rules.outcome(state):
            if rules.view(state, None).step.type == "actions":
                yield state
            seat = rules.owing(state)[0]
            rules.play(state, seat, random.choice(rules.legal_moves(state, seat)))


def main() -> None:
    print("| Game | Searches | Median | Slowest | A sketch, median |\n|---|---|---|---|---|")
    for game in GAMES.values():
        if game.planner is None:
            continue
        planner, random = game.planner(game.rules(game.components)), Random(0)
        searches, sketches = [], []
        for state in turns(game, random):
            here = state.players[state.active].city
            to = random.choice([city.id for city in game.components.cities if city.id != here])
            began = time.process_time()
            routes = planner.routes(state, state.active, [], to)
            found = time.process_time()
            planner.sketch(state, state.active, routes[0].moves)
            searches.append(1000 * (found - began))
            sketches.append(1000 * (time.process_time() - found))
        times = (f"{ms:.1f} ms" for ms in (median(searches), max(searches), median(sketches)))
        print(f"| {game.title} | {len(searches)} | {' | '.join(times)} |")


if __name__ == "__main__":
    main()
