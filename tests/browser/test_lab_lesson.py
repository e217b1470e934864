"""A pupil in learning mode: a wrong try, a right one, the quiz by keyboard, and an early end."""

from playwright.sync_api import expect

from app.games.lab.moves import LeaveQuiz
from tests.browser import site
from tests.browser.tables import Stage
from tests.games.lab.positions import A, B, C, at_the_quiz, facing

NAMES = ("Ada", "Ben", "Cleo")
LESSON = {"learning": True, "target": 3, "reaction_seconds": 0}


def try_card(seat, name):
    seat.tap(seat.page.locator(f'.lab-hand [data-thing$="/{name}"]'))
    seat.press("Play this card")


def test_a_pupil_is_told_why_and_sits_the_quiz_by_keyboard(deployed_server, open_page):
    stage = Stage(deployed_server, "lab")
    fight = facing("tetanus", {A: ["assassin", "b_cell"]}, seats=3, options=LESSON)
    ada, ben = stage.sit(open_page, fight, NAMES, watch=["Ben"])
    page = ada.page
    expect(page.locator(".lab-motto")).to_have_text("The first to 3 cure points wins.")
    expect(page.locator(".lab-hint")).to_have_text(["Try it?"] * 3)

    try_card(ada, "assassin")
    expect(ada.prompt).to_contain_text("Tetanus: it is a bacterium. This card is for viruses.")
    expect(ben.log).to_contain_text("Ada tries a card that does not work.")
    expect(ben.log.locator(".log-line").last).to_have_text("Ada tries a card that does not work.")
    try_card(ada, "b_cell")
    expect(ada.prompt).to_contain_text("“B cell” works.")

    quiz = at_the_quiz(3)
    for seat in (B, C):
        quiz.play(seat, LeaveQuiz())
    stage.change(page, quiz.state)
    expect(ben.prompt).to_have_text("Waiting for Ada to finish the quiz.")
    for number in range(1, 6):
        expect(ada.prompt).to_contain_text(f"Question {number} of 5")
        page.locator(".lab-choice").first.press("Enter")
        expect(page.locator(".lab-choice.is-right")).to_be_visible()
        expect(page.locator(".lab-choice").first).to_be_focused()
        site.at_table(page)
        page.locator(".prompt .primary").press("Enter")

    expect(ada.dialog).to_contain_text("Ada reaches 3 cure points")
    expect(ada.dialog).to_contain_text("Your quiz:")
    expect(ben.dialog).to_contain_text("The quiz’s answers")


def test_a_game_ended_by_agreement_keeps_its_ranking_and_its_review(deployed_server, open_page):
    game = facing("tetanus", seats=3, cure={B: 4, C: 2})
    ada = Stage(deployed_server, "lab").sit(open_page, game, ("Ada",) * 3)
    room = ada.page.url.replace("/r/", "/api/rooms/")

    ada.page.request.post(f"{room}/commands", data={"id": "end", "type": "vote_end", "agree": True})

    expect(ada.dialog).to_contain_text("the ranking as it stood in round 1")
    expect(ada.dialog.locator(".lab-finale-cure")).to_have_text(["4", "2", "0"])
    expect(ada.dialog).to_contain_text("Review the microbe you met")
