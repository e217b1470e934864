"""The OpenAPI document, and Schemathesis on a real server through it."""

import json
from collections import Counter
from random import Random

import pytest
import schemathesis
from hypothesis import given
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from app.games.registry import GAMES
from app.site import create_app
from app.web.api.openapi import describe_routes
from tests.fuzz.damage import SEED, fuzzing
from tests.groups.kit import Club
from tests.support.clients import ANY_GAME, Visitor, play, seated, untimed
from tests.support.services import PATIENCE

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


def operations(document):
    return {(path, method) for path, item in document["paths"].items() for method in item}


OPERATIONS = sorted(operations(describe_routes()))


@pytest.mark.filterwarnings("ignore:Duplicate Operation ID")
def test_every_route_of_the_api_is_described():
    served = operations(create_app().openapi())

    api = {(path, method) for path, method in served if path.startswith("/api/")}

    assert set(OPERATIONS) == api | {("/healthz", "get")}


@pytest.fixture(scope="module")
def schema(deployed_server):
    loaded = schemathesis.openapi.from_dict(
        Visitor(deployed_server).get("/api/openapi.json").json()
    )
    loaded.validate()
    return loaded


@pytest.fixture(scope="module")
def bystanders(deployed_server):
    room, guests = seated(deployed_server, "Ann", "Bob", options=untimed(ANY_GAME))
    play(room, guests, Random(0), moves=3)
    return room, guests


@pytest.fixture(scope="module")
def own_rooms(deployed_server, exports):
    """A guest, who hosts a lobby, a game in play and a finished one."""
    playing, (host, _) = seated(deployed_server, "Cy", "Di", options=untimed(ANY_GAME))
    imported = host.request("POST", "/api/imports", content=exports[ANY_GAME])
    return host, [imported.json()["id"], host.create(seats=4), playing]


def new_group(server):
    """Its founder, a member, and the id of each thing that it holds."""
    group = Club(Visitor(server, "Flo"))
    (eve,) = group.gather("Eve")
    setup = {"game": "lab", "seats": 3}
    return (
        group.founder,
        eve,
        {
            "group_id": group.id,
            "member_id": group.member("Eve")["id"],
            "meeting_id": group.ask("POST", "/meetings", **setup).json()["id"],
            "preset_id": group.ask("POST", "/presets", name="Usual", **setup).json()["id"],
            "season_id": group.document()["seasons"][0]["id"],
        },
    )


def game_of(room, guests):
    """All but the chat, in which any spectator may speak."""
    shown = [guest.document(room) for guest in guests]
    kept = ("state", "legal", "decision", "waiting_for", "outcome", "clocks")
    table = ("seats", "options", "status", "paused", "host", "locked", "end_votes")
    return [([each[key] for key in kept], [each["room"][key] for key in table]) for each in shown]


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_any_request_gets_a_described_answer_and_spares_other_games(
    deployed_server, schema, bystanders, own_rooms, exports, path, method
):
    guest, rooms = own_rooms
    if path.startswith("/api/push"):
        # Someone who never has a turn, so that no address that they give is ever pushed to.
        guest = Visitor(deployed_server, "Nobody")
    operation, before = schema[path][method], game_of(*bystanders)
    in_group = {}
    if "{group_id}" in path:
        founder, eve, in_group = new_group(deployed_server)
        guest = eve if path.endswith(("/me", "/seat")) else founder
        for action in ("start", "stop") if "/report" in path else ():
            founder.post(f"{path.rpartition('/')[0]}/{action}".format(**in_group), {})
    random, statuses = Random(f"{SEED}{path}"), Counter()

    def make_plausible(case):
        """Schemathesis cannot guess an id or a secret."""
        real = {"room_id": random.choice([*rooms, bystanders[0]]), "game_id": "lab"} | in_group
        real["deck"] = "0" * 64
        case.path_parameters = {name: real[name] for name in case.path_parameters or ()}
        if isinstance(case.body, dict) and (not statuses or random.random() < 0.8):
            known = {"game": random.choice(list(GAMES)), "seats": 3, "room": rooms[0]}
            known |= {"id": str(random.random()), "level": "random"}
            if "secret" in case.body:
                known["secret"] = guest.post("/api/guests/me/links", {}).json()["url"].split("#")[1]
            if path == "/api/imports":
                known = json.loads(exports[ANY_GAME])
            case.body |= {key: known[key] for key in case.body.keys() & known.keys()}

    def call(case):
        # The first call always gets to the route's own work.
        astray = random.choice([None] * 10 + ["ids", "token"]) if statuses else None
        if astray != "ids":
            make_plausible(case)
        case.headers.pop("Authorization", None)
        response = case.call(
            deployed_server.url,
            headers={} if astray == "token" else guest.headers,
            timeout=PATIENCE,
            allow_redirects=False,
        )
        statuses[response.status_code] += 1
        case.validate_response(response, checks=CHECKS)

    examples = 30 if path.endswith("/commands") else 4
    for mode in GenerationMode:
        if mode is GenerationMode.POSITIVE or operation.body or operation.query:
            fuzzing(examples)(given(operation.as_strategy(generation_mode=mode))(call))()

    assert statuses.keys() - {401, 404}
    assert game_of(*bystanders) == before
