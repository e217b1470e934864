import shutil

import pytest

from tests.setup.installs import run
from tests.support.server import ROOT
from tests.support.services import unavailable


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """What a clone would hold if the work in progress were committed, at an awkward path."""
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        unavailable("The list of the project's files", "it takes git and a clone")
    copy = tmp_path_factory.mktemp("checkout") / "jeux de société"
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in names.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    return copy
