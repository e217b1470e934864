from playwright.sync_api import expect

from tests.browser.site import own_seats, scrolls


def test_a_teacher_downloads_mends_and_plays_a_deck(launch, open_page, tmp_path):
    page, path = open_page(phone=True), tmp_path / "class.csv"
    page.goto(launch().url)
    box = page.locator(".box:has(.deck-picker)").first
    box.locator("summary").click()
    with page.expect_download() as download:
        box.locator(".deck-picker").get_by_role("link").click()
    header, first, *rest = download.value.path().read_text(encoding="utf-8-sig").splitlines()

    def choose(row):
        path.write_text("\n".join([header, row, *rest]), encoding="cp1252")
        box.locator("input[type=file]").set_input_files(path)

    choose("<i>x</i>" + first)
    expect(box.get_by_role("status")).to_contain_text("Type your name")
    box.get_by_role("textbox").fill("Ann")
    box.get_by_role("button", name="Open a table").click()
    expect(box.locator(".deck-mistakes li")).to_contain_text("Row 2, column A (Category): “<i>x")
    assert not scrolls(page)[0]

    choose(first.replace(",", ",Our ", 1))
    expect(box.get_by_role("status")).to_contain_text("Your table will use this deck.")
    box.get_by_role("button", name="Open a table").click()
    expect(own_seats(page)).to_have_count(1)
    expect(page.locator("#custom-deck")).to_be_visible()
