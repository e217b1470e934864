"""docs/adding-a-game.md, followed on a copy of the project: two folders and one registry line."""

import shutil

from playwright.sync_api import expect

from tests.browser import site
from tests.support.server import ROOT


def project_with_matches(folder):
    for part in ("app", "locales", "migrations", "static", "templates"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copytree(ROOT / "tests/new_game/rules", folder / "app/games/matches")
    shutil.copytree(ROOT / "tests/new_game/table", folder / "static/games/matches")
    registry = folder / "app/games/registry.py"
    registry.write_text(registry.read_text().replace("IDS = (", 'IDS = ("matches", '))
    return folder


def test_a_new_game_gets_a_lobby_bots_a_log_an_ending_and_a_replay(launch, open_page, tmp_path):
    server = launch(PYTHONPATH=project_with_matches(tmp_path))
    page = open_page()
    site.create_room(page, server.url, "Ada", "matches")
    site.add_bot(page, "random")
    site.start(page)
    expect(page.get_by_role("button", name="Rules")).to_have_count(0)

    take, ending = page.get_by_role("button", name="Take 1"), page.get_by_role("dialog")
    while not ending.is_visible():
        expect(take.or_(ending)).to_be_visible()
        if take.is_visible():
            take.click()
            site.at_table(page)

    expect(ending).to_contain_text("took it, and wins.")
    expect(page.locator(".talk")).to_contain_text("Ada takes 1.")
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.get_by_role("img", name="Matches left: 9")).to_be_visible()
