"""Finding the file that another one names."""

import posixpath
from pathlib import Path


class Unjoinable(Exception):
    """Joining would change what a file means, so the browser must be given it as written."""


def named_by(importer: str, address: str) -> str:
    """The path, from the static folder, of a file that `importer` names by a relative address."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), address))


def existing(folder: Path, path: str) -> Path:
    if path.startswith(("../", "/")) or not (folder / path).is_file():
        raise Unjoinable(f"{path} is not a static file")
    return folder / path
