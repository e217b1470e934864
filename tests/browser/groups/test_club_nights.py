"""Two club nights, from an empty site to standings that are worked out by hand.

Each game is one round of Puerto Rico in which nobody produces or ships. Only buildings score, so
what each member buys settles the places, whatever the seats and the plantations.

The ratings follow Weng and Lin's Plackett-Luce update. A player starts at mu = 25 with variance
v = (25/3)² = 69.444, each game first adds (25/300)² = 0.007 to v, and b = (25/6)² = 17.361. At a
table, c = sqrt(the sum of v + b). The rating shown is 40 mu.
"""

import csv
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.groups.kit import start_group
from tests.support.clients import Visitor

# Everyone has 3 doubloons. The indigo plant scores 2, and the other two buildings 1. The small
# market costs 1 and the hacienda 2, so Cal keeps more money than Dan, which breaks their tie.
FIRST_PURCHASES = {"Eve": "indigo_plant", "Cal": "small_market", "Dan": "hacienda"}

# c = sqrt(4 * 86.812) = 18.635, and v/c = 3.727. Among equals, the places are given in turn with
# chances p = 1/4, 1/3, 1/2 and 1. Over the places for which a player was still in the running,
# mu gains v/c * (1 - the sum of p). The share of v that is lost is the sum of p(1-p), times
# (sqrt(v)/c)³ = 0.08945.
#   Eve  25 + 3.727 * 3/4   = 27.795 -> 1112    v = 69.451 * (1 - 0.08945 * 0.1875) = 68.287
#   Cal  25 + 3.727 * 5/12  = 26.553 -> 1062    v = 69.451 * (1 - 0.08945 * 0.4097) = 66.906
#   Dan  25 - 3.727 * 1/12  = 24.689 ->  988    v = 69.451 * (1 - 0.08945 * 0.6597) = 65.353
#   Bea  25 - 3.727 * 13/12 = 20.962 ->  838    v = the same as Dan's
AFTER_ONE_NIGHT = [  # Name, played, won, rating.
    ("Eve", 1, 1, 1112),
    ("Cal", 1, 0, 1062),
    ("Dan", 1, 0, 988),
    ("Bea", 1, 0, 838),
]

# The favourite loses at both tables. Each mu then moves by v/c * p, where p was the favourite's
# chance, 1 / (1 + exp(-lead/c)).
#   Table 1: c = sqrt(68.294 + 66.913 + 34.722) = 13.036, lead = 1.242, p = 0.5238
#     Cal  26.553 + 66.913/13.036 * 0.5238 = 29.242 -> 1170
#     Eve  27.795 - 68.294/13.036 * 0.5238 = 25.051 -> 1002
#   Table 2: c = sqrt(65.360 + 65.360 + 34.722) = 12.862, lead = 3.727, p = 0.5719
#     Bea  20.962 + 65.360/12.862 * 0.5719 = 23.868 ->  955
#     Dan  24.689 - 65.360/12.862 * 0.5719 = 21.783 ->  871
SECOND_PURCHASES = [{"Cal": "small_market"}, {"Bea": "indigo_plant"}]
AFTER_TWO_NIGHTS = [
    ("Cal", 2, 1, 1170),
    ("Eve", 2, 1, 1002),
    ("Bea", 2, 1, 955),
    ("Dan", 2, 0, 871),
]

COLUMNS = ("Meeting", "Table", "Game", "Name", "Score", "Place", "Win", "Cut short", "Rated")
RESULTS = [
    "1,1,Puerto Rico,Bea,0,4,0,0,1",
    "1,1,Puerto Rico,Cal,1,2,0,0,1",
    "1,1,Puerto Rico,Dan,1,3,0,0,1",
    "1,1,Puerto Rico,Eve,2,1,1,0,1",
    "2,1,Puerto Rico,Cal,1,1,1,0,1",
    "2,1,Puerto Rico,Eve,0,2,0,0,1",
    "2,2,Puerto Rico,Bea,2,1,1,0,1",
    "2,2,Puerto Rico,Dan,0,2,0,0,1",
    "3,1,Pandemic,Bea,,,0,1,0",
    "3,1,Pandemic,Cal,,,0,1,0",
    "3,1,Pandemic,Dan,,,0,1,0",
    "3,1,Pandemic,Eve,,,0,1,0",
]

IDLE_ROLES = ("settler", "craftsman", "trader", "captain", "mayor")
"""They bring no money and no points to those who pass."""


def choose(legal, building, is_builder):
    wishes = [("pick_role", "card", "builder")] if is_builder else []
    wishes += [("pick_role", "card", role) for role in IDLE_ROLES]
    wishes += [
        ("build", "building", building),
        ("pass", "type", "pass"),
        ("place", "type", "place"),
    ]
    return next(
        move
        for kind, field, value in wishes
        for move in legal
        if move["type"] == kind and move[field] == value
    )


