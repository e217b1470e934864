"""What the view and the events say of helpers, of a hand's prospects, and of a tie."""

from app.games.lab.events import TieBroken, VictoryDeferred
from app.games.lab.moves import Ask, ChooseTarget, Pass, Refuse, Scheme
from app.games.lab.view import Prospect
from tests.games.lab.positions import A, B, C, D, facing, position


def test_a_helper_who_is_quarantined_has_not_refused():
    game = facing("tetanus", {D: ["quarantine"]})
    game.play(A, Ask(B))
    game.play(B, Refuse())
    game.play(A, Ask(C))
    assert game.fight.askable == (D,)

    game.play(D, Scheme("quarantine"))

    assert (game.fight.asked, game.fight.refused, game.fight.askable) == ((B, C), (B,), ())


def test_a_helper_robbed_of_their_last_card_has_not_refused():
    game = facing("tetanus", {C: ["power_cut"]})
    game.play(A, Ask(B))

    game.play(C, Scheme("power_cut", B))

    assert (game.fight.asked, game.fight.refused) == ((B,), ())


def test_refusals_are_forgotten_when_a_cure_is_undone():
    game = facing("food_poisoning", {A: ["antibodies"], C: ["mutation"]}, seats=3)
    game.play(A, Ask(B))
    game.play(B, Refuse())
    game.treat(A, "antibodies")

    game.play(B, Pass())
    game.play(C, Scheme("mutation"))

    assert (game.fight.refused, game.fight.askable) == ((), (B, C))


def test_whoever_picks_is_told_how_their_hand_and_character_would_fare():
    game = position("tetanus", seats=5, character={A: "nurse"})
    game.state.players[A].hand = ["b_cell", "vaccine", "assassin", "mutation"]
    game.state.round_hand[:] = ["flea", "food_poisoning", "kuru", "common_cold", "smoking"]

    assert game.view(A).me.prospects == (
        Prospect("flea", treatments=0, short=game.rules.components.card["flea"].virulence),
        Prospect("food_poisoning", treatments=1, short=2),
        Prospect("common_cold", treatments=2, short=0),
    )
    assert game.view(B).me.prospects == ()


def test_reaching_ten_first_in_a_contagion_and_losing_the_tie_are_both_told():
    hands = {A: ["antibodies"], C: ["antibodies"]}
    game = facing("gonorrhoea", hands, cure={A: 9, C: 9}, infection={A: 2, C: 1})
    game.play(A, ChooseTarget(C))

    game.cure(A, "antibodies")
    game.cure(C, "antibodies")

    assert game.told(VictoryDeferred) == [VictoryDeferred((A,), (C,))]
    assert game.told(TieBroken) == [TieBroken(A, (C,), infections=2, winners_infections=1)]
    assert game.outcome.winners == (C,)


def test_a_plain_win_needs_no_explaining():
    game = facing("food_poisoning", {A: ["antibodies"]}, cure={A: 9, B: 9})

    game.cure(A, "antibodies")

    assert game.told(VictoryDeferred | TieBroken) == []
    assert game.outcome.winners == (A,)
