"""What people do on a group's pages, by clicks and in any language."""

from playwright.sync_api import expect


def in_group(page):
    expect(page.locator('body[data-connection="live"] .group')).to_be_visible()


def start_group(page, site_url, name, organiser):
    """From the home page, as a newcomer, in four taps. Returns the group's link."""
    page.goto(site_url)
    page.locator('[data-do="start-group"]').click()
    form = page.locator(".group-form")
    form.locator('[name="name"]').fill(name)
    form.locator('[name="organiser"]').fill(organiser)
    form.get_by_role("button").click()
    in_group(page)
    return page.url


def type_code(page, site_url, code):
    page.goto(site_url)
    # This button is enabled by the same script as makes the other one listen.
    expect(page.locator('[data-do="start-group"]')).to_be_enabled()
    page.locator("#way-in").click()
    field = page.get_by_role("dialog").get_by_role("textbox")
    field.fill(code)
    field.press("Enter")


def give_name(page, name):
    page.locator("#join").get_by_role("textbox").fill(name)
    page.locator("#join").get_by_role("button").click()
    in_group(page)


def roster(page):
    return page.locator(".group-roster > .group-people bdi")
