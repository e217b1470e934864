"""Record a game for each ending that has none: `python -m tests.games.record`.

After a deliberate change in the rules, delete the recordings that it broke, and run this.
"""

from random import Random

from app.games.contagion.events import Ending as ContagionEnding
from app.games.interface import Situation, consult
from app.games.lab.events import Ending as LabEnding
from app.games.puerto_rico.moves import PickRole
from app.games.puerto_rico.state import Ending as PuertoRicoEnding
from app.games.registry import GAMES
from tests.games.recordings import Recording, path_of

ENDINGS = {
    "pandemic": ContagionEnding,
    "iberia": ContagionEnding,
    "lab": LabEnding,
    "puerto_rico": PuertoRicoEnding,
}
VARIANTS = {"iberia": {"influx": {"influx": True}, "historical": {"historical_diseases": 4}}}
MOST_SEEDS = 2000


def wanted(game_id):
    """The name, ending and options of each recording that a game must have."""
    for ending in ENDINGS[game_id]:
        if ending is PuertoRicoEnding.LAST_ROUND:
            continue  # No move brings it about.
        yield ending.value, ending, {}
        for variant, options in VARIANTS.get(game_id, {}).items():
            yield f"{variant}_{ending}", ending, options


def stalling_bot(situation):
    """In Puerto Rico, avoids the three roles that bring the end nearer."""
    hastening = ("mayor", "builder", "captain")
    return next(m for m in situation.legal if not (type(m) is PickRole and m.card in hastening))


def bot_for(game_id, ending, seed):
    if ending is PuertoRicoEnding.ROUND_LIMIT:
        return stalling_bot
    levels = ("strong",) if ending is ContagionEnding.CURED else ("basic", "random")
    return GAMES[game_id].bot(levels[seed % len(levels)])


def play(recording, bot):
    rules, state, random = recording.rules, recording.state_after(0), Random(recording.seed)
    while (outcome := rules.outcome(state)) is None:
        if owing := rules.owing(state):
            seat = owing[0]
            view, legal = rules.view(state, seat), rules.legal_moves(state, seat)
            move = consult(bot, Situation(rules.components, seat, view, legal, random)).move
        else:
            seat, move = min(rules.timed(state).defaults.items())
        rules.play(state, seat, move)
        recording.moves.append((seat, move))
    recording.outcome = outcome


def record(game_id, name, ending, options):
    for seed in range(MOST_SEEDS):
        recording = Recording(
            game_id, name, 3, seed, options, called=ending is LabEnding.LAST_ROUND
        )
        play(recording, bot_for(game_id, ending, seed))
        if recording.outcome.reason == ending:
            recording.write()
            return f"{recording.path}: {len(recording.moves)} moves"
    raise SystemExit(f"No game of {game_id} in {MOST_SEEDS} ended as {name}.")


if __name__ == "__main__":
    for game_id in GAMES:
        for name, ending, options in wanted(game_id):
            if not path_of(game_id, name).exists():
                print(record(game_id, name, ending, options))
