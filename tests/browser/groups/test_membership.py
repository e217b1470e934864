from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.groups.kit import give_name, in_group, roster, start_group, type_code
from tests.browser.site import scrolls, small_targets


def act_on(page, name, action):
    roster(page).get_by_text(name, exact=True).click()
    page.get_by_role("dialog").get_by_role("button", name=action).click()


def test_a_pupil_joins_by_the_code_loses_her_phone_and_gets_back(launch, open_page):
    site = launch(TABLEE_RATE_LIMITS="true").url
    teacher = open_page()
    phone, new_phone = (open_page(phone=True, language="fr") for _ in range(2))
    start_group(teacher, site, "Year <9>", "Ms Curie")

    type_code(phone, site, teacher.locator(".group-code").text_content().lower())
    give_name(phone, "xX_lea_Xx")
    act_on(teacher, "xX_lea_Xx", "Rename")
    teacher.get_by_label("New name").fill("Léa")
    teacher.get_by_label("New name").press("Enter")
    expect(roster(phone)).to_have_text(["Léa", "Ms Curie"])
    assert not scrolls(phone)[0]
    assert small_targets(phone) == []

    act_on(teacher, "Léa", "Give a way back")
    type_code(new_phone, site, teacher.locator(".device-code").text_content())
    new_phone.get_by_role("button", name="Léa").click()
    in_group(new_phone)
    expect(phone.locator("#gone")).to_be_visible()
    teacher.keyboard.press("Escape")
    expect(teacher.get_by_role("dialog")).to_have_count(0)
    assert violations(teacher) == []

    teacher.goto(site)
    teacher.get_by_role("link", name="Year <9> 2 members").click()
    teacher.get_by_role("link", name="Settings").click()
    teacher.get_by_role("button", name="Delete the group").click()
    teacher.get_by_role("dialog").get_by_role("button", name="Delete the group").click()
    expect(teacher.locator(".start-group")).to_be_visible()
    expect(new_phone.locator("#gone")).to_be_visible()
