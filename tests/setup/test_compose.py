"""docker-compose.yml, as Compose itself understands it."""

import shutil
import subprocess
from urllib.parse import urlsplit

import pytest
import yaml

from app.settings import Settings
from tests.setup.installs import run
from tests.support.server import ROOT, environment
from tests.support.services import unavailable

VARIABLES = (
    "PUBLISH",
    "WORKERS",
    "POSTGRES_PASSWORD",
    "DOMAIN",
    "PROXY_NETWORK",
    "COMPOSE_PROFILES",
)


@pytest.fixture(scope="module")
def compose():
    for command in (["docker", "compose"], ["docker-compose"]):
        if shutil.which(command[0]):
            version = subprocess.run([*command, "version"], capture_output=True)
            if version.returncode == 0:
                return command
    return unavailable("Compose", "neither `docker compose` nor `docker-compose` runs")


@pytest.fixture
def services(compose, tmp_path):
    """The services that a given .env file leads to."""

    def resolve(*flags, **settings):
        shutil.copy(ROOT / "docker-compose.yml", tmp_path)
        lines = [f"{name}='{value}'\n" for name, value in settings.items()]
        (tmp_path / ".env").write_text("".join(lines))
        shell = environment(**dict.fromkeys(VARIABLES))
        return yaml.safe_load(run(*compose, *flags, "config", cwd=tmp_path, env=shell))["services"]

    return resolve


def test_it_needs_no_configuration_and_publishes_only_the_app(services):
    stack = services()
    app, postgres = stack["app"], stack["postgres"]

    # Some versions of Compose list the services of profiles that are off.
    started = {name: service for name, service in stack.items() if "profiles" not in service}
    assert [name for name, service in started.items() if "ports" in service] == ["app"]
    for name, setting in [("postgres", "TABLEE_DATABASE_URL"), ("redis", "TABLEE_REDIS_URL")]:
        assert urlsplit(app["environment"][setting]).hostname == name
        assert app["depends_on"][name]["condition"] == "service_healthy"
        assert "healthcheck" in stack[name]
    assert app["environment"]["PGPASSWORD"] == postgres["environment"]["POSTGRES_PASSWORD"] != ""
    assert "/var/lib/postgresql/data" in str(postgres["volumes"])


def test_every_setting_that_is_the_hosts_to_choose_reaches_the_app(services):
    names = {f"TABLEE_{name.upper()}" for name in Settings.model_fields}
    fixed = {"TABLEE_DATA_DIR", "TABLEE_DATABASE_URL", "TABLEE_REDIS_URL"}
    chosen = {name: name.lower() for name in names - fixed}

    app = services(**chosen, POSTGRES_PASSWORD="p@ss/word", WORKERS=4)["app"]

    assert app["environment"]["TABLEE_TRUSTED_PROXIES"].endswith(
        "," + chosen.pop("TABLEE_TRUSTED_PROXIES")
    )
    assert chosen.items() <= app["environment"].items()
    assert app["environment"]["PGPASSWORD"] == "p@ss/word"
    assert "4" in str(app["command"])


@pytest.mark.parametrize("chosen", [{}, {"PROXY_NETWORK": "10.9.8"}])
def test_the_https_profile_adds_the_one_proxy_that_the_app_believes(services, chosen):
    stack = services("--profile", "https", DOMAIN="games.example.org", **chosen)
    app, caddy = stack["app"], stack["caddy"]

    trusted = Settings(trusted_proxies=app["environment"]["TABLEE_TRUSTED_PROXIES"]).trusted_proxies
    assert trusted == (caddy["networks"]["proxy"]["ipv4_address"] + "/32",)
    assert trusted[0].startswith(chosen.get("PROXY_NETWORK", "10.213.87"))
    assert set(caddy["networks"]) == set(app["networks"]) - set(
        stack["postgres"].get("networks", ["default"])
    )
    assert caddy["environment"] == {"DOMAIN": "games.example.org"}
    assert "certificates" in str(caddy["volumes"])
