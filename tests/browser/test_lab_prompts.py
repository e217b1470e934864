"""The moments that one game of Le Lab may never reach, each from a position made for it."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from app.games.lab.moves import Ask, ChooseTarget, GiveUp, PassTurn, Refuse, Scheme
from tests.browser import site
from tests.browser.tables import Stage, in_step
from tests.games.contract.table import wire
from tests.games.lab.positions import A, B, C, D, Sitting, facing, position

NO_TIMER = {"reaction_seconds": 0}
NOTE_MOMENTS = """() => {
    window.moments = [];
    new MutationObserver((changes) => {
        moments.push(...changes.flatMap(({ addedNodes }) => addedNodes[0]?.textContent ?? []));
    }).observe(document.querySelector(".lab-bench"), { childList: true });
}"""
PICK_LESSON = """async ({ view, box, legal }) => {
    const files = new URL("../", document.querySelector("script[type=module]").src);
    const { GUIDE } = await import(`${files}games/lab/lessons.js`);
    const now = { view, box, seat: 0, offered: (type) => legal.filter((m) => m.type === type) };
    const { move, text } = GUIDE.lessons.find(({ id }) => id === "pick");
    return [move(now), text(now, move(now))];
}"""


@pytest.fixture
def sit(deployed_server, open_page):
    stage = Stage(deployed_server, "lab")
    return partial(stage.sit, open_page, names=("Ada", "Ben", "Cleo"))


def card(seat, name):
    return seat.page.locator(f'.lab-hand [data-thing$="/{name}"]').first


def board(seat, number):
    return seat.page.locator(f'[data-thing="player:{number}"]')


def part(seat, name):
    return seat.page.locator(f".lab-{name}")


def test_a_lifted_card_outlasts_a_scheme_and_help_is_asked_by_a_tap(sit):
    hands = {A: ["b_cell", "assassin"], B: ["mutation", "neutrophil"]}
    ada, ben = sit(facing("food_poisoning", hands, seats=3), watch=["Ben"], phone=True)
    ada.tap(card(ada, "assassin"))
    expect(part(ada, "why")).to_have_text("That card does not work on this type of microbe.")
    ada.tap(card(ada, "b_cell"))
    expect(part(ada, "peek")).to_contain_text("plasma cells")

    ben.tap(card(ben, "mutation"))
    ben.press("Play this scheme")
    expect(part(ada, "score.is-virulence")).to_have_text("Virulence 5")
    ada.press("Play this card")
    expect(part(ada, "tube")).to_have_text("3 points short")
    assert site.small_targets(ada.page) == []

    ada.tap(board(ada, B))
    expect(ben.prompt).to_have_text("Ada asks for your help. A cure would earn you 1 point.")
    expect(card(ben, "neutrophil")).to_contain_text("Cures")


def test_a_sealed_scheme_shows_nobody_anything_and_outlasts_a_restart(sit, deployed_server):
    game = facing("whooping_cough", {A: ["vaccine"], B: ["antivax"]}, seats=3, options=NO_TIMER)
    game.treat(A, "vaccine")
    ada, ben, cleo = sit(game, watch=["Ben", "Cleo"])
    before = ada.page.locator(".lab-players, .lab-bench, .prompt").all_inner_texts()
    ben.tap(card(ben, "antivax"))
    ben.tap(part(ben, "laid.is-lit"))

    deployed_server.restart()
    for seat in (ada, ben, cleo):
        seat.page.reload()
        site.at_table(seat.page)
    expect(ben.prompt).to_have_text("Your scheme is sealed: Antivax.")
    assert ada.page.locator(".lab-players, .lab-bench, .prompt").all_inner_texts() == before

    cleo.press("Pass for this whole turn")
    expect(part(ada, "laid.is-cancelled")).to_contain_text("Vaccine")
    expect(cleo.page.get_by_role("button", name="Stop passing")).to_be_visible()


def test_a_raid_and_a_transfusion_by_keyboard_before_a_spectator(sit):
    game = facing(
        "tetanus",
        {B: ["pharmacy_raid"], C: ["fever"]},
        seats=3,
        infection={A: 3},
        cure={B: 1, C: 1},
    )
    ada, ben, zoe = sit(game, watch=["Ben", "Zoe"])
    card(ben, "pharmacy_raid").press("Enter")
    board(ben, C).press("Enter")
    expect(board(zoe, C)).to_have_attribute("aria-label", re.compile("1 treatment in hand"))

    in_step(ada, ben)
    ada.press("Give up")
    ada.choose("Give up")
    expect(part(zoe, "bench")).to_contain_text("Ada needs a transfusion")
    board(ada, B).press("Enter")
    ben.page.get_by_role("button", name="Give blood", exact=True).press("Enter")
    expect(board(zoe, B)).to_have_attribute("aria-label", re.compile("3 of 10.*already given"))
    expect(part(zoe, "card")).to_have_count(0)


def test_the_dead_player_trims_once_the_others_have_discarded(sit):
    game = facing("tetanus", {B: ["fever", "fever"]}, seats=3, infection={A: 3}, token={B: False})
    game.play(A, GiveUp())
    game.play(C, Refuse())
    game.finish_round()
    ada, ben, cleo = sit(game, watch=["Ben", "Cleo"], phone=True)
    ben.tap(card(ben, "fever"))
    cleo.press("Keep my hand")
    in_step(ben, cleo)
    ben.press("Discard 1 treatment")

    expect(ada.prompt).to_contain_text("remove 1 card from the round hand")
    expect(part(ada, "offer")).to_have_count(3)
    expect(part(ben, "offer")).to_have_count(0)
    ada.tap(part(ada, "offer").first)
    ada.press("Remove this card")
    expect(part(ben, "offer")).to_have_count(2)


def tags(seat):
    return seat.page.locator(".lab-player").evaluate_all(
        "boards => boards.map((board) => board.querySelector('.lab-tag')?.textContent ?? '')"
    )


def test_only_those_who_said_no_have_refused_and_only_the_askable_are_told_what_help_earns(sit):
    hands = {B: ["alarm"], C: ["immune_evasion"], D: ["quarantine"]}
    game = facing("tetanus", hands)
    game.helped_by(B, "alarm")
    game.play(C, Scheme("immune_evasion", cancel=0))
    game.play(A, Ask(C))
    game.play(C, Refuse())
    game.play(A, Ask(D))
    names = ("Ada", "Ben", "Cleo", "Dov")
    ada, cleo, dov = sit(game, names=names, watch=["Cleo", "Dov"])
    assert tags(ada) == ["Patient", "Foiled", "Refused", "Asked"]
    expect(part(dov, "notes")).to_contain_text("If you help")
    expect(part(cleo, "notes")).not_to_contain_text("If you help")

    dov.tap(card(dov, "quarantine"))
    expect(dov.prompt).to_contain_text("Ada asks for your help.")
    dov.press("Play this scheme")

    in_step(ada, dov)
    assert tags(ada) == ["Patient", "Foiled", "Refused", ""]
    expect(part(dov, "notes")).not_to_contain_text("If you help")


def test_a_player_who_could_be_asked_or_raided_is_not_guessed_at(sit):
    ada = sit(facing("tetanus", {A: ["pharmacy_raid"]}, seats=3))
    ada.tap(card(ada, "pharmacy_raid"))

    ada.tap(board(ada, B))
    ada.choose("Ask")

    expect(ada.prompt).to_have_text("Ben is asked to help Ada.")
    expect(card(ada, "pharmacy_raid")).to_be_visible()


def test_a_scheme_is_a_moment_once_it_is_revealed_and_not_before(sit):
    game = facing("whooping_cough", {A: ["vaccine"], B: ["antivax"]}, seats=3, options=NO_TIMER)
    game.treat(A, "vaccine")
    ada, ben, cleo = sit(game, watch=["Ben", "Cleo"])
    for seat in (ada, ben):
        seat.page.evaluate(NOTE_MOMENTS)
    ben.tap(card(ben, "antivax"))
    ben.press("Play this scheme")
    expect(ben.prompt).to_contain_text("sealed")
    assert ada.page.evaluate("moments") == ben.page.evaluate("moments") == []

    cleo.press("Pass for this whole turn")

    in_step(ada, cleo)
    assert ada.page.evaluate("moments") == ["AntivaxBen schemes against Ada."]


def test_the_log_and_the_ending_explain_why_the_first_to_ten_lost(sit):
    hands = {A: ["antibodies"], B: ["antibodies"]}
    tracks = {"cure": {A: 9, B: 9}, "infection": {A: 2, B: 1}}
    game = facing("gonorrhoea", hands, seats=3, options=NO_TIMER, **tracks)
    game.play(A, ChooseTarget(B))
    game.treat(A, "antibodies")
    game.play(C, PassTurn(on=True))
    ada, ben = sit(game, watch=["Ben"])
    ben.press("Pass for this whole turn")
    expect(ada.log).to_contain_text("the contagion must first be fought by Ben.")

    ben.tap(card(ben, "antibodies"))
    ben.press("Play this card")
    ada.press("Pass for this whole turn")

    why = "Ada has as many cure points as Ben, but more infections: 2 against 1."
    expect(ada.log).to_contain_text(why)
    expect(ada.dialog).to_contain_text(why)
    expect(ada.dialog).to_contain_text("it does not matter who reached the target first.")
    expect(ada.dialog.locator(".ending-scene .lab-tableau")).to_be_visible()


def test_a_player_keeps_the_generic_board(sit):
    ada = sit(Sitting(3, boards="characters"))

    ada.press("Keep the generic board")

    expect(ada.log).to_contain_text("Ada keeps the generic board.")
    expect(ada.prompt).to_have_text("Ben is choosing a character.")


@pytest.mark.parametrize(
    ("hand", "offers", "marked", "said"),
    [
        (["neutrophil"], ["flea", "common_cold", "food_poisoning"], "food_poisoning", "can beat"),
        (["alarm"], ["flea", "tetanus", "kuru"], "tetanus", "ask for help"),
        (["alarm"], ["flea", "kuru", "malnutrition"], "malnutrition", "can fight none"),
        (["biocide"], ["tetanus", "flea", "kuru"], "flea", "can beat"),
    ],
)
def test_the_coach_marks_what_the_hand_can_fight(sit, hand, offers, marked, said):
    game = position("tetanus", seats=3)
    game.state.players[A].hand, game.state.round_hand = hand, offers
    rules = game.rules
    now = {"view": game.view(A), "box": rules.components, "legal": game.legal(A)}

    move, text = sit(game).page.evaluate(PICK_LESSON, wire(now))

    assert move == {"type": "pick", "card": marked}
    assert said in text
