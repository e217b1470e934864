"""The Historical Diseases challenge."""

import pytest

from app.games.contagion.events import Outbreak
from app.games.contagion.moves import (
    Treat,
)
from app.games.iberia.moves import (
    ChooseCube,
)
from tests.games.iberia.positions import (
    BLACK,
    BLUE,
    RED,
    YELLOW,
    epidemic_in,
    infected,
    player,
    position,
)

CHOLERA, FEVER, MALARIA, TYPHUS = (
    {"historical_diseases": [disease]}
    for disease in ("cholera", "yellow_fever", "malaria", "typhus")
)


def test_cholera_reaches_empty_cities_two_lines_away():
    game = infected(
        "albufeira", cubes={"albufeira": 3, "coimbra": {RED: 1}, "sevilla": 1}, **CHOLERA
    )
    assert game.cubes(BLUE) == {"albufeira": 3, "lisboa": 1, "huelva": 1, "porto": 1, "evora": 1}


def test_cholera_meets_the_protection_of_each_city_that_it_reaches():
    game = infected("albufeira", cubes={"albufeira": 3}, tokens={"r10": 1}, **CHOLERA)
    assert set(game.cubes(BLUE)) == {"albufeira", "lisboa", "huelva", "coimbra", "evora", "sevilla"}


def test_a_cholera_chain_asks_nothing_when_either_order_fills_the_same_cities():
    cubes = {"albufeira": 3, "lisboa": 3, "huelva": {BLUE: 3}}
    game = position(cubes=cubes, good_season=True, bottom=["albufeira"], **CHOLERA)
    game.state.supply[BLUE] = 24
    assert (game.finish_turn().step.type, game.state.outbreaks) == ("actions", 3)


def test_yellow_fever_reaches_linked_ports_and_no_further():
    game = infected("alicante", **FEVER)
    assert game.cubes(YELLOW) == {"alicante": 1, "valencia": 1, "cartagena": 1}


def test_yellow_fever_spreads_once_from_an_epidemic_and_meets_tokens():
    game = epidemic_in("alicante", tokens={"r22": 1}, **FEVER)
    assert (game.cubes(YELLOW), game.state.tokens) == ({"alicante": 3, "cartagena": 1}, {})


def test_yellow_fever_can_cause_an_outbreak_but_does_not_spread_from_a_stopped_cube():
    assert infected("alicante", cubes={"cartagena": 3}, **FEVER).state.outbreaks == 1
    assert infected("alicante", tokens={"r25": 1}, **FEVER).cubes(YELLOW) == {}


def test_an_outbreak_that_yellow_fever_brings_by_sea_is_no_chain_reaction():
    game = infected("alicante", cubes={"cartagena": 3}, **FEVER)
    assert game.told(Outbreak) == [Outbreak("cartagena", YELLOW, 1, "alicante", carried=True)]


def test_malaria_doubles_the_first_cube_of_a_card_or_an_outbreak():
    assert infected("jaen", **MALARIA).cubes(BLACK) == {"jaen": 2}
    game = infected("toledo", cubes={"toledo": 3, "ciudad-real": 1}, **MALARIA)
    assert game.cubes(BLACK) == {"toledo": 3, "ciudad-real": 2, "madrid": 2, "caceres": 2}


def test_malaria_meets_protection_first_and_leaves_epidemics_and_patients_alone():
    assert infected("jaen", tokens={"r31": 1}, **MALARIA).cubes(BLACK) == {}
    assert epidemic_in("jaen", tokens={"r31": 2}, **MALARIA).cubes(BLACK) == {"jaen": 1}
    game = position(influx=True, hospitals={BLACK: "jaen"}, cubes={"granada": 1}, **MALARIA)
    assert game.finish_turn().cubes(BLACK) == {"jaen": 1}


def test_typhus_takes_two_actions_from_one_turn():
    game = position(cubes={"madrid": 2}, actions_left=1, **TYPHUS)
    assert game.view().treat_costs == {"madrid": {RED: 2}}
    assert game.refusal(Treat(RED)) == "not_enough_actions"
    assert (
        position(cubes={"madrid": 2}, **TYPHUS).play(Treat(RED), Treat(RED)).state.actions_left == 1
    )


@pytest.mark.parametrize("first", [RED, BLUE])
def test_typhus_costs_the_rural_doctor_two_actions_in_all(first):
    game = position(player("rural_doctor"), cubes={"madrid": {RED: 3, BLUE: 1}}, **TYPHUS)
    assert game.play(Treat(first), ChooseCube("madrid", RED)).state.actions_left == 2
