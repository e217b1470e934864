from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.groups.kit import give_name
from tests.browser.site import scrolls, small_targets
from tests.groups.kit import Club
from tests.groups.standings.kit import hold_meeting, member_ids, ranked, team
from tests.support.clients import Visitor


def test_a_member_follows_her_season_on_a_phone_and_then_runs_the_next(launch, open_page):
    server = launch()
    club, page = Club(Visitor(server, "Ann")), open_page(phone=True)
    club.gather(*(f"Player {number}" for number in range(10)))
    page.goto(f"{server.url}/g/{club.id}")
    give_name(page, "<Léa>")
    ann, *others, lea = member_ids(club)
    tab, rows = (
        page.get_by_role("link", name="Standings"),
        page.locator(".standings-table tbody tr"),
    )
    expect(tab).to_have_count(0)

    hold_meeting(club, "lab", ranked(ann, lea), ranked(*others[:5]), ranked(*others[5:]))
    tab.click()
    expect(rows).to_have_count(9)
    expect(rows.last.locator("> *")).to_have_text(["10", "<Léa> You", "1", "0", "895? Provisional"])
    page.get_by_role("button", name="Show all 12").click()
    expect(rows).to_have_count(12)
    page.get_by_label("Compare with").select_option(label="Player 4")
    expect(page.locator(".standings-plot b").last).to_have_text("Player 4")

    hold_meeting(club, "lab", ranked(lea, ann))
    page.get_by_text("The chart in figures").click()
    expect(page.locator(".standings-figures")).to_contain_text("1016")
    assert (scrolls(page)[0], small_targets(page), violations(page)) == (False, [], [])

    hold_meeting(club, "pandemic", team(ann, lea, won=True), options={"epidemics": 6})
    page.get_by_role("button", name="Pandemic").click()
    expect(page.locator(".standings-levels li").last).to_contain_text("1 win")

    club.revise("<Léa>", role="organiser")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download for Excel").click()
    assert download.value.suggested_filename == "tuesday-club-results.xlsx"
    page.get_by_role("button", name="Start a new season").click()
    page.get_by_role("dialog").get_by_role("button", name="Start a new season").click()
    expect(page.get_by_role("heading", name="Everyone starts level")).to_be_visible()
    page.get_by_role("button", name="Take back this season").click()
    page.get_by_role("dialog").get_by_role("button", name="Take back this season").click()
    expect(rows).to_have_count(2)
