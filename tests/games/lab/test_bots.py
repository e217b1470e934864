from random import Random

import pytest
from msgspec.structs import replace

from app.games.chance import Chance
from app.games.interface import Situation
from app.games.lab import GAME
from app.games.lab.bots import basic_bot
from app.games.lab.components import (
    CARD_KINDS,
    DECK,
    CardEffect,
    Group,
    Kind,
    MicrobeType,
    Reach,
)
from app.games.lab.moves import (
    Ask,
    ChooseCharacter,
    ChooseTarget,
    Discard,
    Donate,
    Done,
    GiveUp,
    KeepGenericBoard,
    Pass,
    PassTurn,
    Pick,
    Play,
    Refuse,
    Scheme,
    Trim,
)
from app.games.lab.state import Step, Task
from app.games.simulation import Summary, play_game
from tests.games.lab.probe import RULES

A, B, C = range(3)


def table(*hands, offered=("tetanus", "rabies", "kuru"), cure=(0, 0, 0)):
    """A is to pick. A player whose hand is not given holds one Biocide."""
    state, _ = RULES.start(3, GAME.options(patient_zero="first_seat"), Chance.seeded(0))
    state.round_hand = list(offered)
    for seat, player in enumerate(state.players):
        player.hand = hands[seat].split() if seat < len(hands) else ["biocide"]
        player.cure = cure[seat]
    return state


def facing(card, *hands, **more):
    state = table(*hands, offered=(card, "rabies", "tetanus"), **more)
    RULES.play(state, A, Pick(card))
    return state


def choice(state, seat, rules=RULES):
    view, legal = rules.view(state, seat), rules.legal_moves(state, seat)
    return basic_bot(Situation(rules.components, seat, view, legal, Random(0)))


def run(state, seat):
    """The bot's moves, for as long as its seat owes one."""
    moves = []
    while seat in RULES.owing(state):
        moves.append(choice(state, seat))
        RULES.play(state, seat, moves[-1])
    return moves


def test_it_picks_the_microbe_that_its_hand_cures():
    assert choice(table("vaccine", offered=["botulism", "rabies", "kuru"]), A) == Pick("rabies")


@pytest.mark.parametrize(("cure", "picks_it"), [((2, 8, 2), True), ((8, 2, 2), False)])
def test_it_sends_a_scourge_at_the_leaders_unless_it_leads(cure, picks_it):
    state = table("b_cell", offered=["hospital_outbreak", "cystitis", "kuru"], cure=cure)

    assert (choice(state, A) == Pick("hospital_outbreak")) is picks_it


@pytest.mark.parametrize(("card", "victim"), [("epidemic", C), ("gonorrhoea", B)])
def test_it_aims_a_scourge_at_the_leader_and_a_contagion_at_the_last(card, victim):
    assert choice(facing(card, "alarm", cure=(3, 1, 7)), A) == ChooseTarget(victim)


def test_it_cures_with_the_cheapest_cards_that_suffice():
    state = facing("cystitis", "antibodies fever macrophage b_cell")

    assert run(state, A) == [Play("macrophage")]


def test_it_combines_a_symbol_with_strength():
    state = facing("anthrax", "antibodies vaccine assassin")

    assert set(run(state, A)) == {Play("vaccine"), Play("antibodies")}


def test_it_does_its_part_and_then_asks_whoever_trails():
    assert run(facing("syphilis", "b_cell", cure=(0, 5, 2)), A) == [Play("b_cell"), Ask(C)]


def test_it_gives_up_rather_than_hand_a_helper_the_game():
    assert choice(facing("syphilis", "b_cell", cure=(0, 9, 9)), A) == GiveUp()


@pytest.mark.parametrize(
    ("cure", "answer"), [((4, 4, 4), [Play("b_cell"), Done()]), ((9, 4, 4), [Refuse()])]
)
def test_it_helps_for_a_point_unless_the_patient_would_win(cure, answer):
    state = facing("syphilis", "b_cell", "b_cell antibodies", cure=cure)
    RULES.play(state, A, Play("b_cell"))
    RULES.play(state, A, Ask(B))

    assert run(state, B)[: len(answer)] == answer


