"""Installed away from the checkout, `tablee serve` has all that it needs."""

import sys
import sysconfig
import venv

from tests.setup.installs import assert_serves, run

PIP = (sys.executable, "-m", "pip")


def install(requirement, folder):
    """Install Tablée alone in a new venv, and return its command.

    Its dependencies are borrowed, for speed: test_image.py and test_run.py install them for real.
    A folder added this way has its own .pth files ignored, so the checkout stays out of sight.
    """
    venv.create(folder)
    run(*PIP, "--python", folder / "bin/python", "install", "--no-deps", requirement)
    [site_packages] = folder.glob("lib/python*/site-packages")
    (site_packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "bin/tablee"


def test_a_wheel_serves(checkout, tmp_path, launch):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", tmp_path, checkout)
    [wheel] = tmp_path.glob("*.whl")

    tablee = install(wheel, tmp_path / "venv")

    assert_serves(launch(command=[tablee, "serve"]))


def test_an_install_from_a_git_url_serves(checkout, tmp_path, launch):
    repository = tmp_path / "tablee.git"
    git = ("git", "--git-dir", repository, "--work-tree", checkout)
    settings = ("-c", "user.name=Test", "-c", "user.email=", "-c", "commit.gpgsign=false")
    run("git", "init", "--bare", repository)
    run(*git, "add", "--all")
    run(*git, *settings, "commit", "--message", "Everything")

    tablee = install(f"git+{repository.as_uri()}", tmp_path / "venv")

    assert_serves(launch(command=[tablee, "serve"]))
