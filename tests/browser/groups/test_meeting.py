import re

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.groups.kit import give_name, in_group, start_group
from tests.browser.site import at_table, scrolls, small_targets


def deal(teacher, site, link, **body):
    answer = teacher.request.post(
        f"{site}/api/groups/{link.rpartition('/')[2]}/meetings", data=body, headers={"Origin": site}
    )
    assert answer.ok, answer.text()
    return answer.json()["rooms"]


def test_phones_go_to_their_tables_and_the_teacher_runs_them_all(launch, open_page):
    site = launch(TABLEE_RATE_LIMITS="true").url
    teacher, lea, late = open_page(), open_page(phone=True), open_page(phone=True, language="fr")
    link = start_group(teacher, site, "Year 9", "Ms Curie")
    lea.goto(link)
    give_name(lea, "Léa")
    teacher.get_by_role("link", name="Set the tables").click()
    deal(teacher, site, link, game="pandemic", seats=2)
    expect(lea.locator(".meeting-place h2")).to_have_text("Table 1")

    teacher.get_by_role("button", name="Léa").click()
    teacher.get_by_role("button", name="New table").click()
    expect(lea.locator(".meeting-place h2")).to_have_text("Table 2")
    expect(teacher.locator(".meeting-table h3")).to_have_text(["Table 2"])
    assert violations(teacher) == small_targets(teacher) == []
    teacher.get_by_role("button", name="Start the games").click()
    at_table(lea)
    table = lea.url
    late.goto(link)
    late.locator("#join").get_by_role("textbox").fill("Tom")
    late.locator("#join").get_by_role("button").click()
    expect(late).to_have_url(table)
    expect(teacher.locator(".meeting-seat bdi")).to_have_text(["Léa", "Tom"])

    lea.goto(link)
    in_group(lea)
    teacher.get_by_role("button", name="Pause").click()
    expect(teacher.locator(".meeting-wait")).to_have_text("Paused")
    assert violations(teacher) == []
    assert not scrolls(teacher)[0]
    teacher.get_by_role("button", name="Finish").click()
    teacher.get_by_role("button", name="Finish this round").click()
    expect(lea.get_by_role("link", name="Go to your table")).to_be_visible()
    expect(teacher.get_by_role("dialog")).to_have_count(0)
    teacher.get_by_role("button", name="Stop now").click()
    teacher.get_by_role("dialog").get_by_role("button", name="Stop now").click()
    expect(teacher.locator(".meeting-heading")).to_contain_text("Pandemic")

    (room,) = deal(teacher, site, link, game="puerto_rico", seats=2)
    teacher.get_by_role("button", name="Start the games").click()
    for phone in (lea, late):
        expect(phone).to_have_url(re.compile(room))
