"""Every sentence in the source is in the catalogue, and is given the values that it names."""

import ast
from collections import Counter

import pytest

from tests.i18n import sources
from tests.i18n.catalogues import catalogued
from tests.support.server import ROOT

RELAYED = {
    "app/games/cells.py": 2,
    "app/games/lab/spreadsheet/deck.py": 2,
    "app/games/decisions.py": 1,
}
"""Refusals whose sentence is marked with `N_` elsewhere. Playing checks them, where reading cannot:
`test_refusals.py` for the rules, and `tests/fuzz` for sheets."""


def read(folder, pattern):
    paths = sorted((ROOT / folder).rglob(pattern))
    return {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def uses_in(files):
    trees = {path: ast.parse(text) for path, text in files.items() if path.endswith(".py")}
    refusals = sources.refusal_classes(trees.values()) | {"mistake": 0}
    return [
        (path, use)
        for path, text in files.items()
        for use in (
            sources.in_python(trees[path], refusals) if path in trees else sources.in_script(text)
        )
    ]


def missed(uses):
    return [(path, use) for path, use in uses if use.message and use.message not in catalogued()]


def unfilled(uses):
    return [(path, use.line, use.unfilled) for path, use in uses if use.unfilled]


@pytest.fixture(scope="module")
def uses():
    return uses_in(read("app", "*.py") | read("static", "*.js") | read("templates", "*.html"))


def test_every_literal_reaches_the_catalogue(uses):
    assert missed(uses) == []
    assert {path.rpartition(".")[2] for path, _ in uses} == {"py", "js", "html"}


def test_every_placeholder_is_given_by_its_call(uses):
    assert unfilled(uses) == []


def test_a_refusal_is_written_out_where_it_is_raised(uses):
    assert Counter(path for path, use in uses if not use.message) == RELAYED


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.js", 'const quote = /["`]/; `${h(`${_("Unheard of")}`)}`;'),
        ("a.js", '_(open ? "Close" : "Unheard of")'),
        ("a.js", "_(`Round ${n}`)"),
        ("a.js", 'ngettext(\n  "{n} card",\n  "{n} unheard of",\n  n,\n)'),
        ("a.js", 'pgettext("unheard of", "Close")'),
        ("a.html", "<a title=\"{{ _('Unheard of') }}\">"),
        ("a.py", "say('Unheard of')"),
        ("a.py", "Refusal('code', f'Round {n}')"),
        ("a.py", "class A(Refusal): ...\nclass B(words.A): ...\nB('code', 'Unheard of')"),
    ],
)
def test_a_sentence_that_the_catalogue_lacks_is_caught(path, text):
    assert len(missed(uses_in({path: text}))) == 1


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.js", '_("Go to {city}")'),
        ("a.js", '_("Go to {city}", { town: city, other: f({ city }) })'),
        ("a.js", 'ngettext("{n} in {city}", "{n} in {city}", n, { name })'),
        ("a.py", "Refusal('code', 'Go to {city}', town=city)"),
        ("a.py", "say('Stay' if here else 'Go to {city}')"),
    ],
)
def test_a_value_that_its_call_forgets_is_caught(path, text):
    assert unfilled(uses_in({path: text})) == [(path, 1, {"city"})]
