"""The `strong` bot's model of the game, its dealing, its network and its reasons."""

from collections import Counter
from random import Random

import pytest

from app.games.advice import Who, say
from app.games.lab.bots import strong_bot
from app.games.lab.bots.basic.assessment import Assessment
from app.games.lab.bots.strong.candidates import candidates
from app.games.lab.bots.strong.dealing import Dealer, setting_of, table_of
from app.games.lab.bots.strong.evaluate import chances
from app.games.lab.bots.strong.explain import explain
from app.games.lab.bots.strong.model.cards import cards_of
from app.games.lab.bots.strong.model.fight import Fight, Sabotage
from app.games.lab.bots.strong.rollouts import Rollouts
from app.games.lab.bots.strong.search import Search
from app.games.lab.components import DECK
from app.games.lab.moves import Ask, Discard, GiveUp, Pass, Pick, Play, Refuse, Scheme
from app.games.lab.state import Met
from scripts import tune_lab
from tests.games.lab.positions import A, B, C, D, Sitting, facing, position
from tests.games.lab.test_bots import scrambled
from tests.games.lab.test_strong import situation

CARDS = cards_of(DECK)


def open_table(game):
    view = game.rules.open_view(game.state, None)
    table = table_of(cards_of(game.rules.components), view)
    table.dice = [1] * len(view.players)
    return table


def choice(game, seat, effort=0.5):
    return strong_bot(situation(game, seat, effort)).move


# The model


@pytest.mark.parametrize("seed", range(3))
def test_a_fight_in_the_model_keeps_the_same_count_as_the_rules(seed):
    random = Random(seed)
    game = Sitting(4, scrambled(random), seed, boards="characters", reaction_seconds=0)
    fight, number, compared = None, 0, 0

    while not game.outcome:
        seat, seen = game.rules.owing(game.state)[0], game.fight
        if seen and game.state.fights != number:
            table, number = open_table(game), game.state.fights
            fight = Fight(table, seen.patient, table.forecast(seen.patient, seen.microbe))
        if seen:
            assert fight.missing == (0 if seen.cured else seen.virulence - seen.strength)
            compared += bool(seen.cards)
        legal = game.legal(seat)
        cards = [move for move in legal if isinstance(move, Play | Scheme)]
        move = Pass() if Pass() in legal else random.choice(cards or legal)
        if seen and move in cards:
            fight.table.hands[seat] = [move.card]
            mirror(fight, seen, seat, move)
        game.play(seat, move)

    assert compared > 10


def mirror(fight, seen, seat, move):
    doses = fight.table.setting.cards.foe(seen.microbe, ()).doses
    if isinstance(move, Play):
        fight.play(seat, doses[move.card])
    else:
        laid = None if move.cancel is None else seen.cards[move.cancel]
        assert fight.sabotage(seat, Sabotage(move.card, laid and (laid.seat, doses[laid.card])))


@pytest.mark.parametrize(
    ("card", "move", "cure", "harm"),
    [
        ("cystitis", Play("b_cell"), [1, 0, 0, 0], [0, 0, 0, 0]),
        ("cystitis", Ask(B), [0, 2, 0, 0], [0, 0, 0, 0]),
        ("syphilis", Play("b_cell"), [1, 1, 0, 0], [0, 0, 0, 0]),
        ("botulism", GiveUp(), [0, 0, 0, 0], [4, 0, 0, 0]),
    ],
)
def test_a_rollout_scores_the_fight(card, move, cure, harm):
    game = facing(card, {A: ["b_cell"], B: ["antibodies"]})

    table = Rollouts(Assessment(situation(game, A))).play(open_table(game), (move,))

    assert (table.cure, table.harm) == (cure, harm)


@pytest.mark.parametrize("seats", [3, 6])
def test_every_candidate_is_legal_and_has_a_chance_and_a_reason_with_any_deck(seats):
    random = Random(seats)
    game = Sitting(seats, scrambled(random), boards="characters", expert=True, target=3)

    while not game.outcome:
        seat = game.rules.owing(game.state)[0]
        assessment, moves = Assessment(situation(game, seat)), game.legal(seat)
        if game.prompt.type not in ("character", "trim", "choose_donor"):
            moves = candidates(assessment)
            found = Search(assessment, random).chances([(move,) for move in moves], 1)
            assert ((found >= 0) & (found <= 1)).all()
            assert all(isinstance(move, Discard) or move in assessment.legal for move in moves)
            assert explain(assessment, random.choice(moves)).sentence
        game.play(seat, random.choice(moves))


# Counting cards


def test_it_deals_no_rival_a_card_whose_every_copy_it_has_seen():
    game = facing("cystitis", {A: ["mutation"] * 4 + ["bacteriophage"] * 2})
    game.treat(A, "bacteriophage")
    for player in game.state.players[1:]:
        player.hand *= 5

    tables = Dealer(CARDS, game.view(A), A, Random(0)).deal(50)

    dealt = {card for table in tables for hand in table.hands[1:] for card in hand}
    assert "antivax" in dealt
    assert not dealt & {"mutation", "bacteriophage"}


