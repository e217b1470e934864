"""Train and measure Puerto Rico's `strong` bot. Flags with no command before them are `train`'s."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from app.games.puerto_rico import GAME
from app.games.puerto_rico.bots.strong.model.network import WEIGHTS_FILE
from app.games.puerto_rico.options import Options
from scripts.puerto_rico_trainer.calibration import calibration
from scripts.puerto_rico_trainer.duel import duel
from scripts.puerto_rico_trainer.training import Run, train


def parser() -> argparse.ArgumentParser:
    commands = argparse.ArgumentParser(prog="python -m scripts.tune_puerto_rico")
    command = commands.add_subparsers(dest="command", required=True).add_parser

    training = command("train", help="improve the weights, or start them if their file is missing")
    training.add_argument("--weights", type=Path, default=WEIGHTS_FILE)
    training.add_argument("--batches", type=int, default=200)
    training.add_argument("--size", type=int, default=1440, help="the players in a batch")
    training.add_argument("--games", type=int, help="in a batch of three players: sets --size")
    training.add_argument("--gifted", type=float, default=0.2, help="the share given a building")
    training.add_argument(
        "--rates", type=float, nargs=2, default=(0.001, 0.0002), help="of learning: first and last"
    )
    training.add_argument("--seed", type=int, default=0, help="a new one for each run")
    training.add_argument("--jobs", type=int, default=1, help="batches played at once")

    duelling = command("duel", help="play against the strong bots of a git commit")
    duelling.add_argument("commit")
    duelling.add_argument("--effort", type=float, default=1, help="of the present bot")
    checking = command("calibration", help="compare the chances of winning with the results")
    for measure in duelling, checking:
        measure.add_argument("--players", type=int, choices=GAME.seats, default=3)
        measure.add_argument("--balanced", action="store_true", help="with both balance options")
        measure.add_argument("--games", type=int, default=200)
        measure.add_argument("--seed", type=int, default=0)
    return commands


def run(given: argparse.Namespace) -> Iterator[str]:
    if given.command == "train":
        size = 3 * given.games if given.games else given.size
        plan = Run(given.seed, given.batches, size, given.gifted, given.rates)
        return train(given.weights, plan, given.jobs)
    options = Options(swap_factory_university=given.balanced, corn_start_penalty=given.balanced)
    if given.command == "duel":
        return duel(given.commit, given.players, options, given.games, given.seed, given.effort)
    return calibration(given.players, options, given.games, given.seed)


def main() -> None:
    words = sys.argv[1:]
    if words and words[0].startswith("--") and words[0] != "--help":
        words.insert(0, "train")
    for line in run(parser().parse_args(words)):
        print(line, flush=True)


if __name__ == "__main__":
    main()
