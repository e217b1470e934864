import ipaddress
import socket
import subprocess
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest

from app.cli.addresses import announcement, network_addresses
from tests.support.server import TABLEE, environment
from tests.support.services import PATIENCE, free_port


@pytest.fixture
def complaint(tmp_path):
    """The one line with which `tablee serve` gives up."""

    def run(*flags, **settings):
        result = subprocess.run(
            [TABLEE, "serve", "--port", "0", *flags],
            env=environment(**{"TABLEE_DATA_DIR": tmp_path} | settings),
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        assert (result.returncode, result.stdout) == (2, "")
        [line] = result.stderr.splitlines()
        return line

    return run


def test_it_prints_its_address_and_keeps_its_games_in_the_data_folder(launch, tmp_path):
    server = launch(TABLEE_DATA_DIR=tmp_path / "new folder?p%41")

    assert f"Tablée is at {server.url}\n" in server.output
    assert (tmp_path / "new folder?p%41" / "tablee.sqlite3").is_file()


def test_a_proxy_can_reuse_a_connection_that_sat_idle(launch):
    with closing(HTTPConnection("127.0.0.1", launch().port, timeout=PATIENCE)) as connection:
        connection.request("GET", "/healthz")
        connection.getresponse().read()
        time.sleep(5.5)  # Left to itself, uvicorn hangs up after 5 s.
        connection.request("GET", "/healthz")

        assert connection.getresponse().status == 200


def test_on_every_interface_it_gives_the_addresses_that_others_can_use():
    lines = announcement("0.0.0.0", 8000, None)

    assert lines[0] == "Tablée is at http://127.0.0.1:8000"
    assert len(lines) > 1
    for address in network_addresses():
        assert not ipaddress.ip_address(address).is_loopback
        assert f"Others on your network can use http://{address}:8000" in lines


def test_a_port_in_use_gets_one_line(complaint):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]

        assert f"Port {port} is already in use" in complaint("--port", str(port))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TABLEE_BOT_DELAY", "soon"),
        ("TABLEE_BOT_DELAY", "nan"),
        ("TABLEE_RATE_LIMITS", "perhaps"),
        ("TABLEE_PUBLIC_URL", "example.test"),
        ("TABLEE_DATABASE_URL", "mysql://127.0.0.1/games"),
        ("TABLEE_DATABASE_URL", "postgresql://127.0.0.1:port/games"),
        ("TABLEE_DATABASE_URL", "sqlite://"),
        ("TABLEE_REDIS_URL", "127.0.0.1"),
    ],
)
def test_a_bad_setting_is_named_in_one_line(complaint, name, value):
    assert name in complaint(**{name: value})


def test_a_service_that_does_not_answer_gets_one_line_with_no_password(complaint):
    nowhere = f"tablee:hunter2@127.0.0.1:{free_port()}"

    database = complaint(TABLEE_DATABASE_URL=f"postgresql://{nowhere}/games")
    redis = complaint(TABLEE_REDIS_URL=f"redis://{nowhere}")

    assert "Cannot use the database" in database
    assert "Cannot use the Redis" in redis
    assert "hunter2" not in database + redis


def test_a_data_folder_or_file_that_cannot_be_used_gets_one_line(complaint, tmp_path):
    (tmp_path / "tablee.sqlite3").write_text("Not a database, but somebody's notes. " * 9)

    assert "not a database" in complaint()
    assert "data folder" in complaint(TABLEE_DATA_DIR=tmp_path / "tablee.sqlite3")


def test_several_workers_need_redis(complaint):
    assert "TABLEE_REDIS_URL" in complaint("--workers", "2")