def test_late_in_a_round_it_expects_fewer_of_the_schemes_that_are_soon_played():
    def dealt(patient_zero):
        game = facing("cystitis", {seat: ["b_cell"] * 5 for seat in (B, C, D)})
        game.state.patient_zero = patient_zero
        tables = Dealer(CARDS, game.view(A), A, Random(0)).deal(200)
        return Counter(card for table in tables for hand in table.hands[1:] for card in hand)

    first_turn, last_turn = dealt(A), dealt(B)

    assert last_turn["mutation"] < first_turn["mutation"] / 2
    assert last_turn["antivax"] > first_turn["antivax"] / 2


@pytest.mark.parametrize(("discards", "may_come"), [(["kuru"] * 4, False), ([], True)])
def test_a_microbe_that_was_met_cannot_come_until_the_pile_is_rebuilt(discards, may_come):
    game = position("cystitis")
    game.state.round_hand[1:] = ["lyme"] * 3
    game.state.round, game.state.met = 2, [Met("kuru")]
    game.state.infections.discards = discards

    microbes = setting_of(CARDS, game.view(A)).microbes

    assert (CARDS.infections["kuru"] in microbes) is may_come


# The network


def test_a_point_and_a_better_hand_raise_the_chance_and_an_infection_lowers_it():
    hands = {seat: ["alarm", "b_cell", "vaccine", "assassin"] for seat in (A, B, C, D)}
    level = open_table(position("cystitis", hands, cure={A: 5, B: 5, C: 5, D: 5}))
    ahead, armed, ill = level.copy(), level.copy(), level.copy()
    ahead.cure[B] += 1
    armed.hands[B][0] = "antibodies"
    ill.harm[B] += 6

    found = chances([level, ahead, armed, ill])

    assert found.sum(axis=1) == pytest.approx(1)
    assert found[3, B] < found[0, B] < min(found[1, B], found[2, B])


def test_training_learns_that_the_player_nearest_the_target_usually_wins(monkeypatch):
    monkeypatch.setattr(tune_lab, "TARGETS", (3,))
    random = Random(0)
    layers = tune_lab.train([tune_lab.play_batch(random) for _ in range(4)], 15, random)
    table = open_table(position("cystitis", cure={C: 2}, options={"target": 3}))

    scores = tune_lab.activations(layers, tune_lab.features([table])[0])[-1]

    assert scores.argmax() == C


# Decisions


@pytest.mark.parametrize(("target", "answer"), [(10, Play("b_cell")), (5, Refuse())])
def test_it_plays_to_the_tables_target(target, answer):
    hands = {A: ["alarm"], B: ["b_cell"] * 4}
    game = facing("mumps", hands, cure={A: 4, B: 3, C: 3, D: 3}, options={"target": target})
    game.treat(A, "alarm")
    game.play(A, Ask(B))

    assert choice(game, B) == answer


@pytest.mark.parametrize(("last_round", "answer"), [(False, Play("b_cell")), (True, Refuse())])
def test_in_the_last_fight_of_a_last_round_it_lets_the_infection_break_a_tie(last_round, answer):
    hands = {A: ["alarm"], B: ["b_cell"]}
    game = facing("mumps", hands, cure={A: 3, B: 3, C: 1, D: 1}, token={B: False})
    game.state.patient_zero, game.state.last_round = B, last_round
    game.treat(A, "alarm")
    game.play(A, Ask(C))
    game.play(C, Refuse())
    game.play(A, Ask(D))
    game.play(D, Refuse())
    game.play(A, Ask(B))

    assert choice(game, B) == answer


@pytest.mark.parametrize("asked", [False, True])
def test_a_window_or_a_request_takes_as_many_rollouts_whatever_it_holds(asked, monkeypatch):
    plans, play = [], Rollouts.play
    monkeypatch.setattr(Rollouts, "play", lambda *given: plans.append(given) or play(*given))

    def rollouts(*hand):
        game = facing("mumps", {A: ["alarm", "b_cell"], B: hand})
        game.treat(A, "alarm")
        game.play(A, Ask(B) if asked else Play("b_cell"))
        plans.clear()
        choice(game, B, effort=0.2)
        return len(plans)

    full = "mutation", "immune_evasion", "power_cut", "quarantine", "vaccine", "alarm", "b_cell"
    assert rollouts() == rollouts("mutation") == rollouts(*full) > 0


# Reasons


def reason(game, seat, move):
    return explain(Assessment(situation(game, seat)), move)


@pytest.mark.parametrize(
    ("hand", "numbers"),
    [(["b_cell", "b_cell", "alarm"], {"spent": 2, "held": 4}), (["alarm"], {"missing": 3})],
)
def test_the_reason_for_a_pick_says_how_the_hand_fares(hand, numbers):
    assert reason(position("syphilis", {A: hand}), A, Pick("syphilis")).numbers == numbers


@pytest.mark.parametrize(("card", "matters"), [("antibodies", True), ("antivax", False)])
def test_the_reason_for_a_discard_gives_figures_only_if_the_hand_loses_by_it(card, matters):
    game = position("cystitis", {A: ["antibodies", "antivax"]})

    numbers = reason(game, A, Discard((card,))).numbers

    assert numbers["before"] > numbers["after"] if matters else not numbers


@pytest.mark.parametrize(("cure", "named"), [(9, True), (8, False)])
def test_the_reason_for_a_scheme_names_the_player_who_would_win(cure, named):
    game = facing("mumps", {A: ["antibodies"], B: ["mutation"]}, cure={A: cure})
    game.treat(A, "antibodies")

    winning = say("Undo this cure: it would give {player} their last point.", player=Who(A))
    assert (reason(game, B, Scheme("mutation")) == winning) is named