def play_the_round(room, players, purchases):
    """The first of the buyers takes the builder, and so alone has its discount."""
    builder, moved = next(iter(purchases)), True
    while moved:
        moved = False
        for name, player in players.items():
            if (document := player.document(room))["owing"]:
                move = choose(document["legal"], purchases.get(name), name == builder)
                player.do(room, "move", move=move, decision=document["decision"])
                moved = True
    assert document["outcome"]["reason"] == "last_round"


def test_two_club_nights_give_the_standings_worked_out_by_hand(launch, open_page):
    server, page = launch(TABLEE_RATE_LIMITS="true"), open_page()
    link = start_group(page, server.url, "Tuesday club", "Ann")
    group = f"/api/groups/{link.rpartition('/')[2]}"
    members = {name: Visitor(server, name) for name in ("Bea", "Cal", "Dan", "Eve")}
    for member in members.values():
        member.post(f"{group}/members", {}).raise_for_status()
    dialog, rows = page.get_by_role("dialog"), page.locator(".standings-table tbody tr")

    def press(name, within=page):
        within.get_by_role("button", name=name, exact=True).click()

    def document(name="Bea"):
        return members[name].get(group).raise_for_status().json()

    def deal_and_start(count):
        expect(page.locator(".setup-count")).to_have_text(count)
        # For a moment after one deal, the form takes another tap for a slip of the finger.
        expect(page.locator('[data-do="deal"]')).not_to_have_attribute("aria-disabled", "true")
        press("Deal")
        press("Start the games")
        expect(page.get_by_role("button", name="Finish", exact=True)).to_be_visible()
        expect(page.get_by_role("button", name="Start the games")).to_have_count(0)

    def play_one_round(seating, purchases):
        press("Finish")
        dialog.get_by_role("button", name="Finish this round, then score").click()
        expect(page.locator('[data-do="stop"]')).to_be_visible()
        for number, (names, bought) in enumerate(zip(seating, purchases, strict=True), 1):
            tables = [document(name)["table"] for name in names]
            assert {table["number"] for table in tables} == {number}
            play_the_round(tables[0]["room"], {name: members[name] for name in names}, bought)
        expect(page.locator(".meeting-heading:visible")).to_contain_text("Puerto Rico")

    def served(game):
        lines = (line for line in document()["standings"] if line["game"] == game)
        return sorted((line["name"], line["played"], line["won"], line["rating"]) for line in lines)

    def check_standings(expected):
        assert served("puerto_rico") == sorted(expected)
        page.get_by_role("link", name="Standings").click()
        cells = [
            str(cell)
            for rank, (name, played, won, rating) in enumerate(expected, 1)
            for cell in (rank, name, played, won, f"{rating}? Provisional")
        ]
        expect(rows.locator("> *")).to_have_text(cells)

    def new_meeting():
        page.get_by_role("link", name="Meeting", exact=True).click()
        press("New meeting")

    page.get_by_role("link", name="Set the tables").click()
    page.get_by_role("radio", name="Puerto Rico").click()
    page.get_by_role("switch", name="I play too").click()
    deal_and_start("4 players at 1 table")
    play_one_round([members], [FIRST_PURCHASES])
    check_standings(AFTER_ONE_NIGHT)

    new_meeting()
    expect(page.get_by_role("radio", name="Puerto Rico")).to_be_checked()
    press("Change")
    dialog.locator('input[name$="seats"][value="2"]').click()
    dialog.get_by_role("radio", name="By rating").click()
    press("Done", dialog)
    deal_and_start("4 players at 2 tables")
    play_one_round([("Eve", "Cal"), ("Dan", "Bea")], SECOND_PURCHASES)
    check_standings(AFTER_TWO_NIGHTS)

    # The night ends with a team game, for which there turns out to be no time.
    new_meeting()
    page.get_by_role("radio", name="Pandemic", exact=True).click()
    deal_and_start("4 players at 1 table")
    press("More")
    press("Stop now", dialog)
    dialog.get_by_role("button", name="Each game is ranked as it stands").click()
    expect(page.locator(".meeting-heading:visible")).to_contain_text("Pandemic")
    assert served("pandemic") == [(name, 1, 0, None) for name in members]
    assert served("puerto_rico") == sorted(AFTER_TWO_NIGHTS)
    page.get_by_role("link", name="Standings").click()
    press("Pandemic 1 game")
    expect(page.locator(".standings-levels")).to_contain_text("1 cut short")

    with page.expect_download() as download:
        page.get_by_role("link", name="Download as CSV").click()
    results = csv.DictReader(Path(download.value.path()).read_text("utf-8-sig").splitlines())
    assert sorted(",".join(row[column] for column in COLUMNS) for row in results) == RESULTS
