from playwright.sync_api import expect

from tests.browser.site import at_table, own_seats, scrolls


def test_a_teacher_downloads_mends_and_plays_a_deck(launch, open_page, tmp_path):
    page, path = open_page(phone=True), tmp_path / "class.csv"
    url = launch().url
    page.goto(url)
    box = page.locator(".box:has(.deck-picker)").first
    box.locator("summary").click()
    with page.expect_download() as download:
        box.get_by_role("link", name="Download the deck").click()
    assert download.value.suggested_filename.endswith(".xlsx")
    saved = page.request.get(f"{url}/api/games/lab/deck.csv").body()
    header, first, *rest = saved.decode("utf-8-sig").splitlines()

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

    page.goto(url)
    expect(box.locator("summary")).to_have_text("Your deck: class")
    box.get_by_role("button", name="Open a table").click()
    expect(page.locator("#custom-deck")).to_be_visible()


def test_a_teacher_changes_cards_on_a_phone_and_learns_with_them(launch, open_page):
    server, page = launch(), open_page(phone=True)
    page.goto(f"{server.url}/decks/lab")
    dialog = page.get_by_role("dialog")

    def press(name, within=page):
        within.get_by_role("button", name=name, exact=True).click()

    def finish(name):
        press(name, dialog)
        expect(page.locator("dialog")).to_have_count(0)

    press("Add a card: Immune system")
    dialog.get_by_label("Name", exact=True).fill("<b>Tears")
    dialog.get_by_label("How much").fill("99")
    expect(dialog).to_contain_text("from 1 to 20")
    dialog.get_by_label("How much").fill("4")
    dialog.get_by_label("Virus").check()
    expect(dialog.locator(".card-preview")).to_contain_text("<b>TearsAgainst viruses: adds 4")
    finish("Done")
    cards = page.locator(".deck-card")
    total = cards.count()
    cards.first.click()
    finish("Remove")
    expect(cards).to_have_count(total - 1)
    press("Undo")
    cards.first.click()
    finish("Set aside")

    page.reload()
    expect(cards).to_have_count(total)
    expect(page.locator(".is-aside .deck-card")).to_have_count(1)
    assert not scrolls(page)[0]
    press("Save")
    for label, name in (("The deck’s name", "4B"), ("Your name", "Ann")):
        page.get_by_role("textbox", name=label).fill(name)
        press("Save", page.get_by_role("dialog", name=label))

    box = page.locator(".box:has(.deck-picker)")
    expect(box.locator("summary")).to_have_text("Your deck: 4B")
    press("Learn by playing", box)
    dialog.get_by_role("button", name="4B").click()
    at_table(page)
    room = page.url.rpartition("/")[2]
    assert "<b>Tears" in page.request.get(f"{server.url}/api/rooms/{room}/components").text()
