"""A stylesheet with its imports in place, and without its comments and indentation."""

import posixpath
import re
from pathlib import Path

from app.web.pages.joining.sources import Unjoinable, existing, named_by

_STRING = r""" "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' """
_URL = rf"url\( \s* (?: {_STRING} | [^\s)]* ) \s* \)"
# Strings are matched too, so that nothing inside one is taken for anything else.
_TOKEN = re.compile(
    rf"""
      (?P<comment> /\* .*? \*/ )
    | (?P<indent> \n \s+ )
    | @import \s* (?P<imported> {_URL} | {_STRING} ) (?P<condition> [^;]* ) ;
    | (?P<url> {_URL} )
    | (?P<immovable> @namespace | @charset | image-set\( )
    | \\. | {_STRING}
    """,
    re.VERBOSE | re.DOTALL,
)
_NOT_RELATIVE = re.compile(r"[#/]|[a-z]+:|$")


def joined(folder: Path, entry: str) -> str:
    return _inlined(folder, (entry,))


def _inlined(folder: Path, chain: tuple[str, ...]) -> str:
    """The last of `chain`, each of which imports the next, to be served in place of the first."""
    entry, path = chain[0], chain[-1]

    def replace(token: re.Match[str]) -> str:
        if token["comment"]:
            spaced = token.start() == 0 or token.string[token.start() - 1].isspace()
            return "" if spaced else "/**/"
        if token["indent"]:
            return "\n"
        if token["imported"]:
            address = _address(token["imported"])
            imported = named_by(path, address)
            if token["condition"].strip() or _NOT_RELATIVE.match(address) or imported in chain:
                raise Unjoinable(f"{path} has {token[0]}")
            return _inlined(folder, (*chain, imported))
        if token["url"] and not _NOT_RELATIVE.match(address := _address(token["url"])):
            moved = posixpath.relpath(f"/{named_by(path, address)}", posixpath.dirname(f"/{entry}"))
            return f'url("{moved}")'
        if token["immovable"] and path != entry:
            raise Unjoinable(f"{path} has {token[0]}, which cannot be moved to another file")
        return token[0]

    return _TOKEN.sub(replace, existing(folder, path).read_text("utf-8-sig", "replace"))


def _address(token: str) -> str:
    return token.removeprefix("url(").removesuffix(")").strip().strip("\"'")
