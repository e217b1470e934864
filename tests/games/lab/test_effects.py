"""One test for each kind of effect, and for each character."""

import pytest

from app.games.lab.components import CARD_KINDS, CHARACTER_KINDS, DECK, CardEffect, Kind
from app.games.lab.events import Discarded, GenericBoardKept, HelpEnded, Stole
from app.games.lab.moves import (
    Ask,
    ChooseCharacter,
    ChooseTarget,
    GiveUp,
    KeepGenericBoard,
    Pick,
    Play,
    Scheme,
)
from tests.games.lab.positions import A, B, C, D, Sitting, deck_with, facing, position, scheme


def test_the_deck_has_the_box_s_counts_and_only_effects_that_mean_something():
    piles = (DECK.infections, DECK.treatments, DECK.bad_luck)

    assert [sum(card.count for card in pile) for pile in piles] == [142, 149, 6]
    for card in DECK.card.values():
        assert {effect.kind for effect in card.effects} <= CARD_KINDS[card.category]
    assert CHARACTER_KINDS.union(*CARD_KINDS.values()) == set(Kind)


def test_strength_adds_up():
    game = facing("tetanus", {A: ["neutrophil", "macrophage"]})

    game.treat(A, "neutrophil", "macrophage")

    assert game.fight.strength == 5


def test_vaccine_sets_the_virulence_before_modifiers():
    game = facing("immunosuppression", {A: ["vaccine"]}, dig=["cholera"])

    game.treat(A, "vaccine")

    assert (game.fight.base, game.fight.virulence) == (3, 5)


def test_medicine_needs_the_symbol():
    game = facing("botulism", {A: ["medicine_bacterium"]})

    assert game.refusal(A, Play("medicine_bacterium")) == "no_medicine"


def test_cure_needs_no_strength():
    game = facing("botulism", {A: ["bacteriophage"]})

    game.treat(A, "bacteriophage")

    assert (game.fight.strength, game.fight.outright, game.prompt.type) == (0, True, "react")


def test_boost_counts_anyone_s_immune_cards_and_no_remedy():
    game = facing("anthrax", {A: ["immunotherapy", "antiseptics"], B: ["alarm"]})

    game.treat(A, "immunotherapy", "antiseptics")
    game.helped_by(B, "alarm")

    assert [card.strength for card in game.fight.cards] == [4, 2, 1]


def test_draw_comes_after_the_fight_even_if_lost():
    game = facing("tetanus", {B: ["dendritic_cell"]})
    game.helped_by(B, "dendritic_cell")
    assert game.track("hand_count") == [1, 1, 1, 1]

    game.play(A, GiveUp())

    assert game.track("hand_count") == [1, 2, 1, 1]


def test_complication_goes_to_whoever_played_the_card():
    game = facing("tetanus", {B: ["fever"]})
    game.helped_by(B, "fever")

    game.play(A, GiveUp())

    assert game.track("complication") == [0, 1, 0, 0]


@pytest.mark.parametrize(("before", "after"), [(1, (1, 1)), (2, (2, 0))])
def test_relieve_comes_after_the_microbe_s_complication(before, after):
    game = facing("plague", {A: ["bed_rest"]}, complication={A: before})

    game.play(A, Play("bed_rest"), GiveUp())

    assert (game.track("infection")[A], game.track("complication")[A]) == after


@pytest.mark.parametrize(("microbe", "virulence"), [("thrush", 4), ("mumps", 3)])
def test_virulence_keeps_to_its_types(microbe, virulence):
    game = facing("diabetes", dig=[microbe])

    assert game.fight.virulence == virulence


def test_block_binds_helpers_too():
    hands = {seat: ["medicine_bacterium"] for seat in (A, B)}
    game = facing("drug_resistance", hands, dig=["lyme"])
    assert game.refusal(A, Play("medicine_bacterium")) == "blocked"

    game.play(A, Ask(B))

    assert game.refusal(B, Play("medicine_bacterium")) == "blocked"


def test_no_help_ends_a_request_and_leaves_its_cards():
    game = facing("tetanus", {B: ["b_cell"], C: ["quarantine"]})
    game.play(A, Ask(B))
    game.treat(B, "b_cell")

    game.play(C, Scheme("quarantine"))

    assert game.told(HelpEnded) == [HelpEnded(A, B, lapsed=True)]
    assert game.fight.strength == 2
    assert game.refusal(A, Ask(D)) == "no_help"


def test_discard_takes_what_there_is_unseen():
    game = position("tetanus", {B: ["power_cut"]})

    game.play(B, Scheme("power_cut", target=C))

    assert game.played.seen_by(C)[-1] == Discarded(C, 1, ("biocide",), "power_cut")
    assert game.played.seen_by(B)[-1] == Discarded(C, 1, None, "power_cut")


def test_steal_shows_the_card_to_two_players():
    game = position("tetanus", {B: ["pharmacy_raid"]}, hand={C: ["fever"]})

    game.play(B, Scheme("pharmacy_raid", target=C))

    seen = [game.played.seen_by(seat)[-1] for seat in (B, C, D)]
    assert seen == [Stole(B, C, 1, ("fever",))] * 2 + [Stole(B, C, 1, None)]
    assert (game.hand(B), game.hand(C)) == (["fever"], [])


