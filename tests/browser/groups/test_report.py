from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.groups.kit import give_name, in_group, start_group
from tests.browser.site import scrolls, small_targets
from tests.groups.played import microbe, result, seat, store_meeting


def test_a_teacher_reads_the_class_report_and_a_pupil_her_own_part(launch, open_page):
    server = launch()
    teacher, phone = open_page(), open_page(phone=True, language="fr")
    link = start_group(teacher, server.url, "Year 9", "Ms Curie")
    phone.goto(link)
    give_name(phone, "<b>Léa")
    api = link.replace("/g/", "/api/groups/")
    group = teacher.request.get(api).json()
    curie, lea = (member["id"] for member in group["members"])
    wrong = microbe("measles", failed=1, missed=("medicine_bacterium",), called=["bacterium"])
    results = [
        result(seat(lea, 2, wrong, bot_moves=10), seat(None, 1)),
        result(seat(curie, 5, microbe("plague", cured=1)), seat(None, 1)),
    ]
    store_meeting(server, group["id"], results, same_deal=True)
    for page in (teacher, phone):
        # The meeting was stored behind the server's back, so no socket tells of it.
        page.reload()
        in_group(page)
        page.locator('.group-tabs [href="#meeting"]').click()
    # Its rooms are gone, so it is not today's, and an organiser is offered a new one first.
    teacher.locator(".meeting-history").get_by_role("button", name="Le Lab").click()

    expect(teacher.locator(".report-review h4")).to_have_text(["Measles"])
    row = teacher.locator(".report-pupils details", has_text="<b>Léa")
    row.locator("summary").press("Enter")
    expect(row.get_by_text("Answered “Bacterium” instead of “Virus”.")).to_be_visible()
    # A new name brings the report up to date, and the open row stays open.
    teacher.request.patch(
        f"{api}/members/{curie}", data={"name": "Marie"}, headers={"Origin": server.url}
    )
    expect(teacher.locator(".report-pupils summary bdi")).to_contain_text(["Marie"])
    expect(row.get_by_text("A bot made 50% of this player’s moves.")).to_be_visible()
    expect(teacher.locator(".report-comparison td b")).to_have_text(["+1.5", "-1.5"])
    assert violations(teacher) == []
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="XLSX").click()
    assert download.value.suggested_filename.endswith("-year-9-le-lab.xlsx")

    expect(phone.locator(".report-own .report-findings > li > b")).to_have_text(["Rougeole"])
    expect(phone.locator(".report-class")).to_have_count(0)
    assert not scrolls(phone)[0]
    assert small_targets(phone) == []
