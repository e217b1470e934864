"""What a page's head points to: its link preview, its manifest and its catalogue."""

import html
import re
import struct
from urllib.parse import parse_qsl

import pytest

from app.games.registry import GAMES, IDS
from app.i18n.catalogues import languages
from app.web.pages import assets, static_deps
from tests.support.clients import Visitor, seated
from tests.support.server import Server

SITE = "https://club.test/games"
NAMES = ("Zéphyrine", "Quasimodo", "Xanthippe")


@pytest.fixture(scope="module")
def server():
    with Server(TABLEE_PUBLIC_URL=SITE) as running:
        yield running


def png_size(response):
    assert response.headers["content-type"] == "image/png"
    return struct.unpack(">II", response.content[16:24])


def open_graph(page):
    tags = re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', page)
    return {name: html.unescape(value) for name, value in tags}


@pytest.mark.parametrize("game", IDS)
def test_a_link_previews_its_game_and_nothing_of_its_players(server, game):
    room, guests = seated(server, *NAMES, game=game)
    guests[0].do(room, "chat", text="Rendezvous at nine")
    crawler = Visitor(server)

    for ending in ("", "/replay", "/screen"):
        page = crawler.get(f"/r/{room}{ending}").text
        preview = open_graph(page)

        assert GAMES[game].title in preview["title"]
        assert preview["description"] == GAMES[game].pitch
        assert preview["url"] == f"{SITE}/r/{room}{ending}"
        assert re.fullmatch(rf"{SITE}/static/\w+/games/{game}/preview\.png", preview["image"])
        assert [word for word in (*NAMES, "Rendezvous") if word in page] == []
    picture = crawler.get(preview["image"].removeprefix(SITE))
    assert png_size(picture) == (int(preview["image:width"]), int(preview["image:height"]))
    assert len(picture.content) < 300_000


def test_the_home_page_and_a_game_without_a_picture_preview_with_the_site_s(server):
    crawler = Visitor(server)

    address = open_graph(crawler.get("/").text)["image"].removeprefix(SITE)

    assert png_size(crawler.get(address)) == (1200, 630)
    assert assets.preview_address("matches").endswith("/images/preview.png")


@pytest.mark.parametrize("code", ["en", "fr"])
def test_the_manifest_is_in_the_page_s_language_and_its_icons_are_as_declared(server, code):
    page = Visitor(server, Cookie=f"tablee_language={code}").get("/").text
    path, query = re.search(r'"manifest" href="([^"?]+)\?([^"]+)"', page).groups()
    browser = Visitor(server)

    manifest = browser.get(path, **dict(parse_qsl(query))).json()

    assert manifest["description"] == languages()[code].gettext("Board games with friends")
    assert manifest["start_url"] == manifest["scope"] == "/games/"
    assert {icon["purpose"] for icon in manifest["icons"]} == {"any", "maskable"}
    for icon in manifest["icons"]:
        assert icon["src"].startswith("/games/static/")
        assert "{}x{}".format(*png_size(browser.get(icon["src"]))) == icon["sizes"]
    assert png_size(browser.get(re.search(r'touch-icon" href="([^"]+)"', page)[1])) == (180, 180)


def test_the_offline_page_names_nobody_and_another_language_renews_the_worker(server):
    french = Visitor(server, Cookie="tablee_language=fr")
    guest = Visitor(server, NAMES[0])

    assert NAMES[0] not in guest.get("/offline").text
    assert french.get("/service-worker.js").text != guest.get("/service-worker.js").text


def test_a_table_s_catalogue_leaves_out_the_server_s_messages_and_other_games(server):
    reader = Visitor(server)

    messages = reader.get("/i18n/fr.json", game="pandemic").json()["messages"]

    assert messages["Cairo"] == ["Le Caire"]
    assert "Connection lost. Reconnecting…" in messages
    for elsewhere in ("Sign in to go on.", "Pull up a chair.", "My island", "Salamanca"):
        assert elsewhere in languages()["fr"].messages
        assert elsewhere not in messages
    assert reader.get("/i18n/fr.json", game="chess").status_code == 404


def test_a_table_s_catalogue_holds_what_its_bots_say_and_what_it_shares_with_another_table():
    shared, said = "Your hand", "Discover a cure in {city}."

    assert {"Player aid", shared, said} <= static_deps.messages("pandemic")
    assert {"Player aid", shared, said} & static_deps.messages("lab") == {shared}