def test_cancel_removes_another_player_s_card_with_all_its_effects():
    game = facing("tetanus", {A: ["fever"], B: ["b_cell", "immune_evasion", "antivax"]})
    game.treat(A, "fever")
    game.helped_by(B, "b_cell")
    assert game.refusal(B, Scheme("antivax", cancel=0)) == "nothing_to_cancel"
    assert game.refusal(B, Scheme("immune_evasion", cancel=1)) == "bad_target"

    game.play(B, Scheme("immune_evasion", cancel=0))
    assert (game.fight.strength, game.fight.helper_earns) == (2, 2)
    game.play(A, GiveUp())

    assert game.track("complication") == [0, 0, 0, 0]


@pytest.mark.parametrize(("microbe", "victims"), [("norovirus", (C, 4)), ("measles", (C, D, 4))])
def test_contagion_skips_the_dead(microbe, victims):
    game = position(microbe, seats=5)
    game.state.eliminated = [B]

    game.play(A, Pick(microbe))

    assert game.fight.victims == victims


@pytest.mark.parametrize(
    ("scourge", "cure"), [("pandemic", [3, 2, 0, 0]), ("lab_accident", [2, 3, 0, 0])]
)
def test_lose_cure_takes_the_bad_luck_value(scourge, cure):
    game = position(scourge, cure={A: 3, B: 3})
    game.script("bad_luck", 1)

    game.play(A, Pick(scourge))

    assert game.track("cure") == cure


def test_hand_size_counts_from_the_first_deal():
    game = Sitting(3, boards="characters")
    game.play(A, ChooseCharacter("pharmacist"))
    assert game.refusal(B, ChooseCharacter("pharmacist")) == "character_taken"
    game.play(B, ChooseCharacter("hermit"))
    game.play(C, ChooseCharacter("nurse"))
    assert game.track("hand_count") == [6, 4, 5]

    game.state.round_hand[0] = "food_poisoning"
    game.play(A, Pick("food_poisoning"))

    assert game.fight.virulence == 5


def test_helper_strength_counts_once_and_only_for_a_helper():
    game = facing("rabies", {A: ["alarm"], B: ["alarm"] * 2}, character={A: "nurse", B: "nurse"})
    game.treat(A, "alarm")
    assert (game.fight.strength, game.view(B).me.hand[0].adds) == (1, 3)

    game.helped_by(B, "alarm", "alarm")

    assert game.fight.strength == 5


def test_a_scheme_can_raid_a_hand_and_weigh_on_the_fight_at_once():
    plot = scheme(
        CardEffect(Kind.STEAL, 1), CardEffect(Kind.COMPLICATION, 1), CardEffect(Kind.VIRULENCE, 1)
    )
    game = facing("tetanus", {B: ["plot"]}, deck=deck_with(plot))

    game.play(B, Scheme("plot", target=C))

    assert game.track("complication") == [1, 0, 0, 0]
    assert (game.track("hand_count"), game.fight.virulence) == ([1, 2, 0, 1], 9)


ONE_OF_EACH_TYPE = ("lyme", "mononucleosis", "toxoplasmosis", "histoplasmosis", "ascariasis")


@pytest.mark.parametrize(
    ("character", "changes"),
    [
        ("nurse", [1, 0, 0, 0, 0]),
        ("athlete", [0, -1, 0, 2, 2]),
        ("pharmacist", [2, 2, 0, 0, 0]),
        ("explorer", [0, 1, -2, 0, -2]),
        ("farmer", [-1, 0, 2, 0, 2]),
        ("hermit", [-2, -2, -2, -2, -2]),
    ],
)
def test_each_character_changes_the_virulence_of_their_own_fights(character, changes):
    fights = [
        facing(card, character={A: character, B: "farmer"}).fight for card in ONE_OF_EACH_TYPE
    ]

    assert [fight.virulence - fight.base for fight in fights] == changes


def test_virulence_is_at_least_one():
    game = facing("common_cold", character={A: "hermit"})

    game.play(A, ChooseTarget(B))

    assert game.fight.virulence == 1


def test_any_number_of_players_keep_the_generic_board():
    game = Sitting(6, boards="characters")

    game.play(A, ChooseCharacter("pharmacist"))
    for seat in range(1, 6):
        game.play(seat, KeepGenericBoard())

    assert game.track("character") == ["pharmacist", *[None] * 5]
    assert game.track("hand_count") == [6, 5, 5, 5, 5, 5]
    assert game.told(GenericBoardKept) == [GenericBoardKept(seat) for seat in range(1, 6)]
    assert game.refusal(A, KeepGenericBoard()) == "wrong_step"


def test_the_last_character_is_not_forced_on_the_last_player():
    game = Sitting(6, boards="characters")

    for seat, character in enumerate(DECK.characters[:5]):
        game.play(seat, ChooseCharacter(character.id))

    assert game.legal(5) == [ChooseCharacter("hermit"), KeepGenericBoard()]
