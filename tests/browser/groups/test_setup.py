"""The form that deals a meeting."""

from pathlib import Path

from playwright.sync_api import expect

from app.web.http.caller import GUEST_COOKIE
from tests.browser.axe import violations
from tests.browser.groups.kit import in_group
from tests.browser.site import option, scrolls
from tests.groups.kit import Club
from tests.support.clients import Visitor, eventually
from tests.support.owner import PASSWORD, Owner

DECK = Path(__file__).parents[2] / "decks/saved/lesson.ods"


def test_a_teacher_adjusts_the_lesson_keeps_it_and_deals(launch, open_page):
    server, page = launch(TABLEE_ADMIN_PASSWORD=PASSWORD), open_page(phone=True)
    club = Club(Visitor(server, "Ms Curie"))
    pupils = club.gather("Léa", *(f"Pupil {n}" for n in range(11)))
    page.context.add_cookies(
        [{"name": GUEST_COOKIE, "value": club.founder.token, "url": server.url}]
    )
    page.goto(f"{server.url}/g/{club.id}#meeting")
    in_group(page)
    count, summary = page.locator(".setup-count"), page.locator(".setup-summary")
    dialog = page.get_by_role("dialog").last

    def press(name, within=page):
        within.get_by_role("button", name=name, exact=True).click()

    expect(count).to_have_text("13 players at 4 tables")
    page.get_by_role("radio", name="A lesson of Le Lab").click()
    expect(count).to_have_text("12 players at 3 tables")
    expect(page.get_by_role("switch", name="I play too")).not_to_be_checked()
    assert violations(page) == []

    press("Who plays")
    dialog.get_by_role("searchbox").fill("lea")
    dialog.get_by_role("checkbox").uncheck()
    dialog.get_by_role("searchbox").fill("pup")
    pupils += club.gather("Pupil 11", "Zoé")
    expect(dialog.get_by_role("status")).to_have_text("13 players at 3 tables")
    expect(dialog.get_by_role("checkbox")).to_have_count(12)
    expect(dialog.get_by_role("searchbox")).to_be_focused()
    press("Done", dialog)

    press("Change")
    expect(option(page, "hints", True)).to_have_count(0)
    option(page, "target", 3).click()
    dialog.locator(".deck-picker summary").click()
    dialog.locator("input[type=file]").set_input_files(DECK)
    expect(dialog.locator(".deck-picker summary")).to_have_text("Your deck: lesson")
    assert not scrolls(page)[0]
    press("Save as a preset")
    page.get_by_role("textbox", name="The preset’s name").fill("Year <9>")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.get_by_role("radio", name="Year <9>")).to_be_checked()
    expect(summary).to_contain_text("Deck: lesson")
    (preset,) = club.document()["presets"]

    Owner(server).act("/site/passphrase", passphrase="sesame")
    page.locator('[data-do="deal"]').click()
    page.get_by_role("textbox", name="Passphrase").fill("sesame")
    page.keyboard.press("Enter")

    def tables():
        return [len(pupil.get("/api/guests/me/rooms").json()) for pupil in pupils]

    eventually(lambda: tables() == [0] + [1] * 13 and club.document()["meetings"])

    (meeting,) = club.document()["meetings"]
    assert (meeting["game"], meeting["seats"], meeting["chat"]) == ("lab", 5, False)
    assert (meeting["options"]["learning"], meeting["options"]["target"]) == (True, 3)
    assert meeting["deck"] == preset["deck"] is not None
