"""A position for each kind of prompt, asked of seat 0, by default at a table of three."""

from copy import deepcopy
from itertools import islice
from random import Random

from app.games.chance import Chance
from app.games.contagion.components import Colour
from app.games.registry import GAMES
from tests.games.iberia import positions as iberia
from tests.games.lab import positions as lab
from tests.games.pandemic import positions as pandemic
from tests.games.puerto_rico.positions import Position
from tests.support.clients import untimed

NAMES = ("Ada", "Ben", "Cleo")
MOST_GAMES = 300
OPTIONS = {
    "pandemic": {"roles": "chosen"},
    "iberia": {"roles": "chosen", "influx": True},
    "lab": {"boards": "characters"},
    "puerto_rico": {},
}
CONTAGION = "choose_role actions pause consent discard"
KINDS = {
    "pandemic": f"""{CONTAGION} airlift dispatch forecast government_grant move_station
        operations_flight resilient_population""",
    "iberia": f"""{CONTAGION} start_city purify ship passenger prevention second_rail third_token
        second_cube swap_card look_ahead spend_token infection_order outbreak_order hospital_order
        patient patient_route overrun government_mobilization hospital_founding mail_correspondence
        new_rails ring_railroads overseas_migration purify_water science_triumph ships_arrive
        telegraph_message travel_day_and_night when_the_plans_were_good""",
    "lab": "character trim pick target fight help react choose_donor donate discard quiz",
    "puerto_rico": "pick_role settle welcome place build produce take_extra sell load store",
}


def played(sitting, game, *moves):
    for move in moves:
        sitting.play(GAMES[game].read_move(move))
    return sitting


def rare(game, seats):
    """What random play would take too long to reach."""
    if game == "pandemic":
        team = [pandemic.player("operations_expert", "moscow"), *(pandemic.player() for _ in "BC")]
        full = pandemic.position(*team, stations=pandemic.SIX_STATIONS)
        return [played(full, game, {"type": "build"})]
    if game == "iberia":

        def team(role=None):
            return iberia.player(role), iberia.player(), iberia.player()

        chain = {"soria": 3, "burgos": 3, "zaragoza": {Colour.RED: 3}}
        wards = iberia.position(
            *team(),
            influx=True,
            hospitals={Colour.BLUE: "albufeira", Colour.BLACK: "cadiz"},
            cubes={"albufeira": 3, "lisboa": 1, "sevilla": 1},
            historical_diseases=["cholera"],
        )
        station = iberia.position(*team("railwayman"), rails=[("madrid", "zaragoza")])
        return [
            iberia.infected("toledo", *team(), cubes={"toledo": 3}, tokens={"r21": 1}),
            iberia.infected("soria", *team(), cubes=chain, tokens={"r13": 1}),
            wards.finish_turn(),
            played(station, game, {"type": "train", "to": "zaragoza"}),
        ]
    if game == "lab":
        return [lab.at_the_quiz(seats)]
    if game == "puerto_rico":
        port = Position().give(0, "small_warehouse", corn=2, indigo=3, sugar=2)
        port.cargo(corn=(4, 4), indigo=(5, 5), sugar=(6, 6))
        return [port.pick("captain"), Position(optional_bonuses=True).pick("mayor")]
    return []


def random_game(game, seed, seats=3):
    """Each state, with the seat and move to come. Every type of move is as likely as another."""
    manifest, random = GAMES[game], Random(seed)
    rules = manifest.rules(manifest.components)
    options = manifest.options.read(OPTIONS[game] | untimed(game))
    state, _ = rules.start(seats, options, Chance.seeded(seed))
    while not rules.outcome(state):
        seat = rules.owing(state)[0]
        moves = rules.legal_moves(state, seat)
        kind = random.choice(list(dict.fromkeys(map(type, moves))))
        move = random.choice([move for move in moves if type(move) is kind])
        yield state, seat, move
        rules.play(state, seat, move)


def last_move(game):
    length = sum(1 for _ in random_game(game, 0))
    return next(islice(random_game(game, 0), length - 1, None))


def kind_of(game, view):
    return (view.prompt if game == "lab" else view.step).type


def positions(game, seats=3):
    """A state for each kind of prompt."""
    rules = GAMES[game].rules(GAMES[game].components)
    found = {}

    def note(state):
        if 0 in rules.owing(state):
            kind = kind_of(game, rules.view(state, 0))
            if kind not in found:
                found[kind] = deepcopy(state)

    for sitting in rare(game, seats):
        note(sitting.state)
    for seed in range(MOST_GAMES):
        for state, _, _ in random_game(game, seed, seats):
            note(state)
        if not (missing := set(KINDS[game].split()) - set(found)):
            return found
    raise AssertionError(f"Never asked: {missing}")