@pytest.mark.parametrize(
    ("held", "cure", "answer"),
    [
        ("antivax", (8, 2, 2), Scheme("antivax", cancel=0)),
        ("antivax", (0, 2, 9), Pass()),
        ("mutation", (8, 2, 2), Pass()),
        ("alarm", (8, 2, 2), Pass()),
    ],
)
def test_it_schemes_only_to_undo_a_cure_that_matters(held, cure, answer):
    state = facing("whooping_cough", "vaccine", held, cure=cure)
    RULES.play(state, A, Play("vaccine"))

    assert choice(state, B) == answer


def test_it_raids_the_leader_before_picking():
    state = table("pharmacy_raid", cure=(0, 1, 6))

    assert choice(state, A) == Scheme("pharmacy_raid", target=C)


@pytest.mark.parametrize(
    ("infection", "complication", "eliminated", "answer"),
    [(0, 0, [], Donate()), (3, 2, [], Refuse()), (0, 0, [C], Refuse())],
)
def test_it_gives_blood_unless_it_would_be_dying_or_could_be_the_last_survivor(
    infection, complication, eliminated, answer
):
    state = table()
    state.dying, state.eliminated = [A], eliminated
    state.agenda.append(Task(Step.DONATE, B))
    state.players[B].infection, state.players[B].complication = infection, complication

    assert choice(state, B) == answer


def test_once_dead_it_trims_the_mildest_microbe():
    state = table(offered=["rabies", "cystitis", "epidemic"])
    state.eliminated = [C]
    state.agenda.append(Task(Step.TRIM, C))

    assert choice(state, C) == Trim("cystitis")


def test_it_discards_narrow_cards_and_keeps_broad_ones():
    state = table("antibodies biocide b_cell medicine_fungus neutrophil")
    state.discarding = [A]
    state.agenda.append(Task(Step.DISCARD, A))

    assert choice(state, A) == Discard(("biocide", "medicine_fungus"))


def scrambled(random):
    """The usual cards with arbitrary effects, as an uploaded deck might have."""

    def effect(kind):
        types = random.choice([(), tuple(random.sample(list(MicrobeType), 3))])
        amount = random.randint(-2 if kind is Kind.VIRULENCE else 1, 3)
        groups = (random.choice(list(Group)),)
        return CardEffect(kind, amount, types, groups, random.choice(list(Reach)))

    def scramble(card):
        kinds = sorted(CARD_KINDS[card.category])
        added = map(effect, random.sample(kinds, random.randint(0, 1)))
        return replace(card, effects=(*card.effects, *added))

    return replace(
        DECK,
        infections=tuple(map(scramble, DECK.infections)),
        treatments=tuple(map(scramble, DECK.treatments)),
    )


@pytest.mark.parametrize("seed", range(8))
def test_it_can_take_over_any_decision_with_any_deck(seed):
    random = Random(seed)
    rules = GAME.rules(scrambled(random))
    options = GAME.options(boards="characters", expert=True)
    state, _ = rules.start(GAME.seats[seed % len(GAME.seats)], options, Chance.seeded(seed))

    for _ in range(5000):
        if rules.outcome(state):
            break
        seat = random.choice(rules.owing(state))
        move = choice(state, seat, rules)
        assert not isinstance(move, PassTurn), "an early pass would tell that it holds no scheme"
        if random.random() < 0.3:
            move = random.choice(rules.legal_moves(state, seat))
        rules.play(state, seat, move)

    assert rules.outcome(state)


@pytest.mark.parametrize("seats", GAME.seats)
def test_among_random_bots_it_wins_at_least_twice_its_share(seats):
    levels, games = ["basic", *["random"] * (seats - 1)], 10
    results = [
        play_game(GAME, GAME.options(), levels, seed, timer=lambda: 0) for seed in range(games)
    ]

    assert Summary.of(results, seats).wins[0] >= 2 * games / seats


def test_it_keeps_the_generic_board_once_the_good_characters_are_taken():
    options = GAME.options(boards="characters", patient_zero="first_seat")
    state, _ = RULES.start(4, options, Chance.seeded(0))
    moves = []

    for seat in range(4):
        moves.append(choice(state, seat, RULES))
        RULES.play(state, seat, moves[-1])

    assert moves == [*map(ChooseCharacter, ("hermit", "nurse", "explorer")), KeepGenericBoard()]
