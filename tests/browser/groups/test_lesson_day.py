"""A teacher and 30 pupils on one network, from an empty site to the class report."""

from playwright.sync_api import expect

from app.games.lab.components import DECK
from tests.browser.groups.kit import give_name, in_group, type_code
from tests.browser.groups.pupils import MISSES, Pupil, PupilOnAPhone, play_on, seating
from tests.browser.site import at_table
from tests.groups.kit import Club

# Kept in the tab's storage, so that the count goes on from one page to the next.
COUNT_TAPS = """addEventListener("pointerdown", () => {
  sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
}, true)"""


def write(page, label, text):
    page.get_by_role("dialog").get_by_label(label).click()
    page.keyboard.type(text)


def in_a_fight(document):
    return document["state"]["fight"] or document["state"]["prompt"]["type"] == "discard"


def out_of(part, whole):
    return f"{len(part)}/{len(whole)}" if whole else "–"


def test_a_lesson_starts_in_ten_taps_and_ends_at_the_bell_with_a_report(
    postgres_url, redis_url, launch, open_page
):
    server = launch(
        TABLEE_DATABASE_URL=postgres_url, TABLEE_REDIS_URL=redis_url, TABLEE_RATE_LIMITS="true"
    )
    teacher, phone = open_page(), open_page(phone=True, language="fr")
    teacher.add_init_script(COUNT_TAPS)
    teacher.goto(server.url)
    teacher.get_by_role("link", name="A club or a class?").click()
    teacher.get_by_role("button", name="Start a group").click()
    write(teacher, "Name of the club or class", "Year 9")
    write(teacher, "Your name", "Ms Curie")
    teacher.get_by_role("button", name="Start the group").click()
    in_group(teacher)

    type_code(phone, server.url, teacher.locator(".group-code").text_content())
    give_name(phone, "Léa")
    lea = PupilOnAPhone("Léa", server, phone)
    club = Club(lea.guest, group_id=teacher.url.rpartition("/")[2])
    names = [f"Pupil {n:02}" for n in range(2, 31)]
    pupils = [lea, *map(Pupil, names, club.gather(*names))]
    expect(teacher.get_by_role("heading", name="31 members")).to_be_visible()

    teacher.get_by_role("link", name="Set the tables").click()
    teacher.get_by_role("radio", name="A lesson of Le Lab").click()
    expect(teacher.locator(".setup-count")).to_have_text("30 players at 6 tables")
    teacher.get_by_role("button", name="Deal", exact=True).click()
    teacher.get_by_role("button", name="Start the games").click()
    at_table(phone)
    expect(teacher.locator(".meeting-wait")).to_have_count(6)
    assert 0 < teacher.evaluate("Number(sessionStorage.taps)") <= 10

    tables = seating(club, pupils)
    assert [len(table) for table in tables] == [5] * 6
    for table in tables:
        play_on(table, in_a_fight)

    teacher.get_by_role("button", name="Finish").click()
    teacher.get_by_role("button", name="Finish this round, then score").click()
    expect(teacher.locator('[data-do="stop"]')).to_be_visible()
    for table in tables:
        play_on(table, lambda document: document["outcome"])
        view = table[0].read()["state"]
        assert (view["round"], view["last_round"]) == (1, True)

    rows = teacher.locator("#group .meeting-report .report-pupils details")
    expect(rows).to_have_count(30)
    mistakes = []
    for pupil in pupils:
        tries, paper = pupil.tries(), pupil.paper()
        assert all(question["given"] for question in paper)
        missed = [each for each in tries if each["verdict"] in MISSES]
        right = [each for each in paper if each["given"] == each["expected"]]
        row = rows.filter(has=teacher.locator("summary bdi", has_text=pupil.name))
        expect(row.locator("summary")).to_contain_text(
            f"Wrong cards {out_of(missed, tries)}, Right answers {out_of(right, paper)}"
        )
        wrong = [each for each in paper if each["topic"] == "type" and each not in right]
        if missed and wrong:
            mistakes.append((row, missed[0], wrong[0]))

    row, tried, question = mistakes[0]
    row.locator("summary").click()

    def finding(microbe):
        name = teacher.get_by_text(DECK.card[microbe].name_en, exact=True)
        return row.locator(".report-findings > li", has=name)

    missed = finding(tried["microbe"]).get_by_text("Missed:")
    expect(missed).to_contain_text(DECK.card[tried["card"]].name_en)
    given, expected = question["given"].capitalize(), question["expected"].capitalize()
    expect(finding(question["microbe"])).to_contain_text(f"“{given}” instead of “{expected}”")

    phone.locator(".ending-footer .primary").tap()
    expect(phone.locator(".report-own")).to_be_visible()
    expect(phone.locator(".report-class")).to_have_count(0)
