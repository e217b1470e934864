"""The Influx of Patients challenge."""

from app.games.contagion.events import Outbreak
from app.games.contagion.moves import ChooseCity, EndActions, PlayEvent
from app.games.iberia.events import HospitalOverrun, PatientMoved
from app.games.iberia.moves import BuildHospital
from tests.games.iberia.positions import (
    BLACK,
    BLUE,
    RED,
    YELLOW,
    epidemic_in,
    infected,
    influx,
    player,
    position,
    start,
)


def test_each_hospital_holds_back_two_tokens():
    view = start(influx=True).view()
    assert (view.tokens_left, view.tokens_reserved) == (6, 8)


def test_a_hospital_clears_its_colour_and_releases_its_tokens_once():
    cubes = {"madrid": {RED: 3, BLUE: 1}, "soria": 2}
    game = position(
        player(hand=["madrid", "hospital_founding"]), influx=True, tokens_left=6, cubes=cubes
    )
    game.play(BuildHospital(), PlayEvent("hospital_founding"), ChooseCity("soria"))
    assert (game.state.cubes, game.state.tokens_left) == ({"madrid": {BLUE: 1}}, 8)


def test_the_nearest_patient_takes_one_step_whatever_the_tokens():
    game = influx({"valencia": 1, "girona": 1}, tokens={"r22": 1}, prevention="r19")
    assert (game.cubes(YELLOW), game.state.tokens) == ({"cuenca": 1, "girona": 1}, {"r22": 1})


def test_nearest_ignores_rails():
    rails = [("barcelona", "zaragoza"), ("cuenca", "teruel"), ("teruel", "zaragoza")]
    game = influx({"barcelona": 1, "alicante": 1}, rails=rails)
    assert game.cubes(YELLOW) == {"barcelona": 1, "valencia": 1}


def test_the_active_player_breaks_ties_of_patient_and_route():
    game = influx({"zaragoza": 1, "alicante": 1})
    assert (game.step.type, game.refusal(ChooseCity("girona"))) == ("patient", "wrong_city")
    game.play(ChooseCity("zaragoza"))
    assert game.legal(kind=ChooseCity) == [ChooseCity("madrid"), ChooseCity("teruel")]
    assert game.play(ChooseCity("madrid")).cubes(YELLOW) == {"madrid": 1, "alicante": 1}


def test_a_patient_arrives_by_train_and_overruns_the_hospital():
    rails = [("teruel", "zaragoza"), ("cuenca", "teruel")]
    game = influx({"cuenca": 3, "zaragoza": 1, "barcelona": 1}, rails=rails, tokens={"r13": 1})
    assert (game.step.type, game.step.count, game.state.outbreaks) == ("overrun", 4, 0)
    assert game.refusal(ChooseCity("soria")) == "wrong_city"
    game.play(*[ChooseCity("madrid")] * 3, ChooseCity("teruel"))
    assert game.cubes(YELLOW) == {"madrid": 3, "teruel": 1, "barcelona": 1}
    assert (game.state.outbreaks, game.state.tokens) == (1, {"r13": 1})


def test_a_fleeing_cube_that_finds_no_room_causes_an_outbreak_which_spares_the_hospital():
    game = influx({"cuenca": 3, "teruel": 1}).play(*[ChooseCity("teruel")] * 4)
    assert [event.city for event in game.told(Outbreak)] == ["teruel", "cuenca"]
    assert game.cubes(YELLOW) == {"teruel": 3, "zaragoza": 1, "tarragona": 1}
    assert game.state.supply[YELLOW] == 19


def test_an_outbreak_set_off_by_a_fleeing_patient_is_no_chain_reaction():
    game = influx({"cuenca": 3, "teruel": 1, "zaragoza": {YELLOW: 3}})
    game.play(*[ChooseCity("teruel")] * 4)
    assert [(event.city, event.source, event.carried) for event in game.told(Outbreak)] == [
        ("teruel", "cuenca", True),
        ("zaragoza", "teruel", False),
        ("cuenca", None, False),
    ]


def test_any_colour_overruns_a_hospital_and_an_epidemic_stops_at_the_fourth_cube():
    game = epidemic_in("cuenca", influx=True, hospitals={YELLOW: "cuenca"}, cubes={"cuenca": 3})
    assert (game.step.type, game.cubes(YELLOW)) == ("overrun", {"cuenca": 4})
    game = influx({"madrid": 3, "cuenca": {RED: 3}}, infections=["madrid"])
    assert game.told(HospitalOverrun) == [HospitalOverrun("cuenca", RED)]


def test_a_hospital_breaks_out_like_any_city_without_the_challenge():
    game = infected("cuenca", hospitals={YELLOW: "cuenca"}, cubes={"cuenca": 3})
    assert (game.step.type, game.state.outbreaks, game.cubes(YELLOW)["cuenca"]) == ("actions", 1, 3)


def test_hospitals_are_not_ordered_when_their_patients_share_nothing():
    game = influx({"teruel": 1, "burgos": 1}, {YELLOW: "cuenca", RED: "soria"})
    assert (game.step.type, len(game.told(PatientMoved))) == ("actions", 2)


def test_hospitals_are_ordered_when_cholera_may_follow_another_patient():
    hospitals = {BLUE: "albufeira", BLACK: "cadiz"}
    cubes = {"albufeira": 3, "lisboa": 1, "sevilla": 1}
    game = influx(cubes, hospitals, historical_diseases=["cholera"])
    assert game.step.type == "hospital_order"


def test_a_player_who_ended_their_actions_may_still_answer_the_patients_with_an_event():
    me = player(hand=["new_rails", "one_more_day"])
    game = position(me, influx=True, hospitals={RED: "soria"}, cubes={"burgos": 1})
    game.play(EndActions())
    assert (game.step.before, game.cubes(RED)) == ("draw", {"soria": 1})
    assert game.legal(kind=PlayEvent) == [PlayEvent("new_rails")]
