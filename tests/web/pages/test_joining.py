"""Modules and stylesheets that come with their imports. `tests/browser` runs the modules."""

from urllib.parse import urljoin

import pytest

from app.resources import STATIC
from app.web.pages import assets
from app.web.pages.joining import modules, stylesheets
from app.web.pages.joining.sources import Unjoinable
from tests.support.clients import Visitor
from tests.support.server import Server
from tests.support.stacks import as_written


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def write(tmp_path):
    def write_files(files):
        for path, text in files.items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_text(text, "utf-8")
        return tmp_path

    return write_files


@pytest.mark.parametrize(("kind", "join"), [("js", modules.joined), ("css", stylesheets.joined)])
def test_every_file_of_the_site_can_be_joined(kind, join):
    """One that cannot still works, but its page is slow: see "What a page loads" in the docs."""
    obstacles = set()
    for path in STATIC.rglob(f"*.{kind}"):
        try:
            join(STATIC, path.relative_to(STATIC).as_posix())
        except Unjoinable as obstacle:
            obstacles.add(str(obstacle))

    assert obstacles == set()


@pytest.mark.parametrize(
    ("source", "obstacle"),
    [
        ("export let count = 0;", "export let"),
        ("let count = 0; export { count };", "export { count }"),
        ("export default function () {}", "export default"),
        ("export default function named() {}", "export default"),
        ("export function then() {}", "promise"),
        ('export * from "./other.js";', r"export \*"),
        ('import whole from "./other.js";', "import whole"),
        ('import { one } from "other";', "import { one }"),
        ('import { two } from "./other.js";', "other.js lacks two"),
        ('import "./other.js" with { type: "json" };', "with"),
        ('import "./absent.js";', "absent.js is not a static file"),
        ('import "../outside.js";', "outside.js is not a static file"),
        ('import "./entry.js";', "circle"),
        ('import.meta.resolve("./other.js");', "import.meta.resolve"),
        ('import("./other.json", { with: { type: "json" } });', "other.json"),
        ("const broken = (;", "syntax error"),
    ],
)
def test_a_module_that_joining_could_change_is_refused_with_the_reason(write, source, obstacle):
    files = {"static/entry.js": source, "static/other.js": "export const one = 1;"}
    folder = write(files | {"outside.js": ""}) / "static"

    with pytest.raises(Unjoinable, match=obstacle):
        modules.joined(folder, "entry.js")


def test_an_edit_to_an_import_is_served_at_once(write):
    folder = write({"entry.js": 'import "./other.js";', "other.js": "before();"})
    modules.joined(folder, "entry.js")

    write({"other.js": "after();"})

    assert "after();" in modules.joined(folder, "entry.js").code


def test_a_stylesheet_takes_in_its_imports_in_order_and_their_addresses_follow(write):
    folder = write(
        {
            "game/table.css": '/* It\'s first. */\n@import url("css/map.css");\nb { top: 0 }',
            "game/css/map.css": """@import "../../base.css";
                a { mask: url(sea.svg#wave), url("#own"), url("data:,/*"); content: "/* url(x) */" }
            """,
            "base.css": "i { background: url('images/a b.svg') }",
        }
    )

    assert stylesheets.joined(folder, "game/table.css").strip().splitlines() == [
        'i { background: url("../images/a b.svg") }',
        'a { mask: url("css/sea.svg#wave"), url("#own"), url("data:,/*"); '
        'content: "/* url(x) */" }',
        "",
        "b { top: 0 }",
    ]


@pytest.mark.parametrize(
    "rule", ['url("other.css") print', '"entry.css"', '"absent.css"', '"/other.css"']
)
def test_a_stylesheet_that_joining_could_change_is_refused(write, rule):
    folder = write({"entry.css": f"@import {rule};", "other.css": ""})

    with pytest.raises(Unjoinable):
        stylesheets.joined(folder, "entry.css")


def test_a_module_comes_with_its_imports_and_a_map_to_the_files_as_written(server):
    browser, address = Visitor(server), assets.address("pages/room.js")

    answer = browser.get(address)
    sections = browser.get(address, map="").json()["sections"]

    assert answer.headers["sourcemap"] == "?map"
    [dom] = [each for each in sections if each["map"]["sources"][0].endswith("/shell/dom.js")]
    written = browser.get(urljoin(address, dom["map"]["sources"][0])).text
    assert written == (STATIC / "shell/dom.js").read_text("utf-8")
    line = written.splitlines().index("export function required(selector) {")
    assert line < len(dom["map"]["mappings"].split(";"))
    joined_line = dom["offset"]["line"] + line
    assert answer.text.split("\n")[joined_line] == "function required(selector) {"
    stack = f"at required ({server.url}{address}:{joined_line + 1}:1)"
    assert as_written(stack) == f"at required (static/shell/dom.js:{line + 1})"


def test_a_script_that_is_no_module_is_served_as_written(server):
    path = "shell/service-worker.js"

    assert Visitor(server).get(assets.address(path)).content == (STATIC / path).read_bytes()
