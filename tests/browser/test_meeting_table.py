"""A pupil's phone, at a table of a meeting."""

from playwright.sync_api import expect

from app.rooms.model.commands import SetMeeting
from tests.browser.site import at_table
from tests.support.meetings import Lesson


def opened_by(page, pupil, room):
    url = pupil.server.url
    page.context.add_cookies([{"name": "tablee_guest", "value": pupil.token, "url": url}])
    page.goto(f"{url}/r/{room}")
    return page


def test_from_the_lobby_to_the_bell(launch, open_page):
    lesson = Lesson(launch(), count=1, deal="secret")
    (room,), teacher, group = lesson.rooms, lesson.teacher, f"/g/{lesson.id}"
    lesson.submit(room, SetMeeting("a", chat=False))
    page, moved = (opened_by(open_page(phone=True), pupil, room) for pupil in lesson.pupils[:2])
    for each in (page, moved):
        expect(each.get_by_text("The organiser will start the game.")).to_be_visible()
    expect(page.locator(".chat-form")).to_be_hidden()
    expect(page.locator(".lobby-seat-tools button")).to_have_count(0)

    taken_out = {"type": "take_out", "member": lesson.pupils[1].member}
    teacher.post(
        f"/api/groups/{lesson.id}/meetings/{lesson.id}/seating", taken_out
    ).raise_for_status()
    moved.wait_for_url(f"**{group}")

    teacher.do(room, "start", bots_wait=True)
    at_table(page)
    expect(page.locator(".chat-aside").last).to_have_text("The game has begun.")
    teacher.do(room, "pause")
    teacher.do(room, "announce", text="<b>Five</b> minutes")
    teacher.do(room, "call_last_round")
    expect(page.locator(".timing")).to_have_text("Last round")
    expect(page.locator(".banner.paused button")).to_have_count(0)
    message = page.locator(".banner.announced")
    expect(message).to_have_text("Our Teacher: <b>Five</b> minutes")
    message.get_by_role("button", name="Dismiss").click()
    expect(message).to_have_count(0)

    teacher.do(room, "end_now")
    ending = page.get_by_role("dialog")
    expect(ending.locator(".ranking tr")).to_have_count(2)
    expect(ending.get_by_role("link", name="Back to the group")).to_have_attribute("href", group)
    expect(ending.get_by_role("button", name="Play again")).to_have_count(0)
