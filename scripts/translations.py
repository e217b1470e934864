"""Bring each catalogue in `locales/` in step with the source, and list what is left to translate.

Usage: python scripts/translations.py [NEW_LANGUAGE_CODE]
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

from app.admin.guard import SignInNeeded
from app.rooms.decide import RuleFault
from app.rooms.refusals import Refusal

ROOT = Path(__file__).parent.parent
REFUSALS = [kind.__name__ for kind in (Refusal, *Refusal.__subclasses__(), RuleFault, SignInNeeded)]
KEYWORDS = DEFAULT_KEYWORDS | dict.fromkeys(REFUSALS, (2,)) | {"say": None}
SOURCES = (
    ("app", "*.py", "python"),
    ("templates", "*.html", "jinja2.ext:babel_extract"),
    ("static", "*.js", "javascript"),
)
OPTIONS = {"parse_template_string": True, "jsx": False, "trimmed": "true", "silent": "false"}


def component_names(node: object) -> Iterator[str]:
    """Every `name` in a game's component data."""
    if isinstance(node, dict):
        if isinstance(node.get("name"), str):
            yield node["name"]
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from component_names(child)


def extract() -> Catalog:
    template = Catalog()
    for folder, pattern, method in SOURCES:
        for path in sorted((ROOT / folder).rglob(pattern)):
            keywords = KEYWORDS if method == "python" else DEFAULT_KEYWORDS
            found = extract_from_file(method, path, keywords, options=OPTIONS)
            for _line, message, _comments, context in found:
                template.add(message, context=context)
    for path in sorted((ROOT / "app" / "games").rglob("*.json")):
        for name in component_names(json.loads(path.read_bytes())):
            template.add(name)
    return template


def in_step(path: Path, template: Catalog) -> Catalog:
    """The catalogue at `path`, holding exactly the messages of `template`."""
    catalogue = Catalog(locale=path.stem, project="Tablée", header_comment="", fuzzy=False)
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file, locale=path.stem)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


def untranslated(catalogue: Catalog) -> list[str]:
    return [
        str(message.id)
        for message in catalogue
        if not all(message.string if message.pluralizable else [message.string])
    ]


def save(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, no_location=True, ignore_obsolete=True)


def main() -> None:
    template = extract()
    new = [ROOT / "locales" / f"{code}.po" for code in sys.argv[1:]]
    for path in sorted({*(ROOT / "locales").glob("*.po"), *new}):
        catalogue = in_step(path, template)
        save(path, catalogue)
        for message in untranslated(catalogue):
            print(f"{path.name}: {message}")


if __name__ == "__main__":
    main()
