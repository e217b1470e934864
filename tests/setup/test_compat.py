"""`scripts/check compat` finds each kind of feature that a supported browser lacks."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.services import unavailable

CHECK = Path(__file__).parents[2] / "scripts/check"

# Each line is planted in a file of that kind, and must be blamed for that feature or for none.
STYLES = {
    "a { --ink: light-dark(#000, #fff) }": "light-dark",
    "a { span { color: red } }": "nesting",
    "a { & b, i:hover { color: red } }": "nesting",
    "a { @media (width < 9px) { span { color: red } } }": "nesting",
    "a { field-sizing: content }": "content",
    "a { text-wrap: nowrap }": "nowrap",
    "a { anchor-name: --a }": "anchor-name",
    "a { user-select: none }": "user-select",
    "a { justify-content: safe center }": "safe",
    "a { color: rgb(from red r g b / 50%) }": "relative_syntax",
    "a { background: linear-gradient(in oklab, red, blue) }": "interpolation_color_space",
    "a { transition: opacity 1s linear(0, 1) }": "linear-function",
    "a { transition: display 1s allow-discrete }": "transition-behavior",
    "a { width: calc(2 * 1rcap) }": "rcap",
    'a { content: "x" / "" }': "alt_text",
    "a:not(:popover-open) { color: red }": "popover-open",
    "@starting-style { a { opacity: 0 } }": "starting-style",
    "@container style(--on: 1) { a { opacity: 0 } }": "style_queries_for_custom_properties",
    "@media (scripting: none) { a { opacity: 0 } }": "scripting",
    "a { & span, > b, .c { color: color-mix(in srgb, red, blue) } }": None,
    "a:has(b) { height: 1dvh; width: 1cqw; stroke: transparent }": None,
    "a { -webkit-user-select: none; user-select: none }": None,
    "a { text-wrap: balance; cursor: pointer }": None,
    "@supports (field-sizing: content) { a { field-sizing: content } }": None,
}
SCRIPTS = {
    "Object.groupBy([], String);": "groupBy",
    "const { withResolvers } = Promise;": "withResolvers",
    "new Set().union(new Set());": "union",
    "new Map().values().map(String);": "map",
    'new Map().keys()["toArray"]();': "toArray",
    "JSON.parse('').isSubsetOf(1);": "isSubsetOf",
    "new Intl.Segmenter();": "Segmenter",
    "document.body?.checkVisibility();": "checkVisibility",
    'document.createElement("div").showPopover();': "showPopover",
    "AbortSignal.any([]);": "any_static",
    "CSS.highlights.clear();": "highlights_static",
    "requestIdleCallback(() => {});": "requestIdleCallback",
    "window.cookieStore;": "cookieStore",
    'addEventListener("scrollend", () => {});': "scrollend_event",
    "document.body.focus({ focusVisible: true });": "options_focusVisible_parameter",
    'document.body.style.viewTransitionName = "a";': "view-transition-name",
    'document.querySelector(":popover-open");': "popover-open",
    'h("div", { popover: true });': "popover",
    'h("div", { style: { color: `light-dark(${1}, red)` } });': "light-dark",
    "/[a--b]/v;": "unicodeSets",
    'import data from "./data.json" with { type: "json" };': "import_attributes",
    "[1].toSorted().map(String).at(-1);": None,
    "({ union() {} }).union();": None,
    "JSON.parse('').map(String);": None,
    "{ const scheduler = 1; structuredClone(scheduler); }": None,
    "document.body.animate([], { duration: 1 }); AbortSignal.timeout(1);": None,
}
PICTURES = {"<svg><style>a { fill: light-dark(red, blue) }</style></svg>": "light-dark"}
PLANTED = {"a.css": STYLES, "a.js": SCRIPTS, "a.svg": PICTURES}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    if not shutil.which("npx"):
        unavailable("Node.js", "npx is not on PATH")
    folder = tmp_path_factory.mktemp("planted")
    for name, lines in PLANTED.items():
        (folder / name).write_text("\n".join(lines))
    return subprocess.run([CHECK, "compat", folder], capture_output=True, text=True)


@pytest.mark.parametrize("name", PLANTED)
def test_each_planted_fault_is_named_and_nothing_else(report, name):
    blamed = {
        line: re.findall(rf"/{name}:{number}: \S+\.(\S+) is not in ", report.stdout)
        for number, line in enumerate(PLANTED[name], 1)
    }

    assert {line: features[-1] if features else None for line, features in blamed.items()} == (
        PLANTED[name]
    ), report.stderr


def test_a_fault_fails_the_check_and_says_which_version_it_takes(report):
    assert report.returncode == 1
    assert "a.css:1: css.types.color.light-dark is not in Safari before 17.5" in report.stdout
